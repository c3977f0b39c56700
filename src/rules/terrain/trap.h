/* Traps. dat/traps.def says what each does. */
#pragma once

#include "rules/effect/effect.h"

/* False for one that leads down, where nothing can fall through. */
bool trap_can_work(const struct game *g, enum trap trap);
/* A kind that suits the depth. */
enum trap random_trap(struct game *g);
/* Whether a square has a portal or the like, which no rule may take away, nor the ground from under it. */
bool has_fixed_trap(const struct game *g, struct pos at);
/* Replaces whatever trap is there, unless that is a fixed one. */
void set_trap(struct game *g, struct pos at, enum trap trap);
/* The same for a level that is being built, with the spider, statue or boulder that goes with it. */
void install_trap(struct game *g, struct pos at, enum trap trap);
/* It leaves a fixed one. */
void remove_trap(struct game *g, struct pos at);
/* Removes even that, for a caller that moves or opens the way that it marks. */
void uproot_trap(struct game *g, struct pos at);

/* Sets off the trap under a creature, unless it avoids it. */
void spring_trap(struct game *g, struct creature *creature);
/* Sets it off on purpose. There must be one. */
void trigger_trap(struct game *g, struct creature *creature);
/* Likewise, even for one who could block it. */
void force_trap(struct game *g, struct creature *creature);
/* Only what its recipes do, to a victim and to the origin's square. */
void apply_trap_effects(struct game *g, const struct trap_def *def, const struct origin *origin,
                        struct creature *victim);
/* A try at leaving in some direction, for one who is `trapped`. It costs the action either way. */
void struggle_in_trap(struct game *g, struct creature *creature, enum direction direction);
