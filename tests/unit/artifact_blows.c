/* What artifacts do in a fight. */
#include "rules/body/hunger.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/effect/effect.h"
#include "rules/faith/luck.h"
#include "rules/item/gear.h"
#include "rules/item/throw.h"
#include "tests/unit/duel.h"
#include "tests/unit/endings.h"
#include "view.h"

enum { ROLLED = 50, DOUBLE = -1 };

static int extra_damage(struct game *g, const struct blow *blow)
{
    return artifact_damage(g, blow, ROLLED);
}

/* The sides of its dice, with 0 for none. */
static void assert_bonuses(struct duel *duel, const char *foe, int to_hit, int damage)
{
    duel_against(duel, foe);
    assert_range(duel->g, artifact_accuracy, &duel->ours, to_hit > 0, to_hit);
    assert_range(duel->g, extra_damage, &duel->ours, damage == DOUBLE ? ROLLED : damage > 0,
                 damage == DOUBLE ? ROLLED : damage);
}

static struct item *take_up(struct duel *duel, const char *name, enum object base, enum alignment alignment)
{
    struct item *item = duel_wield(duel, name);
    assert_int_equal(item->kind, base);
    assert_true(item->artifact);
    assert_int_equal(artifact_defs[item->artifact].alignment, alignment);
    return item;
}

static bool hero_has(const struct duel *duel, enum property property)
{
    return creature_has(duel->g, duel->g->you, property);
}

/* What ten points of damage come to, on a hit with this die. */
static int struck_for(struct game *g, const struct blow *blow, int die)
{
    int amount = 10;
    artifact_strikes(g, blow, die, &amount);
    return amount;
}

TEST(bane_weapons_double_damage_on_their_prey)
{
    static const struct {
        const char *name, *prey;
        enum object base;
        enum alignment alignment;
    } banes[] = {
        {"Demonbane", "water demon", OBJECT_LONG_SWORD, ALIGNMENT_LAWFUL},
        {"Giantslayer", "hill giant", OBJECT_LONG_SWORD, ALIGNMENT_NEUTRAL},
        {"Dragonbane", "red dragon", OBJECT_BROADSWORD, ALIGNMENT_NONE},
        {"Ogresmasher", "ogre", OBJECT_WAR_HAMMER, ALIGNMENT_NONE},
        {"Trollsbane", "troll", OBJECT_MORNING_STAR, ALIGNMENT_NONE},
        {"Werebane", "werewolf", OBJECT_SILVER_SABER, ALIGNMENT_NONE},
        {"Sunsword", "kobold zombie", OBJECT_LONG_SWORD, ALIGNMENT_LAWFUL},
    };
    struct duel duel = duel_with("jackal");
    for (int i = 0; i < COUNT_OF(banes); i++) {
        struct item *bane = take_up(&duel, banes[i].name, banes[i].base, banes[i].alignment);
        assert_bonuses(&duel, banes[i].prey, 5, DOUBLE);
        assert_bonuses(&duel, "jackal", 0, 0);
        assert_int_equal(hero_has(&duel, PROP_LYCANTHROPY_RESISTANCE), bane->artifact == ARTIFACT_WEREBANE);
        assert_int_equal(hero_has(&duel, PROP_BLINDING_RESISTANCE), bane->artifact == ARTIFACT_SUNSWORD);
    }
    arena_free(duel.g);
}

TEST(plain_artifact_weapons_add_damage)
{
    struct duel duel = duel_with("jackal");
    take_up(&duel, "Grayswandir", OBJECT_SILVER_SABER, ALIGNMENT_LAWFUL);
    assert_bonuses(&duel, "jackal", 5, DOUBLE);
    status_set(duel.g, duel.g->you, STATUS_HALLUCINATING, 9);
    assert_false(hero_has(&duel, PROP_HALLUCINATION));
    take_up(&duel, "Snickersnee", OBJECT_KATANA, ALIGNMENT_LAWFUL);
    assert_true(hero_has(&duel, PROP_HALLUCINATION));
    assert_bonuses(&duel, "jackal", 0, 8);
    take_up(&duel, "Cleaver", OBJECT_BATTLE_AXE, ALIGNMENT_NEUTRAL);
    assert_bonuses(&duel, "jackal", 3, 6);
    take_up(&duel, "Grimtooth", OBJECT_ORCISH_DAGGER, ALIGNMENT_CHAOTIC);
    assert_bonuses(&duel, "jackal", 2, 6);
    arena_free(duel.g);
}

