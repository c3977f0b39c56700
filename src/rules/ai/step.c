/* Choosing among the eight squares around a monster. */
#include "rules/ai/step.h"

#include "rules/ai/behaviors.h"
#include "rules/ai/diet.h"
#include "rules/ai/fear.h"
#include "rules/ai/leash.h"
#include "rules/ai/obstacle.h"
#include "rules/body/load.h"
#include "rules/faith/priest.h"
#include "rules/magic/teleport.h"
#include "rules/terrain/arrive.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"

#include <limits.h>
#include <string.h>

enum { PET_TRAP_ODDS = 40, PET_CURSE_ODDS = 13, RETRACE_ODDS = 4, STRAY_ODDS = 3 };
enum { PET_SURE_WITHIN = 5 };
enum bearing { AWAY = -1, ANYWHERE, NEARER };

struct choices {
    struct pos at[COMPASS_POINTS];
    int count;
};

static bool fits_through(const struct game *g, const struct creature *monster)
{
    return !too_big_to_squeeze(monster) && !too_laden_to_squeeze(g, monster);
}

static bool leash_forbids(const struct game *g, const struct creature *pet, struct pos to)
{
    return leash_of(g, pet) && distance(to, g->you->at) > max(LEASH_SLACK, distance(pet->at, g->you->at));
}

static bool dares_enter(const struct game *g, const struct creature *monster, struct pos to)
{
    if (creature_is(monster, TRAIT_AQUATIC) && terrain_at(g, monster->at) == TERRAIN_WATER &&
        terrain_at(g, to) != TERRAIN_WATER) {
        return false;
    }
    bool walking_dead = creature_is(monster, TRAIT_UNDEAD) && !creature_is(monster, TRAIT_UNSOLID);
    EACH (item, item, &cell_at(g, to)->pile) {
        if (walking_dead && item_is(item, QUALITY_PUNGENT)) {
            return false;
        }
    }
    return !fears_square(g, monster, to);
}

static bool may_step(const struct game *g, const struct creature *monster, struct pos to)
{
    if (!on_map(to) || cell_at(g, to)->occupant || (!can_stand(g, monster, to) && !can_get_past(g, monster, to))) {
        return false;
    }
    if (!can_strike(monster, to) || leash_forbids(g, monster, to) || !dares_enter(g, monster, to)) {
        return false;
    }
    if (creature_has(g, monster, PROP_PHASING)) {
        return true;
    }
    return !cuts_doorway(g, monster->at, to) && !block_in_the_way(g, monster->at, to) &&
           (!is_squeeze(g, monster->at, to) || fits_through(g, monster));
}

static bool fears_trap(struct game *g, const struct creature *monster, const struct cell *cell)
{
    if (!cell->trap || (trap_defs[cell->trap].on_foot && is_aloft(g, monster))) {
        return false;
    }
    if (monster->tameness) {
        return cell->trap_known && !one_in(g, PET_TRAP_ODDS);
    }
    return set_has(monster->known_traps, cell->trap) || (trap_defs[cell->trap].obvious && level_is(g, LEVEL_WARY));
}

/* Pets sense a curse, but forget it at the smell of food. */
static bool repels(const struct game *g, const struct creature *monster, struct pos at)
{
    bool cursed = false;
    EACH (item, item, &cell_at(g, at)->pile) {
        if (!monster->tameness || taste_of(g, monster, item) >= TASTE_GOOD) {
            return false;
        }
        cursed |= item_blessing(g, item) < 0;
    }
    return cursed;
}

/* Whether nothing but what is on the squares around it could bar its way. */
static bool is_unhampered(const struct game *g, const struct creature *monster)
{
    return !monster->pet.leash.id && !creature_is(monster, TRAIT_ORTHOGONAL) && !creature_is(monster, TRAIT_AQUATIC) &&
           !is_strait(g, cell_at(g, monster->at)->terrain) && (monster->peaceful || !is_by_temple(g, monster->at));
}

