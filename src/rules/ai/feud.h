/* The Wizard's feud with the hero. dat/feud.def lists what he does in it. */
#pragma once

#include "world/state.h"

/* From now on, he intervenes. */
void begin_feud(struct game *g);
/* A monster has died, who may be the sort to take it personally. */
void note_death(struct game *g, const struct creature *victim);
/* Once a turn. */
void feud_turn(struct game *g);

static inline bool feud_is_on(const struct game *g)
{
    return g->feud.next > 0;
}

/* Whether the hero has ever had the Amulet. */
static inline bool amulet_is_taken(const struct game *g)
{
    return g->hero.deeds[DEED_GAIN_AMULET] > 0;
}
