/* A jump: what prevents it, and where it ends. */
#include "rules/terrain/jump.h"

#include "rules/body/hunger.h"
#include "rules/body/status.h"
#include "rules/item/handle.h"
#include "rules/terrain/arrive.h"
#include "sense/ask.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"

enum { HUNGER_DIE = 25 };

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

static bool is_in_reach(struct game *g, struct pos to, int least, int most)
{
    int span = distance_squared(g->you->at, to);
    if (span == 0) {
        narrate(g, "You decide to stay where you are.");
    } else if (span < least || span > most) {
        narrate(g, least == most ? "Illegal move!" : "Too far!");
    } else if (!hero_sees(g, to)) {
        narrate(g, "You cannot see where to land!");
    } else if (max(clear_steps(g, to, false, false), clear_steps(g, to, true, false)) < distance(g->you->at, to)) {
        narrate(g, "There is an obstacle preventing that jump.");
    } else {
        return true;
    }
    return false;
}

bool hero_jumps(struct game *g, int least, int most)
{
    struct pos from = g->you->at;
    struct pos to = is_free_to_jump(g) ? ask_position(g, "Where do you want to jump?", from) : NOWHERE;
    if (!on_map(to) || !is_in_reach(g, to, least, most)) {
        return false;
    }
    bool late = clear_steps(g, to, true, true) > clear_steps(g, to, false, true);
    int steps = clear_steps(g, to, late, true);
    struct creature *obstacle = steps < distance(from, to) ? creature_at(g, along(from, to, steps + 1, late)) : NULL;
    if (obstacle) {
        narrate(g, "You bump into {whom}.", .who = g->you, .whom = obstacle);
        mark_unseen(g, obstacle);
        wake(g, obstacle);
    }
    nourish(g, -roll_die(g, HUNGER_DIE));
    if (steps > 0 && creature_present(g->you)) {
        creature_move(g, g->you, along(from, to, steps, late));
        sight_refresh(g);
        arrive(g, g->you);
    }
    return true;
}
