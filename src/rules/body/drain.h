/* Attributes lost to poison and the like. */
#pragma once

#include "rules/body/harm.h"

/* Strength that the hero cannot spare comes off their maximum hit points, which may kill. True if they noticed. */
bool drain_attribute(struct game *g, struct creature *creature, enum attribute attribute, int points,
                     struct cause cause);
