/* Setting and getting options by name. */
#include "ui/settings/options.h"

#include "ui/settings/foreign.h"
#include "ui/settings/highlights.h"
#include "ui/settings/words.h"

#include <string.h>
#include <strings.h>

enum { SHORTEST_ABBREVIATION = 4 };

/* Spellings from older games and variants. Those with a value are switches that stand for it. */
static const struct synonym {
    const char *name, *option, *on, *off;
} synonyms[] = {
    {"alignment", "align", NULL, NULL},
    {"character", "role", NULL, NULL},
    {"hilite_obj_piles", "hilite_pile", NULL, NULL},
    {"pilesize", "pile_limit", NULL, NULL},
    {"male", "gender", "male", "female"},
    {"female", "gender", "female", "male"},
    {"DECgraphics", "symset", "DECgraphics", "plain"},
    {"cursesgraphics", "symset", "DECgraphics", "plain"},
    {"IBMgraphics", "symset", "DECgraphics", "plain"},
    {"UTF8graphics", "symset", "UTF8", "plain"},
    {"paranoid_hit", "paranoid_confirmation", "+attack", "-attack"},
    {"paranoid_quit", "paranoid_confirmation", "+quit", "-quit"},
    {"prayconfirm", "paranoid_confirmation", "+pray", "-pray"},
};

static const struct synonym *synonym_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(synonyms); i++) {
        if (strcasecmp(synonyms[i].name, name) == 0) {
            return &synonyms[i];
        }
    }
    return NULL;
}

const struct option *option_from(const struct option *row)
{
    while (row->name && !row->kind) {
        row++;
    }
    return row->name ? row : NULL;
}

/* Settings that add to a list or a table of symbols, and so have no value to show. */
static const struct accretion {
    const char *name;
    bool (*add)(struct options *options, const char *value, struct text *error);
} accretions[] = {
    {"hilite_status", highlights_read},
    {"monsters", options_set_creature_symbols},
    {"dungeon", options_set_terrain_symbols},
};

static const struct accretion *accretion_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(accretions); i++) {
        if (strcasecmp(accretions[i].name, name) == 0) {
            return &accretions[i];
        }
    }
    return NULL;
}

const struct option *option_named(const char *name)
{
    const struct synonym *synonym = synonym_named(name);
    const char *sought = synonym ? synonym->option : name;
    size_t length = strlen(sought);
    const struct option *found = NULL;
    int candidates = 0;
    EACH_OPTION (option) {
        if (strncasecmp(option->name, sought, length) != 0) {
            continue;
        }
        if (!option->name[length]) {
            return option;
        }
        found = option;
        candidates++;
    }
    return candidates == 1 && length >= SHORTEST_ABBREVIATION && !option_is_foreign(name) ? found : NULL;
}

bool option_exists(const char *name)
{
    return option_named(name) || accretion_named(name) || option_is_foreign(name);
}

static bool store(struct options *options, const struct option *option, const char *value, struct text *error)
{
    options->revision++;
    return option->kind->read(option, value, (char *)options + option->offset, error);
}

static void apply_preset(struct options *options, struct text *error)
{
    EACH_OPTION (option) {
        if (option->classic) {
            store(options, option, options->preset == PRESET_CLASSIC ? option->classic : option->usual, error);
        }
    }
    /* These are needs more than tastes, so no preset takes them away again. */
    options->mouse_support |= options->preset == PRESET_NEWCOMER;
    options->force_invmenu |= options->preset == PRESET_NEWCOMER;
    options->screen_reader |= options->preset == PRESET_SCREEN_READER;
}

static bool assign(struct options *options, const struct option *option, const char *value, struct text *error)
{
    bool stored = store(options, option, value, error);
    if (stored && option_is_preset(option)) {
        apply_preset(options, error);
    }
    return stored;
}

bool options_set(struct options *options, const char *name, const char *value, struct text *error)
{
    value = value ? value : "";
    if (accretion_named(name)) {
        options->revision++;
        return accretion_named(name)->add(options, value, error);
    }
    const struct option *option = option_named(name);
    if (!option && option_is_foreign(name)) {
        return foreign_option_set(name, value, error);
    }
    if (!option) {
        complain_of("unknown option", name, error);
        return false;
    }
    const struct synonym *synonym = synonym_named(name);
    if (synonym && synonym->on) {
        bool on = false;
        if (!switch_option.read(option, value, &on, error)) {
            return false;
        }
        value = on ? synonym->on : synonym->off;
    }
    return assign(options, option, value, error);
}

bool options_negate(struct options *options, const char *name, struct text *error)
{
    const struct option *option = option_named(name);
    bool emptied = option && (option->kind == &text_option || option->kind == &classes_option);
    return options_set(options, name, emptied ? "" : "off", error);
}

void add_option_value(const struct options *options, const struct option *option, struct text *out)
{
    option->kind->write(option, (const char *)options + option->offset, out);
}

void options_get(const struct options *options, const char *name, struct text *value)
{
    const struct option *option = option_named(name);
    if (option) {
        add_option_value(options, option, value);
    }
}

void add_option_summary(const struct options *options, const struct option *option, struct text *out)
{
    struct text setting = {0};
    text_format(&setting, "%s: ", option->name);
    add_option_value(options, option, &setting);
    text_format(out, "%-28s %s", text_string(&setting), option->description);
    text_free(&setting);
}

struct options *options_new(void)
{
    struct options *options = allocate(1, sizeof *options);
    struct text error = {0};
    EACH_OPTION (option) {
        store(options, option, option->usual, &error);
    }
    text_free(&error);
    return options;
}

void options_free(struct options *options)
{
    if (!options) {
        return;
    }
    patterns_free(&options->menu_colors);
    patterns_free(&options->message_colors);
    patterns_free(&options->message_types);
    patterns_free(&options->pickup_exceptions);
    patterns_free(&options->query_types);
    free(options->highlights);
    free(options->bindings);
    free(options);
}
