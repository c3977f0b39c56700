/* Fighting moves, vaulting and sleight of hand. */
#include "rules/ai/pet.h"
#include "rules/body/load.h"
#include "rules/body/status.h"
#include "rules/body/vitality.h"
#include "rules/item/throw.h"
#include "rules/role/style.h"
#include "sense/sight.h"
#include "tests/unit/newborn.h"
#include "world/position.h"

/* A hero who never misses. */
static struct game *master(enum role role, enum race race)
{
    struct game *g = alone_as(role, race);
    g->you->bonuses[BONUS_ACCURACY] = 50;
    return g;
}

/* Gives a command as the loop would, but lets no time pass. */
static bool give(struct game *g, enum command_kind kind, enum direction direction)
{
    sight_refresh(g);
    return perform(g, &(struct command){.kind = kind, .direction = direction});
}

/* Two steps, which bring the hero to where they stand now: the first as given, and the second to the east. */
static void approach(struct game *g, enum direction first)
{
    creature_move(g, g->you, step_toward(east_by(g, -1), direction_turned(first, 4)));
    text_truncate(&arena_puppet(g)->told, 0);
    give(g, COMMAND_SEARCH, DIRECTION_NONE);
    give(g, COMMAND_STEP, first);
    give(g, COMMAND_STEP, EAST);
}

static int loss(const struct creature *foe)
{
    return BENCH_HP - foe->hp.now;
}

/* The least and the most that a move does to one foe ahead. */
static struct spread damage_of(struct game *g, enum direction first, const char *species, int tries)
{
    struct spread spread = {0};
    struct creature *foe = dummy(g, species, 1, 0);
    for (int i = 0; i < tries; i++) {
        foe->hp.now = BENCH_HP;
        approach(g, first);
        spread_add(&spread, loss(foe));
    }
    creature_remove(g, foe);
    return spread;
}

static void assert_load_spoils(struct game *g, enum direction first)
{
    struct item *rocks = arena_give(g, g->you, "rock", SLOT_NONE);
    int spoiled = 0;
    rocks->count = capacity_of(g, g->you) / object_of(rocks)->weight;
    for (int i = 0; i < 200; i++) {
        EACH (creature, creature, &g->level->creatures) {
            creature->hp.now = BENCH_HP;
        }
        approach(g, first);
        assert_int_equal(was_said(g, "clumsy"), !was_said(g, "You kick"));
        spoiled += was_said(g, "clumsy");
    }
    assert_odds(spoiled, 200, 0.25);
    rocks->count = rocks->count * 7 / 4;
    approach(g, first);
    assert_true(was_said(g, "clumsy") && !was_said(g, "You kick"));
}

TEST(dive_kick_follows_a_straight_line)
{
    struct game *g = master(ROLE_MONK, RACE_HUMAN);
    const struct creature *ahead = dummy(g, "ogre", 1, 0);
    const struct creature *aside = dummy(g, "ogre", 0, 1);
    approach(g, EAST);
    assert_int_equal(times_said(g, "You kick the ogre"), 2);
    assert_true(loss(ahead) >= 2 && loss(aside) == 0);
    assert_load_spoils(g, EAST);
    arena_free(g);
}

TEST(chiropteran_swoop_replaces_dive_kick)
{
    struct game *g = master(ROLE_MONK, RACE_CHIROPTERAN);
    dummy(g, "ogre", 1, 0);
    approach(g, EAST);
    assert_true(times_said(g, "You hit") == 1 && times_said(g, "You bite") == 1 && !was_said(g, "kick"));
    arena_give(g, g->you, "katar", SLOT_WEAPON);
    arena_give(g, g->you, "nunchaku", SLOT_ALTERNATE);
    g->you->two_weapons = true;
    approach(g, EAST);
    assert_int_equal(times_said(g, "You hit"), 2);
    assert_null(strstr(strstr(text_string(&arena_puppet(g)->told), "You bite"), "You hit"));
    arena_give(g, g->you, "dagger", SLOT_ALTERNATE);
    g->you->two_weapons = true;
    approach(g, EAST);
    assert_int_equal(times_said(g, "You hit"), 1);
    arena_give(g, g->you, "mace", SLOT_WEAPON);
    approach(g, EAST);
    assert_true(!was_said(g, "You hit") && was_said(g, "You bite"));
    arena_free(g);
}

