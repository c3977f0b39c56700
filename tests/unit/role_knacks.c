/* The knacks of the roles that have to be counted. */
#include "play/things.h"
#include "rules/ai/pet.h"
#include "rules/body/attributes.h"
#include "rules/body/experience.h"
#include "rules/body/vitality.h"
#include "rules/effect/effect.h"
#include "rules/faith/align.h"
#include "rules/item/throw.h"
#include "rules/item/use.h"
#include "rules/magic/cast.h"
#include "rules/magic/spells.h"
#include "rules/spawn/makemon.h"
#include "sense/discovery.h"
#include "tests/unit/newborn.h"
#include "view.h"
#include "world/position.h"

/* Hit points and energy that come back to a hero of level 3 in so many turns. */
static struct vigor regained(enum role role, int turns)
{
    struct game *g = alone_as(role, RACE_HUMAN);
    g->hero.attributes[ATTRIBUTE_WISDOM] = g->hero.attributes[ATTRIBUTE_INTELLIGENCE] = 7;
    g->you->hp = g->you->energy = (struct health){1, 5000};
    for (g->turn = 1; g->turn <= turns; g->turn++) {
        regenerate(g, g->you);
    }
    struct vigor gain = {g->you->hp.now - 1, g->you->energy.now - 1};
    arena_free(g);
    return gain;
}

TEST(fighting_roles_heal_faster)
{
    static const struct {
        const char *role;
        int percent;
    } rates[] = {{"Barbarian", 300}, {"Convict", 200},  {"Knight", 200},        {"Pirate", 200},
                 {"Samurai", 200},   {"Valkyrie", 200}, {"Undead Hunter", 200}, {"Madman", 150}};
    for (enum role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        int percent = 100;
        for (int i = 0; i < COUNT_OF(rates); i++) {
            percent = strcmp(rates[i].role, role_defs[role].name) == 0 ? rates[i].percent : percent;
        }
        int slack = percent % 100 ? 20 : 0;
        assert_in_range(regained(role, 900).hp, percent - slack, percent + slack);
    }
}

static bool knows_ruby_by_rubbing(enum role role, enum race race, const char *stone)
{
    struct game *g = alone_as(role, race);
    struct item *touchstone = arena_give(g, g->you, stone, SLOT_NONE);
    struct item *ruby = arena_give(g, g->you, "ruby", SLOT_NONE);
    g->hero.discoveries[OBJECT_RUBY].known = false;
    APPLY(g, touchstone, .next_item = ruby);
    bool known = object_known(g, OBJECT_RUBY);
    arena_free(g);
    return known;
}

TEST(archeologist_reads_gems_by_touchstone)
{
    assert_true(knows_ruby_by_rubbing(ROLE_ARCHEOLOGIST, RACE_HUMAN, "uncursed touchstone"));
    assert_true(knows_ruby_by_rubbing(ROLE_WIZARD, RACE_GNOME, "uncursed touchstone"));
    assert_false(knows_ruby_by_rubbing(ROLE_WIZARD, RACE_HUMAN, "uncursed touchstone"));
    assert_true(knows_ruby_by_rubbing(ROLE_WIZARD, RACE_HUMAN, "blessed touchstone"));
}

enum { TRIES = 300 };

