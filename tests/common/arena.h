/* A real game on a level drawn by the test. */
#pragma once

#include "world/state.h"

/* Where a drawing's top left corner goes. */
enum { ARENA_LEFT = 5, ARENA_TOP = 3 };

/* The squares of the letters, digits and @ of a drawing, by character. */
struct labels {
    struct pos at[INT8_MAX + 1];
};

/* A lawful human Valkyrie called Tester, with no pet. It owns nothing, so it need not be released. */
struct birth test_birth(int seed);

/*
 * Moves the hero to the level at a depth, made afresh from a drawing: rows that end in newlines, in the
 * characters of doc/testing.md. NULL draws a lit room of 21 by 9 with the hero in the middle. No monster
 * wanders in, or comes out of a potion. Returns the first character that means nothing, or 0. `labels` may be null.
 */
char arena_enter(struct game *g, int depth, const char *drawing, struct labels *labels);

/* Puts out the level's own light. */
void arena_darken(struct game *g);

/* A client that plays what it is given, and keeps what it is told. It waves every precaution aside. */
struct puppet {
    struct client client;
    struct command command;   /* the next one; with none, the game pauses */
    const char *keys;         /* answers to choices and menus, in order */
    struct item_ref items[2]; /* likewise, to requests for an item */
    enum direction direction; /* these three are given as often as they are asked for; */
    const char *text;
    struct pos at;    /* a question with no answer here is cancelled */
    struct text told; /* messages, prompts and pages, each ending in a newline */
};

void puppet_init(struct puppet *puppet);
/* In place of a puppet's own `answer`: the first choice, row or item in the pack, and always east. */
void answer_with_first(void *context, const struct game *g, const struct question *question, struct answer *answer);

/* A game of test_birth() on such a level, at depth 1, with an empty pack. End it with arena_free(). */
struct game *arena_new(int seed, const char *drawing, struct labels *labels);
struct game *arena_new_for(const struct birth *birth, const struct host *host, const char *drawing,
                           struct labels *labels);
struct puppet *arena_puppet(const struct game *g);
/* Whether these words are in what the puppet has been told. */
bool was_said(const struct game *g, const char *words);
/* Plays one command, and asserts that every invariant still holds. */
enum game_state arena_play(struct game *g, struct command command);
/* Ends an action that the test made by calling the rules, and asserts the same. */
void arena_check(struct game *g);
void arena_free(struct game *g);

/* A hostile monster with no gear, exactly there. */
struct creature *arena_monster(struct game *g, const char *species, struct pos at);
/* An identified item, as a wish describes it, in a pack and perhaps in a slot. */
struct item *arena_give(struct game *g, struct creature *holder, const char *description, enum slot slot);
void empty_pack(struct game *g, struct creature *creature);
