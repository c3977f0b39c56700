/* The Madman: sanity, insight and each madness. */
#include "rules/role/madness.h"
#include "play/birth.h"
#include "rules/body/changes.h"
#include "rules/body/harm.h"
#include "rules/body/polymorph.h"
#include "rules/body/status.h"
#include "rules/combat/armor.h"
#include "rules/combat/attack.h"
#include "rules/effect/effect.h"
#include "rules/item/use.h"
#include "rules/magic/spells.h"
#include "rules/role/phantom.h"
#include "rules/role/sanity.h"
#include "sense/creature_names.h"
#include "sense/sight.h"
#include "tests/unit/duel.h"
#include "tests/unit/workbench.h"
#include "world/position.h"

enum { STURDY = 30000, TRIES = 600, LAST_BRINK = 7 };

/* How often a madness flares at a sanity of 25. */
static const double flare_at_25 = 0.4034;

/* Of level 3, with this sanity and this one madness, and safe from any more. */
static struct game *madman(int sanity, enum madness madness)
{
    struct game *g = duel_as(ROLE_MADMAN, RACE_HUMAN, "jackal").g;
    bench_clear(g);
    g->you->hp = g->you->energy = (struct health){STURDY, STURDY};
    g->hero.psyche = (struct psyche){.sanity = sanity, .brinks = LAST_BRINK};
    bits_assign(g->hero.psyche.madnesses.bits, madness, madness);
    return g;
}

static struct creature *dummy(struct game *g, const char *species, int squares)
{
    struct creature *monster = arena_monster(g, species, east_by(g, squares));
    monster->hp = (struct health){STURDY, STURDY};
    sight_refresh(g);
    return monster;
}

/* Ends a panic, and returns the turns that it had left. */
static int calm(struct game *g)
{
    int turns = g->you->statuses[STATUS_PANICKING];
    status_set(g, g->you, STATUS_PANICKING, 0);
    text_truncate(&arena_puppet(g)->told, 0);
    return turns;
}

static int first_sight(struct game *g, const struct creature *horror)
{
    g->hero.psyche.sanity = 100;
    g->hero.psyche.ordeals[horror->form] = (struct ordeal){0};
    behold_monsters(g);
    return 100 - g->hero.psyche.sanity;
}

TEST(first_sight_of_horrors_costs_sanity)
{
    static const char *const horrors[] = {"kobold zombie", "vrock",    "mind flayer", "master mind flayer",
                                          "umber hulk",    "deep one", "Medusa",      "jackal"};
    struct game *g = madman(100, MADNESS_NONE);
    for (int i = 0; i < COUNT_OF(horrors); i++) {
        struct creature *monster = dummy(g, horrors[i], 3);
        int loss = first_sight(g, monster);
        assert_int_equal(loss > 0, i < COUNT_OF(horrors) - 1);
        struct creature *second = dummy(g, horrors[i == 6 ? 0 : i], 4);
        behold_monsters(g);
        assert_int_equal(g->hero.psyche.sanity, 100 - loss);
        creature_remove(g, monster);
        creature_remove(g, second);
    }
    struct creature *lich = dummy(g, "lich", 3);
    int difficulty = form_of(lich)->difficulty;
    int mild = (difficulty - 3) / 4;
    struct spread loss = {0};
    int severe = 0;
    g->hero.attributes[ATTRIBUTE_WISDOM] = 16;
    for (int i = 0; i < 2000; i++) {
        int lost = first_sight(g, lich);
        spread_add(&loss, lost);
        severe += lost > mild;
    }
    assert_spread(loss, 1, difficulty);
    assert_odds(severe, 2000, 0.5 * (difficulty - mild) / difficulty);
    status_set(g, g->you, STATUS_BLIND, 10);
    sight_refresh(g);
    assert_int_equal(first_sight(g, lich), 0);
    arena_free(g);
}

