/* Siting the vibrating square, marking it and opening it. */
#include "rules/terrain/vibration.h"

#include "rules/terrain/trap.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"

/* The least distance from the edge of the map. */
enum { INSET_ACROSS = 7, INSET_DOWN = 4 };

static bool is_amid_floor(const struct game *g, struct pos at)
{
    EACH_COMPASS_POINT (direction) {
        if (terrain_at(g, step_toward(at, direction)) != TERRAIN_FLOOR) {
            return false;
        }
    }
    return true;
}

void site_vibrating_square(struct game *g)
{
    if (!special_defs[special_of(here(g))].vibrates || !latent_way_down(here(g))) {
        return;
    }
    struct area inland = area_rectangle(pos_at(INSET_ACROSS, INSET_DOWN),
                                        pos_at(MAP_WIDTH - 1 - INSET_ACROSS, MAP_HEIGHT - 1 - INSET_DOWN));
    struct area floor = {0};
    struct area best = {0};
    EACH_SQUARE (at) {
        if (terrain_at(g, at) == TERRAIN_FLOOR && !link_at(g, at)) {
            area_add(&floor, at);
            area_add(&best, area_has(&inland, at) && is_amid_floor(g, at) ? at : NOWHERE);
        }
    }
    g->level->vibrating = random_square_of(g, area_count(&best) > 0 ? &best : &floor);
    if (on_map(g->level->vibrating)) {
        remove_trap(g, g->level->vibrating);
    }
}

bool is_vibrating_square(const struct game *g, struct pos at)
{
    return on_map(at) && same_pos(at, g->level->vibrating);
}

/* Whatever has been dug, laid or poured there meanwhile, the square shakes it off. */
void mind_vibrating_square(struct game *g)
{
    struct pos at = g->level->vibrating;
    if (!on_map(at) || (cell_at(g, at)->trap == TRAP_VIBRATING_SQUARE && terrain_at(g, at) == TERRAIN_FLOOR) ||
        !square_is_lit(g, at)) {
        return;
    }
    set_terrain(g, at, TERRAIN_FLOOR);
    set_trap(g, at, TRAP_VIBRATING_SQUARE);
    if (narrate(g, "Where the light falls, the dust is dancing on the floor.", .at = at)) {
        reveal_trap(g, at);
        disturb(g);
    }
}

void open_vibrating_square(struct game *g)
{
    struct link *link = latent_way_down(here(g));
    link->latent = false;
    link->at = g->level->vibrating;
    g->level->vibrating = NOWHERE;
    uproot_trap(g, link->at);
    set_terrain(g, link->at, link->by);
}
