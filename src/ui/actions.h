/* Everything that a key or an extended command can ask for, and the keys in force. */
#pragma once

#include "ui/state.h"

enum prefix { PREFIX_NONE, PREFIX_OTHER_FORM, PREFIX_FIGHT, PREFIX_RUSH, PREFIX_RUN };

struct action {
    const char *name;
    const char *keys; /* their names, parted by spaces */
    const char *description;
    const char *pad_keys; /* further keys, with number_pad */
    const char *aid_keys; /* and with that option */
    const char *alias;
    const char *words; /* plain words by which a search finds it, beyond those of its description */
    /* It is a function of the interface, or a prefix, or a command for the engine. */
    void (*perform)(struct ui *ui);
    enum prefix prefix;
    enum command_kind command;
    bool repeats;   /* a count does it that many times, instead of going to the engine */
    bool debugging; /* only in wizard mode, where its keys win */
};

/* Ends with a null name. */
extern const struct action action_table[];

/* By its name or an alias, or NULL. */
const struct action *action_named(const char *name);
bool action_available(const struct ui *ui, const struct action *action);
/* What a key does if it does not move the hero, or NULL. */
const struct action *action_for_key(struct ui *ui, int key);
/* Where a key moves the hero, unless the player has bound it to something else. */
struct heading heading_for_key(const struct ui *ui, int key);
/* Appends the names of the keys that are bound to the action. */
void add_keys_of(struct ui *ui, struct text *out, const struct action *action);

/* Asks for a command by name. NULL, with a message if need be, if there is none. */
const struct action *action_ask_extended(struct ui *ui);

/* dispatch.c: the client's `command`. */
bool dispatch_command(struct ui *ui, struct command *command);
/* Does an action that was picked from a menu. A direction, if there is one, answers its question. */
void dispatch_chosen(struct ui *ui, const struct action *action, enum direction direction);
/* Has the engine do this next, as if its key had been pressed. */
void dispatch_once(struct ui *ui, struct command command);
void perform_repeat(struct ui *ui);
void perform_save(struct ui *ui);
void perform_suspend(struct ui *ui);

/* help.c */
void perform_help(struct ui *ui);
void perform_what_does(struct ui *ui);
void perform_version(struct ui *ui);
void perform_history(struct ui *ui);

/* farlook.c */
void perform_glance(struct ui *ui);
void perform_what_is(struct ui *ui);
void perform_show_trap(struct ui *ui);
void perform_terrain(struct ui *ui);

/* lore/ */
void perform_lookup(struct ui *ui);
void perform_find(struct ui *ui);

/* listings.c */
void perform_inventory(struct ui *ui);
void perform_inventory_type(struct ui *ui);
void perform_see_weapon(struct ui *ui);
void perform_see_armor(struct ui *ui);
void perform_see_rings(struct ui *ui);
void perform_see_amulet(struct ui *ui);
void perform_see_tools(struct ui *ui);
void perform_see_all(struct ui *ui);
void perform_see_gold(struct ui *ui);
void perform_known_class(struct ui *ui);
void perform_discoveries(struct ui *ui);
void perform_attributes(struct ui *ui);
void perform_overview(struct ui *ui);
void perform_conduct(struct ui *ui);
void perform_code(struct ui *ui);
void perform_gifts(struct ui *ui);
void perform_vanquished(struct ui *ui);
void perform_genocided(struct ui *ui);
void perform_chronicle(struct ui *ui);
void show_report(struct ui *ui, enum report report, bool whole_screen);

/* learning/ */
void perform_list_commands(struct ui *ui);
void perform_guidebook(struct ui *ui);
void perform_apropos(struct ui *ui);
void perform_here_menu(struct ui *ui);
void perform_there_menu(struct ui *ui);
/* Offers what can be done to the square in a direction, or with DIRECTION_SELF on the hero's own. */
void square_menu(struct ui *ui, enum direction direction);
/* Appends a command's name, keys and description, in columns. */
void add_command_summary(struct ui *ui, const struct action *action, struct text *out);
/* Appends a sentence that names the command which these words most likely mean, if there is one. */
void add_command_suggestion(struct ui *ui, const char *typed, struct text *out);
/* Between commands: gives a hint, if something is happening for the first time. */
void offer_hint(struct ui *ui);

/* settings/ */
void perform_keys(struct ui *ui);
void perform_save_options(struct ui *ui);
/* Names whatever the player's bindings have left without a key. */
void report_keyless(struct ui *ui);
void perform_options(struct ui *ui);
void perform_toggle_autopickup(struct ui *ui);
