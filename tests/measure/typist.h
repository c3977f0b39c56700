/* A player who types at the interface in-process, on a wide screen with both panels that is never drawn. */
#pragma once

#include "ui/ui.h"

struct typist {
    struct game *g;
    const struct client *puppet; /* whose place it has taken */
    struct options *options;
    struct ui *ui;
    struct port port;
    struct ui_owner owner;
    const char *keys; /* still to be typed */
    bool held_up;     /* by a --More--, which it answers with a space */
};

/* Takes over a game of tests/common/arena.h, and gives it back. */
void typist_sit_down(struct typist *typist, struct game *g);
void typist_get_up(struct typist *typist);

/* Types the keys so many times. The hero is kept fed. */
void typist_repeat(struct typist *typist, const char *keys, int times);
/* The microseconds of CPU time that the keys cost, at the least. It exits unless they take so many turns. */
double typist_time(struct typist *typist, const char *keys, int turns);
