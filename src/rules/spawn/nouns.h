/* Finding the kind of object that a noun stands for. */
#pragma once

#include "rules/spawn/description.h"

/* Whatever the case, the spacing, the hyphens and the side of the Atlantic. */
bool same_words(const char *a, const char *b);

/*
 * Fills in the kind, and any artifact, species or blessing that the noun implies. Returns the noun as it was
 * understood, or NULL if it names nothing.
 */
const char *read_noun(struct game *g, const char *noun, struct description *description);
