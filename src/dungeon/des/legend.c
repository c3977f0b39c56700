/* The characters of a MAP. */
#include "dungeon/des/design.h"

static const struct {
    char character;
    enum terrain terrain;
    const char *missing;
} legend[] = {
    {' ', TERRAIN_ROCK, NULL},        {'.', TERRAIN_FLOOR, NULL},
    {'#', TERRAIN_CORRIDOR, NULL},    {'-', TERRAIN_WALL, NULL},
    {'|', TERRAIN_WALL, NULL},        {'+', TERRAIN_DOORWAY, NULL},
    {'S', TERRAIN_SECRET_DOOR, NULL}, {'H', TERRAIN_SECRET_CORRIDOR, NULL},
    {'{', TERRAIN_FOUNTAIN, NULL},    {'K', TERRAIN_SINK, NULL},
    {'T', TERRAIN_TREE, NULL},        {'C', TERRAIN_CLOUD, NULL},
    {'}', TERRAIN_WATER, NULL},       {'P', TERRAIN_WATER, NULL},
    {'W', TERRAIN_WATER, NULL},       {'L', TERRAIN_LAVA, NULL},
    {'I', TERRAIN_ICE, NULL},         {DES_BOUNDARY, TERRAIN_FLOOR, NULL},
    {'\\', TERRAIN_THRONE, NULL},     {'F', TERRAIN_IRON_BARS, NULL},
    {'A', TERRAIN_NONE, "air"},
};

static int find_character(char character)
{
    int index = COUNT_OF(legend) - 1;
    while (index >= 0 && legend[index].character != character) {
        index--;
    }
    return index;
}

enum terrain des_terrain(char character)
{
    int index = find_character(character);
    return index < 0 ? TERRAIN_NONE : legend[index].terrain;
}

const char *des_missing_terrain(char character)
{
    int index = find_character(character);
    return index < 0 ? NULL : legend[index].missing;
}

char des_character(const struct cell *cell)
{
    if (cell->terrain == TERRAIN_WALL && cell->upright) {
        return '|';
    }
    for (int i = 0; i < COUNT_OF(legend); i++) {
        if (legend[i].terrain == cell->terrain) {
            return legend[i].character;
        }
    }
    /* What has no character is put by a statement on a doorway or on floor. */
    return terrain_is(cell->terrain, FOOTING_WALL) ? '+' : '.';
}
