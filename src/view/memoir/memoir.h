/*
 * The memoir: all that can be told of a finished game, as blocks that say nothing of their layout. The two dumplogs
 * are two renderings of it.
 */
#pragma once

#include "view.h"
#include "world/state.h"

enum block_kind {
    BLOCK_COLOPHON, /* these three come before the first section */
    BLOCK_TITLE,    /* the label is the hero's name */
    BLOCK_FIGURE,   /* the label says of what */
    BLOCK_SECTION,  /* the label is one word to link to */
    BLOCK_HEADING,
    BLOCK_FOLD, /* a heading over more than most readers will want */
    BLOCK_PROSE,
    BLOCK_ENTRY,   /* of a list */
    BLOCK_DRAWING, /* lines that must stay as they are */
    BLOCK_MAP,
    BLOCK_COURSE /* a graph of the moments, which only repeats what entries say */
};

enum tone { TONE_PLAIN, TONE_FAINT, TONE_STRONG, TONE_GOOD, TONE_BAD, TONE_VERSE, TONE_COUNT };

/* Its texts hold no control characters, but for the newlines of a drawing. */
struct block {
    enum block_kind kind;
    enum tone tone;
    int depth;          /* of an entry that belongs under another */
    struct glyph glyph; /* to adorn an entry, where there is color */
    struct text label;  /* before the words of an entry: a turn, a count, a letter */
    struct text words;
    struct text aside; /* and after them */
};

/* A square of the map. */
struct spot {
    struct glyph glyph;
    bool in_sight, hero;
    bool ground, liquid; /* it shows only terrain, and of such a kind */
    char *called;        /* NULL if it is blank */
};

/* How the hero stood from a turn on. */
struct moment {
    int turn, record, attitude;
    const char *cause; /* if it is worth pointing out; or NULL */
};

LIST_TYPE(block);
LIST_TYPE(moment);

struct memoir {
    struct block_list blocks;
    struct spot map[MAP_HEIGHT][MAP_WIDTH];
    struct moment_list moments; /* from the first turn to the last */
};

/* When a game ended, in seconds since 1970, and how many seconds were spent playing it. */
struct finish {
    int64_t time;
    int64_t seconds;
};

NEVER_NULL struct memoir *memoir_of(const struct game *g, struct finish finish);
void memoir_free(struct memoir *memoir);

/* As a page, which client.h describes, of no more than 79 columns. */
void add_memoir_page(const struct memoir *memoir, struct text *out);
/* As a web page that needs nothing else. */
void add_memoir_html(const struct memoir *memoir, struct text *out);
