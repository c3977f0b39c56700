/* What the hero starts with. */
#pragma once

#include "world/state.h"

/* Gives the newborn hero the items, the spells and the knowledge of their role and race. */
void issue_kit(struct game *g);
/* What a variant gives to the first pet, worn and wielded. */
void issue_pet_kit(struct game *g, struct creature *pet, const struct variant_def *variant);
