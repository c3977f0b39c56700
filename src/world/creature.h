/* Creatures. The hero is one of them. */
#pragma once

#include "content/character.h"
#include "world/item.h"

LIST_TYPE(creature);
LIST_TYPE(affliction);
LIST_TYPE(pos);
LIST_TYPE(debt);

enum { ACTION_COST = 12, TRAIL_LENGTH = 4, HIGHEST_MONSTER_LEVEL = 49 };

#define HEALTH_FIELDS(F) \
    F(NUMBER, int, now) \
    F(NUMBER, int, most)
SAVED_STRUCT(health, HEALTH_FIELDS);

enum { MOST_BEHAVIORS = 128 };

/* A cache of the behaviors that are open to a form in some situation, which rules/ai/act.c keeps. */
struct agenda {
    enum species form;
    unsigned situation;
    uint64_t bits[WORDS_FOR_BITS(MOST_BEHAVIORS)];
};

/* What a creature other than the hero has in mind. */
#define MIND_FIELDS(F) \
    F(RECORD, pos, quarry)               /* where it believes the hero is */ \
    F(NUMBER, bool, waiting)             /* in its place, for the hero to come */ \
    F(RECORDS, pos, trail, TRAIL_LENGTH) /* the squares it last stood on, latest first */ \
    F(NUMBER, int, melts_on)             /* the tick on which the floor that it is heating gives way, or 0 */ \
    F(NUMBER, int, churning)             /* actions until it is done with whoever it has swallowed */ \
    F(NUMBER, int, busy)                 /* actions that a meal or a change of armor will yet take */
SAVED_STRUCT(mind, MIND_FIELDS);

/* What matters only while a creature is tame. */
#define PET_FIELDS(F) \
    F(NUMBER, int, fed_until)    /* the turn on which it grows hungry */ \
    F(NUMBER, int, wasted)       /* maximum hit points lost to hunger, until it eats */ \
    F(NUMBER, int, eagerness)    /* to fetch */ \
    F(NUMBER, int, abuse)        /* blows from the hero */ \
    F(NUMBER, int, called_until) /* the turn up to which it answers a whistle */ \
    F(NUMBER, int, bidden_until) /* and up to which, after a real one, it would follow anywhere */ \
    F(HANDLE, item, leash) \
    F(NUMBER, bool, hired) \
    F(NUMBER, bool, wooed) /* won by a song */ \
    F(NAME, order, order) \
    F(HANDLE, creature, mark)    /* whom it is to attack */ \
    F(NUMBER, int, delivered_on) /* the turn on which it last dropped something */
SAVED_STRUCT(pet, PET_FIELDS);

/* What last gave a creature a status that kills. */
#define AFFLICTION_FIELDS(F) \
    F(NAME, status, status) \
    F(STRING, what) /* for the tombstone */ \
    F(HANDLE, creature, by)
SAVED_STRUCT(affliction, AFFLICTION_FIELDS);

/* A square of some level. */
#define POST_FIELDS(F) \
    F(NUMBER, int, place) \
    F(RECORD, pos, at)
SAVED_STRUCT(post, POST_FIELDS);

/* Goods that were used up before they were paid for. */
#define DEBT_FIELDS(F) \
    F(STRING, what) \
    F(NUMBER, int64_t, amount)
SAVED_STRUCT(debt, DEBT_FIELDS);

/* A shopkeeper's dealings with the hero. What is owed for goods in the pack follows from who owns them. */
#define ACCOUNT_FIELDS(F) \
    F(NAME, trade, trade) /* none, if it is no shopkeeper */ \
    F(LIST, debt, debts) \
    F(NUMBER, int64_t, fees) /* for the use of goods, and for gold taken from the floor */ \
    F(NUMBER, int64_t, credit) \
    F(NUMBER, int64_t, stolen) /* and not yet made good */ \
    F(NUMBER, bool, acquainted) \
    F(NUMBER, bool, patronized) /* the hero has bought or sold something */ \
    F(NUMBER, bool, cautioned)  /* for holding too much at once */ \
    F(NUMBER, bool, banned)     /* the hero, for good */ \
    F(NUMBER, bool, visiting)   /* the hero is in the shop, */ \
    F(NUMBER, bool, reminded)   /* and has been asked to pay before leaving */ \
    F(NUMBER, bool, at_odds)    /* it has been angered, and not yet appeased, */ \
    F(NUMBER, bool, robbed)     /* and that by a robbery */ \
    F(NUMBER, bool, gouging)    /* it has ever been angered */