/* Of TRIES each: weapons yanked away, items fetched and pits left. */
static void assert_whip_odds(enum role role, int dexterity, bool handy)
{
    struct game *g = alone_as(role, RACE_HUMAN);
    int disarmed = 0;
    int fetched = 0;
    int climbed = 0;
    struct pos home = g->you->at;
    g->hero.attributes[ATTRIBUTE_DEXTERITY] = dexterity;
    for (int i = 0; i < TRIES; i++) {
        creature_move(g, g->you, home);
        bench_clear(g);
        struct item *whip = arena_give(g, g->you, "uncursed bullwhip", SLOT_WEAPON);
        struct creature *foe = arena_monster(g, "soldier", east_by(g, 1));
        arena_give(g, foe, "uncursed long sword", SLOT_WEAPON);
        APPLY(g, whip, .direction = EAST);
        disarmed += !equipped(foe, SLOT_WEAPON);
        bench_put(g, "ruby", home);
        bestow(g, PROP_LEVITATION, true);
        APPLY(g, whip, .direction = DIRECTION_DOWN);
        fetched += find_item(&g->you->pack, OBJECT_RUBY) != NULL;
        bestow(g, PROP_LEVITATION, false);
        bench_put(g, "boulder", east_by(g, -1));
        cell_at(g, home)->trap = TRAP_PIT;
        g->you->trapped = 3;
        APPLY(g, whip, .direction = WEST);
        climbed += !same_pos(g->you->at, home);
    }
    assert_int_equal(disarmed, handy ? TRIES : 0);
    assert_odds(fetched, TRIES, handy ? 1.0 / 6 : 0);
    assert_odds(climbed, TRIES, handy ? 0.5 : 0);
    arena_free(g);
}

TEST(archeologist_is_handy_with_a_whip)
{
    assert_whip_odds(ROLE_ARCHEOLOGIST, 14, true);
    assert_whip_odds(ROLE_RANGER, 14, false);
    assert_whip_odds(ROLE_RANGER, 15, true);
}

/* The odds of opening a lock at the first try, at Dexterity 10. */
static void assert_lock_odds(enum role role, const char *tool, bool box, double odds)
{
    struct game *g = alone_as(role, RACE_HUMAN);
    struct item *pick = bench_holding(g, tool);
    struct item *chest = bench_put(g, "chest", g->you->at);
    bool *locked = box ? &chest->locked : &cell_at(g, east_by(g, 1))->locked;
    int opened = 0;
    g->hero.attributes[ATTRIBUTE_DEXTERITY] = 10;
    set_terrain(g, east_by(g, 1), TERRAIN_CLOSED_DOOR);
    for (int i = 0; i < 2 * TRIES; i++) {
        *locked = true;
        chest->trapped = false;
        APPLY(g, pick, .keys = "y", .direction = box ? DIRECTION_SELF : EAST);
        opened += !*locked;
        g->hero.task = (struct task){0};
    }
    assert_odds(opened, 2 * TRIES, odds);
    arena_free(g);
}

static void assert_disarming_odds(enum role role, double odds)
{
    struct game *g = alone_as(role, RACE_HUMAN);
    int found = 0;
    int disarmed = 0;
    for (int i = 0; i < 3 * TRIES; i++) {
        bench_clear(g);
        bestow(g, PROP_POISON_RESISTANCE, true);
        g->hero.attributes[ATTRIBUTE_DEXTERITY] = 12;
        bench_put(g, "chest", g->you->at)->trapped = true;
        bench_do(g, command_untrap, (struct replies){.keys = "yy", .direction = DIRECTION_SELF});
        found += was_said(g, "You find a trap");
        disarmed += was_said(g, "You disarm it");
    }
    assert_true(found > TRIES / 2);
    assert_odds(disarmed, found, odds);
    arena_free(g);
}

TEST(rogue_is_good_with_locks)
{
    for (int rogue = 0; rogue <= 1; rogue++) {
        enum role role = rogue ? ROLE_ROGUE : ROLE_RANGER;
        assert_lock_odds(role, "uncursed credit card", true, 0.1 + 0.2 * rogue);
        assert_lock_odds(role, "uncursed credit card", false, 0.2 + 0.2 * rogue);
        assert_lock_odds(role, "uncursed lock pick", true, 0.4 + 0.25 * rogue);
        assert_lock_odds(role, "uncursed lock pick", false, 0.3 + 0.3 * rogue);
        assert_disarming_odds(role, 0.2 * (1 + rogue));
    }
}

