/* Blasts of thought. */
#pragma once

#include "world/state.h"

enum { BLAST_DIE = 15 };

/* A wave of thought goes through the walls, and hurts some of the minds that are not on the blaster's side. */
void send_wave(struct game *g, struct creature *blaster, int range, struct dice dice);
/* A mind flayer's, with all that the hero notices of it. */
void mind_blast(struct game *g, struct creature *blaster);
