/* Choosing among the eight squares around a monster. */
#include "rules/ai/step.h"

#include "rules/ai/behaviors.h"
#include "rules/ai/diet.h"
#include "rules/ai/fear.h"
#include "rules/ai/leash.h"
#include "rules/ai/obstacle.h"
#include "rules/body/load.h"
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

static struct choices steps_open_to(struct game *g, const struct creature *monster)
{
    struct choices open = {0};
    struct choices repellent = {0};
    EACH_COMPASS_POINT (direction) {
        struct pos to = step_toward(monster->at, direction);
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

static bool step(struct game *g, struct creature *monster, struct pos mark, enum bearing bearing)
{
    if (is_rooted(g, monster)) {
        return false;
    }
    bearing = strays(g, monster) ? ANYWHERE : bearing;
    bool groping = bearing && distance(monster->at, mark) > (monster->tameness ? PET_SURE_WITHIN : 1);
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
    struct pos best = NOWHERE;
    for (int i = 0, lowest = INT_MAX, ties = 0; i < choices.count; i++) {
        int score = bearing * distance_squared(choices.at[i], mark);
        if (score > lowest || (groping && shuns_retracing(g, monster, choices.at[i], choices.count))) {
            continue;
        }
        ties = score < lowest ? 1 : ties + 1;
        lowest = score;
        best = one_in(g, ties) ? choices.at[i] : best;
    }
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
