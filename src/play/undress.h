/* What dressing, undressing and changing need of each other. */
#pragma once

#include "world/state.h"

/* If a curse or a trap keeps anything from going into this slot or out of it, says so and returns true. */
bool slot_is_blocked(struct game *g, enum slot slot);

/* Takes off one worn item, or says why not. Returns whether it took the action. */
bool take_off(struct game *g, struct item *item);
/* dress.c: likewise. */
bool put_on(struct game *g, struct item *item);

/* layers.c: whether other armor must come off before this piece can come off, or go on. */
bool change_is_needed(const struct game *g, const struct item *item);
/* Proposes the whole sequence, and begins it if the player agrees. Returns whether it took the action. */
bool offer_change(struct game *g, struct item *item);
/* Starts on the next piece, likewise. */
bool continue_change(struct game *g);

/* wriggle.c: what take_off() does for a garment that binds the arms. It takes the action. */
bool start_wriggling(struct game *g, struct item *garment);
