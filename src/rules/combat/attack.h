/* The one pipeline by which anyone attacks anyone. */
#pragma once

#include "world/state.h"

/* A whole action's attacks on a creature within reach, with the target's passive answers. */
void attack(struct game *g, struct creature *attacker, struct creature *target);

/* One kick. */
void kick_creature(struct game *g, struct creature *attacker, struct creature *target);

/* A missile reaches a target. The thrower, or its launcher, may be null. Returns whether it hit. */
bool missile_attack(struct game *g, struct creature *thrower, struct item *missile, const struct item *launcher,
                    struct creature *target);

/* Wakes the target of any hostile act, and turns a peaceful one against the hero if the hero did it. */
void provoke(struct game *g, struct creature *attacker, struct creature *target);

/* What Strength, Dexterity and beginner's luck add to the accuracy of a swing. */
int deftness(const struct game *g, const struct creature *creature);

/* The first attack of its form that is delivered so, or NULL. */
const struct attack *attack_by(const struct creature *creature, enum delivery delivery);

/* Whether it has any attack that it could begin. */
bool can_attack(const struct creature *creature);

/* The attacks that a creature makes by dying. */
void death_throes(struct game *g, struct creature *victim);
