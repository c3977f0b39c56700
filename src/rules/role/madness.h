/* The hero's madnesses, which dat/madnesses.def lists. Any rule may call these for any creature. */
#pragma once

#include "world/state.h"

#define EACH_MADNESS(madness) for (enum madness madness = MADNESS_NONE + 1; madness < MADNESS_COUNT; madness++)

static inline bool has_madness(const struct game *g, enum madness madness)
{
    return set_has(g->hero.psyche.madnesses, madness);
}

/* One check: the lower the hero's sanity, the likelier. */
bool madness_flares(struct game *g);
/* A random one that the hero lacks, if there is any. */
void gain_madness(struct game *g);
void madness_turn(struct game *g);

/* What madness adds to a creature's armor class, and takes off its percent chance to cast. */
int madness_exposure(const struct game *g, const struct creature *creature);
int madness_fluster(const struct game *g, const struct creature *creature);
/* What it adds to the damage of a blow. */
int madness_damage(const struct game *g, const struct creature *attacker, const struct creature *target, bool melee);

/* A monster has come into view, and may be taken for another. */
void mistake(struct game *g, struct creature *monster);
/* Whether a panic keeps the hero from starting a melee attack. Says so. */
bool too_panicked(struct game *g);
/* Whether a melee attack is wasted, or never made. Says so. */
bool mind_stays_hand(struct game *g, const struct creature *attacker, const struct creature *target);
/* A blow has hit. The attacker may be null. */
void feel_blow(struct game *g, struct creature *attacker, struct creature *target);
/* Something has happened to a creature, which may be null, that a madness may turn to panic. */
void be_upset(struct game *g, const struct creature *creature, enum upset upset);
