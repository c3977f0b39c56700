/*
 * The Binder's spirits, which dat/spirits.def lists. One that is called at its seal (rite.h) stays for a term, lending
 * properties, skills and a power (spirit_powers.h), unless its taboo is broken (taboo.h).
 */
#pragma once

#include "world/state.h"

enum { BINDING_TURNS = 5000 };

#define EACH_SPIRIT(spirit) for (enum spirit spirit = SPIRIT_NONE + 1; spirit < SPIRIT_COUNT; spirit++)

static inline bool is_bound(const struct game *g, enum spirit spirit)
{
    return set_has(g->you->spirits, spirit);
}

/* Of its binding, or of its sulk. */
static inline int turns_left(const struct game *g, enum spirit spirit)
{
    const struct pact *pact = &g->hero.pacts[spirit];
    return pact->loan > 0 ? pact->loan : pact->term;
}

/* A spirit keeps its letter in a menu, whichever others are on offer. */
static inline char spirit_key(enum spirit spirit)
{
    return (char)('a' + spirit - 1);
}

static inline enum spirit spirit_keyed(char key)
{
    return key ? (enum spirit)(key - 'a' + 1) : SPIRIT_NONE;
}

/* For a newborn who can bind: settles the order in which the seals will be learned. */
void seals_begin(struct game *g);
bool knows_seal(const struct game *g, enum spirit spirit);

/* Those on loan do not count. */
int spirits_bound(const struct game *g);
int spirit_slots(const struct game *g);
/* The sides of the die that powers roll. */
int power_die(const struct game *g);

/* Begins a binding, whatever the rite. There must be a slot for it. */
void bind_spirit(struct game *g, enum spirit spirit);
/* Its power is ready at once. If it is not bound, it is for so many turns, slot or no slot. */
void borrow_spirit(struct game *g, enum spirit spirit, int turns);
/* Ends one in anger, which drains a level. */
void lose_spirit(struct game *g, enum spirit spirit);
/* That drain alone. */
void suffer_wrath(struct game *g, enum spirit spirit);
/* The bound spirit that grants a property, or none. */
enum spirit spirit_granting(const struct game *g, enum property property);

/* Whether the hero's spirits show enough to put off a shopkeeper. */
bool looks_possessed(const struct game *g);

/* Once a turn. */
void spirits_turn(struct game *g);

/* What the hero knows of a spirit, in lines that end in newlines and fit a menu. */
void add_spirit_lore(enum spirit spirit, struct text *out);
/* "bound for 4200 more turns", or nothing if it can be called. */
void add_spirit_standing(const struct game *g, enum spirit spirit, struct text *out);
