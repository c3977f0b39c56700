/* The characters of a MAP. */
#include "dungeon/des/design.h"

static const struct {
    char character;
    enum terrain terrain;
} legend[] = {
    {' ', TERRAIN_ROCK},     {'.', TERRAIN_FLOOR},          {'#', TERRAIN_CORRIDOR},    {'-', TERRAIN_WALL},
    {'|', TERRAIN_WALL},     {'+', TERRAIN_DOORWAY},        {'S', TERRAIN_SECRET_DOOR}, {'H', TERRAIN_SECRET_CORRIDOR},
    {'{', TERRAIN_FOUNTAIN}, {'K', TERRAIN_SINK},           {'T', TERRAIN_TREE},        {'C', TERRAIN_CLOUD},
    {'}', TERRAIN_WATER},    {'P', TERRAIN_WATER},          {'W', TERRAIN_WATER},       {'L', TERRAIN_LAVA},
    {'I', TERRAIN_ICE},      {DES_BOUNDARY, TERRAIN_FLOOR}, {'\\', TERRAIN_THRONE},     {'F', TERRAIN_IRON_BARS},
    {'A', TERRAIN_AIR},      {'V', TERRAIN_VOID},           {'R', TERRAIN_BASALT},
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
