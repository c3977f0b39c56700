/* Effects: each is written once, and reached alike from a potion, a wand, a trap or a bite. */
#pragma once

#include "rules/body/harm.h"

/* Where an effect comes from. */
struct origin {
    struct creature *user;    /* who drank, read, zapped or struck; or NULL */
    struct item *item;        /* or NULL */
    const char *what;         /* for the tombstone: "a dart trap"; if null, the item or the user is named */
    struct pos at;            /* the square that it works on; if nowhere, the target's */
    enum direction direction; /* in which it was aimed */
    struct dice dice;         /* for steps that have none of their own, or no count */
    int power;                /* if not 0, a monster other than the user has a saving throw against this */
    int blessing;             /* if there is no item */
    int damage_bonus;
    int extra_dice;     /* for each step that rolls any */
    enum alignment god; /* who sends it, if one does */
    bool breaching;     /* steps go as if the target had neither magic resistance nor reflection */
    bool skilled;       /* the caster, in the school of the spell */
};

/* One step of a recipe, as its function gets it. */
struct effect {
    const struct recipe *recipe;
    const struct origin *origin;
    struct dice dice;
    int blessing; /* of the item: 1, 0 or -1 */
    bool halved;  /* by the target's saving throw */
    struct cause cause;
};

/* In rising order. What the hero noticed, they can tell the item by. A player who backs out has cancelled. */
enum outcome { OUTCOME_NOTHING, OUTCOME_CANCELLED, OUTCOME_RESISTED, OUTCOME_UNNOTICED, OUTCOME_NOTICED };

static inline enum outcome noticed_if(bool noticed)
{
    return noticed ? OUTCOME_NOTICED : OUTCOME_UNNOTICED;
}

static inline enum outcome best_outcome(enum outcome a, enum outcome b)
{
    return a > b ? a : b;
}

/* An effect has a function for each of these that it works on. The target is present. */
typedef enum outcome effect_handler(struct game *g, const struct effect *effect, struct creature *target);
typedef enum outcome square_handler(struct game *g, const struct effect *effect, struct pos at);
typedef enum outcome item_handler(struct game *g, const struct effect *effect, struct item *item);

/* Applies the steps that fit, in order, for as long as the target lasts. Returns the highest outcome. */
enum outcome apply_recipe(struct game *g, const struct recipe *steps, int count, const struct origin *origin,
                          struct creature *target);

/* The same, to a square and what lies there, but not to whoever stands there. */
enum outcome apply_recipe_at(struct game *g, const struct recipe *steps, int count, const struct origin *origin,
                             struct pos at);

/* The same, to one item wherever it is. */
enum outcome apply_recipe_to_item(struct game *g, const struct recipe *steps, int count, const struct origin *origin,
                                  struct item *item);

/* For any record of the data that has `effects`. */
#define apply_effects(g, def, origin, target) apply_recipe((g), (def)->effects, (def)->effect_count, (origin), (target))

/* Deals damage of an element, or with none plain damage, unless the target resists it. */
enum outcome hurt_with(struct game *g, struct creature *target, enum element element, int amount, struct cause cause);

bool is_of_sort(const struct game *g, const struct creature *creature, enum sort sort);
