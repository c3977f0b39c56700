/* Where a creature's body lets it go, and finding room for it. */
#pragma once

#include "world/creature.h"

/* Whether it can be on a square and come to no harm from the terrain. Ignores other creatures and traps. */
bool can_stand(const struct game *g, const struct creature *creature, struct pos at);

/* Whether it is at the bottom of the water, for want of a way to stay on top. */
bool is_submerged(const struct game *g, const struct creature *creature);
/* Whether a step would cut diagonally into or out of an intact door. */
bool cuts_doorway(const struct game *g, struct pos from, struct pos to);
/* The block whose corner a diagonal step would have to pass, with a wall or a boulder on the other side; or NULL. */
const struct item *block_in_the_way(const struct game *g, struct pos from, struct pos to);
/* Whether, on this level, such a square allows no diagonal step. */
bool is_strait(const struct game *g, enum terrain terrain);
/* Whether a step goes diagonally between two solid squares. */
bool is_squeeze(const struct game *g, struct pos from, struct pos to);

/* A free square where it can stand, as near `center` as may be; NOWHERE if the level is full. */
struct pos free_square_near(struct game *g, const struct creature *creature, struct pos center);
/* Likewise, on any plain ground without a trap. */
struct pos random_free_square(struct game *g, const struct creature *creature);
/* Likewise, among those that a teleport from a square can reach. */
struct pos random_teleport_square(struct game *g, const struct creature *creature, struct pos from);
/* Likewise, among those that the level has set aside for whoever comes that way. */
struct pos appointed_square(struct game *g, const struct creature *creature, enum approach approach);
/* False if the border of a TELEPORT_REGION lies between them. */
bool may_teleport_between(const struct game *g, struct pos from, struct pos to);
