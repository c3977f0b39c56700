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

/* Some of the squares around a monster: a bit for each compass point, from the north. */
typedef unsigned ways;

static struct pos square_at_point(const struct creature *monster, uint64_t point)
{
    return step_toward(monster->at, (enum direction)(NORTH + point));
}

static int count_ways(ways some)
{
    int count = 0;
    for (; some; some &= some - 1) {
        count++;
    }
    return count;
}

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
    struct pos at = monster->at;
    return at.x > 1 && at.x < MAP_WIDTH - 1 && at.y > 0 && at.y < MAP_HEIGHT - 1 && !monster->pet.leash.id &&
           !creature_is(monster, TRAIT_ORTHOGONAL) && !creature_is(monster, TRAIT_AQUATIC) &&
           !is_strait(g, cell_at(g, at)->terrain) && (monster->peaceful || !is_by_temple(g, at));
}

/* Of a monster that is not at the map's edge. */
static const struct cell *cell_at_point(const struct game *g, const struct creature *monster, unsigned point)
{
    enum { ROW = MAP_WIDTH };
    static const int offsets[COMPASS_POINTS] = {-ROW, 1 - ROW, 1, ROW + 1, ROW, ROW - 1, -1, -1 - ROW};
    return cell_at(g, monster->at) + offsets[point];
}

static bool is_bare(const struct cell *cell)
{
    return terrain_is(cell->terrain, FOOTING_GROUND) && !cell->trap && !cell->shunned && cell->pile.count == 0;
}

struct surroundings {
    ways open;     /* bare ground that it can surely step to */
    ways doubtful; /* what it will take may_step() to judge */
};

/* Most steps are over bare ground and along walls, and can be judged at a glance. */
static struct surroundings glance_around(const struct game *g, const struct creature *monster)
{
    enum { DIAGONALS = 0xAA, ALL_AROUND = 0xFF };
    if (!is_unhampered(g, monster)) {
        return (struct surroundings){.doubtful = ALL_AROUND};
    }
    bool passes_walls = creature_has(g, monster, PROP_PHASING) || creature_is(monster, TRAIT_TUNNEL);
    ways bare = 0;
    ways shut = 0;
#pragma GCC unroll 8
    for (unsigned point = 0; point < COMPASS_POINTS; point++) {
        const struct cell *cell = cell_at_point(g, monster, point);
        enum terrain terrain = cell->terrain;
        if (terrain_is(terrain, FOOTING_GROUND)) {
            bare |= (unsigned)is_bare(cell) << point;
        } else if (terrain_is(terrain, FOOTING_SOLID) && !terrain_is(terrain, FOOTING_DOOR) &&
                   !terrain_is(terrain, FOOTING_BARRED)) {
            shut |= (unsigned)!passes_walls << point;
        }
        shut |= (unsigned)(cell->occupant != NULL) << point;
    }
    /* With bare ground on one side or the other, a diagonal is no squeeze. */
    ways flanked = bare << 1 | bare >> 1 | bare << (COMPASS_POINTS - 1);
    ways open = bare & (flanked | ~(unsigned)DIAGONALS) & ~shut;
    return (struct surroundings){open, ALL_AROUND & ~open & ~shut};
}

static ways steps_open_to(struct game *g, const struct creature *monster)
{
    struct surroundings around = glance_around(g, monster);
    ways open = around.open;
    ways repellent = 0;
    EACH_BIT (point, around.doubtful) {
        struct pos to = square_at_point(monster, point);
        if (may_step(g, monster, to) && !fears_trap(g, monster, cell_at(g, to))) {
            *(repels(g, monster, to) ? &repellent : &open) |= 1U << point;
        }
    }
    int others = repellent ? count_ways(open) : 0;
    EACH_BIT (point, repellent) {
        open |= (ways)one_in(g, PET_CURSE_ODDS * others) << point;
    }
    return open;
}

static bool keeps_out_of_line(const struct game *g, const struct creature *monster)
{
    return creature_is(monster, TRAIT_UNICORN) && !monster->tameness && creature_sees(g, monster, g->you);
}

/* Where it could not teleport out of a corner, any square is better than none. */
static ways out_of_line(const struct game *g, const struct creature *monster, ways open)
{
    ways safe = 0;
    EACH_BIT (point, open) {
        safe |= (ways)!lined_up(square_at_point(monster, point), monster->mind.quarry) << point;
    }
    return !safe && level_is(g, LEVEL_NO_TELEPORT) ? open : safe;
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
    if (monster->tameness && repels(g, monster, to)) {
        narrate(g, "{Who} {steps} reluctantly over {an item}.", .who = monster, .item = top_item_at(g, to));
    }
    arrive(g, monster);
}