/* Sets of the squares around a monster, with a bit for each compass point from the north. */
struct surroundings {
    unsigned open;     /* bare ground that it can surely step to */
    unsigned doubtful; /* what it will take may_step() to judge */
};

/* Most steps are over bare ground and along walls, and can be judged at a glance. */
static struct surroundings glance_around(const struct game *g, const struct creature *monster)
{
    enum { DIAGONALS = 0xAA, ALL_AROUND = 0xFF, ROW = MAP_WIDTH };
    static const int offsets[COMPASS_POINTS] = {-ROW, 1 - ROW, 1, ROW + 1, ROW, ROW - 1, -1, -1 - ROW};
    struct pos at = monster->at;
    if (at.x <= 1 || at.x >= MAP_WIDTH - 1 || at.y <= 0 || at.y >= MAP_HEIGHT - 1 || !is_unhampered(g, monster)) {
        return (struct surroundings){.doubtful = ALL_AROUND};
    }
    bool passes_walls = creature_has(g, monster, PROP_PHASING) || creature_is(monster, TRAIT_TUNNEL);
    unsigned bare = 0;
    unsigned shut = 0;
    const struct cell *middle = cell_at(g, at);
    for (int point = 0; point < COMPASS_POINTS; point++) {
        const struct cell *cell = middle + offsets[point];
        enum terrain terrain = cell->terrain;
        if (terrain_is(terrain, FOOTING_GROUND)) {
            bare |= (unsigned)(!cell->trap && !cell->shunned && cell->pile.count == 0) << point;
        } else if (terrain_is(terrain, FOOTING_SOLID) && !terrain_is(terrain, FOOTING_DOOR) &&
                   !terrain_is(terrain, FOOTING_BARRED)) {
            shut |= (unsigned)!passes_walls << point;
        }
        shut |= (unsigned)(cell->occupant != NULL) << point;
    }
    /* With bare ground on one side or the other, a diagonal is no squeeze. */
    unsigned flanked = bare << 1 | bare >> 1 | bare << (COMPASS_POINTS - 1);
    unsigned open = bare & (flanked | ~(unsigned)DIAGONALS) & ~shut;
    return (struct surroundings){open, ALL_AROUND & ~open & ~shut};
}

static struct choices steps_open_to(struct game *g, const struct creature *monster)
{
    struct choices open = {0};
    struct choices repellent = {0};
    struct surroundings around = glance_around(g, monster);
    EACH_BIT (point, around.open) {
        open.at[open.count++] = step_toward(monster->at, (enum direction)(NORTH + point));
    }
    EACH_BIT (point, around.doubtful) {
        struct pos to = step_toward(monster->at, (enum direction)(NORTH + point));
        if (may_step(g, monster, to) && !fears_trap(g, monster, cell_at(g, to))) {
            struct choices *choices = repels(g, monster, to) ? &repellent : &open;
            choices->at[choices->count++] = to;
        }
    }
    for (int i = 0, others = open.count; i < repellent.count; i++) {
        if (one_in(g, PET_CURSE_ODDS * others)) {
            open.at[open.count++] = repellent.at[i];
        }
    }
    return open;
}

static bool keeps_out_of_line(const struct game *g, const struct creature *monster)
{
    return creature_is(monster, TRAIT_UNICORN) && !monster->tameness && creature_sees(g, monster, g->you);
}

/* Where it could not teleport out of a corner, any square is better than none. */
static struct choices out_of_line(const struct game *g, const struct creature *monster, struct choices open)
{
    struct choices safe = {0};
    for (int i = 0; i < open.count; i++) {
        if (!lined_up(open.at[i], monster->mind.quarry)) {
            safe.at[safe.count++] = open.at[i];
        }
    }
    return safe.count == 0 && level_is(g, LEVEL_NO_TELEPORT) ? open : safe;
}

/* Shunning its own tracks is what gets a monster out of a corner that it has walked into. */
static bool shuns_retracing(struct game *g, const struct creature *monster, struct pos to, int choices)
{
    for (int age = 0; age < min(TRAIL_LENGTH, choices - 1); age++) {
        if (same_pos(monster->mind.trail[age], to)) {
            return !one_in(g, RETRACE_ODDS * (choices - age));
        }
    }
    return false;
}

