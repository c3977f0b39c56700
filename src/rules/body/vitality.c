/* Speed, healing and the return of energy. */
#include "rules/body/vitality.h"

#include "base/random.h"
#include "rules/body/attributes.h"
#include "rules/body/harm.h"
#include "rules/body/hunger.h"
#include "rules/body/polymorph.h"
#include "rules/body/status.h"
#include "rules/role/clockwork.h"
#include "rules/role/dragon.h"
#include "rules/role/incantifier.h"
#include "rules/role/monk.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

enum { BURST_OF_SPEED = ACTION_COST / 2, MONSTER_HEALING_TURNS = 20, SEASONED_LEVEL = 10, DEEP_CALM_ODDS = 6 };
enum { SEASONED_HEALING_TURNS = 3, PLAIN_CONSTITUTION = 12, TIRELESS_LEVEL = 38, WITS_PER_SIDE = 15 };

/* Turns of walking to each hit point that a load costs, and of the swoon that follows the last. */
enum { STRAINED_TURNS = 30, OVERTAXED_TURNS = 10, SWOON_TURNS = 10 };

static int monster_movement(const struct game *g, const struct creature *monster)
{
    bool fast = creature_has(g, monster, PROP_SPEED) || creature_has(g, monster, PROP_GREAT_SPEED);
    int thirds = 3 + fast - creature_has(g, monster, PROP_SLOWNESS);
    return (form_of(monster)->speed * thirds + 1) / 3;
}

static int steed_movement(struct game *g, const struct creature *steed)
{
    int points = monster_movement(g, steed);
    return has_status(steed, STATUS_GALLOPING) && g->hero.running ? points * random_between(g, 4, 5) / 3 : points;
}

static int own_movement(struct game *g)
{
    const struct creature *you = g->you;
    /* A form that goes nowhere still has time to think. */
    int points = in_own_form(you) || form_of(you)->speed == 0 ? ACTION_COST : form_of(you)->speed;
    points = bodily_race(you)->speed ? bodily_race(you)->speed + draconic_speed(you) : points;
    if (creature_has(g, you, PROP_GREAT_SPEED)) {
        points += one_in(g, 3) ? 2 * BURST_OF_SPEED : BURST_OF_SPEED;
    } else if (creature_has(g, you, PROP_SPEED) && chance(g, 2, 3)) {
        points += BURST_OF_SPEED;
    }
    return creature_has(g, you, PROP_SLOWNESS) ? max(1, points * 2 / 3) : points;
}

static int hero_movement(struct game *g)
{
    const struct creature *steed = g->hero.moved ? steed_of(g, g->you) : NULL;
    int points = steed ? steed_movement(g, steed) : geared(g, own_movement(g));
    /* One who is too loaded to walk must still get the action in which to drop something. */
    return g->hero.load ? max(1, points * load_defs[min(g->hero.load, LOAD_OVERTAXED)].eighths / 8) : points;
}

int movement_gained(struct game *g, const struct creature *creature)
{
    if (creature_has(g, creature, PROP_STEADY_TIME)) {
        return ACTION_COST;
    }
    return is_hero(g, creature) ? hero_movement(g) : monster_movement(g, creature);
}

static int natural_healing(struct game *g)
{
    static const int turns_per_point[SEASONED_LEVEL] = {15, 15, 11, 9, 8, 7, 6, 5, 5, 4};
    int level = g->you->level;
    if (level < SEASONED_LEVEL) {
        return once_every(g, turns_per_point[level]);
    }
    if (!once_every(g, SEASONED_HEALING_TURNS)) {
        return 0;
    }
    int constitution = attribute_of(g, g->you, ATTRIBUTE_CONSTITUTION);
    return constitution > PLAIN_CONSTITUTION ? min(roll_die(g, constitution), level - SEASONED_LEVEL + 1) : 1;
}

/* What falls short of a whole point is left to chance. */
static int at_own_pace(struct game *g, int points)
{
    int recovery = role_defs[g->you->role].recovery;
    int hundredths = points * (recovery ? recovery : 100);
    return hundredths / 100 + (hundredths % 100 > 0 && chance(g, hundredths % 100, 100));
}

static int own_healing(struct game *g)
{
    switch (sustenance_of(g)) {
    case SUSTENANCE_MAGIC:
        return heal_by_energy(g);
    case SUSTENANCE_SPRING:
        return self_repair(g);
    default:
        return at_own_pace(g, natural_healing(g));
    }
}

