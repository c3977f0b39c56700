/* Object properties, living weapons, and the image that a Hod Sephirah fights with. */
#include "rules/ai/pet.h"
#include "rules/combat/attack.h"
#include "rules/combat/living.h"
#include "rules/faith/deed.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "sense/discovery.h"
#include "sense/item_names.h"
#include "tests/common/samples.h"
#include "tests/common/wishing.h"
#include "tests/unit/duel.h"
#include "view.h"

enum { PLENTY = 1000, TRIES = 1500 };

static int brand_damage(struct game *g, const struct blow *blow)
{
    blow->target->hp = (struct health){PLENTY, PLENTY};
    brands_strike(g, blow);
    return PLENTY - blow->target->hp.now;
}

/* Gives the foe telepathy, so that a psychic brand always finds its mind. */
static void face(struct duel *duel, const char *weapon, const char *foe)
{
    duel_wield(duel, weapon);
    set_add(duel_against(duel, foe)->intrinsics, PROP_TELEPATHY);
    properties_refresh(duel->g, duel->foe);
}

static void assert_adds(struct duel *duel, const char *weapon, const char *foe, int least, int most)
{
    face(duel, weapon, foe);
    assert_range(duel->g, brand_damage, &duel->ours, least, most);
}

static const struct {
    const char *adjective, *open, *closed;
    int least, most; /* of the lesser grade */
} twelve[] = {
    {"flaming", "jackal", "fire ant", 2, 12},      {"freezing", "jackal", "winter wolf cub", 2, 12},
    {"shocking", "jackal", "grid bug", 2, 12},     {"sizzling", "jackal", "acid blob", 2, 12},
    {"sparkling", "jackal", "gray dragon", 3, 12}, {"misty", "jackal", NULL, 2, 12},
    {"whispering", "jackal", "lichen", 2, 24},     {"holy", "kobold zombie", "jackal", 2, 12},
    {"unholy", "Aleax", "kobold zombie", 2, 12},   {"axiomatic", "goblin", "dwarf", 2, 12},
    {"anarchic", "dwarf", "goblin", 2, 12},        {"concordant", "dwarf", "jackal", 2, 12},
};

TEST(greater_properties_repeat_weapon_damage)
{
    struct duel duel = duel_with("jackal");
    int for_weapons = 0;
    for (enum brand brand = BRAND_NONE + 1; brand < BRAND_COUNT; brand++) {
        for_weapons += object_takes_brand(OBJECT_LONG_SWORD, brand);
    }
    assert_int_equal(for_weapons, 15);
    for (int i = 0; i < COUNT_OF(twelve); i++) {
        assert_adds(&duel, scratch_format(duel.g, "+2 %s long sword", twelve[i].adjective), twelve[i].open, 3, 10);
    }
    assert_adds(&duel, "flaming long sword", "mumak", 1, 12);
    assert_adds(&duel, "long sword", "jackal", 0, 0);

    face(&duel, "+9 flaming dagger", "jackal");
    duel.foe->hp = (struct health){PLENTY, PLENTY};
    while (duel.foe->hp.now == PLENTY) {
        attack(duel.g, duel.g->you, duel.foe);
    }
    assert_in_range(PLENTY - duel.foe->hp.now, 2 * 10 - 2, 2 * 13);
    assert_true(was_said(duel.g, "The dagger scorches the jackal!"));

    set_add(here(duel.g)->traits, LEVEL_SILENT);
    assert_range(duel.g, brand_damage, &duel.ours, 0, 0);
    arena_free(duel.g);
}

TEST(a_launcher_lends_its_property_to_its_shot)
{
    struct duel duel = duel_with("jackal");
    duel.ours.launcher = arena_give(duel.g, duel.g->you, "freezing bow", SLOT_NONE);
    duel.ours.thrown = true;
    assert_adds(&duel, "arrow", "jackal", 1, 6);
    arena_free(duel.g);
}

TEST(lesser_properties_add_fixed_dice)
{
    struct duel duel = duel_with("jackal");
    struct game *g = duel.g;
    for (int i = 0; i < COUNT_OF(twelve); i++) {
        assert_adds(&duel, scratch_format(g, "+5 lesser %s knife", twelve[i].adjective), twelve[i].open,
                    twelve[i].least, twelve[i].most);
    }
    assert_false(duel_wield(&duel, "lesser draining knife")->lesser_brand);

    static const char *const names[] = {"an uncursed +1 lesser flaming knife", "a cursed +0 living holy knife"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        struct item *knife = make_described(g, names[i]);
        examine(g, knife);
        assert_string_equal(item_name(g, knife, NAME_FULL), "a knife");
        identify(g, knife);
        assert_string_equal(item_name(g, knife, NAME_FULL), names[i]);
        item_destroy(g, knife);
    }
    arena_free(g);
}