TEST(aura_bolt_follows_a_slight_turn)
{
    struct game *g = master(ROLE_MONK, RACE_HUMAN);
    set_level(g, 3);
    struct spread spread = damage_of(g, NORTHEAST, "ogre", 60);
    assert_spread(spread, 1, 4);
    set_level(g, 4);
    spread = damage_of(g, SOUTHEAST, "ogre", 200);
    assert_spread(spread, 2, 8);
    set_level(g, 28);
    spread = damage_of(g, SOUTHEAST, "ogre", 60);
    assert_spread_within(spread, 10, 40);
    assert_true(spread.most > 27 && spread.least < 23);

    set_level(g, 1);
    const struct creature *near = dummy(g, "ogre", 1, 0);
    const struct creature *far = dummy(g, "ogre", 3, 0);
    const struct creature *walled = dummy(g, "ogre", 5, 0);
    set_terrain(g, east_by(g, 4), TERRAIN_WALL);
    arena_give(g, g->you, "quarterstaff", SLOT_WEAPON);
    approach(g, NORTHEAST);
    assert_true(times_said(g, "light strikes") == 2 && loss(near) && loss(far) && !loss(walled) && !loss(g->you));
    arena_give(g, g->you, "mace", SLOT_WEAPON);
    approach(g, NORTHEAST);
    assert_false(was_said(g, "Aura"));
    arena_free(g);
}

TEST(aura_bolt_needs_conviction_and_a_clear_line)
{
    struct game *g = master(ROLE_MONK, RACE_HUMAN);
    dummy(g, "ogre", 2, 0);
    for (int record = -4; record <= 4; record++) {
        g->hero.standing.record = record;
        approach(g, NORTHEAST);
        assert_int_equal(was_said(g, "Aura"), abs(record) == 4);
    }
    struct creature *friend = dummy(g, "gnome", 5, 0);
    friend->peaceful = true;
    approach(g, NORTHEAST);
    assert_false(was_said(g, "Aura"));
    make_tame(g, friend);
    creature_move(g, friend, east_by(g, 1));
    approach(g, NORTHEAST);
    assert_false(was_said(g, "Aura"));
    arena_free(g);
}

TEST(aura_bolt_is_holy_or_unholy)
{
    static const char *const foes[] = {"vrock", "human zombie", "Angel", "ogre"};
    struct game *g = master(ROLE_MONK, RACE_HUMAN);
    for (int i = 0; i < 2 * COUNT_OF(foes); i++) {
        g->hero.standing.record = i < 4 ? 4 : -4;
        int times = i < 2 || i == 6 ? 2 : 1;
        struct spread spread = damage_of(g, NORTHEAST, foes[i % 4], 50);
        assert_spread(spread, times, 4 * times);
    }
    arena_free(g);
}

TEST(bird_kick_follows_a_right_angle)
{
    struct game *g = master(ROLE_MONK, RACE_HUMAN);
    const struct creature *foes[] = {dummy(g, "ogre", 1, 1), dummy(g, "ogre", 0, -1), dummy(g, "ogre", 1, -1)};
    const struct creature *far = dummy(g, "ogre", 2, 0);
    struct creature *friend = dummy(g, "gnome", 1, 0);
    friend->peaceful = true;
    for (int way = 0; way < 2; way++) {
        approach(g, way ? NORTH : SOUTH);
        assert_int_equal(times_said(g, "You kick the ogre"), 3);
    }
    assert_true(loss(foes[0]) && loss(foes[1]) && loss(foes[2]) && !loss(far) && !loss(friend) && friend->peaceful);
    assert_load_spoils(g, NORTH);
    arena_free(g);
}

