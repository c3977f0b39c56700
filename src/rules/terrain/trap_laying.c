/* Choosing traps, and laying them. */
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "rules/spawn/species.h"
#include "rules/terrain/trap.h"
#include "world/chance.h"
#include "world/position.h"

enum { SHORTEST_RUN = 2, USUAL_RUN = 4, LONGEST_RUN = 8 };

bool trap_can_work(const struct game *g, enum trap trap)
{
    if (trap_defs[trap].overhead) {
        return has_ceiling(g);
    }
    return !trap_defs[trap].bottomless || (place_below(g, here(g)) && !level_is(g, LEVEL_HARD_FLOOR));
}

static bool suits_level(const struct game *g, enum trap trap)
{
    const struct trap_def *def = &trap_defs[trap];
    return def->depth > 0 && def->depth <= max(1, here(g)->depth) && trap_can_work(g, trap) &&
           (!def->rung || def->rung <= rung_of(g, here(g))) && (!def->only_in || level_is(g, def->only_in)) &&
           !(def->not_in && level_is(g, def->not_in));
}

enum trap random_trap(struct game *g)
{
    for (;;) {
        enum trap trap = (enum trap)roll_die(g, TRAP_COUNT - 1);
        if (suits_level(g, trap) && one_in(g, trap_defs[trap].rarity)) {
            return trap;
        }
    }
}

bool has_fixed_trap(const struct game *g, struct pos at)
{
    return trap_defs[cell_at(g, at)->trap].fixed;
}

static void replace_trap(struct game *g, struct pos at, enum trap trap)
{
    struct cell *cell = cell_at(g, at);
    cell->trap = trap;
    cell->trap_known = trap_defs[trap].obvious;
    cell->set_by_hero = false;
    if (cell->occupant) {
        cell->occupant->trapped = 0;
    }
    g->terrain_revision++;
}

void set_trap(struct game *g, struct pos at, enum trap trap)
{
    if (!has_fixed_trap(g, at)) {
        replace_trap(g, at, trap);
    }
}

static bool is_clear_run(const struct game *g, struct pos from, struct pos to)
{
    for (struct pos at = from; !same_pos(at, to);) {
        at = step_toward(at, direction_between(from, to));
        if (!square_is(g, at, FOOTING_GROUND) || cell_at(g, at)->trap || boulder_at(g, at) || creature_at(g, at)) {
            return false;
        }
    }
    return true;
}

/* A square from which a thing could roll across `at`, and as far again; or NOWHERE. */
static struct pos launch_square(struct game *g, struct pos at)
{
    struct pos found = NOWHERE;
    int seen = 0;
    for (int run = random_between(g, USUAL_RUN, LONGEST_RUN); run >= SHORTEST_RUN && !seen; run--) {
        EACH_COMPASS_POINT (way) {
            struct pos start = at;
            for (int i = 0; i < run; i++) {
                start = step_toward(start, way);
            }
            bool clear = is_clear_run(g, at, start) && is_clear_run(g, at, mirrored(start, at));
            found = clear && one_in(g, ++seen) ? start : found;
        }
    }
    return found;
}

void install_trap(struct game *g, struct pos at, enum trap trap)
{
    const struct trap_def *def = &trap_defs[trap];
    set_trap(g, at, trap);
    if (def->lurker && !is_extinct(g, def->lurker)) {
        makemon(g, (struct spawn){.species = def->lurker, .at = at});
    }
    if (def->poses_as) {
        item_put_on_floor(g, make_item(g, def->poses_as), at);
    }
    struct pos start = def->rolls ? launch_square(g, at) : NOWHERE;
    if (on_map(start)) {
        cell_at(g, at)->partner = start;
        item_put_on_floor(g, item_new(g, def->rolls), start);
    }
}

void remove_trap(struct game *g, struct pos at)
{
    set_trap(g, at, TRAP_NONE);
}

void uproot_trap(struct game *g, struct pos at)
{
    replace_trap(g, at, TRAP_NONE);
}
