/* A player that gives random commands and answers. */
#pragma once

#include "game.h"

/* A copy, given to monkey_attach(), plays on exactly as the original would. */
struct monkey {
    struct client client;
    struct rng rng;
    enum command_kind doing;
    enum direction heading;
    enum command_kind next; /* if it has made up its mind */
    /* Each monkey is fond of a few commands and a class of items, so that some game sees much of any mixture. */
    struct {
        uint64_t bits[WORDS_FOR_BITS(COMMAND_COUNT)];
    } hobbies;
    enum object_class favorite;
    int total_weight; /* of all commands */
    /* Called at each question, before it is answered. May be null. */
    void (*asked)(void *watcher);
    void *watcher;
    /* The first thing that it was told which no player should be. */
    const char *complaint;
    char offender[160];
};

/* If at all, then when it has its `rng` and before it is attached. */
void monkey_take_up_hobbies(struct monkey *monkey);
void monkey_attach(struct monkey *monkey);
