/* Cutting closets and filling them. */
#include "dungeon/generators/closets.h"

#include "dungeon/generators/carve.h"
#include "dungeon/generators/furnish.h"
#include "rules/spawn/mkobj.h"
#include "rules/terrain/engraving.h"
#include "rules/terrain/trap.h"
#include "world/chance.h"

static enum closet random_closet(struct game *g)
{
    enum closet chosen = CLOSET_NONE;
    int total = 0;
    for (int kind = CLOSET_NONE + 1; kind < CLOSET_COUNT; kind++) {
        const struct closet_def *def = &closet_defs[kind];
        if (def->depth <= here(g)->depth && trap_can_work(g, def->trap)) {
            total += def->odds;
            chosen = chance(g, def->odds, total) ? (enum closet)kind : chosen;
        }
    }
    return chosen;
}

struct closet_site cut_closet(struct game *g, const struct room *room, enum closet kind)
{
    enum direction side = one_in(g, 2) ? NORTH : SOUTH;
    struct pos wall = random_wall_square(g, *room, side);
    struct closet_site site = {.at = step_toward(wall, side), .outside = step_toward(wall, direction_reversed(side))};
    if (!is_sealed_rock(g, site.at)) {
        return site;
    }
    site.kind = kind ? kind : random_closet(g);
    cell_at(g, site.at)->terrain = TERRAIN_CORRIDOR;
    if (closet_defs[site.kind].door) {
        cell_at(g, wall)->terrain = closet_defs[site.kind].door;
    }
    return site;
}

void stock_closet(struct game *g, const struct closet_site *site)
{
    const struct closet_def *def = &closet_defs[site->kind];
    /* Where there is no floor to write the warning on, there is no trap either. */
    if (def->trap && terrain_at(g, site->outside) == TERRAIN_FLOOR) {
        set_trap(g, site->at, def->trap);
        engrave(g, site->outside, WRITING_DUST, worn_words(g, def->hint));
    }
    if (def->holds) {
        item_put_on_floor(g, make_item(g, def->holds), site->at);
    }
}
