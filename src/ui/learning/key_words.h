/* Naming the keys in force, in text that tells the player what to press. */
#pragma once

#include "ui/state.h"

/* Appends the plainest key for the command of this name, or else `#name`. "moves" gives the keys that move. */
void add_key_for(struct ui *ui, const char *name, struct text *out);
/* Appends the words, with that done for each {key:NAME}. */
void add_with_keys(struct ui *ui, const char *words, struct text *out);
/* Gives a message: the opening as it is, and then the words with their keys. */
void note_with_keys(struct ui *ui, const char *opening, const char *words);
