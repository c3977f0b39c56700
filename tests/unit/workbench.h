/* For tests that use one thing over and over, in one game. */
#pragma once

#include "play/commands.h"
#include "tests/common/arena.h"
#include "tests/common/samples.h"

/* What the player says to each kind of question. With none, the question is cancelled. */
struct replies {
    const struct item *item, *next_item;
    const char *keys;
    enum direction direction;
    const char *text;
    struct pos at;
};

enum { BENCH_HP = 500 };

/* A game in the usual lit room, cleared as below. */
struct game *bench_new(void);
/* Clears the pack, the floor, the traps, the monsters and the hero's ills, and forgets what was said. */
void bench_clear(struct game *g);
void forget_messages(struct game *g);
/* Clears the bench, and then puts one item in the pack. */
struct item *bench_holding(struct game *g, const char *description);
struct item *bench_put(struct game *g, const char *description, struct pos at);
/* So many squares east of the hero. */
struct pos east_by(const struct game *g, int squares);
/* Makes a room of some of the floor. */
struct room *bench_room(struct game *g, struct pos low, struct pos high);
void bestow(struct game *g, enum property property, bool has);
/* The monster that came last, or NULL. */
struct creature *newcomer(const struct game *g);

/* Gives a command and lets no time pass, so that statuses and hit points are as it left them. */
bool bench_do(struct game *g, command_handler *command, struct replies replies);
#define APPLY(g, ...) bench_do(g, command_apply, (struct replies){.item = __VA_ARGS__})
/* Plays a command to its end, and returns the turns that it took. */
int bench_play(struct game *g, enum command_kind command, struct replies replies);
