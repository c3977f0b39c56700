/* The last two levels: the Astral Plane, and the Endgame that its altars lead to. dat/endgame.def has the destinies. */
#pragma once

#include "world/state.h"

/* The Endgame goes by in so many beats. Each has a line of the poem, and all but the last a share of the depths. */
enum { ENDGAME_BEATS = 24 };

/* astral.c, endgame.c: their scripts. */
void attend_astral(struct game *g, enum level_event event);
void play_endgame(struct game *g, enum level_event event);

/* poem.c: a line of a poem, counted from 0. It takes `{CONDUCT:kept|broken}` as suits the hero. */
void add_verse(const struct game *g, const char *poem, int line, struct text *out);

/* revenants.c: draws the kills that are to come back in a beat, in place of any that are still waiting. */
void muster_revenants(struct game *g, int beat);
/* Once a turn: one of them may. */
void revenants_turn(struct game *g);
int count_hostiles(const struct game *g);

/* glimpse.c: once a turn, a place that the hero remembers may come into view, or fade. */
void glimpses_turn(struct game *g);

/* disgrace.c: once a turn, things get worse. */
void disgrace_turn(struct game *g);