TEST(a_knight_saddles_more_surely)
{
    struct duel duel = duel_as(ROLE_KNIGHT, RACE_HUMAN, "pony");
    struct item *saddle = arena_give(duel.g, duel.g->you, "uncursed saddle", SLOT_NONE);
    int knightly = saddling_chance(duel.g, duel.foe, saddle);
    duel.g->you->role = ROLE_NOBLE;
    assert_int_equal(saddling_chance(duel.g, duel.foe, saddle), knightly - 20);
    arena_free(duel.g);
}

TEST(healer_learns_by_healing_pets)
{
    const struct recipe cure = {.kind = EFFECT_HEAL, .dice = DICE(20, 1)};
    for (int i = 0; i < 3; i++) {
        struct duel duel = duel_as(i == 1 ? ROLE_PRIEST : ROLE_HEALER, RACE_HUMAN, "warhorse");
        duel_at_level(&duel, 10);
        duel.foe->peaceful = true;
        if (i < 2) {
            make_tame(duel.g, duel.foe);
        }
        duel.foe->hp = (struct health){30, 40};
        apply_recipe(duel.g, &cure, 1, &(struct origin){.user = duel.g->you}, duel.foe);
        assert_int_equal(duel.g->hero.experience, i == 0 ? experience_worth(duel.g, duel.foe) / 4 : 0);
        arena_free(duel.g);
    }
}

TEST(healer_shrugs_off_bad_medicine)
{
    struct game *g = alone_as(ROLE_HEALER, RACE_HUMAN);
    struct hero before = g->hero;
    quaff(g, g->you, bench_holding(g, "cursed potion of sickness"));
    assert_int_equal(g->you->hp.now, BENCH_HP);
    assert_memory_equal(g->hero.attributes, before.attributes, sizeof before.attributes);

    /* The base chance is 21, and the penalty 3, less 3 for a curative spell and 3 more in uniform. */
    g->hero.attributes[ATTRIBUTE_INTELLIGENCE] = 4;
    set_level(g, 1);
    g->hero.skills[SKILL_HEALING].grade = GRADE_UNSKILLED;
    int base = 11 * 4 / 2 + 15;
    int other = casting_chance(g, g->you, OBJECT_SPELLBOOK_OF_FORCE_BOLT);
    assert_int_equal(casting_chance(g, g->you, OBJECT_SPELLBOOK_OF_HEALING), base * 20 / 15);
    arena_give(g, g->you, "healer uniform", SLOT_SUIT);
    assert_int_equal(casting_chance(g, g->you, OBJECT_SPELLBOOK_OF_HEALING), base * 23 / 15 + 3);
    assert_int_equal(casting_chance(g, g->you, OBJECT_SPELLBOOK_OF_FORCE_BOLT), other);
    arena_free(g);
}

TEST(a_priest_serves_the_gods_of_another_role)
{
    struct role_set served = {0};
    int pantheons = 0;
    for (int seed = 1; seed <= 12; seed++) {
        struct birth birth = test_birth(seed);
        birth.character = (struct character){.role = ROLE_PRIEST};
        struct game *g = arena_new_for(&birth, NULL, NULL, NULL);
        assert_true(*god_name(g, ALIGNMENT_CHAOTIC));
        assert_string_equal(god_name(g, ALIGNMENT_CHAOTIC), role_defs[g->hero.pantheon].gods[2]);
        pantheons += !set_has(served, g->hero.pantheon);
        set_add(served, g->hero.pantheon);
        arena_free(g);
    }
    assert_true(pantheons >= 4);
}

TEST(a_convicts_sins_hold_the_cap_down)
{
    struct game *g = alone_as(ROLE_CONVICT, RACE_HUMAN);
    g->turn = 3399;
    assert_int_equal(record_cap(g), 10);
    g->turn = 3400;
    assert_int_equal(record_cap(g), 11);
    arena_free(g);
}

