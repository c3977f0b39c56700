/* One blow, and the stages that it passes through. Other rules use rules/combat/attack.h. */
#pragma once

#include "world/state.h"

struct blow {
    struct creature *attacker; /* null for a missile that nobody threw */
    struct creature *target;
    const struct attack *attack;
    int earlier_blows; /* of the same action */
    int flurry;        /* how many of those were with the same weapon */
    struct item *weapon;
    const struct item *launcher;
    bool thrown;
    bool cramped; /* the hero is on foot, and too close for a polearm */
    bool paired;  /* the attacker has a weapon in each hand */
    bool perfect; /* it cannot miss, and the weapon's dice show their most */
    bool double_dice;
};

struct attacks {
    const struct attack *list;
    int count;
};

/* attack.c: those of its form, or a person's one blow. */
struct attacks attacks_of(const struct creature *creature);

/* One blow that owes nothing to the attacker's own dice, and draws no passive answer. True if it hit. */
bool strike_with(struct game *g, struct creature *attacker, struct item *weapon, struct creature *target);

static inline enum delivery delivery_of(const struct attack *attack)
{
    return attack_kind_defs[attack->kind].delivery;
}

/* accuracy.c: a blow hits if this is greater than its die. */
int accuracy(struct game *g, const struct blow *blow);
/* What the die shows, or 0 for a miss. */
int roll_to_hit(struct game *g, const struct blow *blow);

static inline bool blow_hits(struct game *g, const struct blow *blow)
{
    return roll_to_hit(g, blow) > 0;
}

/* damage.c */
struct dice attack_dice(const struct creature *attacker, const struct attack *attack);
int roll_damage(struct game *g, const struct blow *blow);
/* The part of that which is the weapon's own: its dice and its enchantment. */
int roll_weapon_dice(struct game *g, const struct blow *blow);
bool is_silver_bane(const struct game *g, const struct item *item, const struct creature *target);
/* Whether its target is proof against every edge that it has. */
bool is_shrugged_off(const struct blow *blow);
/* Whether the weapon is used as it was meant to be, and not as an awkward club. */
bool is_proper_use(const struct blow *blow);

/* legends.c: what an artifact adds to a blow's accuracy, and to the `amount` that its weapon has rolled. */
int artifact_accuracy(struct game *g, const struct blow *blow);
int artifact_damage(struct game *g, const struct blow *blow, int amount);
/* Works its powers on a hit made with this `die`. They may change the amount, or kill. True if it told of the hit. */
bool artifact_strikes(struct game *g, const struct blow *blow, int die, int *amount);

/* brand.c: after a hit with a weapon, works its object property and its launcher's. */
void brands_strike(struct game *g, const struct blow *blow);
/* sweep.c: after a swing at a square, a sweeping weapon strikes the enemies on either side of that. */
void sweep(struct game *g, const struct blow *blow, struct pos aimed_at);
/* mirror.c: an image of what the hero wields, which is nowhere; or NULL. */
struct item *mirrored_weapon(struct game *g, const struct creature *attacker);

/* prowess.c: what calling, spirit and leadership add to a blow's accuracy, and to its damage. */
int prowess_to_hit(const struct game *g, const struct blow *blow);
int prowess_damage(struct game *g, const struct blow *blow);
/* After a hit made with this `die`: a heavy one may shatter the weapon of its target. */
void sunder(struct game *g, const struct blow *blow, int die);
/* After a hit or a miss: practice for whoever holds the shield, or has trained the beast. */
void learn_from_blow(struct game *g, const struct blow *blow, bool was_hit);

/* land.c: deals `amount` in the attack's way, and then what follows from it. True if the target felt the amount. */
bool land(struct game *g, const struct blow *blow, int amount);

/* aftermath.c: if the weapon is a potion, it breaks in place of the blow, and this returns true. */
bool smash_flask(struct game *g, const struct blow *blow);
/* After a hit: poison on the missile, or a charm on the hands. */
void pass_on(struct game *g, const struct blow *blow);

/* passive.c: what the target of a melee blow does to the attacker by being what it is. */
void answer_passively(struct game *g, const struct blow *blow, bool was_hit);

/* hold.c: `has_opening` if the two attacks before it hit. These two return whether the attack landed. */
bool hug(struct game *g, const struct blow *blow, bool has_opening);
/* gaze.c */
bool gaze_with(struct game *g, const struct blow *blow);

/* explode.c: the attacker is spent. */
void explode_at(struct game *g, struct creature *attacker, const struct attack *attack, struct creature *target);

/* hex.c: true if a spell was cast. */
bool cast_at(struct game *g, const struct blow *blow);

/* engulf.c: the whole of such an attack, on a target outside or in. */
void engulf(struct game *g, const struct blow *blow);
/* cleave.c: a hit that finds nothing solid is told of, and does nothing. One that does may divide a survivor. */
bool passes_through(struct game *g, const struct blow *blow);
void cleave(struct game *g, const struct blow *blow);

/* joust.c: a hit is a joust if `damage`, which is extra, is not 0. The rest follows once it has landed. */
struct joust {
    int damage;
    bool shatters;
};
struct joust roll_joust(struct game *g, const struct blow *blow);
void follow_through(struct game *g, const struct blow *blow, struct joust joust);

/* kick.c: a nimble target may block or dodge, and one that is hit by a martial artist may be driven back. */
bool kicks_martially(const struct game *g, const struct creature *kicker);
bool evades_kick(struct game *g, const struct blow *blow);
void send_reeling(struct game *g, const struct blow *blow);

/* commentary.c */
void tell_of_hit(struct game *g, const struct blow *blow, int amount);
void tell_of_miss(struct game *g, const struct blow *blow);