TEST(named_and_given_blades_have_their_bonuses)
{
    struct duel duel = duel_with("jackal");
    for (int i = 0; i < 2; i++) {
        duel_wield(&duel, i ? "Sting" : "Orcrist");
        assert_bonuses(&duel, "hill orc", 5, DOUBLE);
        assert_bonuses(&duel, "jackal", 0, 0);
    }
    duel_wield(&duel, "Excalibur");
    assert_bonuses(&duel, "jackal", 5, 10);
    arena_free(duel.g);
}

TEST(fire_and_frost_brands_double_damage)
{
    static const struct {
        const char *name, *resister, *spoils;
        enum property resistance;
    } brands[] = {
        {"Fire Brand", "red dragon", "9 scrolls of identify", PROP_FIRE_RESISTANCE},
        {"Frost Brand", "white dragon", "9 potions of water", PROP_COLD_RESISTANCE},
    };
    struct duel duel = duel_with("jackal");
    struct game *g = duel.g;
    g->you->role = ROLE_WIZARD; /* a Valkyrie resists cold anyway */
    for (int i = 0; i < COUNT_OF(brands); i++) {
        take_up(&duel, brands[i].name, OBJECT_LONG_SWORD, ALIGNMENT_NONE);
        assert_true(hero_has(&duel, brands[i].resistance) && !hero_has(&duel, brands[!i].resistance));
        assert_bonuses(&duel, brands[i].resister, 0, 0);
        assert_bonuses(&duel, "hill orc", 5, DOUBLE);
        duel.foe->hp = (struct health){999, 999};
        const struct item *goods = arena_give(g, duel.foe, brands[i].spoils, SLOT_NONE);
        for (int hits = 0; hits < 50; hits++) {
            struck_for(g, &duel.ours, 2);
        }
        assert_true(!item_present(goods) || goods->count < 9);
    }
    arena_free(g);
}

static int times_caught(struct duel *duel, struct item *hammer)
{
    struct game *g = duel->g;
    int caught = 0;
    for (int i = 0; i < SAMPLES; i++) {
        g->you->hp = (struct health){50, 50};
        item_set_slot(g, item_put_in_pack(g, hammer, g->you), SLOT_WEAPON);
        throw_item(g, g->you, hammer, NORTH);
        caught += hammer->slot == SLOT_WEAPON;
    }
    return caught;
}

TEST(mjollnir_strikes_with_lightning_and_returns)
{
    struct duel duel = duel_with("jackal");
    struct game *g = duel.g;
    struct item *hammer = take_up(&duel, "Mjollnir", OBJECT_WAR_HAMMER, ALIGNMENT_NEUTRAL);
    assert_bonuses(&duel, "blue dragon", 0, 0);
    assert_bonuses(&duel, "jackal", 5, 24);
    creature_remove(g, duel.foe);
    item_set_slot(g, hammer, SLOT_QUIVER);
    arena_play(g, (struct command){.kind = COMMAND_FIRE});
    assert_has(&arena_puppet(g)->told, "must be wielded");
    item_set_slot(g, hammer, SLOT_WEAPON);
    arena_puppet(g)->client.answer = answer_with_first;
    g->hero.attributes[ATTRIBUTE_STRENGTH] = STRENGTH_18_100;
    arena_play(g, (struct command){.kind = COMMAND_THROW});
    arena_give(g, g->you, "gauntlets of power", SLOT_GLOVES);
    arena_play(g, (struct command){.kind = COMMAND_THROW});
    assert_has(&arena_puppet(g)->told, "too heavy", "returns");
    assert_rate(times_caught(&duel, hammer), 0.99 * 0.99);
    status_set(g, g->you, STATUS_STUNNED, 9);
    assert_int_equal(times_caught(&duel, hammer), 0);
    status_set(g, g->you, STATUS_STUNNED, 0);
    g->you->role = ROLE_WIZARD;
    assert_int_equal(times_caught(&duel, hammer), 0);
    arena_free(g);
}

