/* Setting and getting options by name. */
#include "ui/options.h"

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
};

/* Switches of other games that cannot be thrown here. Asking for what is so anyway deserves no complaint. */
static const struct fixture {
    const char *name;
    bool on;
} fixtures[] = {
    {"checkpoint", true}, {"fixinv", true},   {"help", true},      {"travel", true},   {"verbose", true},
    {"acoustics", true},  {"silent", true},   {"toptenwin", true}, {"autodig", false}, {"extmenu", false},
    {"ignintr", false},   {"lootabc", false}, {"mail", false},     {"news", false},    {"null", false},
    {"showrace", false},  {"sparkle", false}, {"standout", false},
};

static const struct fixture *fixture_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(fixtures); i++) {
        if (strcasecmp(fixtures[i].name, name) == 0) {
            return &fixtures[i];
        }
    }
    return NULL;
}

static bool agrees_with(const struct fixture *fixture, const char *value, struct text *error)
{
    bool on = false;
    if (!switch_option.read(&(struct option){.name = fixture->name}, value, &on, error)) {
        return false;
    }
    if (on != fixture->on) {
        text_format(error, "%s is always %s", fixture->name, fixture->on ? "on" : "off");
    }
    return on == fixture->on;
}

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

static const struct option *option_named(const char *name)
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
    return candidates == 1 && length >= SHORTEST_ABBREVIATION ? found : NULL;
}

static bool is_preset(const char *name)
{
    return strcasecmp(name, "preset") == 0;
}

bool option_exists(const char *name)
{
    return is_preset(name) || fixture_named(name) || option_named(name);
}

static bool assign(struct options *options, const struct option *option, const char *value, struct text *error)
{
    options->revision++;
    return option->kind->read(option, value, (char *)options + option->offset, error);
}

static bool apply_preset(struct options *options, const char *preset, struct text *error)
{
    bool classic = strcasecmp(preset, "classic") == 0;
    if (!classic && strcasecmp(preset, "modern") != 0) {
        text_add(error, "preset must be modern or classic, not ");
        add_quoted(error, preset);
        return false;
    }
    EACH_OPTION (option) {
        if (option->classic) {
            assign(options, option, classic ? option->classic : option->usual, error);
        }
    }
    return true;
}

bool options_set(struct options *options, const char *name, const char *value, struct text *error)
{
    value = value ? value : "";
    if (is_preset(name)) {
        return apply_preset(options, value, error);
    }
    if (fixture_named(name)) {
        return agrees_with(fixture_named(name), value, error);
    }
    const struct option *option = option_named(name);
    if (!option) {
        text_add(error, "unknown option ");
        add_quoted(error, name);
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

void options_get(const struct options *options, const char *name, struct text *value)
{
    const struct option *option = option_named(name);
    if (option) {
        option->kind->write(option, (const char *)options + option->offset, value);
    }
}

void add_option_summary(const struct options *options, const struct option *option, struct text *out)
{
    struct text setting = {0};
    text_format(&setting, "%s: ", option->name);
    options_get(options, option->name, &setting);
    text_format(out, "%-28s %s", text_string(&setting), option->description);
    text_free(&setting);
}

struct options *options_new(void)
{
    struct options *options = allocate(1, sizeof *options);
    struct text error = {0};
    EACH_OPTION (option) {
        assign(options, option, option->usual, &error);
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
    patterns_free(&options->message_types);
    patterns_free(&options->pickup_exceptions);
    free(options->bindings);
    free(options);
}
