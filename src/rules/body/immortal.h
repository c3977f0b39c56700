/* A hero to whom nothing bad can happen. All that this spares them is counted against the Endgame's bonus. */
#pragma once

#include "world/state.h"

static inline bool is_immortal(const struct game *g, const struct creature *creature)
{
    return is_hero(g, creature) && level_is(g, LEVEL_IMMORTAL);
}

/* In place of a wound, which raises the maximum instead; and of a death. Only harm.c calls these. */
void outgrow_wound(struct game *g, int amount);
void outlive_death(struct game *g);

/* Whether an item escapes a loss that could not be undone, because an immortal carries it. */
bool spare_belonging(struct game *g, const struct item *item);

/* On arrival and once a turn: whatever has gone wrong comes right within a few. */
void immortal_turn(struct game *g);
