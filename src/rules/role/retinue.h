/* A lord and their followers. */
#pragma once

#include "world/state.h"

/* The hero chats to a monster. False, and nothing is said, unless it is one that they could hire. */
bool offer_service(struct game *g, struct creature *monster);
/* On a new level, where those hired in different places may have met: any beyond the limit give notice. */
void muster_retinue(struct game *g);
/* Asks for an order, and gives it to all the pets in sight. Returns whether that took the hero's action. */
bool give_orders(struct game *g);

/* What the presence of its lord adds to a pet's blows. One that has any never flees. */
int morale(const struct game *g, const struct creature *monster);
/* Whether the hero's pets leave it alone. */
bool is_loyal_subject(const struct game *g, const struct creature *monster);
