/* The names by which a SYMBOLS line knows the things on the map. */
#include "ui/options.h"

#include <string.h>
#include <strings.h>

enum { FLAT = 1, UPRIGHT = 2, EITHER = FLAT | UPRIGHT };

static const struct {
    const char *name;
    enum terrain terrain;
    int lies;
} terrain_symbols[] = {
    {"stone", TERRAIN_ROCK, EITHER},         {"hwall", TERRAIN_WALL, FLAT},
    {"vwall", TERRAIN_WALL, UPRIGHT},        {"ndoor", TERRAIN_DOORWAY, EITHER},
    {"hodoor", TERRAIN_OPEN_DOOR, FLAT},     {"vodoor", TERRAIN_OPEN_DOOR, UPRIGHT},
    {"hcdoor", TERRAIN_CLOSED_DOOR, FLAT},   {"vcdoor", TERRAIN_CLOSED_DOOR, UPRIGHT},
    {"room", TERRAIN_FLOOR, EITHER},         {"corr", TERRAIN_CORRIDOR, EITHER},
    {"upstair", TERRAIN_UP_STAIRS, EITHER},  {"dnstair", TERRAIN_DOWN_STAIRS, EITHER},
    {"upladder", TERRAIN_UP_LADDER, EITHER}, {"dnladder", TERRAIN_DOWN_LADDER, EITHER},
    {"pool", TERRAIN_WATER, EITHER},
};

static const struct {
    const char *name;
    char symbol;
} creature_symbols[] = {
    {"ghost", ' '}, {"golem", '\''}, {"demon", '&'}, {"eel", ';'}, {"lizard", ':'}, {"human", '@'},
};

static bool set_terrain_symbol(struct options *options, const char *name, char symbol)
{
    int terrain = names_find(&terrain_names, name);
    int lies = EITHER;
    for (int i = 0; i < COUNT_OF(terrain_symbols); i++) {
        if (strcasecmp(name, terrain_symbols[i].name) == 0) {
            terrain = terrain_symbols[i].terrain;
            lies = terrain_symbols[i].lies;
        }
    }
    if (terrain && lies & FLAT) {
        options->terrain_symbols[terrain][false] = symbol;
    }
    if (terrain && lies & UPRIGHT) {
        options->terrain_symbols[terrain][true] = symbol;
    }
    return terrain;
}

static bool set_named_symbol(struct options *options, const char *name, char symbol)
{
    if (strcasecmp(name, "boulder") == 0) {
        options->boulder = symbol;
        return true;
    }
    for (int i = 0; i < COUNT_OF(creature_symbols); i++) {
        if (strcasecmp(name, creature_symbols[i].name) == 0) {
            options->creature_symbols[(int)creature_symbols[i].symbol] = symbol;
            return true;
        }
    }
    int class = names_find(&object_class_names, name);
    if (class) {
        options->class_symbols[class] = symbol;
        return true;
    }
    return set_terrain_symbol(options, name, symbol);
}

bool options_set_symbol(struct options *options, const char *name, const char *value, struct text *error)
{
    char symbol = 0;
    if (!symbol_option.read(&(struct option){.name = "a symbol"}, value, &symbol, error)) {
        return false;
    }
    if (strncasecmp(name, "S_", 2) != 0 || !set_named_symbol(options, name + 2, symbol)) {
        text_add(error, "unknown symbol ");
        add_quoted(error, name);
        return false;
    }
    options->revision++;
    return true;
}
