/* What the hero and other creatures can see and sense. */
#pragma once

#include "world/state.h"

/*
 * Brings `g->sight` and the hero's memory of the map up to date. Narration, questions and the loop
 * call it; a rule need only do so if it moves the hero or changes the light, and then asks hero_sees().
 * The result depends on the saved state alone, and it is cheap when nothing has changed.
 */
void sight_refresh(struct game *g);

/* Call when a bare square comes to look different, by no change of its terrain, light, trap or pile. */
void sight_unsettle(struct game *g, struct pos at);
/* False if such a change has gone untold. */
bool sight_is_sound(const struct game *g);

/*
 * Whether the hero cannot be perceiving a creature, however the light falls. It needs no refresh, whose cost grows with
 * the monsters on the level; so what every monster may do each turn asks this first.
 */
bool surely_unperceived(struct game *g, const struct creature *creature);

static inline bool hero_sees(const struct game *g, struct pos at)
{
    return area_has(&g->sight.visible, at);
}

/* How far a light of some radius carries on this level; 0 if it lights nothing at all. */
int light_reach(const struct game *g, int radius, bool magical);
/* Likewise for what a burning item sheds, be it light or darkness. */
int item_reach(const struct game *g, const struct item *item);
/* Whether light falls on a square that is not solid, from the room or from a lamp. */
bool square_is_lit(const struct game *g, struct pos at);
/* Whether the hero's echolocation reaches a square. */
bool echo_returns_from(const struct game *g, struct pos at);

/* With the eyes, infravision included. It works for one that died during this action, too. */
bool hero_sees_creature(const struct game *g, const struct creature *creature);
/* By telepathy. */
bool hero_senses_mind(const struct game *g, const struct creature *creature);
/* By any sense that tells what it is. The hero always perceives the hero and their steed. */
bool hero_perceives(const struct game *g, const struct creature *creature);
/* Which sense it is, for one who is perceived but not seen. */
const char *hero_sense_of(const struct game *g, const struct creature *creature);

/* The digit, from 1 to 5, that warning shows for a creature which the hero does not perceive; or 0. */
int warning_level(const struct game *g, const struct creature *creature);

/* Whether one creature, the hero or a monster, can tell by sight where another is. */
bool creature_sees(const struct game *g, const struct creature *viewer, const struct creature *target);
/* Whether nothing blocks the view between two squares. It is the same both ways. */
bool clear_line(const struct game *g, struct pos from, struct pos to);
