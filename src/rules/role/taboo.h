/* What the hero's spirits forbid. A taboo is a set of deeds, and so is broken through deed(). */
#pragma once

#include "world/state.h"

/* Each bound spirit that forbids the deed leaves in anger. Only deed.c calls it. */
void spirits_witness(struct game *g, enum deed kind);
/* Once a turn, for the taboos that are broken by what the hero lacks, or where they are. */
void taboos_turn(struct game *g);
/* After each of the hero's actions, for those that are broken by resting. */
void count_rest(struct game *g);

/* The deeds that these are, or DEED_NONE: the use of a wand or a spell, digging out a square, a meal or an offering. */
enum deed deed_of_using(enum object kind);
enum deed deed_of_digging(const struct game *g, struct pos at);
enum deed deed_of_consuming(enum species species);
/* Hell, and where the high altars are. */
bool is_afterlife(const struct place *place);

/* Before an act that may break a taboo, these ask the player. They are true if the act is to go ahead. */
bool braves_taboo(struct game *g, enum deed kind);
bool braves_binding(struct game *g, enum spirit spirit);
bool braves_spell(struct game *g, enum object book);
/* The use of a wand, a scroll or a potion, as far as the hero knows what it is. */
bool braves_magic(struct game *g, const struct item *item);
bool braves_meal(struct game *g, const struct item *food);
bool braves_harming(struct game *g, const struct creature *target);
/* Parting with so much gold, or so many of an item. */
bool braves_outlay(struct game *g, int64_t gold);
bool braves_parting(struct game *g, const struct item *item, int count);
bool braves_rest(struct game *g, int turns);
bool braves_step(struct game *g, struct pos to);
/* Leaving the hero's square by magic or by a hole; and for a place. */
bool braves_vanishing(struct game *g);
bool braves_journey(struct game *g, int place);