/* Of a square that it may step to: whether it is clear now, or the action has gone on opening it. */
static bool makes_way(struct game *g, struct creature *monster, struct pos to)
{
    const struct cell *cell = cell_at(g, to);
    bool bare = terrain_is(cell->terrain, FOOTING_GROUND) && cell->pile.count == 0;
    return bare || can_stand(g, monster, to) || get_past(g, monster, to);
}

static bool strays(struct game *g, const struct creature *monster)
{
    return creature_has(g, monster, PROP_CONFUSION) || creature_has(g, monster, PROP_STUNNING) ||
           (creature_is(monster, TRAIT_ERRATIC) && one_in(g, STRAY_ODDS));
}

static bool is_rooted(struct game *g, struct creature *monster)
{
    const struct creature *holder = monster->held_by.id ? creature_of(g, monster->held_by) : NULL;
    bool holding = g->you->held_by.id == monster->self.id && within_reach(monster, g->you);
    return holding || (holder && within_reach(holder, monster)) || monster->trapped || monster->host.id ||
           creature_is(monster, TRAIT_STATIONARY);
}

static struct pos any_of(struct game *g, const struct creature *monster, ways open)
{
    for (int passed = random_below(g, count_ways(open)); passed > 0; passed--) {
        open &= open - 1;
    }
    return open ? square_at_point(monster, (uint64_t)__builtin_ctzll(open)) : NOWHERE;
}

static ways best_of(struct game *g, const struct creature *monster, ways open, struct pos mark, enum bearing bearing)
{
    bool groping = distance(monster->at, mark) > (monster->tameness ? PET_SURE_WITHIN : 1);
    int choices = count_ways(open);
    int lowest = INT_MAX;
    ways best = 0;
    EACH_BIT (point, open) {
        struct pos to = square_at_point(monster, point);
        int score = bearing * distance_squared(to, mark);
        if (score <= lowest && !(groping && shuns_retracing(g, monster, to, choices))) {
            best = (score < lowest ? 0 : best) | 1U << point;
            lowest = score;
        }
    }
    return best;
}

/* The whole judgment. One that goes anywhere takes the way that it fancies, if that is open. */
static bool step_with_care(struct game *g, struct creature *monster, struct pos mark, enum bearing bearing, ways fancy)
{
    ways open = steps_open_to(g, monster);
    if (!open && monster->tail.count > 0) {
        /* Hemmed in by its own tail, it coils up. */
        creature_move(g, monster, monster->at);
    }
    if (keeps_out_of_line(g, monster)) {
        open = out_of_line(g, monster, open);
        if (!open && !level_is(g, LEVEL_NO_TELEPORT) && one_in(g, 2)) {
            return teleport(g, monster);
        }
    }
    open = open & fancy ? fancy : open;
    struct pos best = any_of(g, monster, bearing ? best_of(g, monster, open, mark, bearing) : open);
    if (on_map(best) && makes_way(g, monster, best)) {
        enter(g, monster, best);
    }
    return on_map(best);
}

/*
 * It tries ways at random, passing over those that are taken, and goes the first if that is plainly open. Each open way
 * is as likely as the next, as it would be after a look at all eight, which is seldom needed.
 */
static bool step_anywhere(struct game *g, struct creature *monster)
{
    enum { TRIES = 5, POINT_BITS = 3 };
    if (!is_unhampered(g, monster) || keeps_out_of_line(g, monster)) {
        return step_with_care(g, monster, monster->at, ANYWHERE, 0);
    }
    unsigned tries = (unsigned)random_below(g, 1 << (TRIES * POINT_BITS));
    for (int left = TRIES - 1; left > 0 && cell_at_point(g, monster, tries % COMPASS_POINTS)->occupant; left--) {
        tries >>= POINT_BITS;
    }
    unsigned point = tries % COMPASS_POINTS;
    const struct cell *cell = cell_at_point(g, monster, point);
    /* With bare ground on its near side, a diagonal is no squeeze. */
    if (cell->occupant || !is_bare(cell) || !is_bare(cell_at_point(g, monster, point & ~1U))) {
        return step_with_care(g, monster, monster->at, ANYWHERE, 1U << point);
    }
    enter(g, monster, square_at_point(monster, point));
    return true;
}

static bool step(struct game *g, struct creature *monster, struct pos mark, enum bearing bearing)
{
    if (is_rooted(g, monster)) {
        return false;
    }
    return strays(g, monster) || !bearing ? step_anywhere(g, monster) : step_with_care(g, monster, mark, bearing, 0);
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
    if (makes_way(g, monster, to)) {
        enter(g, monster, to);
    }
    return true;
}
