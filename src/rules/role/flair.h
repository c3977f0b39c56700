/* The ways that roles and races have with weapons. dat/roles.def says what each aspect means. */
#pragma once

#include "world/state.h"

/* The sum of the flairs that fit. The weapon is null for bare hands, and the launcher if there is none. */
int flair(const struct game *g, const struct creature *creature, enum aspect aspect, const struct item *weapon,
          const struct item *launcher);

/* Whether this weapon leaves this wielder no hand for a shield. */
bool takes_both_hands(const struct game *g, const struct creature *wielder, const struct item *weapon);
