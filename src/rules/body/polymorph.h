/*
 * Changes of form. The hero only borrows one, for a time and with its own hit points. A monster keeps
 * its share of health, and is the new species for good unless it is a shapeshifter or a were.
 */
#pragma once

#include "world/state.h"

/* Whether a polymorph can give this form. */
bool is_polymorph_form(const struct game *g, enum species species);

/* Into a random form, or one that control, dragon armor or lycanthropy picks. Returns whether the hero noticed. */
bool polymorph(struct game *g, struct creature *creature);
/* Wizard mode's: the hero names any form, and gets it. */
void polymorph_freely(struct game *g);

/* Into this form, with no risk but what the new body runs where it stands. False if the creature is unchanging. */
bool take_form(struct game *g, struct creature *creature, enum species form);
/* Back to its true species, unchanging or not. False if it has that form already. */
bool revert_form(struct game *g, struct creature *creature);

static inline bool has_polymorph_control(const struct game *g, const struct creature *creature)
{
    return creature_has(g, creature, PROP_POLYMORPH_CONTROL) && !creature_has(g, creature, PROP_STUNNING) &&
           !creature_has(g, creature, PROP_HELPLESSNESS);
}

/* Whether its form is one that it will lose, rather than die in. */
static inline bool in_borrowed_form(const struct creature *creature)
{
    return creature->own_hp.most > 0;
}

/* The hit points of its true form, whichever it is in. */
static inline struct health *own_health(struct creature *creature)
{
    return in_borrowed_form(creature) ? &creature->own_hp : &creature->hp;
}

/* Whether it is of a kind that changes form by nature, and so stays of that kind whatever it looks like. */
static inline bool is_shifter(const struct creature *creature)
{
    return species_is(creature->species, TRAIT_SHAPESHIFTER) || species_is(creature->species, TRAIT_WERE);
}
