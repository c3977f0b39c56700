/* One blow, and the stages that it passes through. Private to rules/combat/. */
#pragma once

#include "world/state.h"

struct blow {
    struct creature *attacker; /* null for a missile that nobody threw */
    struct creature *target;
    const struct attack *attack;
    int earlier_blows; /* of the same action */
    struct item *weapon;
    const struct item *launcher;
    bool thrown;
};

/* accuracy.c: a blow hits if this is greater than its die. */
int accuracy(struct game *g, const struct blow *blow);
bool blow_hits(struct game *g, const struct blow *blow);

/* damage.c */
struct dice attack_dice(const struct creature *attacker, const struct attack *attack);
int roll_damage(struct game *g, const struct blow *blow);
/* Whether the weapon is used as it was meant to be, and not as an awkward club. */
bool is_proper_use(const struct blow *blow);

/* land.c: deals `amount` in the attack's way, and then what follows from it. */
void land(struct game *g, const struct blow *blow, int amount);

/* commentary.c */
void tell_of_hit(struct game *g, const struct blow *blow, int amount);
void tell_of_miss(struct game *g, const struct blow *blow);
