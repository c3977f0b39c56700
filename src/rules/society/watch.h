/* The watch of a town. */
#pragma once

#include "world/state.h"

/* Once a turn: the watch knows a wanted face when it sees one. */
void watch_turn(struct game *g);
/* Whether the hero can see a watchman who is at peace, awake, and in a line to see them. */
bool is_seen_to_be_watched(const struct game *g);
/* If it is the hero's doing and the watch sees it, gives a warning or makes an arrest, and returns true. */
bool watch_objects(struct game *g, const struct creature *doer, enum offense offense);
/* The hero has attacked a peaceful monster, whom the watch may stand up for. */
void watch_avenges(struct game *g, const struct creature *victim);

/* Turns the whole watch of the level against the hero, or calls it off unless a shopkeeper is still angry. */
void rouse_watch(struct game *g);
void calm_watch(struct game *g);
