/* Statuses: states that count down on a creature. dat/statuses.def says what each one grants. */
#pragma once

#include "rules/body/harm.h"

static inline bool has_status(const struct creature *creature, enum status status)
{
    return creature->statuses[status] > 0;
}

bool resists_status(const struct game *g, const struct creature *creature, enum status status);

/* Begins or lengthens it, without regard to resistance. These two return whether the hero noticed. */
bool status_extend(struct game *g, struct creature *creature, enum status status, int turns);
bool status_end(struct game *g, struct creature *creature, enum status status);

/*
 * Begins a status that kills, for `turns` or with 0 for its usual course, without regard to resistance. A further dose
 * never lengthens it. Returns whether the hero noticed.
 */
bool afflict(struct game *g, struct creature *creature, enum status status, int turns, struct cause cause);

/* Sets the turns left without a word, for a rule that has its own message. */
void status_set(struct game *g, struct creature *creature, enum status status, int turns);

/* Lets so many turns go by. */
void statuses_advance(struct game *g, struct creature *creature, int turns);

/* Ends a doze. */
void stir(struct game *g, struct creature *creature);
/* Ends a doze, and sleep too. */
void wake(struct game *g, struct creature *creature);
/* A noise ends the doze of all within `radius`. One that the hero makes calls their pets. */
void make_noise(struct game *g, struct pos at, int radius);