static void heal_hero(struct game *g)
{
    bool toiling = g->hero.moved && g->hero.load >= LOAD_STRESSED;
    int points = toiling ? 0 : own_healing(g) * (creature_has(g, g->you, PROP_DOUBLE_HEALING) ? 2 : 1);
    heal(g->you, max(points, creature_has(g, g->you, PROP_REGENERATION)));
}

static void restore_energy(struct game *g)
{
    struct creature *you = g->you;
    int turns = (TIRELESS_LEVEL - you->level) * (role_defs[you->role].meditative ? 1 : 2) / 3;
    if (creature_has(g, you, PROP_ENERGY_REGENERATION)) {
        turns = 1;
    }
    if (once_every(g, turns) && g->hero.load < LOAD_STRESSED) {
        int wits = attribute_of(g, you, ATTRIBUTE_WISDOM) + attribute_of(g, you, ATTRIBUTE_INTELLIGENCE);
        int dice = is_meditating(g) ? 2 + one_in(g, DEEP_CALM_ODDS) : 1;
        you->energy.now = min(you->energy.now + roll(g, DICE(dice, wits / WITS_PER_SIDE + 1)), you->energy.most);
    }
}

static void strain(struct game *g)
{
    if (!once_every(g, g->hero.load == LOAD_STRAINED ? STRAINED_TURNS : OVERTAXED_TURNS)) {
        return;
    }
    if (g->you->hp.now > 1) {
        harm(g, g->you, 1, (struct cause){.what = "overexertion"});
        return;
    }
    narrate(g, "You pass out from exertion!");
    exercise(g, ATTRIBUTE_CONSTITUTION, false);
    status_set(g, g->you, STATUS_UNCONSCIOUS, SWOON_TURNS);
}

void regenerate(struct game *g, struct creature *creature)
{
    bool regenerates = creature_has(g, creature, PROP_REGENERATION);
    if (!is_hero(g, creature)) {
        heal(creature, regenerates || once_every(g, MONSTER_HEALING_TURNS));
        return;
    }
    if (creature->hp.now < creature->hp.most) {
        heal_hero(g);
    }
    if (creature->energy.now < creature->energy.most && sustenance_of(g) != SUSTENANCE_MAGIC) {
        restore_energy(g);
    }
    if (g->hero.moved && g->hero.load >= LOAD_STRAINED) {
        strain(g);
    }
}

void recover_over(struct game *g, struct creature *creature, int turns)
{
    heal(creature, creature_has(g, creature, PROP_REGENERATION) ? turns : turns / MONSTER_HEALING_TURNS);
}

static void resize(struct health *health, int change, int least)
{
    if (change != 0) {
        health->most = max(least, health->most + change);
        health->now = clamp(health->now + change, least, health->most);
    }
}

void add_vigor(struct game *g, struct vigor vigor)
{
    struct creature *you = g->you;
    resize(own_health(you), vigor.hp, 1);
    resize(&you->energy, vigor.energy, 0);
}

/* Rounded down, below zero too. */
static int hp_from_constitution(int level, int constitution)
{
    if (constitution > PLAIN_CONSTITUTION) {
        return level * (constitution - 11) / 4;
    }
    int halves = constitution > 6 ? 0 : max(2, 7 - constitution);
    return -((level * halves + 1) / 2);
}

void settle_vigor(struct game *g)
{
    const struct creature *you = g->you;
    struct vigor *had = &g->hero.attribute_vigor;
    struct vigor due = {
        .hp = hp_from_constitution(you->level, attribute_of(g, you, ATTRIBUTE_CONSTITUTION)),
        .energy = you->level * attribute_of(g, you, ATTRIBUTE_INTELLIGENCE) / 4,
    };
    /* What the floor of one hit point spares is not lost, and so must not come back later. */
    due.hp = max(due.hp, had->hp + 1 - own_health(g->you)->most);
    add_vigor(g, (struct vigor){due.hp - had->hp, due.energy - had->energy});
    *had = due;
}

bool claim_free_action(struct game *g)
{
    bool unclaimed = g->hero.free_action_on != g->tick + 1;
    g->hero.free_action_on = g->tick + 1;
    return unclaimed;
}
