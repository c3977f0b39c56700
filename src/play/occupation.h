/* Actions of the hero that take many turns. */
#pragma once

#include "world/state.h"

/* The command that calls this takes the first action; `actions` more follow, unless the hero is disturbed. */
void occupy_hero(struct game *g, enum occupation kind, int actions, const struct item *item);

/* Spends one action on the occupation in hand. */
void continue_occupation(struct game *g);

/*
 * One action of an occupation; `last` is true on the final one. The item, if the occupation began
 * with one, is still there. Returning false ends it early.
 */
typedef bool occupation_handler(struct game *g, struct item *item, bool last);

occupation_handler keep_searching, keep_eating, keep_chewing, keep_winding_self, keep_being_wound, keep_opening_tin,
    keep_dressing, keep_undressing, keep_working_lock, keep_forcing, keep_digging, keep_setting_trap, keep_studying;
occupation_handler keep_wriggling, keep_drawing_seal, keep_singing;
