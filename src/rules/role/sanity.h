/* Sanity and insight, which only a hero with the property of madness has. For any other, all of this does nothing. */
#pragma once

#include "world/state.h"

enum { FULL_SANITY = 100 };

static inline bool tracks_sanity(const struct game *g)
{
    return creature_has(g, g->you, PROP_MADNESS);
}

static inline int insanity(const struct game *g)
{
    return tracks_sanity(g) ? FULL_SANITY - g->hero.psyche.sanity : 0;
}

void sanity_begin(struct game *g);
/* A loss may bring a panic, and a new madness. */
void change_sanity(struct game *g, int amount);
/* For so many turns, unless the hero is in for longer already. */
void panic(struct game *g, int turns);

/* Between actions, with sight fresh: what has come into view may shake the hero, or be mistaken for something else. */
void behold_monsters(struct game *g);
/* The hero has killed one. */
void learn_from_kill(struct game *g, enum species species);
/* Once a turn. */
void sanity_turn(struct game *g);
