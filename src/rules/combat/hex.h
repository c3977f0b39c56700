/* The spells of monsters. dat/sorcery.def has what they are. */
#pragma once

#include "world/state.h"

/* A caster thinks of one spell, and casts it if it is of use with the hero out of reach. True if it tried. */
bool cast_from_afar(struct game *g, struct creature *caster);

/* Whether its school is an element, which it can send along a line; and the sending. */
bool casts_rays(const struct creature *caster);
void cast_ray(struct game *g, struct creature *caster, enum direction direction);