TEST(chiropteran_wing_storm_replaces_bird_kick)
{
    struct game *g = master(ROLE_MONK, RACE_CHIROPTERAN);
    const struct creature *free = dummy(g, "ogre", 1, 0);
    const struct creature *cornered = dummy(g, "ogre", 0, -1);
    set_terrain(g, pos_at(g->you->at.x, g->you->at.y - 3), TERRAIN_WALL);
    approach(g, NORTH);
    assert_true(same_pos(free->at, east_by(g, 5)) && cornered->at.y == g->you->at.y - 2);
    for (int i = 0; i < 2; i++) {
        const struct creature *foe = i ? free : cornered;
        assert_true(creature_has(g, foe, PROP_STUNNING) && creature_has(g, foe, PROP_SLOWNESS) && !loss(foe));
    }
    arena_free(g);
}

TEST(meteor_drive_follows_a_sharp_turn)
{
    static const enum terrain grounds[] = {TERRAIN_CORRIDOR, TERRAIN_DOORWAY, TERRAIN_FOUNTAIN, TERRAIN_ICE};
    struct game *g = master(ROLE_MONK, RACE_HUMAN);
    g->hero.attributes[ATTRIBUTE_STRENGTH] = 8;
    struct spread spread = damage_of(g, NORTHWEST, "newt", 60);
    assert_spread(spread, 1, 4);
    spread = damage_of(g, SOUTHWEST, "jackal", 200);
    assert_spread(spread, 2, 8);
    g->hero.attributes[ATTRIBUTE_STRENGTH] = 16;
    spread = damage_of(g, SOUTHWEST, "newt", 100);
    assert_spread(spread, 1, 8);
    for (int i = 0; i < COUNT_OF(grounds); i++) {
        set_terrain(g, east_by(g, 1), grounds[i]);
        assert_int_equal(damage_of(g, NORTHWEST, "ogre", 1).most > 0, i < 2);
    }
    arena_free(g);
}

TEST(flurry_follows_a_reversal)
{
    static const char *const weapons[] = {"wind and fire wheels", "double sword", "long sword"};
    struct game *g = master(ROLE_MONK, RACE_HUMAN);
    dummy(g, "ogre", 1, 0);
    approach(g, WEST);
    assert_int_equal(times_said(g, "You hit the ogre"), 2);
    for (int i = 0; i < COUNT_OF(weapons); i++) {
        arena_give(g, g->you, weapons[i], SLOT_WEAPON);
        approach(g, WEST);
        assert_int_equal(times_said(g, "You hit the ogre"), i < 2 ? 2 : 0);
    }
    arena_free(g);
}

TEST(other_actions_break_the_move_chain)
{
    static const enum command_kind between[] = {COMMAND_LOOK, COMMAND_WAIT, COMMAND_SEARCH, COMMAND_SIT, COMMAND_APPLY};
    struct game *g = master(ROLE_MONK, RACE_HUMAN);
    dummy(g, "ogre", 1, 0);
    for (int i = 1; i <= 6; i++) {
        give(g, COMMAND_STEP, EAST);
        assert_int_equal(times_said(g, "Dive kick"), i / 2);
    }
    for (int i = 0; i < COUNT_OF(between); i++) {
        text_truncate(&arena_puppet(g)->told, 0);
        arena_puppet(g)->items[0] = arena_give(g, g->you, "stethoscope", SLOT_NONE)->self;
        arena_puppet(g)->direction = EAST;
        give(g, COMMAND_SEARCH, DIRECTION_NONE);
        give(g, COMMAND_FIGHT, EAST);
        give(g, between[i], DIRECTION_NONE);
        give(g, COMMAND_FIGHT, EAST);
        assert_int_equal(was_said(g, "Dive kick"), between[i] == COMMAND_LOOK);
    }
    arena_free(g);
}

TEST(moves_spare_what_would_be_the_death_of_the_hero)
{
    static const char *const perils[] = {"floating eye", "cockatrice", "gas spore", "blue jelly"};
    struct game *g = master(ROLE_MONK, RACE_HUMAN);
    g->you->hp.now = 12;
    for (int i = 0; i < COUNT_OF(perils); i++) {
        assert_int_equal(damage_of(g, EAST, perils[i], 1).most, 0);
        assert_false(was_said(g, "Dive kick"));
    }
    g->you->hp.now = BENCH_HP;
    assert_true(damage_of(g, EAST, "brown mold", 1).most > 0);
    arena_free(g);
}