static int times_felt(struct duel *duel)
{
    int felt = 0;
    for (int i = 0; i < TRIES; i++) {
        felt += brand_damage(duel->g, &duel->ours) > 0;
    }
    return felt;
}

TEST(properties_need_a_vulnerable_target)
{
    struct duel duel = duel_with("jackal");
    for (int i = 0; i < COUNT_OF(twelve); i++) {
        if (twelve[i].closed) {
            assert_adds(&duel, scratch_format(duel.g, "%s knife", twelve[i].adjective), twelve[i].closed, 0, 0);
        }
    }
    assert_adds(&duel, "misty knife", "fire elemental", 2, 4);
    assert_adds(&duel, "misty knife", "iron golem", 2, 4);
    assert_adds(&duel, "misty knife", "soldier", 1, 3);
    struct item *cloak = arena_give(duel.g, duel.foe, "leather cloak", SLOT_CLOAK);
    assert_int_equal(times_felt(&duel), TRIES);
    cloak->greased = true;
    assert_int_equal(times_felt(&duel), 0);

    face(&duel, "whispering knife", "jackal");
    assert_int_equal(times_felt(&duel), TRIES);
    duel_against(&duel, "jackal");
    assert_odds(times_felt(&duel), TRIES, 1.0 / 5);

    assert_adds(&duel, "holy knife", "water demon", 1, 3);
    assert_adds(&duel, "uncursed holy knife", "water demon", 0, 0);
    assert_adds(&duel, "uncursed unholy knife", "Aleax", 0, 0);
    assert_adds(&duel, "concordant knife", "goblin", 1, 3);
    arena_free(duel.g);
}

TEST(rare_properties_have_their_own_rules)
{
    struct duel duel = duel_with("jackal");
    struct game *g = duel.g;
    face(&duel, "draining knife", "soldier");
    brand_damage(g, &duel.ours);
    assert_int_equal(duel.foe->level, species_defs[SPECIES_SOLDIER].level - 1);
    face(&duel, "draining knife", "wraith");
    assert_int_equal(brand_damage(g, &duel.ours), 0);
    assert_int_equal(duel.foe->level, species_defs[SPECIES_WRAITH].level);

    for (int quarters = 0; quarters < 4; quarters++) {
        g->you->hp = (struct health){100 - 25 * quarters - 20, 100};
        assert_adds(&duel, "+7 wrathful long sword", "jackal", 8 * quarters / 4, 15 * quarters / 4);
    }

    assert_adds(&duel, "deep knife", "jackal", 1, 12);
    assert_adds(&duel, "deep knife", "lichen", 0, 0);
    duel_against(&duel, "jackal");
    assert_odds(times_felt(&duel), TRIES, 1.0 / 5);
    arena_free(g);
}

/* How many of these were hurt by one turn of the wielder's weapon. */
static void tally_wounds(struct game *g, struct creature *wielder, struct creature **others, int count, int *wounds)
{
    for (int turn = 0; turn < TRIES; turn++) {
        int hurt = 0;
        for (int i = 0; i < count; i++) {
            others[i]->hp = (struct health){PLENTY, PLENTY};
        }
        living_weapons_turn(g, wielder);
        for (int i = 0; i < count; i++) {
            wounds[i] += others[i]->hp.now < PLENTY;
            hurt += others[i]->hp.now < PLENTY;
        }
        assert_in_range(hurt, 0, 1);
    }
}

TEST(living_weapons_attack_by_themselves)
{
    struct duel duel = duel_with("soldier");
    struct game *g = duel.g;
    struct creature *around[] = {duel.foe, arena_monster(g, "soldier", step_toward(g->you->at, WEST)),
                                 arena_monster(g, "soldier", step_toward(g->you->at, NORTH)), g->you};
    around[2]->peaceful = true;
    struct item *knife = duel_wield(&duel, "+30 living knife");
    int wounds[4] = {0};
    tally_wounds(g, g->you, around, 3, wounds);
    assert_odds(wounds[0] + wounds[1], TRIES, 15.0 / 16);
    assert_odds(wounds[0], TRIES, 15.0 / 32);
    assert_int_equal(wounds[2], 0);

    around[0]->hp = around[1]->hp = (struct health){PLENTY, PLENTY};
    around[0]->mind.busy = around[1]->mind.busy = PLENTY;
    for (int turn = 0; turn < 10; turn++) {
        arena_play(g, (struct command){.kind = COMMAND_SEARCH});
    }
    assert_true(around[0]->hp.now + around[1]->hp.now < 2 * PLENTY);

    item_set_slot(g, knife, SLOT_ALTERNATE);
    int sheathed[4] = {0};
    tally_wounds(g, g->you, around, 3, sheathed);
    assert_int_equal(sheathed[0] + sheathed[1], 0);

    item_set_slot(g, item_put_in_pack(g, knife, duel.foe), SLOT_WEAPON);
    int by_foe[3] = {0};
    tally_wounds(g, duel.foe, around + 1, 3, by_foe);
    assert_int_equal(by_foe[0] + by_foe[1], 0);
    assert_odds(by_foe[2], TRIES, 3.0 / 4);
    arena_free(g);
}