TEST(killing_horrors_grants_insight)
{
    static const char *const victims[] = {"jackal", "kobold zombie", "kobold zombie", "Demogorgon"};
    int demogorgon = species_defs[SPECIES_DEMOGORGON].difficulty / 10 - 1;
    const int insight[] = {0, 1, 1, 1 + demogorgon};
    const int sanity[] = {50, 50, 50, 54};
    struct game *g = madman(50, MADNESS_NONE);
    g->hero.psyche.ordeals[SPECIES_DEMOGORGON] = (struct ordeal){.seen = true, .cost = 9};
    assert_true(demogorgon > 1);
    for (int i = 0; i < COUNT_OF(victims); i++) {
        slay(g, dummy(g, victims[i], 1), (struct cause){.by = g->you});
        assert_int_equal(g->hero.psyche.insight, insight[i]);
        assert_int_equal(g->hero.psyche.sanity, sanity[i]);
    }
    arena_free(g);
}

TEST(amnesia_takes_a_share_of_a_madmans_horrors)
{
    static const enum species zombies[] = {SPECIES_KOBOLD_ZOMBIE, SPECIES_GNOME_ZOMBIE, SPECIES_ORC_ZOMBIE,
                                           SPECIES_DWARF_ZOMBIE,  SPECIES_ELF_ZOMBIE,   SPECIES_HUMAN_ZOMBIE,
                                           SPECIES_ETTIN_ZOMBIE,  SPECIES_GIANT_ZOMBIE};
    struct game *g = madman(50, MADNESS_NONE);
    g->hero.psyche.insight = COUNT_OF(zombies);
    for (int i = 0; i < COUNT_OF(zombies); i++) {
        g->hero.psyche.ordeals[zombies[i]] = (struct ordeal){.seen = true, .slain = true, .cost = 3};
    }
    quaff(g, g->you, bench_holding(g, "cursed potion of amnesia"));
    assert_int_equal(g->hero.psyche.sanity, 56);
    assert_int_equal(g->hero.psyche.insight, 6);
    arena_free(g);
}

TEST(sanity_creeps_back_over_time)
{
    static const int cases[][2] = {{0, 80}, {14, 80}, {15, 25}, {29, 25}, {30, 8}, {44, 8}, {45, 0}};
    struct game *g = madman(0, MADNESS_NONE);
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        int gains = 0;
        g->hero.attributes[ATTRIBUTE_WISDOM] = i % 2 ? 25 : 3;
        g->hero.psyche.insight = i % 2 ? 0 : 64;
        for (g->turn = 1; g->turn <= 800; g->turn++) {
            g->hero.psyche.sanity = cases[i / 2][0];
            sanity_turn(g);
            gains += g->hero.psyche.sanity - cases[i / 2][0];
        }
        assert_int_equal(gains, cases[i / 2][1]);
    }
    quaff(g, g->you, bench_holding(g, "potion of booze"));
    assert_int_equal(g->hero.psyche.sanity, 50);
    arena_free(g);
}

static bool casts(struct game *g, const char *key)
{
    return bench_do(g, command_cast, (struct replies){.keys = key, .direction = DIRECTION_SELF});
}

TEST(sharp_sanity_loss_causes_panic)
{
    struct game *g = madman(50, MADNESS_NONE);
    struct spread turns = {0};
    for (int i = 0; i < 2000; i++) {
        g->hero.psyche.sanity = 50;
        change_sanity(g, -4);
        assert_int_equal(calm(g), 0);
        g->hero.psyche.sanity = 50;
        change_sanity(g, -5);
        spread_note(&turns, calm(g));
    }
    assert_odds(turns.count, 2000, 0.55);
    assert_spread(turns, 3, 13);
    change_sanity(g, -200);
    assert_int_equal(g->hero.psyche.sanity, 0);

    struct creature *foe = dummy(g, "jackal", 1);
    learn_spell(g, OBJECT_SPELLBOOK_OF_FORCE_BOLT);
    learn_spell(g, OBJECT_SPELLBOOK_OF_HEALING);
    learn_spell(g, OBJECT_SPELLBOOK_OF_HASTE_SELF);
    panic(g, 10);
    assert_true(!casts(g, "a") && casts(g, "b") && casts(g, "c"));
    assert_false(bench_do(g, command_fight, (struct replies){.direction = EAST}));
    assert_false(bench_do(g, command_step, (struct replies){.direction = EAST}));
    assert_false(bench_do(g, command_kick, (struct replies){.direction = EAST}));
    assert_int_equal(foe->hp.now, STURDY);
    assert_true(bench_do(g, command_step, (struct replies){.direction = WEST}));
    assert_true(
        bench_do(g, command_quaff, (struct replies){.item = arena_give(g, g->you, "potion of water", SLOT_NONE)}));
    arena_free(g);
}

