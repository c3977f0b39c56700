/* Asking the hero where to send something, with a second thought if it may hit what it should not. */
#pragma once

#include "world/state.h"

/* These give DIRECTION_NONE if cancelled. Whoever thinks better of one direction is asked for another. */
enum direction aim_shot(struct game *g, struct shot shot);
/* For a breath, or anything else that flies as a ray does. */
enum direction aim_ray(struct game *g);
/* For what a wand, a spell or a horn sends. The kind is OBJECT_NONE if the hero does not know it. */
enum direction aim_magic(struct game *g, enum object kind);
/* The same, as far as the hero knows what the item is. */
enum direction aim_item(struct game *g, const struct item *item);

/* The open squares in sight whose squared distance from the hero is from `least` to `most`. */
struct area sighted_within(const struct game *g, int least, int most);
/* Those that are no more than so many steps away. */
struct area sighted_nearby(const struct game *g, int steps);
/* Whether the hero means to do harm all about a square. */
bool braves_blast(struct game *g, struct pos center, int radius);
/* Or along a line that has been chosen already. */
bool braves_course(struct game *g, struct shot shot, enum direction direction);
/* Or all about them, if that is what they know an item to do. */
bool braves_outburst(struct game *g, const struct item *item);
