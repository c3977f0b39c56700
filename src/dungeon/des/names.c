/* Looking up what a .des file names. A classic file may name what this game lacks, and is only warned of it. */
#include "dungeon/des/parser.h"

#include <string.h>

/* The classic names that are not the game's own, with or without " trap". */
static const struct choice classic_traps[] = {{"board", TRAP_SQUEAKY_BOARD},
                                              {"sleep gas", TRAP_SLEEPING_GAS_TRAP},
                                              {"teleport", TRAP_TELEPORTATION_TRAP},
                                              {"anti magic", TRAP_ANTI_MAGIC_FIELD},
                                              {"level teleport", TRAP_LEVEL_TELEPORTER},
                                              {0}};

static enum trap trap_called(const char *name)
{
    for (const struct choice *classic = classic_traps; classic->word; classic++) {
        if (strcmp(classic->word, name) == 0) {
            return classic->value;
        }
    }
    for (int trap = TRAP_NONE + 1; trap < TRAP_COUNT; trap++) {
        const char *rest = starts_with(trap_defs[trap].name, name) ? trap_defs[trap].name + strlen(name) : NULL;
        if (rest && (!*rest || strcmp(rest, " trap") == 0)) {
            return trap;
        }
    }
    return TRAP_NONE;
}

enum trap read_trap_name(struct parser *parser)
{
    const char *name = read_string_or_random(parser);
    enum trap trap = name ? trap_called(name) : TRAP_NONE;
    if (name && !trap) {
        lexer_fail(&parser->lexer, "there is no trap called \"%s\"", name);
    }
    return trap;
}

/* Or 0, if it is left to chance. */
static char symbol_of(struct des_value class)
{
    return (char)(class.shuffled || class.value == DES_RANDOM ? 0 : class.value);
}

/* Where two share a name in play, as the shapes of a were do, the symbol tells them apart. */
static enum species species_meant(const char *name, char symbol)
{
    for (int species = SPECIES_NONE + 1; symbol && species < SPECIES_COUNT; species++) {
        if (species_defs[species].symbol.symbol == symbol && strcmp(species_name(species), name) == 0) {
            return species;
        }
    }
    return names_find(&species_names, name);
}

enum species read_species_in(struct parser *parser, struct des_value class)
{
    const char *name = read_string_or_random(parser);
    if (!name || strcmp(name, "random") == 0) {
        return SPECIES_NONE;
    }
    char symbol = symbol_of(class);
    enum species species = species_meant(name, symbol);
    if (!species) {
        lexer_warn(&parser->lexer, "there is no monster called \"%s\"; a random one stands in", name);
    } else if (symbol && species_defs[species].symbol.symbol != symbol) {
        lexer_warn(&parser->lexer, "the symbol of \"%s\" is '%c', not '%c'", name, species_defs[species].symbol.symbol,
                   symbol);
    }
    return species;
}

enum species read_species(struct parser *parser)
{
    const char *name = read_string(parser);
    enum species species = species_meant(name, 0);
    if (!species) {
        lexer_fail(&parser->lexer, "there is no monster called \"%s\"", name);
    }
    return species;
}

/* Within its class, "healing" stands for "potion of healing". */
static bool goes_by(const struct object_def *def, const char *name, char symbol)
{
    const char *of = symbol ? strstr(def->name, " of ") : NULL;
    bool matches = of && strcmp(of + strlen(" of "), name) == 0;
    for (int i = 0; i < def->alias_count; i++) {
        matches |= strcmp(def->aliases[i], name) == 0;
    }
    return matches && (!symbol || object_class_defs[def->class].symbol == symbol);
}

static enum object object_called(const char *name, char symbol)
{
    enum object exact = names_find(&object_names, name);
    if (exact && (!symbol || object_class_defs[object_defs[exact].class].symbol == symbol)) {
        return exact;
    }
    for (int kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        if (goes_by(&object_defs[kind], name, symbol)) {
            return kind;
        }
    }
    return OBJECT_NONE;
}

enum object read_object_in(struct parser *parser, struct des_value class)
{
    const char *name = read_string_or_random(parser);
    char symbol = symbol_of(class);
    enum object kind = name ? object_called(name, symbol) : OBJECT_NONE;
    if (name && !kind && symbol) {
        lexer_warn(&parser->lexer, "there is no object called \"%s\" in the class '%c'; a random one stands in", name,
                   symbol);
    } else if (name && !kind) {
        lexer_warn(&parser->lexer, "there is no object called \"%s\"; a random one stands in", name);
    }
    return kind;
}

enum object read_object_name(struct parser *parser)
{
    const char *name = read_string(parser);
    enum object kind = object_called(name, 0);
    if (!kind) {
        lexer_fail(&parser->lexer, "there is no object called \"%s\"", name);
    }
    return kind;
}

enum object read_guise(struct parser *parser)
{
    const char *name = read_string(parser);
    enum object kind = object_called(name, 0);
    for (int class = CLASS_NONE + 1; !kind && class < CLASS_COUNT; class ++) {
        kind = object_called(name, object_class_defs[class].symbol);
    }
    if (!kind || is_of_a_species(kind)) {
        lexer_warn(&parser->lexer, "a mimic cannot pass for \"%s\"; it will choose for itself", name);
        return OBJECT_NONE;
    }
    return kind;
}

enum terrain read_facade(struct parser *parser)
{
    const char *name = read_string(parser);
    for (int terrain = TERRAIN_NONE + 1; terrain < TERRAIN_COUNT; terrain++) {
        const struct terrain_def *def = &terrain_defs[terrain];
        if (!def->disguise && (strcmp(def->called, name) == 0 || strcmp(def->name, name) == 0)) {
            return terrain;
        }
    }
    lexer_warn(&parser->lexer, "a mimic cannot pass for \"%s\"; it will choose for itself", name);
    return TERRAIN_NONE;
}

struct des_room_type read_room_type(struct parser *parser)
{
    const char *type = read_string_or_random(parser);
    if (!type || strcmp(type, "ordinary") == 0) {
        return (struct des_room_type){0};
    }
    for (int kind = ROOM_NONE + 1; kind < ROOM_COUNT; kind++) {
        const struct room_kind_def *def = &room_kind_defs[kind];
        if (strcmp(type, *def->type ? def->type : def->name) == 0) {
            return (struct des_room_type){.kind = kind, .unfilled = def->unfilled};
        }
    }
    for (int trade = TRADE_NONE + 1; trade < TRADE_COUNT; trade++) {
        if (strcmp(type, trade_defs[trade].type) == 0) {
            return (struct des_room_type){.kind = ROOM_SHOP, .trade = trade};
        }
    }
    lexer_warn(&parser->lexer, "there is no room type called \"%s\"; the room will be ordinary", type);
    return (struct des_room_type){0};
}
