/* A jump: what prevents it, and where it ends. */
#include "rules/terrain/jump.h"

#include "base/area.h"
#include "rules/body/hunger.h"
#include "rules/body/prudence.h"
#include "rules/body/status.h"
#include "rules/body/vitality.h"
#include "rules/combat/aim.h"
#include "rules/combat/attack.h"
#include "rules/item/handle.h"
#include "rules/terrain/arrive.h"
#include "sense/ask.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"

enum { HUNGER_DIE = 25, REACH_PER_GRADE = 3 };

int jumping_reach(enum grade grade)
{
    return PLAIN_JUMP + REACH_PER_GRADE * (clamp((int)grade, GRADE_UNSKILLED, GRADE_EXPERT) - GRADE_UNSKILLED);
}

static bool is_free_to_jump(struct game *g)
{
    const struct creature *holder = holder_of(g, g->you);
    if (engulfer_of(g, g->you)) {
        narrate(g, "You bounce around a little.");
    } else if (holder) {
        narrate(g, "You cannot escape from {whom}!", .who = g->you, .whom = holder);
    } else if (creature_has(g, g->you, PROP_LEVITATION) || square_is(g, g->you->at, FOOTING_LIQUID)) {
        narrate(g, "You don't have enough traction to jump.");
    } else if (g->you->trapped > 0 && !trap_defs[cell_at(g, g->you->at)->trap].sunken) {
        narrate(g, "You strain, but you are held fast.");
    } else {
        return true;
    }
    return false;
}

/* A line that runs exactly between two squares may take either: `late` says which. */
static int part_way(int span, int step, int steps, bool late)
{
    int covered = (2 * abs(span) * step + steps - late) / (2 * steps);
    return span < 0 ? -covered : covered;
}

static struct pos along(struct pos from, struct pos to, int step, bool late)
{
    int steps = distance(from, to);
    return pos_at(from.x + part_way(to.x - from.x, step, steps, late),
                  from.y + part_way(to.y - from.y, step, steps, late));
}

/* How many steps of the line are free of walls and boulders and, if `of_creatures`, of those too. */
static int clear_steps(const struct game *g, struct pos to, bool late, bool of_creatures)
{
    int steps = 0;
    for (; steps < distance(g->you->at, to); steps++) {
        struct pos at = along(g->you->at, to, steps + 1, late);
        bool wedged = block_in_the_way(g, along(g->you->at, to, steps, late), at);
        if (square_is(g, at, FOOTING_SOLID) || boulder_at(g, at) || wedged || (of_creatures && creature_at(g, at))) {
            break;
        }
    }
    return steps;
}

static bool is_obstructed(const struct game *g, struct pos to)
{
    return max(clear_steps(g, to, false, false), clear_steps(g, to, true, false)) < distance(g->you->at, to);
}

static struct area landings(const struct game *g, int least, int most)
{
    struct area squares = sighted_within(g, max(least, 1), most);
    EACH_SQUARE_IN (to, &squares) {
        if (is_obstructed(g, to)) {
            area_remove(&squares, to);
        }
    }
    return squares;
}

static bool is_in_reach(struct game *g, struct pos to, int least, int most)
{
    int span = distance_squared(g->you->at, to);
    if (span == 0) {
        narrate(g, "You decide to stay where you are.");
    } else if (span < least || span > most) {
        narrate(g, least == most ? "Illegal move!" : "Too far!");
    } else if (!hero_sees(g, to)) {
        narrate(g, "You cannot see where to land!");
    } else if (is_obstructed(g, to)) {
        narrate(g, "There is an obstacle preventing that jump.");
    } else {
        return true;
    }
    return false;
}

static bool attacks_in_flight(const struct game *g, const struct creature *flier, const struct creature *obstacle)
{
    return is_hero(g, flier) && creature_has(g, flier, PROP_ACROBATICS) && !obstacle->peaceful;
}

/* From the square `from`, at whoever is on the next. True if the way is then clear, and the flight goes on. */
static bool fights_through(struct game *g, struct creature *flier, struct pos from, struct pos next)
{
    struct creature *foe = creature_at(g, next);
    if (!same_pos(flier->at, from)) {
        creature_move(g, flier, from);
    }
    sight_refresh(g);
    narrate(g, "{Who} {flies} at {whom}!", .who = flier, .whom = foe);
    g->hero.aim = next;
    mark_unseen(g, foe);
    attack(g, flier, foe);
    return creature_present(flier) && same_pos(flier->at, from) && !creature_at(g, next) && !boulder_at(g, next) &&
           !creature_has(g, flier, PROP_HELPLESSNESS) && claim_free_action(g);
}

/* A flight that began at `start` is over at `end`. Its flier may have been there for a fight already. */
static void alight(struct game *g, struct creature *flier, struct pos start, struct pos end)
{
    if (!creature_present(flier) || same_pos(start, end)) {
        return;
    }
    if (!same_pos(flier->at, end) && !creature_at(g, end)) {
        creature_move(g, flier, end);
    }
    g->landed |= is_hero(g, flier);
    sight_refresh(g);
    arrive(g, flier);
}

static void bump(struct game *g, struct creature *obstacle)
{
    narrate(g, "You bump into {whom}.", .who = g->you, .whom = obstacle);
    mark_unseen(g, obstacle);
    wake(g, obstacle);
}

struct pos choose_landing(struct game *g, int least, int most)
{
    struct pos to =
        is_free_to_jump(g) ? ask_among(g, "Where do you want to jump?", g->you->at, landings(g, least, most)) : NOWHERE;
    return on_map(to) && is_in_reach(g, to, least, most) && braves_square(g, to) ? to : NOWHERE;
}

bool hero_jumps(struct game *g, struct pos to)
{
    struct pos from = g->you->at;
    if (!on_map(to)) {
        return false;
    }
    bool late = clear_steps(g, to, true, true) > clear_steps(g, to, false, true);
    int steps = clear_steps(g, to, late, false);
    struct pos at = from;
    for (int step = 1; step <= steps; step++) {
        struct pos next = along(from, to, step, late);
        struct creature *obstacle = creature_at(g, next);
        if (obstacle && !attacks_in_flight(g, g->you, obstacle)) {
            bump(g, obstacle);
            break;
        }
        if (obstacle && !fights_through(g, g->you, at, next)) {
            at = g->you->at;
            break;
        }
        at = next;
    }
    nourish(g, -roll_die(g, HUNGER_DIE));
    alight(g, g->you, from, at);
    return true;
}

int hurtle(struct game *g, struct creature *creature, enum direction direction, int squares)
{
    struct pos start = creature->at;
    struct pos at = start;
    struct pos next = step_toward(at, direction);
    for (; squares > 0 && can_stand(g, creature, next) && !cuts_doorway(g, at, next); squares--) {
        const struct creature *obstacle = creature_at(g, next);
        if (obstacle && !attacks_in_flight(g, creature, obstacle)) {
            break;
        }
        if (obstacle && !fights_through(g, creature, at, next)) {
            at = creature->at;
            break;
        }
        at = next;
        next = step_toward(at, direction);
    }
    alight(g, creature, start, at);
    return square_is(g, next, FOOTING_SOLID) ? squares : 0;
}
