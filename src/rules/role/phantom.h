/* What a Madman's mind can do to the world: blast other minds, and give a voice a body. */
#pragma once

#include "world/state.h"

enum { MIND_ENERGY = 10 };

/* These two are abilities, and return whether they took the action. */
bool use_mind_blast(struct game *g);
bool call_phantom(struct game *g);

/* If a new pet is the phantom of the hero's role, it takes its strength from their insight, and begins to fade. */
void adopt_phantom(struct game *g, struct creature *pet);
/* Once a turn: it keeps pace with their insight. */
void phantom_turn(struct game *g);