TEST(stormbringer_drains_and_attacks_friends)
{
    struct duel duel = duel_with("jackal");
    struct game *g = duel.g;
    take_up(&duel, "Stormbringer", OBJECT_RUNESWORD, ALIGNMENT_CHAOTIC);
    assert_true(hero_has(&duel, PROP_DRAIN_RESISTANCE));
    assert_bonuses(&duel, "kobold zombie", 0, 0);
    assert_bonuses(&duel, "horse", 5, 2);
    int most = 0;
    for (int i = 0; i < 100; i++) {
        duel.foe->level = 9;
        duel.foe->hp = (struct health){90, 90};
        g->you->hp = (struct health){1, 50};
        struck_for(g, &duel.ours, 2);
        int drained = 90 - duel.foe->hp.most;
        assert_true(duel.foe->level == 8 && drained >= 1 && g->you->hp.now == 1 + drained / 2);
        most = max(most, drained);
    }
    assert_int_equal(most, 8);
    for (int tameness = 0; tameness <= 10; tameness += 10) {
        struct creature *friend = duel_against(&duel, "horse");
        friend->hp = (struct health){90, 90};
        friend->peaceful = true;
        friend->tameness = tameness;
        duel.ours.weapon->enchantment = 20;
        arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = EAST});
        assert_true(friend->hp.now < 90);
    }
    assert_int_equal(count_of(&arena_puppet(g)->told, "Really attack"), 0);
    arena_free(g);
}

TEST(vorpal_blade_and_tsurugi_kill_outright)
{
    struct duel duel = duel_with("jackal");
    struct game *g = duel.g;
    struct item *blade = take_up(&duel, "Vorpal Blade", OBJECT_LONG_SWORD, ALIGNMENT_NEUTRAL);
    assert_bonuses(&duel, "jabberwock", 5, 1);
    duel.foe->hp = g->you->hp = (struct health){500, 500};
    assert_int_equal(struck_for(g, &duel.ours, 12), 500);
    struct blow theirs = {duel.foe, g->you, &plain_swing, .weapon = blade};
    assert_int_equal(struck_for(g, &theirs, 1), 500);
    int beheaded = 0;
    for (int i = 0; i < SAMPLES; i++) {
        struct creature *foe = i > 0 && creature_present(duel.foe) ? duel.foe : duel_against(&duel, "jackal");
        foe->hp = (struct health){500, 500};
        g->hero.experience = 0;
        attack(g, g->you, foe);
        beheaded += !creature_present(foe);
    }
    assert_rate(beheaded, 1.0 / 20);

    theirs.weapon = take_up(&duel, "Tsurugi of Muramasa", OBJECT_TSURUGI, ALIGNMENT_LAWFUL);
    theirs.weapon->blessing = 1;
    assert_int_equal(luck(g), g->hero.luck + 3);
    assert_bonuses(&duel, "horse", 0, 8);
    assert_int_equal(struck_for(g, &duel.ours, 1), 20);
    theirs.attacker = duel_against(&duel, "hill orc");
    duel.foe->hp = (struct health){500, 500};
    assert_int_equal(struck_for(g, &duel.ours, 1), 500);
    assert_int_equal(struck_for(g, &duel.ours, 2), 10);
    assert_int_equal(struck_for(g, &theirs, 1), g->you->hp.now);
    arena_free(g);
}