TEST(valkyrie_catches_mjollnir_and_befriends_ravens)
{
    for (int i = 0; i < 2; i++) {
        bool valkyrie = i == 0;
        struct game *g = alone_as(valkyrie ? ROLE_VALKYRIE : ROLE_BARBARIAN, RACE_HUMAN);
        arena_give(g, g->you, "uncursed gauntlets of power", SLOT_GLOVES);
        struct item *hammer = arena_give(g, g->you, "uncursed Mjollnir", SLOT_WEAPON);
        int caught = 0;
        for (int throw = 0; throw < 20; throw ++) {
            item_set_slot(g, item_put_in_pack(g, hammer, g->you), SLOT_WEAPON);
            throw_item(g, g->you, hammer, WEST);
            caught += equipped(g->you, SLOT_WEAPON) == hammer;
        }
        assert_true(valkyrie ? caught >= 17 : caught == 0);
        assert_int_equal(makemon(g, (struct spawn){.species = SPECIES_CROW})->peaceful, valkyrie);
        assert_int_equal(makemon(g, (struct spawn){.species = SPECIES_RAVEN})->peaceful, valkyrie);
        assert_false(makemon(g, (struct spawn){.species = SPECIES_BAT})->peaceful);
        arena_free(g);
    }
}

static int hunger_of_casting(enum role role, int intelligence)
{
    struct game *g = alone_as(role, RACE_HUMAN);
    g->hero.attributes[ATTRIBUTE_INTELLIGENCE] = intelligence;
    g->you->energy = (struct health){50, 50};
    g->hero.nutrition = 900;
    learn_spell(g, OBJECT_SPELLBOOK_OF_MAGIC_MISSILE);
    arena_puppet(g)->direction = DIRECTION_UP;
    cast_spell(g, spell_from(g, OBJECT_SPELLBOOK_OF_MAGIC_MISSILE));
    int hunger = 900 - g->hero.nutrition;
    arena_free(g);
    return hunger;
}

TEST(wizard_casts_with_little_hunger)
{
    assert_int_equal(hunger_of_casting(ROLE_WIZARD, 14), 20);
    assert_int_equal(hunger_of_casting(ROLE_WIZARD, 15), 10);
    assert_int_equal(hunger_of_casting(ROLE_WIZARD, 16), 5);
    assert_int_equal(hunger_of_casting(ROLE_WIZARD, 17), 0);
    assert_int_equal(hunger_of_casting(ROLE_PRIEST, 18), 20);
    assert_in_range(regained(ROLE_WIZARD, 2300).energy, 200, 210);
    assert_int_equal(regained(ROLE_PRIEST, 2300).energy, 100);
}

static bool can_teleport_at(struct game *g, int level)
{
    set_level(g, level);
    bestow(g, PROP_TELEPORTITIS, true);
    g->you->energy = (struct health){50, 50};
    return bench_do(g, command_teleport, (struct replies){0});
}

TEST(wizard_has_a_scholars_advantages)
{
    for (int i = 0; i < 2; i++) {
        bool wizard = i == 0;
        struct game *g = alone_as(wizard ? ROLE_WIZARD : ROLE_HEALER, RACE_HUMAN);
        g->hero.attributes[ATTRIBUTE_CHARISMA] = 10;
        arena_give(g, g->you, "uncursed cornuthaum", SLOT_HELM);
        assert_int_equal(attribute_of(g, g->you, ATTRIBUTE_CHARISMA), wizard ? 11 : 9);
        assert_int_equal(creature_has(g, g->you, PROP_CLAIRVOYANCE), wizard);

        struct item *daggers = arena_give(g, g->you, "60 uncursed daggers", SLOT_NONE);
        g->hero.skills[SKILL_DAGGER].grade = GRADE_EXPERT;
        for (int volley = 0; volley < 15; volley++) {
            throw_item(g, g->you, daggers, DIRECTION_DOWN);
        }
        assert_int_equal(daggers->count == 45, wizard);

        assert_false(can_teleport_at(g, wizard ? 7 : 11));
        assert_true(can_teleport_at(g, wizard ? 8 : 12));

        bench_do(g, command_read,
                 (struct replies){bench_holding(g, "uncursed spellbook of cancellation"), .keys = "n"});
        assert_int_equal(was_said(g, "difficult to comprehend"), wizard);
        arena_free(g);
    }
}