SAVED_STRUCT(account, ACCOUNT_FIELDS);

#define CREATURE_FIELDS(F) \
    F(HANDLE, creature, self) \
    F(NAME, species, species)     /* what it truly is */ \
    F(NAME, species, form)        /* what it is now */ \
    F(NAME, species, lycanthropy) /* the beast that it is apt to turn into */ \
    F(NAME, species, semblance)   /* what it passes for, until it is struck */ \
    F(NAME, species, delusion)    /* what a mad hero takes it for, until it hits or is hit */ \
    F(NAME, role, role) \
    F(NAME, race, race) \
    F(NAME, lineage, lineage) \
    F(NAME, object, chosen_weapon) \
    F(NAME, gender, gender) \
    F(NAME, alignment, alignment) \
    F(NAME, alignment, own_alignment) /* put by while something reverses it */ \
    F(STRING, name) \
    F(RECORD, pos, at)            /* change it only through world/position.h */ \
    F(RECORD, pos, came_from)     /* where it was before that */ \
    F(LIST, pos, tail)            /* further squares that a long body fills, nearest first */ \
    F(NUMBER, int, tail_grows_in) /* turns */ \
    F(HANDLE, creature, host)     /* its rider or its engulfer, whose square it shares */ \
    F(NAME, bond, bond) \
    F(HANDLE, creature, held_by) \
    F(NUMBER, int, trapped)     /* tries left to get out of the trap that it is in */ \
    F(NUMBER, int, destination) /* the place that it is leaving for, or 0 */ \
    F(NAME, arrival, arrival)   /* and where it will turn up there */ \
    F(NUMBER, int, origin)      /* and the place that it set out from */ \
    F(NUMBER, int, level) \
    F(RECORD, health, hp)     /* of the present form */ \
    F(RECORD, health, own_hp) /* of its true form, put by while it has another */ \
    F(RECORD, health, energy) \
    F(NUMBER, int, movement) /* points banked toward the next action */ \
    F(NUMBER, bool, peaceful) \
    F(NUMBER, int, tameness) \
    F(NUMBER, bool, dozing) /* asleep until something wakes it */ \
    F(NUMBER, bool, cancelled) \
    F(NUMBER, bool, illusory) \
    F(NUMBER, bool, prime)                          /* it is sure to leave what its kind only may */ \
    F(NUMBER, bool, emissary)                       /* sent by a god */ \
    F(NUMBER, bool, ordained)                       /* a priest by right, and not by summoning or revival */ \
    F(NUMBER, bool, affronted)                      /* the hero has angered it at some time */ \
    F(NUMBER, int, bewildering)                     /* blows that will yet confuse their target */ \
    F(NUMBER, int, ward)                            /* points of armor from a spell */ \
    F(NUMBERS_BY, int, bonuses, bonus, BONUS_COUNT) /* that it has without wearing anything */ \
    F(NUMBER, bool, two_weapons)                    /* it fights with its alternate weapon too */ \
    F(SET, spirit, spirits)                         /* that are bound to it */ \
    F(SET, property, intrinsics) \
    F(SET, property, forfeits)                         /* gifts of its race or role that it has lost */ \
    F(SET, property, settled)                          /* as rules/body/changes.c last saw them */ \
    F(NUMBERS_BY, int, statuses, status, STATUS_COUNT) /* turns left; see rules/body/status.h */ \
    F(LIST, affliction, afflictions) \
    F(LIST, item, pack) \
    F(RECORD, mind, mind) \
    F(RECORD, pet, pet) \
    F(RECORD, post, post)   /* its place in the room that it keeps; see world/room.h */ \
    F(RECORD, post, shrine) /* the altar that it attends */ \
    F(RECORD, account, account) \
    F(SET, trap, known_traps) \
    F(NUMBER, bool, rescued)   /* from a trap, by the hero */ \
    F(NUMBER, bool, liberated) /* from shackles, likewise */ \
    F(NUMBER, bool, hiding)    /* under an item or on the ceiling, where no eye finds it */ \
    F(NAME, object, guise)     /* what a mimic that is hiding looks like: this, */ \
    F(NAME, terrain, facade)   /* or else this */ \
    F(NUMBER, bool, in_view)   /* as a threat, when the hero last looked */ \
    F(NUMBER, bool, beheld)    /* by a mad hero, likewise */ \
    F(NUMBER, bool, once_tame) \
    F(NUMBER, bool, drew_blood) /* it has hurt the hero */ \
    F(NUMBER, bool, dead) \
    F(DERIVED, bool just_arrived) /* during a change of level: it is going with the hero */ \
    F(DERIVED, bool any_status)   /* it has one; kept with its properties */ \
    F(DERIVED, struct agenda agenda) \
    F(SET, property, properties) /* a cache, saved for the sake of a traveler, who needs it to find a square */
