/* Tools that run on charges, or on a recipe. */
#pragma once

#include "rules/effect/effect.h"

/* Whether it can work now: it needs no charges or has one, and magic works here if it is magical. */
bool has_charge(const struct game *g, const struct item *tool);
/* Takes a charge, if it has_charge(). */
bool draw_charge(struct game *g, struct item *tool);

/* Works the tool's recipe on its user, the hero or a monster, and teaches the hero what they could tell by it. */
enum outcome activate(struct game *g, struct creature *user, struct item *tool);
