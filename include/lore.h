/*
 * Look-up: pages that explain things, worked out from the tables and functions that the rules use. Like the rest of the
 * view, they change nothing and tell only what the hero knows.
 */
#pragma once

#include "view.h"

enum lore_kind {
    LORE_MONSTER,
    LORE_ITEM,
    LORE_ARTIFACT,
    LORE_CONDITION,
    LORE_HUNGER,
    LORE_LOAD,
    LORE_PROPERTY,
    LORE_SONG,
    LORE_SPIRIT,
    LORE_SKILL,
    LORE_TERRAIN,
    LORE_TRAP,
    LORE_TERM,
    LORE_DEALT_LOOK, /* "ruby potion" */
    LORE_FIXED_LOOK, /* "gray stone" */
    LORE_KINDS
};

struct lore_ref {
    enum lore_kind kind;
    int value; /* in the table of that kind */
};

/* Visits the entries of one kind, and appends the title of each. Start with `entry->value` at 0. */
bool view_next_lore(struct lore_ref *entry, struct text *title);
/* "monster", "song". */
const char *view_lore_noun(enum lore_kind kind);

/* Each of these appends a page, as client.h describes. */
void view_lore(const struct game *g, struct lore_ref entry, struct text *out);
/* Of the uppermost thing on a square, or nothing if it is unexplored. */
void view_lore_at(const struct game *g, struct pos pos, struct text *out);
/* Of an item that view_item() would show. */
void view_lore_of_item(const struct game *g, struct item_ref ref, struct text *out);

/* As view_describe(), but of a creature it tells all that shows: attitude, wounds, gear and the sense that finds it. */
void view_describe_fully(const struct game *g, struct pos pos, struct text *out);

/* The commands that the item seems fit for, as it is now. */
struct command_kind_set view_item_uses(const struct game *g, struct item_ref ref);
/* "priced at 133", "sleep or death": in a few words, what is noted of an unknown item's look. Often nothing. */
void view_item_note(const struct game *g, struct item_ref ref, struct text *out);
/* A page of every look that has clues, with the kinds that fit them. Empty if there are none. */
void view_clues(const struct game *g, struct text *out);

/* Whether #enhance would offer a skill. */
bool view_can_enhance(const struct game *g);

struct burden_view {
    int weight;     /* the sum of what the things in the pack seem to weigh */
    int limit;      /* the most that can be carried before the next load */
    enum load load; /* the present one, which the hero feels */
    bool misjudged; /* the weight does not account for that */
    int letters, most_letters;
};

struct burden_view view_burden(const struct game *g);

/*
 * Whether the letters, names or notes of the carried items, or the burden, differ from when it was last asked with this
 * memo, which starts as NULL. It costs far less than naming them.
 */
struct pack_memo;
bool view_pack_changed(const struct game *g, struct pack_memo **memo);
void pack_memo_free(struct pack_memo *memo);

/* To follow the character sheet: armor class, accuracy and load term by term, properties, and the last prayer. */
void view_reckonings(const struct game *g, struct text *out);