TEST(madman_blasts_minds_for_ten_energy)
{
    struct game *g = madman(75, MADNESS_NONE);
    creature_move(g, g->you, east_by(g, -9));
    struct creature *targets[] = {dummy(g, "floating eye", 19), dummy(g, "floating eye", 2), dummy(g, "jackal", 3),
                                  dummy(g, "kobold zombie", 4), dummy(g, "floating eye", 5)};
    static const double odds[] = {1, 0.5, 0.1, 0, 0};
    status_set(g, targets[0], STATUS_BLIND, 100);
    targets[4]->peaceful = true;
    for (int strong = 0; strong <= 1; strong++) {
        struct spread damage[COUNT_OF(targets)] = {0};
        duel_at_level(&(struct duel){.g = g}, 13 + strong);
        g->hero.psyche.insight = strong ? 10 : 4;
        for (int tries = 0; tries < 2500; tries++) {
            g->you->energy.now = 19;
            assert_true(use_mind_blast(g));
            assert_int_equal(g->you->energy.now, 9);
            for (int i = 0; i < COUNT_OF(targets); i++) {
                spread_note(&damage[i], STURDY - targets[i]->hp.now);
                targets[i]->hp.now = STURDY;
            }
        }
        assert_spread(damage[0], strong ? 4 : 1, strong ? 32 : 15);
        for (int i = 0; i < COUNT_OF(targets); i++) {
            assert_odds(damage[i].count, 2500, odds[i]);
        }
    }
    assert_false(bench_do(g, command_ability, (struct replies){.keys = "B"}));
    assert_true(was_said(g, "You need 10 energy"));
    arena_free(g);
}

TEST(secret_whisperer_grows_with_insight)
{
    static const int cases[][3] = {{0, 1, 1}, {4, 4, 1}, {5, 5, 2}, {45, 45, 10}, {60, 45, 10}};
    struct birth birth = test_birth(1);
    birth.character = (struct character){.role = ROLE_MADMAN, .race = RACE_HUMAN};
    birth.no_pet = false;
    struct game *g = world_new(&birth);
    be_born(g);
    const struct creature *first = creature_of(g, g->hero.psyche.phantom);
    assert_true(first && first->species == SPECIES_SECRET_WHISPERER && first->tameness && first->level == 1);
    assert_int_equal(first->statuses[STATUS_FADING], g->hero.attributes[ATTRIBUTE_CHARISMA] + 1);
    world_free(g);

    g = madman(75, MADNESS_NONE);
    g->hero.attributes[ATTRIBUTE_CHARISMA] = 12;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        g->hero.psyche.insight = cases[i][0];
        g->you->energy.now = 10;
        assert_true(bench_do(g, command_ability, (struct replies){.keys = "C"}));
        const struct creature *phantom = newcomer(g);
        struct dice touch = attack_dice(phantom, form_of(phantom)->attacks);
        assert_true(g->you->energy.now == 0 && phantom->tameness && phantom->level == cases[i][1]);
        assert_true(touch.count == cases[i][2] && touch.sides == 6);
        arena_check(g);
        assert_int_equal(g->level->creatures.count, 2);
    }
    for (int turn = 1; turn <= 13; turn++) {
        bench_play(g, COMMAND_WAIT, (struct replies){0});
        assert_int_equal(creature_of(g, g->hero.psyche.phantom) != NULL, turn < 13);
    }
    arena_free(g);
}

