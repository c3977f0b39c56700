/* Which roles, races, genders and alignments go together, and what they are called. */
#pragma once

#include "content/content.h"

/* The alignment record that every hero is born with. */
enum { STARTING_RECORD = 10 };

/* A part left as NONE is still to be chosen. */
#define CHARACTER_FIELDS(F) \
    F(NAME, role, role) \
    F(NAME, race, race) \
    F(NAME, gender, gender) \
    F(NAME, alignment, alignment)
SAVED_STRUCT(character, CHARACTER_FIELDS);

enum facet { FACET_ROLE, FACET_RACE, FACET_GENDER, FACET_ALIGNMENT, FACET_COUNT };

/* For code that treats the four parts alike. A choice is a value of that part's enum. */
const struct names *facet_names(enum facet facet);
int facet_of(struct character character, enum facet facet);
struct character with_facet(struct character character, enum facet facet, int choice);

/* Whether the parts still open can be filled in legally. */
bool character_possible(struct character character);

/* Fills in the open parts of a possible character at random. */
struct character character_completed(struct character character, struct rng *rng);

/* The next variant after `after` that fits a character, or none. */
enum variant next_variant(struct character character, enum variant after);

#define EACH_VARIANT(variant, character) \
    for (const struct variant_def *variant = variant_defs; \
         (variant = &variant_defs[next_variant(character, (enum variant)(variant - variant_defs))]) != variant_defs;)

/* "lawful"; or "unaligned" for the godless, whatever they count as. */
const char *alignment_word(struct character character);
/* "Priestess", for a female Priest. */
const char *role_title(enum role role, enum gender gender);
/* How many titles past the first a hero of this level has earned. */
int rank_at(int level);
/* "Woman-at-arms", for a female Valkyrie of level 10. */
const char *rank_title(enum role role, enum gender gender, int level);
/* The player monster of a role: the one of this gender, where there are two. */
enum species adventurer_of(enum role role, enum gender gender);