TEST(only_wizard_mode_grants_a_wish_for_a_property)
{
    struct game *g = arena_new(1, NULL, NULL);
    const struct item *sword = wish_for(g, "living flaming long sword");
    assert_true(sword->kind == OBJECT_LONG_SWORD && !sword->brand && !sword->living);
    g->birth.debugging = true;
    sword = wish_for(g, "living flaming long sword");
    assert_true(sword->brand == BRAND_FLAMING && sword->living);
    assert_int_equal(wish_for(g, "flaming sphere figurine")->species, SPECIES_FLAMING_SPHERE);
    assert_int_equal(wish_for(g, "flaming apple")->brand, BRAND_NONE);
    arena_free(g);
}

static int bailiffs_among(struct game *g, int monsters, int wanted)
{
    int bailiffs = 0;
    for (int i = 0; i < monsters; i++) {
        g->hero.standing.wanted = wanted;
        struct creature *monster = makemon(g, (struct spawn){.at = g->you->at, .no_gear = true});
        bool bailiff = monster->species == SPECIES_HOD_SEPHIRAH;
        assert_int_equal(g->hero.standing.wanted, wanted - bailiff);
        bailiffs += bailiff;
        g->born[monster->species] = 0;
        creature_remove(g, monster);
        world_sweep(g);
    }
    return bailiffs;
}

TEST(wantedness_draws_the_hod_sephirah)
{
    struct game *g = duel_as(ROLE_CONVICT, RACE_VAMPIRE, "jackal").g;
    assert_true(g->hero.standing.sins > 0);
    assert_int_equal(g->hero.standing.wanted, 0);
    assert_odds(bailiffs_among(g, 3000, 40), 3000, 0.1 * 40 / 80);
    assert_odds(bailiffs_among(g, 3000, 10), 3000, 0.1 * 10 / 50);
    arena_free(g);
}

TEST(sin_lets_the_hod_sephirah_appear)
{
    struct game *g = duel_as(ROLE_MONK, RACE_HUMAN, "jackal").g;
    assert_int_equal(bailiffs_among(g, 2000, 0), 0);
    deed(g, DEED_KILL_PEACEFUL, g->you);
    assert_int_equal(g->hero.standing.wanted, 0);
    deed(g, DEED_EAT_MEAT, g->you);
    deed(g, DEED_EAT_MEAT, g->you);
    assert_int_equal(g->hero.standing.wanted, 2);
    for (int i = 0; i < 8000; i++) {
        struct creature *monster = makemon(g, (struct spawn){.at = g->you->at, .no_gear = true});
        g->born[monster->species] *= monster->species == SPECIES_HOD_SEPHIRAH;
        creature_remove(g, monster);
        world_sweep(g);
    }
    assert_int_equal(g->born[SPECIES_HOD_SEPHIRAH], 2);
    arena_free(g);
}

static int mirrored_damage(struct game *g, const struct blow *blow)
{
    g->you->hp = (struct health){PLENTY, PLENTY};
    attack(g, blow->attacker, g->you);
    return PLENTY - g->you->hp.now;
}

TEST(hod_sephirah_mirrors_the_heros_weapon)
{
    struct duel duel = duel_with("Hod Sephirah");
    struct game *g = duel.g;
    const struct species_def *def = form_of(duel.foe);
    assert_true(def->level == 13 && def->speed == 18 && def->ac == -3 && def->mr == 13);
    assert_true(creature_is(duel.foe, TRAIT_MINDLESS) && creature_is(duel.foe, TRAIT_LIFELESS));
    assert_true(creature_is(duel.foe, TRAIT_NO_CORPSE));
    assert_false(tame(g, duel.foe));
    static const enum property has[] = {PROP_FLYING, PROP_REFLECTION, PROP_SHOCK_RESISTANCE, PROP_STONE_RESISTANCE};
    for (int i = 0; i < COUNT_OF(has); i++) {
        assert_true(creature_has(g, duel.foe, has[i]));
    }
    struct item *sword = duel_wield(&duel, "+7 long sword");
    assert_range(g, mirrored_damage, &duel.theirs, 8, 15);
    assert_true(was_said(g, "The Hod Sephirah forms an image of your long sword."));
    assert_ptr_equal(equipped(g->you, SLOT_WEAPON), sword);
    assert_int_equal(duel.foe->pack.count, 0);
    item_set_slot(g, sword, SLOT_NONE);
    assert_range(g, mirrored_damage, &duel.theirs, 1, 15);
    arena_check(g);
    arena_free(g);
}