/* Whether the hero can jump so far east and south. */
static bool jumps(struct game *g, int east, int south)
{
    struct pos from = g->you->at;
    g->hero.nutrition = 500;
    bool jumped = bench_do(g, command_jump, (struct replies){.at = pos_at(from.x + east, from.y + south)});
    assert_int_equal(distance(g->you->at, from) > 0, jumped);
    creature_move(g, g->you, from);
    return jumped;
}

TEST(monk_vaults_with_a_staff)
{
    static const struct {
        enum grade staff, martial;
        struct pos best, too_far;
    } cases[] = {
        {GRADE_UNSKILLED, GRADE_MASTER, {3, 0}, {3, 1}},     {GRADE_EXPERT, GRADE_BASIC, {3, 1}, {3, 2}},
        {GRADE_SKILLED, GRADE_GRAND_MASTER, {3, 2}, {4, 0}}, {GRADE_EXPERT, GRADE_EXPERT, {3, 3}, {4, 2}},
        {GRADE_EXPERT, GRADE_MASTER, {4, 2}, {5, 0}},        {GRADE_EXPERT, GRADE_GRAND_MASTER, {5, 1}, {5, 2}},
    };
    struct game *g = master(ROLE_MONK, RACE_HUMAN);
    arena_give(g, g->you, "double sword", SLOT_WEAPON);
    assert_false(jumps(g, 2, 0));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        empty_pack(g, g->you);
        arena_give(g, g->you, i % 2 ? "khakkhara" : "quarterstaff", SLOT_WEAPON);
        g->hero.skills[SKILL_QUARTERSTAFF].grade = cases[i].staff;
        g->hero.skills[SKILL_MARTIAL_ARTS].grade = cases[i].martial;
        assert_true(jumps(g, cases[i].best.x, cases[i].best.y));
        assert_false(jumps(g, cases[i].too_far.x, cases[i].too_far.y));
    }
    arena_free(g);
    g = master(ROLE_WIZARD, RACE_HUMAN);
    arena_give(g, g->you, "quarterstaff", SLOT_WEAPON);
    assert_false(jumps(g, 2, 0));
    arena_free(g);
}

/* How far a jump of three squares goes, with a creature on the second. */
static int flight_past(struct game *g, int hp, bool peaceful)
{
    struct pos from = g->you->at;
    struct creature *foe = dummy(g, "ogre", 2, 0);
    foe->hp.now = hp;
    foe->peaceful = peaceful;
    g->hero.nutrition = 500;
    bench_do(g, command_jump, (struct replies){.at = east_by(g, 3)});
    assert_int_equal(foe->dead || foe->hp.now < hp, !peaceful && g->you->role == ROLE_MONK);
    int flown = distance(from, g->you->at);
    if (!foe->dead) {
        creature_remove(g, foe);
    }
    creature_move(g, g->you, from);
    return flown;
}

TEST(hurtling_monk_attacks_on_contact)
{
    struct game *g = master(ROLE_MONK, RACE_HUMAN);
    bestow(g, PROP_JUMPING, true);
    assert_int_equal(flight_past(g, BENCH_HP, false), 1);
    assert_int_equal(flight_past(g, 1, true), 1);
    assert_int_equal(flight_past(g, 1, false), 3);
    assert_int_equal(flight_past(g, 1, false), 1);

    g->tick++;
    status_set(g, g->you, STATUS_LEVITATING, 100);
    struct creature *behind = dummy(g, "ogre", -1, 0);
    struct pos square = behind->at;
    behind->hp.now = 1;
    throw_item(g, g->you, arena_give(g, g->you, "dagger", SLOT_NONE), EAST);
    assert_true(behind->dead && same_pos(g->you->at, square));
    arena_free(g);

    g = master(ROLE_VALKYRIE, RACE_HUMAN);
    bestow(g, PROP_JUMPING, true);
    assert_int_equal(flight_past(g, 1, false), 1);
    arena_free(g);
}

enum trick { LISTEN, THROW, DISARM, HURTLE, KIAI };

