/* Which species turn up. */
#pragma once

#include "world/state.h"

/* Whether no more appear by chance: too many have been born, or all were wiped out. */
bool is_extinct(const struct game *g, enum species species);
/* How many of a species are on this level. */
int count_present(const struct game *g, enum species species);

/* Whether it is among the random monsters of this level, leaving its difficulty aside. */
bool turns_up_here(const struct game *g, enum species species);

static inline bool is_genocided(const struct game *g, enum species species)
{
    return set_has(g->genocided, species);
}

/* The hero's experience level, which is 1 before there is a hero. */
static inline int hero_level(const struct game *g)
{
    return g->you ? g->you->level : 1;
}

/* One of a table in dat/populations.def, however hard it is for the depth; none if all of them are extinct. */
enum species random_denizen(struct game *g, enum fauna fauna);

/* The depth that new monsters are matched to: this level's, or less if it is calm; or with the Amulet the deepest
 * that the hero has reached.
 */
int felt_depth(const struct game *g);

/* Whether the table of the hero's level names it. */
bool is_native(const struct game *g, enum species species);
