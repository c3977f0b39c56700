/* The table of options, and setting and getting them by name. */
#include "ui/options.h"

#include <string.h>
#include <strings.h>

enum { SHORTEST_ABBREVIATION = 4, MOST_MESSAGES = 10000 };

#define OPTION(field, type, value) \
    .name = #field, .offset = offsetof(struct options, field), .kind = &type##_option, .usual = (value), .description =

const struct option option_table[] = {
    {OPTION(name, text, "") "your character's name", .most = LONGEST_HERO_NAME, .at_start = true},
    {OPTION(role, role, "") "your role, or random", .at_start = true},
    {OPTION(race, race, "") "your race, or random", .at_start = true},
    {OPTION(gender, gender, "") "your gender, or random", .at_start = true},
    {OPTION(align, align, "") "your alignment, or random", .at_start = true},
    {OPTION(pettype, word, "any") "your first pet", .words = "any cat dog horse none", .at_start = true},
    {OPTION(catname, text, "") "your first cat's name", .most = LONGEST_OPTION_TEXT, .at_start = true},
    {OPTION(dogname, text, "") "your first dog's name", .most = LONGEST_OPTION_TEXT, .at_start = true},
    {OPTION(horsename, text, "") "your first horse's name", .most = LONGEST_OPTION_TEXT, .at_start = true},
    {OPTION(fruit, text, "slime mold") "the fruit you like best", .most = LONGEST_OPTION_TEXT, .at_start = true},
    {OPTION(windowtype, word, "tty") "what draws the screen", .words = "tty curses", .at_start = true},
    {OPTION(legacy, switch, "on") "tell the opening story", .at_start = true},

    {OPTION(number_pad, number, "0") "0 letters move, 1-2 digits, 3-4 phone, -1 QWERTZ", .least = -1, .most = 4},
    {OPTION(altmeta, switch, "on") "Esc and a key at once are Alt and that key", .classic = "off"},
    {OPTION(rest_on_space, switch, "off") "Space waits a turn"},
    {OPTION(cmdassist, switch, "on") "explain a key that is no direction"},
    {OPTION(runmode, word, "run") "how much of a long move is drawn", .words = "teleport run walk crawl"},
    {OPTION(autoopen, switch, "on") "walking into a door opens it"},
    {OPTION(autoquiver, switch, "off") "firing fills an empty quiver"},
    {OPTION(pushweapon, switch, "off") "the old weapon becomes the alternate"},
    {OPTION(safe_pet, switch, "on") "swap places with pets, not blows"},
    {OPTION(safe_wait, switch, "on") "refuse to wait beside a hostile"},
    {OPTION(confirm, switch, "on") "ask before attacking the peaceful"},
    {OPTION(paranoid_confirmation, paranoia, "quit") "what needs a typed yes",
     .words = "quit die attack eating Confirm", .classic = "none"},

    {OPTION(autopickup, switch, "on") "pick things up in passing", .classic = "off"},
    {OPTION(pickup_types, classes, "$") "the classes to pick up, or all", .classic = "all"},
    {OPTION(pickup_thrown, switch, "on") "pick up what you threw"},
    {OPTION(dropped_nopick, switch, "on") "leave what you dropped"},
    {OPTION(pickup_burden, word, "unencumbered") "ask before exceeding this load",
     .words = "unencumbered burdened stressed strained overtaxed overloaded", .classic = "stressed"},
    {OPTION(pile_limit, number, "5") "piles this big are not listed; 0 lists all", .most = LARGEST_COUNT},

    {OPTION(sortpack, switch, "on") "group items by class"},
    {OPTION(packorder, classes, "$\")[%?+!=/(*`") "the order of the classes"},
    {OPTION(force_invmenu, switch, "off") "item prompts open as menus"},
    {OPTION(implicit_uncursed, switch, "off") "omit \"uncursed\" where it is implied", .classic = "on"},
    {OPTION(invweight, switch, "on") "show weights in item menus", .classic = "off"},
    {OPTION(menucolors, switch, "on") "color the rows of menus", .classic = "off"},
    {OPTION(menu_headings, word, "inverse") "how headings stand out", .words = "none bold inverse underline"},
    {OPTION(menu_overlay, switch, "on") "short menus leave the map in view"},
    {OPTION(msg_window, word, "full") "how old messages are shown", .words = "single combination full reversed",
     .classic = "single"},
    {OPTION(msghistory, number, "1000") "how many old messages are kept", .least = 1, .most = MOST_MESSAGES,
     .classic = "20"},

    {OPTION(time, switch, "on") "show the turn", .classic = "off"},
    {OPTION(showexp, switch, "on") "show experience points", .classic = "off"},
    {OPTION(showscore, switch, "off") "show the score"},
    {OPTION(hitpointbar, switch, "on") "draw health as a bar behind your name", .classic = "off"},
    {OPTION(statuscolors, switch, "on") "color health and conditions", .classic = "off"},
    {OPTION(statuslines, word, "auto") "the height of the status", .words = "auto 2 3", .classic = "2"},

    {OPTION(color, switch, "on") "use color"},
    {OPTION(use_darkgray, switch, "on") "draw black as dark gray, not blue"},
    {OPTION(use_inverse, switch, "on") "mark monsters sensed but not seen"},
    {OPTION(dark_room, switch, "on") "keep dark floor on the map"},
    {OPTION(lit_corridor, switch, "off") "brighten corridors in sight"},
    {OPTION(hilite_pet, switch, "on") "mark pets", .classic = "off"},
    {OPTION(hilite_peaceful, switch, "on") "mark peaceful monsters", .classic = "off"},
    {OPTION(hilite_pile, switch, "on") "mark piles", .classic = "off"},
    {OPTION(hilite_hidden_stairs, switch, "on") "mark items that cover stairs", .classic = "off"},
    {OPTION(symset, word, "plain") "how walls are drawn", .words = "plain DECgraphics UTF8"},
    {OPTION(boulder, symbol, "0") "the symbol for boulders", .classic = "`"},
    {OPTION(timed_delay, switch, "on") "animate missiles and rays"},
    {OPTION(autodescribe, switch, "on") "describe what the cursor is on"},
    {OPTION(whatis_coord, word, "none") "add its position", .words = "none compass map"},

    {OPTION(tombstone, switch, "on") "draw a gravestone"},
    {OPTION(disclose, disclose, "ni na nv nc no") "what to reveal at the end"},
    {0},
};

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

static const struct synonym *synonym_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(synonyms); i++) {
        if (strcasecmp(synonyms[i].name, name) == 0) {
            return &synonyms[i];
        }
    }
    return NULL;
}

static const struct option *option_named(const char *name)
{
    const struct synonym *synonym = synonym_named(name);
    const char *sought = synonym ? synonym->option : name;
    size_t length = strlen(sought);
    const struct option *found = NULL;
    int candidates = 0;
    for (const struct option *option = option_table; option->name; option++) {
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
    return is_preset(name) || option_named(name);
}

static bool assign(struct options *options, const struct option *option, const char *value, struct text *error)
{
    options->revision++;
    return option->kind->read(option, value, (char *)options + option->offset, error);
}

static bool apply_preset(struct options *options, const char *preset, struct text *error)
{
    bool classic = strcasecmp(preset, "classic") == 0;
    if (!classic && strcasecmp(preset, "standard") != 0) {
        text_add(error, "preset must be standard or classic, not ");
        add_quoted(error, preset);
        return false;
    }
    for (const struct option *option = option_table; option->name; option++) {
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

struct options *options_new(void)
{
    struct options *options = allocate(1, sizeof *options);
    struct text error = {0};
    for (const struct option *option = option_table; option->name; option++) {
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
