/* What is on the squares of the level. */
#include "world/state.h"

void set_terrain(struct game *g, struct pos at, enum terrain terrain)
{
    struct cell *cell = cell_at(g, at);
    if (terrain_is(terrain, FOOTING_DOOR) && level_is(g, LEVEL_DOORLESS)) {
        terrain = TERRAIN_DOORWAY;
    }
    cell->terrain = terrain;
    cell->enchanted = false;
    cell->spent = 0;
    cell->locked &= terrain_is(terrain, FOOTING_SOLID);
    g->terrain_revision++;
}

bool is_airtight(const struct game *g, struct pos at)
{
    return square_is(g, at, FOOTING_SOLID) && !square_is(g, at, FOOTING_BARRED);
}

bool is_deep(const struct game *g, struct pos at)
{
    return terrain_at(g, at) == TERRAIN_WATER && level_is(g, LEVEL_BRIMMING);
}

struct engraving *engraving_at(const struct game *g, struct pos at)
{
    EACH (engraving, engraving, &g->level->engravings) {
        if (same_pos(engraving->at, at)) {
            return engraving;
        }
    }
    return NULL;
}

struct cloud *cloud_at(const struct game *g, struct pos at)
{
    struct cloud *uppermost = NULL;
    EACH (cloud, cloud, &g->level->clouds) {
        uppermost = area_has(&cloud->area, at) ? cloud : uppermost;
    }
    return uppermost;
}

void engrave(struct game *g, struct pos at, enum writing writing, const char *words)
{
    struct engraving *old = engraving_at(g, at);
    if (*words) {
        struct engraving *engraving = allocate(1, sizeof *engraving);
        *engraving = (struct engraving){.at = at, .writing = writing, .words = copy_string(words)};
        list_append(&g->level->engravings.any, engraving);
    }
    if (old) {
        list_remove(&g->level->engravings.any, old);
        saved_release(engraving_layout(), old);
        free(old);
    }
}

struct area squares_of_terrain(const struct game *g, enum terrain terrain)
{
    struct area squares = {0};
    EACH_SQUARE (at) {
        area_add(&squares, cell_at(g, at)->terrain == terrain ? at : NOWHERE);
    }
    return squares;
}

bool level_has(const struct game *g, enum terrain terrain)
{
    for (int i = 0; i < MAP_SQUARES; i++) {
        if (g->level->cells[i].terrain == terrain) {
            return true;
        }
    }
    return false;
}
