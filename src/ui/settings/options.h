/* The player's settings. option_table.c explains each. */
#pragma once

#include "ui/keys.h"
#include "ui/settings/patterns.h"
#include "ui/ui.h"
#include "view.h"

enum { LONGEST_OPTION_TEXT = 63, LEFT_TO_CHANCE = -1, DISCLOSURES = REPORT_OVERVIEW + 1, ASCII_CHARACTERS = 128 };

/* These follow the order of the words in the table of options. */
enum { PRESET_MODERN, PRESET_CLASSIC, PRESET_NEWCOMER, PRESET_SCREEN_READER };
enum { SORTLOOT_NONE, SORTLOOT_LOOT, SORTLOOT_FULL };
enum { PET_ANY, PET_CAT, PET_DOG, PET_HORSE, PET_NONE };
enum { RUNMODE_TELEPORT, RUNMODE_RUN, RUNMODE_WALK, RUNMODE_CRAWL };
enum { RECALL_SINGLE, RECALL_COMBINATION, RECALL_FULL, RECALL_REVERSED };
enum { SYMSET_PLAIN, SYMSET_DEC, SYMSET_UTF8, SYMSET_AUTO };
enum { STATUSLINES_AUTO, STATUSLINES_TWO, STATUSLINES_THREE };
enum { HEADINGS_NONE, HEADINGS_BOLD, HEADINGS_INVERSE, HEADINGS_UNDERLINE, HEADINGS_AUTO };
enum { COORDINATES_NONE, COORDINATES_COMPASS, COORDINATES_MAP };
enum {
    PARANOID_QUIT = 1,
    PARANOID_DIE = 2,
    PARANOID_ATTACK = 4,
    PARANOID_EATING = 8,
    PARANOID_CONFIRM = 16,
    PARANOID_PRAY = 32
};

enum { STOP_FOR_ITEMS = 1, STOP_FOR_FEATURES = 2, STOP_FOR_SHOPS = 4 };
enum { BEWARE_HAZARDS = 1, BEWARE_DEATH = 2, BEWARE_BYSTANDERS = 4 };

struct action;
struct highlight;

/* A key with neither an action nor a direction does nothing. */
struct binding {
    int key;
    const struct action *action;
    struct heading heading;
    bool inherited; /* from an earlier file, which this one may overrule */
    bool unsaved;   /* it was made in the game, and is not in the config file */
};

struct options {
    unsigned revision; /* changes with any setting */
    int settings_read; /* from the latest file or list */
    int preset;
    bool tips, selectsaved;

    char name[LONGEST_OPTION_TEXT + 1];
    int role, race, gender, align; /* 0 to ask, or LEFT_TO_CHANCE */
    int pettype;
    char catname[LONGEST_OPTION_TEXT + 1], dogname[LONGEST_OPTION_TEXT + 1], horsename[LONGEST_OPTION_TEXT + 1];
    char fruit[LONGEST_OPTION_TEXT + 1];
    int windowtype;

    int number_pad, runmode, paranoid_confirmation;
    bool altmeta, rest_on_space, autoopen, autodig, autoquiver, pushweapon, safe_pet, safe_wait, confirm, cmdassist;

    bool aid_keys, smart_travel, stair_travel, targeting, offer_key;
    int explore_stop, walk_delay, autofight_stop;
    bool safe_answers, fatal_warn;
    int precautions, hp_warn, keep_conducts;

    bool autopickup, pickup_thrown, dropped_nopick;
    char pickup_types[CLASS_COUNT], packorder[CLASS_COUNT]; /* class symbols */
    int pickup_burden, pile_limit;

    bool sortpack, force_invmenu, implicit_uncursed, invweight, menucolors, menu_overlay;
    int sortloot, menu_headings, msg_window, msghistory;

    bool lookup, itemactions, packsummary, itemnotes, autoidentify, layers, fullsheet, overview_maps;

    bool time, showexp, showscore, hitpointbar, statuscolors;
    int statuslines, statushilites;

    bool color, use_darkgray, use_inverse, dark_room, lit_corridor, timed_delay, autodescribe;
    bool showrace, hilite_pet, hilite_peaceful, hilite_pile, hilite_hidden_stairs;
    int symset, whatis_coord;
    char boulder;

    bool msg_grow, msg_turns, msg_collapse, msg_danger, prompt_hints, menu_filter, clock, hilite_sight;
    bool perm_invent, perm_sights, mouse_support, screen_reader, spot_monsters, mention_walls;
    int palette, background;

    bool legacy, tutorial, tombstone, last_look, mail, news;
    int playmode;
    char disclose[DISCLOSURES]; /* for each report: y or n to ask with that default, + to show, - to skip */

    /* From the other directives of a config file. A symbol of 0 leaves the usual one. */
    struct binding *bindings;
    int binding_count;
    struct pattern_list menu_colors, message_colors, message_types, pickup_exceptions, query_types;
    struct highlight *highlights;
    int highlight_count;
    enum color species_colors[SPECIES_COUNT];
    char trap_symbols[TRAP_COUNT];
    char terrain_symbols[TERRAIN_COUNT][2]; /* flat, then upright */
    char creature_symbols[ASCII_CHARACTERS];
    char class_symbols[CLASS_COUNT];
};

struct option;

/* How one kind of value is read and written. `read` appends the cause of a failure to `error`. */
struct option_kind {
    bool (*read)(const struct option *option, const char *value, void *field, struct text *error);
    void (*write)(const struct option *option, const void *field, struct text *value);
};

extern const struct option_kind switch_option, number_option, word_option, text_option, symbol_option, classes_option,
    role_option, race_option, gender_option, align_option, flags_option, disclose_option;

struct option {
    const char *name;
    size_t offset;
    const struct option_kind *kind;
    const char *usual;
    const char *description;
    const char *classic; /* what preset:classic makes it, if that differs */
    const char *words;   /* the values of a word option, or the flags of a flags option */
    int least, most;     /* of a number, or the length of a text */
    bool at_start;       /* it matters only before the game begins */
};

/* Ends with a null name. A row with no kind is a heading, whose description names the group that follows it. */
extern const struct option option_table[];

/* The first option at or after a row, or NULL. */
const struct option *option_from(const struct option *row);
#define EACH_OPTION(name) \
    for (const struct option *name = option_from(option_table); name; name = option_from(name + 1))

/* By its name, an older spelling, or a start that no other shares; or NULL. */
const struct option *option_named(const char *name);

static inline bool option_is_preset(const struct option *option)
{
    return option->offset == offsetof(struct options, preset);
}

/* Whether a config file may use the name, if only because another game does. */
bool option_exists(const char *name);
/* Does what `!name` asks: turns a switch off, or empties a text. */
bool options_negate(struct options *options, const char *name, struct text *error);

void add_option_value(const struct options *options, const struct option *option, struct text *out);
/* Appends an option's name, value and description, in columns. */
void add_option_summary(const struct options *options, const struct option *option, struct text *out);

/* Applies one `S_name:character` of a SYMBOLS line. */
bool options_set_symbol(struct options *options, const char *name, const char *value, struct text *error);
/* Apply NetHack's older lists, which give a character for each symbol in a fixed order. */
bool options_set_creature_symbols(struct options *options, const char *list, struct text *error);
bool options_set_terrain_symbols(struct options *options, const char *list, struct text *error);
