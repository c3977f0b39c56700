/* The interface that every port shares: a client made of keys, prompts, menus and options. */
#pragma once

#include "game.h"
#include "port.h"

struct options;
struct ui;

/* The defaults. */
struct options *options_new(void);
void options_free(struct options *options);

/*
 * Applies a whole config file, or one list such as "color,!autopickup". Each bad line adds a line to
 * `complaints` that names `source`, its number and the cause; the good ones still apply.
 */
void options_read_file(struct options *options, const char *source, const char *contents, struct text *complaints);
void options_read_list(struct options *options, const char *source, const char *list, struct text *complaints);

/* Sets one option, as a command-line flag does. On failure it appends the cause to `error`. */
bool options_set(struct options *options, const char *name, const char *value, struct text *error);
/* Appends an option's value as options_set() would take it; nothing if it is unset. */
void options_get(const struct options *options, const char *name, struct text *value);

/* Files that outlast a game. */
enum kept { KEPT_CONFIG, KEPT_HINTS /* of this player */, KEPT_LAST_HERO };

/* What the interface needs from the program around it. */
struct ui_owner {
    void *context;
    /* Writes a checkpoint, between commands. On failure it appends the cause, and play goes on. */
    bool (*save)(void *context, struct text *error);
    /* The player has gone in the middle of an action, or before or after the game. Does not return. */
    void (*abandon)(void *context);
    bool may_explore;
    /* Both or neither may be null. A file that is not there yet is empty. On failure they append the cause. */
    bool (*load)(void *context, enum kept file, struct text *contents, struct text *error);
    bool (*store)(void *context, enum kept file, const struct text *contents, struct text *error);
};

/* Borrows all three. */
struct ui *ui_new(const struct port *port, struct options *options, const struct ui_owner *owner);
void ui_free(struct ui *ui);

/* Its `command` pauses the game after a save that succeeded, and on a hangup, which ui_hung_up() tells apart. */
const struct client *ui_client(struct ui *ui);
bool ui_hung_up(const struct ui *ui);

/* Shows a page and waits until it is dismissed. It needs no game. */
void ui_show_page(struct ui *ui, const char *page);

struct saved_game {
    struct text name, summary;
};

/*
 * Lists these games, and the last hero who was made. What is picked is left in the options, for the two functions
 * below. With nothing to list it asks nothing. False if the player gives up.
 */
bool ui_offer_games(struct ui *ui, const struct saved_game *games, int count);

/* Asks for a name, unless the options give one, and leaves it in the options. False if the player gives up. */
bool ui_ask_name(struct ui *ui);

/*
 * Fills in the name, character, pet and fruit from the options, asking for what they leave open.
 * Choices left to chance are drawn from the birth's seed. False if the player gives up.
 */
bool ui_ask_birth(struct ui *ui, struct birth *birth);

/*
 * Plays the opening lesson through `client`, unless the options decline it, and notes any blunder in the birth. The
 * lesson's game is in `*lesson` while it lasts. False if the player quits or hangs up.
 */
bool ui_teach(struct ui *ui, const struct client *client, struct birth *birth, struct game **lesson);

/* Call once before the first game_step(): tells the opening story, or welcomes the player back. */
void ui_begin(struct ui *ui, const struct game *g, bool resumed);

/* Lets the player watch a journal until they leave. False, with the cause in `report`, if it is no journal. */
bool ui_replay(struct ui *ui, const struct text *journal, struct text *report);

/* After GAME_OVER: the tombstone and the summary, and then any end screen again, until the player leaves. */
void ui_end(struct ui *ui, const struct game *g);
