/* A rider and a steed. The steed shares the rider's square, and acts only to fight back or to be rid of them. */
#pragma once

#include "world/position.h"
#include "world/state.h"

enum fall { FALL_BY_CHOICE, FALL_GENTLY, FALL_OFF, FALL_THROWN };

/* Whether a body can take a saddle, and whether one can sit in a saddle. */
bool can_be_saddled(const struct creature *creature);
bool can_ride(const struct creature *creature);

/* The roll to get on a steed, or to stay on one that has been kicked. */
bool masters_steed(struct game *g, const struct creature *rider, const struct creature *steed);
/* The rider moves to the steed's square, and into the saddle. */
void mount(struct game *g, struct creature *rider, struct creature *steed);
/* The rider lands beside the steed. False, and no change, only if it is by choice and there is no room. */
bool dismount(struct game *g, struct creature *rider, enum fall fall);

/* Parts a rider and a steed that no longer suit each other. Either may be given, or a creature that is neither. */
void check_seat(struct game *g, struct creature *creature);
/* After a step in the saddle. */
void practice_riding(struct game *g, const struct creature *rider);
/* The rider kicks the steed. */
void spur(struct game *g, struct creature *rider);

/* The steed, if this attack on its rider goes to it instead; or NULL. */
struct creature *steed_in_the_way(struct game *g, const struct creature *attacker, const struct creature *rider);
