/* Living on blood. */
#pragma once

#include "world/state.h"

/* A bite has done so much damage. It feeds a hero who lives on blood, if the victim has any. */
void feed_by_bite(struct game *g, const struct creature *biter, const struct creature *victim, int damage);

/* Whether it is a corpse with blood in it that is still fit to drink. */
bool can_drain(const struct game *g, const struct item *item);
void drain_corpse(struct game *g, struct item *corpse);
