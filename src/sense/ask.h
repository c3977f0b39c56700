/* Putting questions to the player. Once the game is over, every one of them is declined. */
#pragma once

#include "world/state.h"

/* The answer is always sensible: anything else comes back as cancelled. Its picks are scratch. */
struct answer ask(struct game *g, struct question question);

/* One of `choices`. Cancelling gives 'q' if that is among them, else 'n' if that is, else 0. */
char ask_choice(struct game *g, enum topic topic, const char *prompt, const char *choices, char usual);
/* "[yn] (n)". */
bool confirm(struct game *g, enum topic topic, const char *prompt);

/* The same, about something that the topic has an `amount` for. */
bool confirm_amount(struct game *g, enum topic topic, const char *prompt, int amount);

/* A null prompt is "In what direction?". DIRECTION_NONE if cancelled. */
enum direction ask_direction(struct game *g, const char *prompt);
/* Clean and trimmed, as scratch. NULL if cancelled. */
const char *ask_text(struct game *g, const char *prompt);
/* A number of gold pieces, which may be below 0. It is 0 if cancelled. */
int ask_sum(struct game *g, const char *prompt);
/* NOWHERE if cancelled. */
struct pos ask_position(struct game *g, const char *prompt, struct pos start);
/* The same, telling the client which squares will do. The answer may still be another. */
struct pos ask_among(struct game *g, const char *prompt, struct pos start, struct area legal);
/* The key of the row chosen, or 0. */
char ask_menu(struct game *g, const char *prompt, const struct menu_row *rows, int count);

typedef bool item_filter(const struct game *g, const struct item *item);

struct item_request {
    const char *verb;    /* "What do you want to VERB?" */
    item_filter *likely; /* null for everything */
    bool allow_nothing;
    bool allow_count;
    bool even_if_unlikely; /* ask when nothing is likely, rather than say "You don't have anything to VERB." */
};

struct chosen {
    struct item *item; /* NULL if cancelled, or for `nothing` */
    int count;         /* from 1 to the size of the stack */
    bool nothing;
};

/* `ask_item(g, "drink", .likely = is_potion)`. Any carried item may come back, likely or not. */
#define ask_item(g, ...) ask_for_item((g), &(struct item_request){.verb = __VA_ARGS__})
struct chosen ask_for_item(struct game *g, const struct item_request *request);

/* Those chosen from the likely items of a list, as scratch, ending with one whose item is null. */
NEVER_NULL const struct chosen *ask_items(struct game *g, enum topic topic, const char *prompt,
                                          const struct item_list *items, item_filter *likely);
