/* A player that gives random commands and answers. */
#pragma once

#include "game.h"

/* A copy, given to monkey_attach(), plays on exactly as the original would. */
struct monkey {
    struct client client;
    struct rng rng;
    enum command_kind doing;
    enum direction heading;
    bool sets_out; /* its next command is a level teleport */
    /* Called at each question, before it is answered. May be null. */
    void (*asked)(void *watcher);
    void *watcher;
    /* The first thing that it was told which no player should be. */
    const char *complaint;
    char offender[160];
};

void monkey_attach(struct monkey *monkey);
