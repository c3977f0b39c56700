/* What the gods themselves do. Which god is meant is told by alignment, and none is Moloch. */
#pragma once

#include "rules/effect/effect.h"

/* The record from which the hero is pious, and devout. */
enum { PIOUS = 20, DEVOUT = 14 };

/* wrath.c */
NEVER_NULL const struct court_def *court_of(enum alignment god);
void god_speaks(struct game *g, enum alignment god, const char *words);
/* Takes divine protection away, and then does worse the angrier the god is. Where no god rules, it is Moloch's. */
void punish_hero(struct game *g, enum alignment god);
void send_minion(struct game *g, enum alignment god);
void smite(struct game *g, enum alignment god);

/* favor.c: one gift from the hero's god, the better for Luck and favor. */
void grant_favor(struct game *g);
/* A weapon from a god: it is made fit to use, and the hero fit to use it. */
void consecrate(struct game *g, struct item *gift);
/* The first protection is worth more than any that follows. */
void grant_protection(struct game *g);

/* Luck, with each point of the god's favor counted as one more. */
int grace(const struct game *g);
