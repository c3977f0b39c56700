/* Digging, whoever or whatever does it: a pick, a wand, a mole. */
#pragma once

#include "world/state.h"

/* Whether a square is rock, wall, door or tree that nothing protects. */
bool can_dig_through(const struct game *g, struct pos at);
/* Such a square gives way, without a word, and lets fall what was in it. False, and no change, for any other. */
bool dig_through(struct game *g, struct pos at);

/* Whether the ground there could take a pit. */
bool can_dig_into(const struct game *g, struct pos at);
/* The ground gives way there, without a word and with no regard to what is on it. True if the hero sees that. */
bool open_pit(struct game *g, struct pos at);

/*
 * Opens a pit or a hole, as far as the ground allows, and tells of it. A digger who stands there goes down with it;
 * the digger may be null. Returns whether the hero noticed anything.
 */
bool dig_down(struct game *g, struct creature *digger, struct pos at, enum trap cavity);

/* A boulder or a statue on the floor becomes rocks, and spills what it held. The breaker may be null. */
void reduce_to_rubble(struct game *g, const struct creature *breaker, struct item *stone);
/* A rock comes out of the ceiling onto a creature. Returns whether the hero noticed. */
bool loosen_rock(struct game *g, struct creature *under);

/* All that lies on a square goes underground. */
void bury_pile(struct game *g, struct pos at);
/* What is buried there, as scratch. */
NEVER_NULL const struct item_list *buried_at(struct game *g, struct pos at);