TEST(falling_sanity_adds_new_madnesses)
{
    struct game *g = duel_as(ROLE_MADMAN, RACE_HUMAN, "jackal").g;
    const struct psyche newborn = g->hero.psyche;
    struct madness_set seconds = {0};
    assert_true(has_madness(g, MADNESS_DELUSIONS));
    for (int sanity = 74; sanity >= 0; sanity--) {
        change_sanity(g, 10);
        change_sanity(g, sanity - g->hero.psyche.sanity);
        assert_int_equal(__builtin_popcountll(g->hero.psyche.madnesses.bits[0]), 1 + (74 - sanity) / 10);
    }
    for (int i = 0; i < 100; i++) {
        g->hero.psyche = newborn;
        change_sanity(g, -11);
        set_add_all(seconds, g->hero.psyche.madnesses);
    }
    assert_int_equal(__builtin_popcountll(seconds.bits[0]), 8);
    const double odds[] = {flare_at_25, 0.1534, 0.0342};
    for (int i = 0; i < COUNT_OF(odds); i++) {
        int flares = 0;
        g->hero.psyche.sanity = 25 * (i + 1);
        for (int tries = 0; tries < SAMPLES; tries++) {
            flares += madness_flares(g);
        }
        assert_odds(flares, SAMPLES, odds[i]);
    }
    arena_free(g);
}

TEST(delusions_disguise_monsters_as_others)
{
    struct game *g = madman(25, MADNESS_DELUSIONS);
    struct creature *jackal = dummy(g, "jackal", 1);
    int disguises = 0;
    for (int i = 0; i < TRIES; i++) {
        jackal->beheld = false;
        jackal->delusion = SPECIES_NONE;
        behold_monsters(g);
        behold_monsters(g);
        disguises += apparent_species(g, jackal) != SPECIES_JACKAL;
    }
    assert_odds(disguises, TRIES, flare_at_25);
    for (int i = 0; i < 100; i++) {
        struct creature *target = i % 2 ? jackal : g->you;
        jackal->delusion = SPECIES_NEWT;
        target->hp.now = STURDY;
        attack(g, i % 2 ? g->you : jackal, target);
        assert_int_equal(apparent_species(g, jackal), target->hp.now < STURDY ? SPECIES_JACKAL : SPECIES_NEWT);
    }
    arena_free(g);
}

TEST(gluttony_burns_extra_nutrition)
{
    struct game *g = madman(60, MADNESS_GLUTTONY);
    for (int i = 0; i < 25; i++) {
        bench_play(g, COMMAND_WAIT, (struct replies){0});
    }
    assert_int_equal(g->hero.nutrition, 300 - 25 - 40);
    arena_free(g);
}

/* What a madness, at a sanity of 60, takes off the chance to cast an easy spell. */
static int fluster_of(enum madness madness)
{
    struct game *g = madman(60, MADNESS_NONE);
    g->hero.attributes[ATTRIBUTE_CHARISMA] = 18;
    int sane = casting_chance(g, g->you, OBJECT_SPELLBOOK_OF_LIGHT);
    set_add(g->hero.psyche.madnesses, madness);
    int mad = casting_chance(g, g->you, OBJECT_SPELLBOOK_OF_LIGHT);
    arena_free(g);
    return sane - mad;
}

/* What the hero's madnesses add to one and the same roll of damage. */
static int added_damage(struct game *g, struct blow blow)
{
    struct rng dice = g->rng;
    int mad = roll_damage(g, &blow);
    struct madness_set madnesses = g->hero.psyche.madnesses;
    g->hero.psyche.madnesses = (struct madness_set){0};
    g->rng = dice;
    int sane = roll_damage(g, &blow);
    g->hero.psyche.madnesses = madnesses;
    return mad - sane;
}

