/* Laying out a river that runs from edge to edge of the map, under its mist, with a beach and a boat on each side. */
#include "dungeon/generators/river.h"

#include "base/area.h"
#include "dungeon/generators/carve.h"
#include "dungeon/generators/walls.h"
#include "rules/terrain/cloud.h"
#include "world/chance.h"

/* Columns, counted from the edge of the map on a bank's own side. */
enum { NEAREST_SHORE = 13, FARTHEST_SHORE = 18, STAIRS = 5, JETTY_LENGTH = 3 };
enum { BEACH_HALF_WIDTH = 13, LEAST_HALF_HEIGHT = 5, MOST_HALF_HEIGHT = 7, BEND_ODDS = 2 };

static struct pos site(bool east, int column, int row)
{
    return pos_at(east ? MAP_WIDTH - column : column, row);
}

/* Takes a bank out of the water, and returns the square of its stairs. */
static struct pos raise_bank(struct game *g, bool east, struct area *beach)
{
    int middle = MAP_HEIGHT / 2 + random_between(g, -2, 2);
    int half_height = random_between(g, LEAST_HALF_HEIGHT, MOST_HALF_HEIGHT);
    struct area cove = area_ellipse(site(east, BEACH_HALF_WIDTH + 3, middle), BEACH_HALF_WIDTH, half_height);
    int jetty = middle + random_between(g, -2, 2);
    int shore = random_between(g, NEAREST_SHORE, FARTHEST_SHORE);
    for (int row = 0; row < MAP_HEIGHT; row++) {
        shore += one_in(g, BEND_ODDS) ? random_between(g, -1, 1) : 0;
        shore = clamp(shore, NEAREST_SHORE, FARTHEST_SHORE);
        int last = shore + (row == jetty ? JETTY_LENGTH : 0);
        for (int column = 1; column <= last; column++) {
            struct pos at = site(east, column, row);
            bool open = area_has(&cove, at) || column > shore;
            cell_at(g, at)->terrain = open ? TERRAIN_FLOOR : TERRAIN_ROCK;
            area_add(beach, open ? at : NOWHERE);
        }
        if (row == jetty) {
            cell_at(g, site(east, last, row))->terrain = TERRAIN_BOAT;
        }
    }
    return site(east, STAIRS, middle + random_between(g, -1, 1));
}

void lay_river(struct game *g, struct sketch *sketch)
{
    struct area *marks = sketch->marks;
    EACH_SQUARE (at) {
        *cell_at(g, at) = (struct cell){.terrain = TERRAIN_WATER, .lit = true, .undiggable = true, .unphasable = true};
    }
    bool flipped = one_in(g, 2);
    area_add(&marks[MARK_ENTRY], raise_bank(g, flipped, &marks[MARK_GROUND]));
    area_add(&marks[MARK_EXIT], raise_bank(g, !flipped, &marks[MARK_BEYOND]));
    wall_in(g, WHOLE_MAP);
    marks[MARK_GATE] = squares_of_terrain(g, TERRAIN_BOAT);
    make_cloud(g, REGION_LEACHING_MIST, NOWHERE, 0, 0, NULL)->area = squares_of_terrain(g, TERRAIN_WATER);
}