/* Whether it went free. */
static bool is_free(struct game *g, enum trick trick)
{
    bench_clear(g);
    if (trick == HURTLE) {
        return flight_past(g, 1, false) == 3;
    }
    struct creature *foe = dummy(g, "ogre", 1, 0);
    arena_give(g, foe, "uncursed club", SLOT_WEAPON);
    const char *tool = trick == LISTEN ? "stethoscope" : trick == THROW ? "uncursed shuriken" : "nunchaku";
    struct replies replies = {arena_give(g, g->you, tool, trick == DISARM ? SLOT_WEAPON : SLOT_NONE), .direction = EAST,
                              .keys = "k"};
    bool took_time = bench_do(g,
                              trick == THROW  ? command_throw
                              : trick == KIAI ? command_ability
                                              : command_apply,
                              replies);
    assert_true(trick != DISARM || g->you->role != ROLE_MONK || !equipped(foe, SLOT_WEAPON));
    return !took_time;
}

static void assert_one_allowance(enum trick last)
{
    struct game *g = master(ROLE_MONK, RACE_HUMAN);
    bestow(g, PROP_JUMPING, true);
    bestow(g, PROP_KIAI, true);
    for (enum trick first = LISTEN; first <= last; first++) {
        for (enum trick second = LISTEN; second <= last; second++) {
            g->tick++;
            assert_true(is_free(g, first));
            assert_false(is_free(g, second));
        }
    }
    arena_free(g);
}

TEST(shuriken_and_disarm_are_a_free_action)
{
    assert_one_allowance(DISARM);
    struct game *g = master(ROLE_SAMURAI, RACE_HUMAN);
    assert_false(is_free(g, THROW) || is_free(g, DISARM));
    assert_true(is_free(g, LISTEN));
    arena_free(g);
}

TEST(one_free_action_each_turn)
{
    assert_one_allowance(KIAI);
}

static int survivors(enum role role, const char *missiles)
{
    struct game *g = master(role, RACE_HUMAN);
    struct creature *foe = dummy(g, "ogre", 1, 0);
    struct item *stack = arena_give(g, g->you, missiles, SLOT_NONE);
    stack->count = 41;
    while (stack->count > 1) {
        throw_at_most(g, g->you, stack, EAST, 1);
    }
    int count = (int)count_items(&cell_at(g, foe->at)->pile, stack->kind);
    assert_true(loss(foe) >= 40);
    arena_free(g);
    return count;
}

TEST(a_monks_shuriken_never_mulch)
{
    assert_int_equal(survivors(ROLE_MONK, "uncursed -2 shuriken"), 40);
    assert_true(survivors(ROLE_MONK, "uncursed +0 dart") < 30);
    assert_true(survivors(ROLE_SAMURAI, "uncursed +0 shuriken") < 30);
}

TEST(kensei_moves_use_the_monk_chains)
{
    struct game *g = master(ROLE_KENSEI, RACE_HUMAN);
    g->you->chosen_weapon = OBJECT_SHORT_SWORD;
    g->hero.skills[SKILL_SHORT_SWORD].grade = GRADE_BASIC;
    struct item *sword = arena_give(g, g->you, "uncursed +0 short sword", SLOT_WEAPON);
    struct spread spread = damage_of(g, EAST, "gnome", 300);
    assert_spread(spread, 2, 12);
    spread = damage_of(g, NORTHEAST, "gnome", 50);
    assert_spread(spread, 1, 4);
    struct creature *ahead = dummy(g, "ogre", 1, 0);
    dummy(g, "gnome", 1, 1);
    approach(g, WEST);
    assert_true(times_said(g, "You hit the ogre") == 2 && !was_said(g, "gnome"));
    approach(g, NORTH);
    assert_true(times_said(g, "You hit the ogre") == 1 && times_said(g, "You hit the gnome") == 1);
    const struct item *club = arena_give(g, ahead, "uncursed club", SLOT_WEAPON);
    approach(g, NORTHWEST);
    assert_int_equal(club->place, ITEM_ON_FLOOR);
    arena_give(g, ahead, "uncursed club", SLOT_WEAPON);
    item_set_slot(g, sword, SLOT_NONE);
    int hp = ahead->hp.now;
    for (enum direction first = EAST; first <= WEST; first++) {
        approach(g, first);
    }
    assert_int_equal(ahead->hp.now, hp);
    arena_free(g);
}