TEST(magicbane_protects_and_casts_on_hits)
{
    struct duel duel = duel_with("jackal");
    struct game *g = duel.g;
    struct item *blade = take_up(&duel, "Magicbane", OBJECT_ATHAME, ALIGNMENT_NEUTRAL);
    assert_true(hero_has(&duel, PROP_MAGIC_RESISTANCE));
    assert_bonuses(&duel, "jackal", 3, 4);
    struct text *told = &arena_puppet(g)->told;
    int strong[2];
    for (int i = 0; i < 2; i++) {
        int casts = 0;
        blade->enchantment = (int8_t)(2 + i);
        text_truncate(told, 0);
        for (int hits = 0; hits < SAMPLES; hits++) {
            int amount = struck_for(g, &duel.ours, 2);
            assert_in_range(amount, 10, 10 + 4 * 4);
            casts += amount > 10;
        }
        assert_rate(casts, 0.4);
        assert_true(count_of(told, "probes") && count_of(told, "stuns") && count_of(told, "scares") &&
                    count_of(told, "cancels"));
        strong[i] = count_of(told, "scares") + count_of(told, "cancels");
    }
    assert_true(3 * strong[1] < 2 * strong[0]);
    assert_true(duel.foe->cancelled && has_status(duel.foe, STATUS_STUNNED) && has_status(duel.foe, STATUS_FLEEING));
    arena_free(g);
}

static void assert_favors(enum artifact artifact, const char *role, enum property property)
{
    assert_string_equal(artifact_defs[artifact].role, role);
    assert_true(set_has(artifact_defs[artifact].favors, property));
}

TEST(quest_artifacts_add_powers_in_use)
{
    struct duel duel = duel_with("jackal");
    struct game *g = duel.g;
    duel_wield(&duel, "Staff of Aesculapius");
    assert_bonuses(&duel, "horse", 0, DOUBLE);
    struck_for(g, &duel.ours, 2);
    assert_int_equal(duel.foe->level, species_defs[SPECIES_HORSE].level - 1);
    assert_true(hero_has(&duel, PROP_REGENERATION) && hero_has(&duel, PROP_DRAIN_RESISTANCE));
    int nutrition = g->hero.nutrition;
    for (int end = g->turn + 10; g->turn < end; g->turn++) {
        digest(g);
    }
    assert_int_equal(g->hero.nutrition, nutrition - 10);

    duel_wield(&duel, "Sceptre of Might");
    assert_bonuses(&duel, "hill orc", 5, DOUBLE);
    assert_bonuses(&duel, "dwarf", 0, 0);
    duel_wield(&duel, "Longbow of Diana");
    assert_true(hero_has(&duel, PROP_REFLECTION));

    static const char *const whisperers[] = {"Master Key of Thievery", "Magic Mirror of Merlin"};
    for (int i = 0; i < COUNT_OF(whisperers); i++) {
        equip(g, g->you, duel_wield(&duel, whisperers[i]), SLOT_WEAPON);
        assert_int_equal(count_of(&arena_puppet(g)->told, "whispers"), i + 1);
    }
    const struct recipe spell = {.kind = EFFECT_HURT, .dice = DICE(5, 1)};
    const struct attack claw = {ATTACK_CLAW, DAMAGE_PHYSICAL, .dice = DICE(8, 1)};
    arena_give(g, g->you, "Mitre of Holiness", SLOT_HELM);
    assert_favors(ARTIFACT_THE_MAGIC_MIRROR_OF_MERLIN, "Knight", PROP_POTENT_SPELLS);
    assert_favors(ARTIFACT_THE_MITRE_OF_HOLINESS, "Priest", PROP_SANCTITY);
    for (int favored = 0; favored <= 1; favored++) {
        bits_assign(g->you->intrinsics.bits, PROP_POTENT_SPELLS, favored);
        bits_assign(g->you->intrinsics.bits, PROP_SANCTITY, favored);
        properties_refresh(g, g->you);
        duel_against(&duel, "kobold zombie")->hp = (struct health){50, 50};
        apply_recipe(g, &spell, 1, &(struct origin){.user = g->you, .power = 1}, duel.foe);
        assert_int_equal(duel.foe->hp.now, favored ? 40 : 45);
        duel.theirs.attack = &claw;
        assert_int_equal(roll_damage(g, &duel.theirs), favored ? 4 : 8);
    }
    g->you->intrinsics = (struct property_set){0};
    for (int priest = 0; priest <= 1; priest++) {
        g->you->role = priest ? ROLE_PRIEST : ROLE_KNIGHT;
        properties_refresh(g, g->you);
        assert_int_equal(hero_has(&duel, PROP_SANCTITY), priest);
        assert_int_equal(hero_has(&duel, PROP_POTENT_SPELLS), !priest);
    }
    arena_free(g);
}
