/* Becoming a pet, staying one and being fed. */
#pragma once

#include "world/state.h"

/* Makes it a well-fed pet, without a word. One that is tame already is left as it is. */
void make_tame(struct game *g, struct creature *monster);

/* As magic or kindness does it: false, and no change, for one that the hero cannot tame. */
bool tame(struct game *g, struct creature *monster);

/*
 * Thrown food, which is nowhere, reaches a monster. A pet eats what suits it; a domestic animal is tamed
 * by that, and calmed by other food, which falls at its feet. False if the food flies on as a missile.
 */
bool offer_food(struct game *g, struct creature *thrower, struct creature *monster, struct item *food);

/* The hero has attacked a pet that has tameness to spare. It loses some, cries out and runs. */
void mistreat_pet(struct game *g, struct creature *pet);

/* The hero has pushed it onto its square, and answers for what it meets there. */
void displace_pet(struct game *g, struct creature *pet);
/* The hero comes back to a level where a monster has spent so many turns. A pet may have gone wild, unless they are
 * excused. */
void pet_left_alone(struct game *g, struct creature *monster, int turns, int excused);

bool pet_is_hungry(const struct game *g, const struct creature *pet);

/* For a few turns it makes for the hero, whatever else tempts it. */
void call_pet(const struct game *g, struct creature *pet);
/* For a while after this, no pet on the level balks. */
void whistle_for_pets(struct game *g);
/* Whether it would rather wait here than follow the hero there. */
bool balks_at(const struct game *g, const struct creature *pet, const struct place *place);
/* Whisks it to the hero's side, and out of any trap. Returns whether the hero saw it come. */
bool bring_to_heel(struct game *g, struct creature *pet);

/* The tameness that a monster takes to its grave: none if the hero killed it or abused it much. The killer may be null.
 */
int loyalty_left(const struct game *g, const struct creature *victim, const struct creature *killer);
/* A pet has come back from death with so much loyalty, and may be a pet no longer. */
void pet_revived(struct game *g, struct creature *monster, int loyalty);