TEST(rage_spoils_defence_and_casting)
{
    struct game *g = madman(55, MADNESS_NONE);
    struct creature *foe = dummy(g, "jackal", 1);
    struct item *dagger = arena_give(g, g->you, "dagger", SLOT_WEAPON);
    int sane = armor_class(g, g->you);
    set_add(g->hero.psyche.madnesses, MADNESS_RAGE);
    assert_int_equal(armor_class(g, g->you), sane + 4);
    assert_int_equal(armor_class(g, foe), form_of(foe)->ac);
    assert_int_equal(added_damage(g, (struct blow){g->you, foe, &plain_swing, .weapon = dagger}), 4);
    assert_int_equal(added_damage(g, (struct blow){g->you, foe, &plain_swing, .weapon = dagger, .thrown = true}), 0);
    assert_int_equal(fluster_of(MADNESS_RAGE), 40);
    arena_free(g);
}

/* That so many of the hero's attacks on a species come to nothing but these words. */
static void assert_stayed(struct game *g, const char *species, const char *words, double odds)
{
    struct creature *foe = dummy(g, species, 1);
    int stayed = 0;
    for (int i = 0; i < TRIES; i++) {
        calm(g);
        foe->hp.now = STURDY;
        attack(g, g->you, foe);
        stayed += was_said(g, words);
        assert_true(!was_said(g, words) || foe->hp.now == STURDY);
    }
    assert_odds(stayed, TRIES, odds);
    creature_remove(g, foe);
}

TEST(paranoia_wastes_blows_on_phantoms)
{
    struct game *g = madman(25, MADNESS_PARANOIA);
    assert_stayed(g, "jackal", "who was never there", flare_at_25);
    arena_free(g);
}

static void assert_dreaded(struct game *g, const char *species, bool dreaded)
{
    struct creature *foe = dummy(g, species, 1);
    static const struct attack bite = {
        .kind = ATTACK_BITE, .damage = DAMAGE_PHYSICAL, .dice = {.count = 1, .sides = 4}};
    assert_int_equal(added_damage(g, (struct blow){.attacker = foe, .target = g->you, .attack = &bite}),
                     dreaded ? 15 : 0);
    creature_remove(g, foe);
    assert_stayed(g, species, "cannot bring yourself", dreaded ? flare_at_25 : 0);
}

static void assert_panics(struct spread turns, int occasions)
{
    assert_odds(turns.count, occasions, flare_at_25);
    assert_spread(turns, 2, 7);
}

TEST(fear_of_snakes_stays_the_hand)
{
    static const struct recipe venom = {
        .kind = EFFECT_POISON, .attribute = ATTRIBUTE_STRENGTH, .dice = {.bonus = 1}, .amount = INT16_MAX};
    struct game *g = madman(25, MADNESS_FEAR_OF_SNAKES);
    assert_dreaded(g, "garter snake", true);
    assert_dreaded(g, "red naga", true);
    assert_dreaded(g, "jackal", false);
    struct spread turns = {0};
    g->birth.exploring = true;
    for (int i = 0; i < TRIES; i++) {
        apply_recipe(g, &venom, 1, &(struct origin){.what = "a test"}, g->you);
        spread_note(&turns, calm(g));
    }
    assert_panics(turns, TRIES);
    arena_free(g);
}

TEST(fear_of_the_sea_causes_panic)
{
    struct game *g = madman(25, MADNESS_FEAR_OF_THE_SEA);
    set_terrain(g, east_by(g, 1), TERRAIN_WATER);
    assert_dreaded(g, "shark", true);
    assert_dreaded(g, "water moccasin", false);
    struct creature *shark = dummy(g, "shark", 1);
    struct spread turns = {0};
    int hits = 0;
    for (int i = 0; i < TRIES; i++) {
        g->you->hp.now = STURDY;
        attack(g, shark, g->you);
        hits += g->you->hp.now < STURDY;
        spread_note(&turns, calm(g));
    }
    assert_panics(turns, hits);
    arena_free(g);
}