SAVED_STRUCT(creature, CREATURE_FIELDS);

static inline const struct species_def *form_of(const struct creature *creature)
{
    return &species_defs[creature->form];
}

static inline bool creature_is(const struct creature *creature, enum trait trait)
{
    return species_is(creature->form, trait);
}

static inline bool in_own_form(const struct creature *creature)
{
    return creature->form == creature->species;
}

/* Whether there is nothing about its body to get a grip on. */
static inline bool is_formless(const struct creature *creature)
{
    return creature_is(creature, TRAIT_AMORPHOUS) || creature_is(creature, TRAIT_UNSOLID);
}

static inline bool is_unliving(const struct creature *creature)
{
    return creature_is(creature, TRAIT_UNDEAD) || creature_is(creature, TRAIT_LIFELESS);
}

static inline bool is_evil(const struct creature *creature)
{
    return creature_is(creature, TRAIT_UNDEAD) || creature_is(creature, TRAIT_DEMON);
}

static inline struct character character_of(const struct creature *creature)
{
    return (struct character){creature->role, creature->race, creature->gender, creature->alignment};
}

/* Its race while it is in its own shape, and otherwise the empty one. */
static inline const struct race_def *bodily_race(const struct creature *creature)
{
    return &race_defs[in_own_form(creature) ? creature->race : RACE_NONE];
}

/* Whether it has come into the gift of its lineage. */
static inline bool has_dragon_gift(const struct creature *creature)
{
    enum { GIFT_LEVEL = 15 };
    return creature->lineage && creature->level >= GIFT_LEVEL;
}

static inline bool is_covetous(const struct creature *creature)
{
    return form_of(creature)->covets.bits[0] != 0;
}

/* Whether it is armor that has merged with the body of its wearer. */
static inline bool is_embedded(const struct creature *wearer, const struct item *item)
{
    return item->slot == SLOT_SUIT && object_of(item)->hide_of == wearer->form;
}

/* False for the dead and the departing. Whatever has several steps checks this between them. */
static inline bool creature_present(const struct creature *creature)
{
    return !creature->dead && !creature->destination;
}

/* A bare creature of this level, with one hit point. It must be placed before the action ends. */
NEVER_NULL struct creature *creature_new(struct game *g, enum species species);
/* NULL unless it is present on this level. */
struct creature *creature_of(const struct game *g, struct creature_ref ref);

/* Takes a monster out of the game, with all that it carries but the indestructible. The memory lasts until the action
 * ends. */
void creature_remove(struct game *g, struct creature *creature);
/*
 * Sends a creature to another place. The loop makes the move when the action ends. An illusion only vanishes, and a
 * monster that goes without the hero leaves behind what the game cannot be won without.
 */
void creature_depart(struct game *g, struct creature *creature, int place, enum arrival arrival);

/* Changes the form, which has its own hit points; its true species gets back those it had. */
void creature_set_form(struct game *g, struct creature *creature, enum species form, int hp);

/* The item in a slot, or NULL. */
static inline struct item *equipped(const struct creature *creature, enum slot slot)
{
    EACH (item, item, &creature->pack) {
        if (item->slot == slot) {
            return item;
        }
    }
    return NULL;
}

/* Whether there is an item of this quality in the slot. */
static inline bool equipped_with(const struct creature *creature, enum slot slot, enum quality quality)
{
    const struct item *item = equipped(creature, slot);
    return item && item_is(item, quality);
}

/* The real one, and not in a bag. */
static inline bool bears_amulet(const struct creature *creature)
{
    return find_item(&creature->pack, OBJECT_AMULET_OF_YENDOR);
}

/* The leash by which the hero holds a pet, and the pet at the end of a leash; or NULL. */
struct item *leash_of(const struct game *g, const struct creature *pet);
struct creature *leashed_by(const struct game *g, const struct item *leash);
