/* The names by which a config file knows the things on the map. */
#include "ui/settings/foreign.h"
#include "ui/settings/options.h"
#include "ui/settings/words.h"

#include <string.h>
#include <strings.h>

enum { FLAT = 1, UPRIGHT = 2, EITHER = FLAT | UPRIGHT };

static const struct {
    const char *name;
    enum terrain terrain;
    int lies;
} terrain_symbols[] = {
    {"stone", TERRAIN_ROCK, EITHER},
    {"hwall", TERRAIN_WALL, FLAT},
    {"vwall", TERRAIN_WALL, UPRIGHT},
    {"ndoor", TERRAIN_DOORWAY, EITHER},
    {"hodoor", TERRAIN_OPEN_DOOR, FLAT},
    {"vodoor", TERRAIN_OPEN_DOOR, UPRIGHT},
    {"hcdoor", TERRAIN_CLOSED_DOOR, FLAT},
    {"vcdoor", TERRAIN_CLOSED_DOOR, UPRIGHT},
    {"room", TERRAIN_FLOOR, EITHER},
    {"corr", TERRAIN_CORRIDOR, EITHER},
    {"upstair", TERRAIN_UP_STAIRS, EITHER},
    {"dnstair", TERRAIN_DOWN_STAIRS, EITHER},
    {"upladder", TERRAIN_UP_LADDER, EITHER},
    {"dnladder", TERRAIN_DOWN_LADDER, EITHER},
    {"pool", TERRAIN_WATER, EITHER},
    {"bars", TERRAIN_IRON_BARS, EITHER},
    {"forge", TERRAIN_FURNACE, EITHER},
    {"hodbridge", TERRAIN_DRAWBRIDGE, EITHER},
    {"vodbridge", TERRAIN_DRAWBRIDGE, EITHER},
    {"hcdbridge", TERRAIN_PORTCULLIS, FLAT},
    {"vcdbridge", TERRAIN_PORTCULLIS, UPRIGHT},
};

/* The order of the `dungeon` list. */
static const char terrain_order[] =
    "stone vwall hwall tlcorn trcorn blcorn brcorn crwall tuwall tdwall tlwall trwall ndoor vodoor hodoor vcdoor "
    "hcdoor "
    "bars tree room corr litcorr upstair dnstair upladder dnladder altar grave throne sink fountain pool ice lava "
    "vodbridge hodbridge vcdbridge hcdbridge air cloud water";

/* The families of creatures and their usual symbols, both in the order of the `monsters` list. */
static const char family_names[] =
    "ant blob cockatrice dog eye feline gremlin humanoid imp jelly kobold leprechaun mimic nymph orc piercer quadruped "
    "rodent spider trapper unicorn vortex worm xan light zruty angel bat centaur dragon elemental fungus gnome giant "
    "invisible jabberwock kop lich mummy naga ogre pudding quantmech rustmonst snake troll umber vampire wraith xorn "
    "yeti zombie human ghost golem demon eel lizard worm_tail mimic_def";
static const char family_symbols[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ@ '&;:~]";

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

/* "anti_magic_trap" is an anti-magic field. */
static enum trap trap_called(const char *name)
{
    struct text spaced = {0};
    for (; *name; name++) {
        text_add_char(&spaced, (char)(*name == '_' ? ' ' : *name));
    }
    bool is_field = strcasecmp(text_string(&spaced), "anti magic trap") == 0;
    int trap = names_find(&trap_names, is_field ? "anti-magic field" : text_string(&spaced));
    text_free(&spaced);
    return (enum trap)trap;
}

static bool set_named_symbol(struct options *options, const char *name, char symbol)
{
    int family = exact_word_index(family_names, name);
    int class = strcasecmp(name, "book") == 0 ? CLASS_SPELLBOOK : names_find(&object_class_names, name);
    if (strcasecmp(name, "boulder") == 0) {
        options->boulder = symbol;
    } else if (family >= 0) {
        options->creature_symbols[(int)family_symbols[family]] = symbol;
    } else if (class) {
        options->class_symbols[class] = symbol;
    } else if (trap_called(name)) {
        options->trap_symbols[trap_called(name)] = symbol;
    } else {
        return set_terrain_symbol(options, name, symbol) || symbol_is_foreign(name);
    }
    return true;
}

bool options_set_symbol(struct options *options, const char *name, const char *value, struct text *error)
{
    char symbol = 0;
    if (!symbol_option.read(&(struct option){.name = "a symbol"}, value, &symbol, error)) {
        return false;
    }
    if (strncasecmp(name, "S_", 2) != 0 || !set_named_symbol(options, name + 2, symbol)) {
        complain_of("unknown symbol", name, error);
        return false;
    }
    options->revision++;
    return true;
}

/* Gives the list's characters to the names, one each. It may be in quotes, and a backslash protects what follows. */
static bool set_in_order(struct options *options, const char *names, const char *list, struct text *error)
{
    const char *end = list + strlen(list);
    for (const char *c = list; c < end; c++) {
        if (*c < ' ' || *c > '~') {
            text_add(error, "a list of symbols must be in printable ASCII");
            return false;
        }
    }
    if (end - list >= 2 && *list == '"' && end[-1] == '"') {
        list++;
        end--;
    }
    struct text name = {0};
    for (int i = 0; list < end && (add_word_at(&name, names, i), name.length > 0); i++) {
        list += *list == '\\' && list + 1 < end;
        set_named_symbol(options, name.bytes, *list++);
        text_truncate(&name, 0);
    }
    text_free(&name);
    return true;
}

bool options_set_creature_symbols(struct options *options, const char *list, struct text *error)
{
    return set_in_order(options, family_names, list, error);
}

bool options_set_terrain_symbols(struct options *options, const char *list, struct text *error)
{
    return set_in_order(options, terrain_order, list, error);
}
