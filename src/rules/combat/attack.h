/* The one pipeline by which anyone attacks anyone. */
#pragma once

#include "world/state.h"

/* A whole action's attacks on a creature within reach, with the target's passive answers. */
void attack(struct game *g, struct creature *attacker, struct creature *target);

/* How a single blow is struck. */
struct manner {
    enum attack_kind kind; /* a kick, or one of the attacker's own attacks */
    enum slot hand;        /* with what is in this */
    bool double_dice;
    bool drives_back; /* a kick may */
};

/* One blow, if the target is still there for it, with the passive answers. True if it hit. */
bool attack_once(struct game *g, struct creature *attacker, struct creature *target, struct manner manner);

/* Whether the target's answers to so many blows, or to being killed, could freeze or kill the attacker. */
bool reprisal_may_kill(const struct game *g, const struct creature *attacker, const struct creature *target, int blows);

/* Whether the hero's load makes a kick come to nothing. If so, they are told. */
bool load_spoils_kick(struct game *g);
/* One kick. */
void kick_creature(struct game *g, struct creature *attacker, struct creature *target);

/* A missile reaches a target. The thrower, or its launcher, may be null. Returns whether it hit. */
bool missile_attack(struct game *g, struct creature *thrower, struct item *missile, const struct item *launcher,
                    struct creature *target);

/* The target is pushed a square away, if it can be. */
void drive_back(struct game *g, const struct creature *pusher, struct creature *target);

/* Wakes the target of any hostile act, and turns a peaceful one against the hero if the hero did it. */
void provoke(struct game *g, struct creature *attacker, struct creature *target);

/* What a Dexterity of so much adds to the accuracy of a blow, a missile or a ray. */
int dexterity_to_hit(int dexterity);

/* What Strength, Dexterity and beginner's luck add to the accuracy of a swing. */
int deftness(const struct game *g, const struct creature *creature);

/* The first attack of its form that is delivered so, or NULL. */
const struct attack *attack_by(const struct creature *creature, enum delivery delivery);

/* Whether it has any attack that it could begin. */
bool can_attack(const struct creature *creature);

/* The attacks that a creature makes by dying. */
void death_throes(struct game *g, struct creature *victim);
