/* Genocide: wiping a species out, here and everywhere, for good. */
#pragma once

#include "world/state.h"

/* The hero names one species, and it is wiped out. `what` is for the tombstone, should it be their own. */
void genocide_species(struct game *g, const char *what);
/* Likewise, for a whole class. */
void genocide_class(struct game *g, const char *what);
/* The hero's own kind, with no questions asked. */
void genocide_self(struct game *g, const char *what);
/* The hero names a species as if for genocide, or with `blindly` is taken to mean their own, and some of it come. */
void reverse_genocide(struct game *g, bool blindly);

/* Removes from this level whatever belongs to a species that is no more. */
void purge_genocided(struct game *g);
