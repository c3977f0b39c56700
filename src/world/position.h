/* Where creatures are: one way to stand and move, for riders, the swallowed and long bodies alike. */
#pragma once

#include "world/state.h"

/* Who fills a square, by head or tail: the rider and not the steed, the engulfer and not the victim. */
static inline struct creature *creature_at(const struct game *g, struct pos at)
{
    return on_map(at) ? cell_at(g, at)->occupant : NULL;
}

/*
 * Puts a creature on a free square, out of any trap or hold, with whoever shares its square. A tail
 * follows a step, and coils up after a leap. It sets nothing off: rules/terrain/arrive.h does that.
 */
void creature_move(struct game *g, struct creature *creature, struct pos to);
void creatures_swap(struct game *g, struct creature *a, struct creature *b);
/* Takes it off the map, leaving any guest behind. Its `at` still says where it was. */
void creature_lift(struct game *g, struct creature *creature);

/* The guest gives up its own square to share the host's, until creature_move() gives it another. */
void creature_join(struct game *g, struct creature *guest, struct creature *host, enum bond bond);
/* The steed under a rider or the victim inside an engulfer, or NULL. */
struct creature *guest_of(const struct game *g, const struct creature *host, enum bond bond);

static inline struct creature *steed_of(const struct game *g, const struct creature *rider)
{
    return guest_of(g, rider, BOND_STEED);
}

/* Lengthens a body by a segment, which uncoils as it moves. */
void creature_grow_tail(struct creature *creature);
/* Lengthens it onto a square, unless another is there. */
void creature_extend_tail(struct game *g, struct creature *creature, struct pos at);
/* Leaves it so many segments. */
void creature_cut_tail(struct game *g, struct creature *creature, int length);
void creature_shed_tail(struct game *g, struct creature *creature);

/* Whoever has hold of it, and whoever has swallowed it; or NULL. */
struct creature *holder_of(const struct game *g, const struct creature *creature);
struct creature *engulfer_of(const struct game *g, const struct creature *creature);

/* Whether the one can reach some part of the other; and whether either can. */
bool head_reaches(const struct creature *head, const struct creature *body);
bool within_reach(const struct creature *a, const struct creature *b);