static void enter(struct game *g, struct creature *monster, struct pos to)
{
    struct pos *trail = monster->mind.trail;
    memmove(trail + 1, trail, (TRAIL_LENGTH - 1) * sizeof *trail);
    trail[0] = monster->at;
    bool submerged = monster->hiding && creature_is(monster, TRAIT_AQUATIC);
    creature_move(g, monster, to);
    monster->hiding = submerged;
    if (repels(g, monster, to)) {
        narrate(g, "{Who} {steps} reluctantly over {an item}.", .who = monster, .item = top_item_at(g, to));
    }
    arrive(g, monster);
}

static bool strays(struct game *g, const struct creature *monster)
{
    return creature_has(g, monster, PROP_CONFUSION) || creature_has(g, monster, PROP_STUNNING) ||
           (creature_is(monster, TRAIT_ERRATIC) && one_in(g, STRAY_ODDS));
}

static bool is_rooted(struct game *g, struct creature *monster)
{
    const struct creature *holder = creature_of(g, monster->held_by);
    bool holding = g->you->held_by.id == monster->self.id && within_reach(monster, g->you);
    return holding || (holder && within_reach(holder, monster)) || monster->trapped || monster->host.id ||
           creature_is(monster, TRAIT_STATIONARY);
}

static struct pos any_of(struct game *g, const struct choices *choices)
{
    return choices->count > 0 ? choices->at[random_below(g, choices->count)] : NOWHERE;
}

static struct pos best_of(struct game *g, const struct creature *monster, const struct choices *choices,
                          struct pos mark, enum bearing bearing)
{
    bool groping = distance(monster->at, mark) > (monster->tameness ? PET_SURE_WITHIN : 1);
    struct choices best = {0};
    for (int i = 0, lowest = INT_MAX; i < choices->count; i++) {
        int score = bearing * distance_squared(choices->at[i], mark);
        if (score <= lowest && !(groping && shuns_retracing(g, monster, choices->at[i], choices->count))) {
            best.count = score < lowest ? 0 : best.count;
            best.at[best.count++] = choices->at[i];
            lowest = score;
        }
    }
    return any_of(g, &best);
}

static bool step(struct game *g, struct creature *monster, struct pos mark, enum bearing bearing)
{
    if (is_rooted(g, monster)) {
        return false;
    }
    bearing = strays(g, monster) ? ANYWHERE : bearing;
    struct choices choices = steps_open_to(g, monster);
    if (choices.count == 0 && monster->tail.count > 0) {
        /* Hemmed in by its own tail, it coils up. */
        creature_move(g, monster, monster->at);
    }
    if (keeps_out_of_line(g, monster)) {
        choices = out_of_line(g, monster, choices);
        if (choices.count == 0 && !level_is(g, LEVEL_NO_TELEPORT) && one_in(g, 2)) {
            return teleport(g, monster);
        }
    }
    struct pos best = bearing ? best_of(g, monster, &choices, mark, bearing) : any_of(g, &choices);
    if (on_map(best) && (can_stand(g, monster, best) || get_past(g, monster, best))) {
        enter(g, monster, best);
    }
    return on_map(best);
}

bool step_nearer(struct game *g, struct creature *monster, struct pos goal)
{
    return step(g, monster, goal, NEARER);
}

bool step_away(struct game *g, struct creature *monster, struct pos threat)
{
    return step(g, monster, threat, AWAY);
}

bool step_at_random(struct game *g, struct creature *monster)
{
    return step(g, monster, monster->at, ANYWHERE);
}

bool step_onto(struct game *g, struct creature *monster, struct pos to)
{
    if (is_rooted(g, monster) || !may_step(g, monster, to)) {
        return false;
    }
    if (can_stand(g, monster, to) || get_past(g, monster, to)) {
        enter(g, monster, to);
    }
    return true;
}