TEST(possessiveness_panics_at_any_loss)
{
    static const struct recipe losses[] = {{.kind = EFFECT_STEAL_ITEM}, {.kind = EFFECT_DESTROY_ARMOR}};
    struct game *g = madman(25, MADNESS_POSSESSIVENESS);
    for (int way = 0; way <= COUNT_OF(losses); way++) {
        struct spread turns = {0};
        for (int i = 0; i < 250; i++) {
            struct item *hat = bench_holding(g, "fedora");
            if (way == COUNT_OF(losses)) {
                bench_do(g, command_drop, (struct replies){.item = hat});
            } else {
                item_set_slot(g, hat, SLOT_HELM);
                apply_recipe(g, &losses[way], 1, &(struct origin){.user = dummy(g, "monkey", 1)}, g->you);
            }
            assert_int_equal(g->you->pack.count, 0);
            spread_note(&turns, calm(g));
        }
        assert_panics(turns, 250);
    }
    struct spread burst = {0};
    struct spread slipped = {0};
    for (int i = 0; i < 250; i++) {
        item_set_slot(g, bench_holding(g, "leather armor"), SLOT_SUIT);
        take_form(g, g->you, SPECIES_MUMAK);
        assert_int_equal(g->you->pack.count, 0);
        spread_note(&burst, calm(g));
        revert_form(g, g->you);
        item_set_slot(g, bench_holding(g, "uncursed dagger"), SLOT_WEAPON);
        status_set(g, g->you, STATUS_SLIPPERY, 5);
        properties_turn(g, g->you);
        assert_int_equal(g->you->pack.count, 0);
        spread_note(&slipped, calm(g));
    }
    assert_panics(burst, 250);
    assert_odds(slipped.count, 250, flare_at_25);
    arena_free(g);
}

TEST(possessiveness_panics_at_a_sundered_weapon)
{
    struct game *g = madman(25, MADNESS_POSSESSIVENESS);
    struct creature *foe = dummy(g, "ogre king", 1);
    foe->role = ROLE_BARBARIAN;
    struct blow blow = {foe, g->you, &plain_swing, .weapon = arena_give(g, foe, "two-handed sword", SLOT_WEAPON)};
    struct spread turns = {0};
    int lost = 0;
    for (int i = 0; i < TRIES; i++) {
        item_set_slot(g, arena_give(g, g->you, "long sword", SLOT_NONE), SLOT_WEAPON);
        sunder(g, &blow, 1);
        lost += g->you->pack.count == 0;
        spread_note(&turns, calm(g));
        if (g->you->pack.count > 0) {
            item_destroy(g, g->you->pack.at[0]);
        }
    }
    assert_true(lost > TRIES / 5);
    assert_odds(turns.count, lost, flare_at_25);
    arena_free(g);
}

TEST(crawling_skin_breaks_sleep_and_focus)
{
    struct game *g = madman(25, MADNESS_CRAWLING_SKIN);
    int wakings = 0;
    for (int i = 0; i < TRIES; i++) {
        status_set(g, g->you, STATUS_ASLEEP, 50);
        madness_turn(g);
        wakings += !has_status(g->you, STATUS_ASLEEP);
    }
    assert_odds(wakings, TRIES, flare_at_25);
    assert_int_equal(fluster_of(MADNESS_CRAWLING_SKIN), 20);
    arena_free(g);
}

TEST(the_star_of_hypernotus_quiets_madness_and_panic)
{
    struct game *g = madman(25, MADNESS_NONE);
    EACH_MADNESS (madness) {
        set_add(g->hero.psyche.madnesses, madness);
    }
    assert_true(madness_exposure(g, g->you) > 0 && madness_fluster(g, g->you) > 0);
    arena_give(g, g->you, "uncursed Star of Hypernotus", SLOT_NONE);
    properties_refresh(g, g->you);
    assert_true(madness_exposure(g, g->you) == 0 && madness_fluster(g, g->you) == 0);
    for (int i = 0; i < TRIES; i++) {
        g->hero.psyche.sanity = 25;
        change_sanity(g, -20);
        assert_int_equal(g->hero.psyche.sanity, 5);
        assert_false(has_status(g->you, STATUS_PANICKING));
    }
    arena_free(g);
}
