/* Weapons that fold, split, join and drink, in anyone's hands. None of it takes any time. */
#pragma once

#include "world/state.h"

/* Why a carried weapon cannot take its other form, as narration of `who` and `item`; or NULL. */
const char *bar_to_transforming(const struct game *g, const struct creature *wielder, const struct item *weapon);
/* It must be able to. */
void transform(struct game *g, struct creature *wielder, struct item *weapon);

/* Bloodies a wielded blade, or cleans it. */
void set_bloodied(struct game *g, const struct creature *wielder, struct item *blade, bool bloodied);
