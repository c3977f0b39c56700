/* Punishment: the ball and chain. The chain lies within a square of the hero, and the ball within one of the chain. */
#pragma once

#include "world/state.h"

static inline bool is_punished(const struct game *g)
{
    return g->hero.ball.id != 0;
}

/* Without a word: puts a new ball and chain on the hero. */
void fetter(struct game *g);
/* Chains a ball to the hero, or adds `weights` to the one that is there. */
void punish(struct game *g, int weights);
/* Without a word: the chain is gone, and the ball is left where it is. False if the hero was not punished. */
bool unpunish(struct game *g);

/* Before a step: if the ball would have to be dragged and cannot be, says so and returns true. */
bool ball_holds_back(struct game *g, struct pos to);
/* After a step: the chain follows, and the ball if it must, which takes as long again. */
void drag_ball(struct game *g, struct pos from);
/* After a throw from where the hero stands: if it was the ball that flew, the hero goes after it. */
void follow_ball(struct game *g, const struct item *missile, enum direction direction);
/* Between actions: both catch up with a hero who was moved by other means, unless something has set the hero free. */
void settle_ball(struct game *g);

/* Around a change of level. The first returns whether the ball was being carried, which the second needs. */
bool gather_ball(struct game *g);
void set_down_ball(struct game *g, bool carried, bool falling);
