/* What the hero calls a creature. */
#pragma once

#include "world/state.h"

enum article { ARTICLE_NONE, ARTICLE_THE, ARTICLE_A, ARTICLE_YOUR };

/* "you", "the jackal", "Idefix"; "it" or "something" for one that is not perceived. */
void add_creature_name(const struct game *g, const struct creature *creature, enum article article, struct text *out);

/* Whether the hero knows a monster by the title of its role, and that title: "stripling", "dwarf stripling". */
bool goes_by_rank(const struct game *g, const struct creature *creature);
void add_rank(const struct creature *creature, struct text *out);

/* What it really is, as a tombstone has it: "a kitten called Tom", "the Oracle". */
void add_true_creature_name(const struct creature *creature, struct text *out);
/* "a jackal", "the Oracle", "Medusa". */
void add_species_name(enum species species, enum article article, struct text *out);

/* The same, as scratch. */
NEVER_NULL const char *species_called(struct game *g, enum species species, enum article article);

/* The species that a player means, in the singular or the plural; or none. */
enum species species_named(const char *words);

/* Its form, or what the hero hallucinates in its place. */
enum species apparent_species(const struct game *g, const struct creature *creature);
/* GENDER_NONE unless the hero can tell, and would say "he" or "she". */
enum gender apparent_gender(const struct game *g, const struct creature *creature);

/* What a hallucinating hero makes of a square: from 0 to limit - 1, by a hash of the place and the turn. */
int hallucinated(const struct game *g, struct pos at, int limit);
