/* The table of generators. */
#include "dungeon/generators/generator.h"

#include "dungeon/generators/catacombs.h"
#include "dungeon/generators/cavern.h"
#include "dungeon/generators/cloudbank.h"
#include "dungeon/generators/crater.h"
#include "dungeon/generators/grid.h"
#include "dungeon/generators/halls.h"
#include "dungeon/generators/hollows.h"
#include "dungeon/generators/islands.h"
#include "dungeon/generators/labyrinth.h"
#include "dungeon/generators/river.h"
#include "dungeon/generators/rooms.h"
#include "dungeon/generators/rotunda.h"
#include "dungeon/generators/underworld.h"
#include "dungeon/generators/valley.h"
#include "dungeon/generators/warehouse.h"

static const struct {
    generator_step *lay, *stock;
} generators[GENERATOR_COUNT] = {
    [GENERATOR_WAREHOUSE] = {.lay = lay_warehouse},
    [GENERATOR_CRATER] = {.lay = lay_crater},
    [GENERATOR_HALLS] = {.lay = lay_halls},
    [GENERATOR_GRID] = {lay_grid, stock_grid},
    [GENERATOR_CAVERN] = {lay_cavern, stock_cavern},
    [GENERATOR_TOWN] = {.lay = lay_town},
    [GENERATOR_DELVING] = {lay_delving, stock_cavern},
    [GENERATOR_CATACOMBS] = {.lay = lay_catacombs},
    [GENERATOR_ISLANDS] = {.lay = lay_islands},
    [GENERATOR_LABYRINTH] = {.lay = lay_labyrinth},
    [GENERATOR_APPROACH] = {.lay = lay_approach},
    [GENERATOR_HOLLOWS] = {lay_hollows, stock_hollows},
    [GENERATOR_CLOUDBANK] = {.lay = lay_cloudbank},
    [GENERATOR_ROOMS] = {lay_rooms, stock_rooms},
    [GENERATOR_VALLEY] = {.lay = lay_valley},
    [GENERATOR_RIVER] = {.lay = lay_river},
    [GENERATOR_ROTUNDA] = {lay_rotunda, stock_rotunda},
    [GENERATOR_FIGMENT] = {.lay = lay_figment},
    [GENERATOR_CAGE] = {.lay = lay_cage},
    [GENERATOR_UNDERWORLD] = {.lay = lay_underworld},
};

void generator_lay(struct game *g, enum generator generator, struct sketch *sketch)
{
    generators[generator].lay(g, sketch);
}

void generator_stock(struct game *g, enum generator generator, struct sketch *sketch)
{
    if (generators[generator].stock) {
        generators[generator].stock(g, sketch);
    }
}
