/* Items: what they are and where they are. */
#pragma once

#include "client.h"

LIST_TYPE(item);
struct creature;

enum { PACK_LETTERS = 52, GOLD_LETTER = '$', OVERFLOW_LETTER = '#' };
/* The charges of a wand from which nothing can be wrested. */
enum { CANCELLED_WAND = -1 };
extern const char pack_letters[PACK_LETTERS + 1];

/* What goods were like when their owner last took stock; see rules/society/shop.h. */
#define TICKET_FIELDS(F) \
    F(NAME, object, kind) \
    F(NAME, species, species) \
    F(NUMBER, int, price) /* of one */ \
    F(NUMBER, int, charges) \
    F(NUMBER, int8_t, blessing) \
    F(NUMBER, int8_t, enchantment) \
    F(NUMBER, uint8_t, wear) \
    F(NUMBER, uint8_t, readings) \
    F(NUMBER, bool, lit) \
    F(NUMBER, bool, dear) /* it costs more while it is unidentified */
SAVED_STRUCT(ticket, TICKET_FIELDS);

/* Read an item's magic only through the accessors below; the fields are for those who change it. */
#define ITEM_FIELDS(F) \
    F(HANDLE, item, self) \
    F(NAME, object, kind) \
    F(NUMBER, int, count) \
    F(NAME, species, species)         /* of a corpse, statue, figurine, egg or tin */ \
    F(NAME, preparation, preparation) /* of a tin, if it is not left to chance */ \
    F(NUMBER, bool, laid_by_hero) \
    F(NUMBER, bool, was_pet)  /* a corpse that died tame */ \
    F(NUMBER, bool, historic) /* a statue */ \
    F(STRING, name) \
    F(NAME, deed, feat) /* that coming by this very one is */ \
    F(NAME, artifact, artifact) \
    F(NUMBER, bool, invoked)    /* its artifact's lasting power is on */ \
    F(NUMBER, int, rests_until) /* the turn before which it ignores invocation */ \
    F(NAME, spirit, ink)        /* the latest that was written into it, */ \
    F(NAME, spirit, old_ink)    /* and the one before, if it has room */ \
    F(NAME, item_place, place) \
    F(RECORD, pos, at)          /* if on the floor or buried */ \
    F(HANDLE, creature, holder) /* if carried */ \
    F(HANDLE, item, container)  /* if contained */ \
    F(HANDLE, creature, owner)  /* whoever would have to be paid for it */ \
    F(RECORD, ticket, ticket)   /* if it has an owner */ \
    F(NAME, custody, custody) \
    F(NAME, slot, slot) \
    F(NUMBER, char, letter) /* in the hero's pack, now or last time */ \
    F(LIST, item, contents) \
    F(NAME, species, inmate)    /* of a box: neither alive nor dead until somebody looks */ \
    F(NUMBER, int8_t, blessing) /* 1 blessed, -1 cursed */ \
    F(NUMBER, int8_t, enchantment) \
    F(NAME, brand, brand)         /* its object property, */ \
    F(NUMBER, bool, lesser_brand) /* and the grade of that */ \
    F(NUMBER, bool, living)       /* a weapon that strikes by itself */ \
    F(NUMBER, int, charges) \
    F(NUMBER, uint8_t, recharges) \
    F(NUMBER, uint8_t, erosion)   /* rust or burns, from 0 to 3 */ \
    F(NUMBER, uint8_t, corrosion) /* or rot, likewise */ \
    F(NUMBER, bool, erodeproof) \
    F(NUMBER, int8_t, waxing)     /* sides that the moon added to its dice */ \
    F(NUMBER, bool, bloodied)     /* it is feeding on its wielder */ \
    F(NUMBER, bool, single_shot)  /* an automatic gun that is set so */ \
    F(HANDLE, creature, armed_by) /* who started its fuse */ \
    F(NUMBER, bool, greased) \
    F(NUMBER, bool, diluted) \
    F(NUMBER, bool, poisoned) \
    F(NUMBER, bool, drugged) /* with sleep poison */ \
    F(NUMBER, bool, lifted)  /* a dreadful thing that will not stand being picked up again */ \
    F(NUMBER, int, weights)  /* added to an iron ball */ \
    F(NUMBER, bool, lit) \
    F(NUMBER, bool, locked) \
    F(NUMBER, bool, lock_broken) /* only magic will lock it again */ \
    F(NUMBER, bool, trapped) \
    F(NUMBER, uint8_t, candles) /* in its sockets, */ \
    F(NAME, object, shortest)   /* which all last as long as this one */ \
    F(NUMBER, bool, illusory) \
    F(NUMBER, int, eaten)                          /* nutrition already taken from it */ \
    F(NUMBER, int, studied)                        /* actions already spent on a book */ \
    F(NUMBER, uint8_t, readings)                   /* times that it has taught its spell */ \
    F(NUMBER, int, age)                            /* the turn on which a corpse died */ \
    F(NUMBER, int, tameness)                       /* that the remains of a pet would come back with */ \
    F(NUMBERS_BY, int, timers, timer, TIMER_COUNT) /* turns left; see world/timer.h */ \
    F(NUMBER, bool, seen)                          /* the hero has had a close look */ \
    F(NUMBER, bool, blessing_known) \
    F(NUMBER, bool, power_known) /* its enchantment, brand or charges, or what is in a tin or an egg */ \
    F(NUMBER, bool, proofing_known) \
    F(NUMBER, bool, authenticated) /* told from its double */ \
    F(NUMBER, bool, labeled)       /* a close look identifies it */ \
    F(NUMBER, bool, opened)        /* the hero has looked inside */ \
    F(NUMBER, bool, noticed)       /* the hero knows that it is in its container */ \
    F(NUMBER, bool, familiar)      /* the hero has stood over it, and not thrown it since */ \
    F(NUMBER, bool, thrown) \
    F(NUMBER, bool, dropped) \
    F(NUMBER, bool, just_taken)
SAVED_STRUCT(item, ITEM_FIELDS);

static inline const struct object_def *object_of(const struct item *item)
{
    return &object_defs[item->kind];
}

static inline bool item_is(const struct item *item, enum quality quality)
{
    return object_is(item->kind, quality);
}

static inline bool item_is_immutable(const struct item *item)
{
    return item_is(item, QUALITY_INDESTRUCTIBLE) || item_is(item, QUALITY_UNALTERABLE);
}

/* What ruins or transforms ordinary items leaves these alone. */
static inline bool item_endures(const struct item *item)
{
    return item->artifact || item_is_immutable(item);
}

/* False once it has been destroyed, or merged into another stack. */
static inline bool item_present(const struct item *item)
{
    return item->place != ITEM_DESTROYED;
}

/* The worse of its two kinds of erosion. */
static inline int item_wear(const struct item *item)
{
    return max(item->erosion, item->corrosion);
}

/* What its owner asks for it, or 0. */
static inline int64_t price_of_stack(const struct item *item)
{
    return (int64_t)item->ticket.price * item->count;
}
int64_t price_with_contents(const struct item *item);

/* One plain item, which is nowhere. It must be placed or destroyed before the action ends. */
NEVER_NULL struct item *item_new(struct game *g, enum object kind);
/* NULL if it is gone, or on another level. */
struct item *item_of(const struct game *g, struct item_ref ref);

/*
 * Each of these takes the item from wherever it was, and out of its slot. It may join a stack that is
 * already there, so carry on with what is returned.
 */
NEVER_NULL struct item *item_put_on_floor(struct game *g, struct item *item, struct pos at);
NEVER_NULL struct item *item_put_in_pack(struct game *g, struct item *item, struct creature *holder);
NEVER_NULL struct item *item_put_inside(struct game *g, struct item *item, struct item *container);
/* Under the floor, or in the rock. */
void item_bury(struct game *g, struct item *item, struct pos at);
/* Leaves it nowhere, as it is in flight. */
void item_detach(struct game *g, struct item *item);
/* With its contents. The memory lasts until the action ends. */
void item_destroy(struct game *g, struct item *item);
/* Destroys one of a stack. */
void item_use_up(struct game *g, struct item *item);

/* Puts a carried item in a slot, or with SLOT_NONE takes it out. Whatever was there is taken out. */
void item_set_slot(struct game *g, struct item *item, enum slot slot);

/* Who carries it, at any depth of bags; or NULL. */
struct creature *item_carrier(const struct game *g, const struct item *item);
struct pos item_pos(const struct game *g, const struct item *item);
/* Of the whole stack, with any contents. */
int item_weight(const struct game *g, const struct item *item);
int item_weight_without_gold(const struct game *g, const struct item *item);
/* To be called when an item's weight changes where it lies, which may be in a bag. */
void item_reweigh(struct game *g, const struct item *item);
/* Weighs the contents of the hero's fullest bag once, for as long as they stay as they are. */
void ballast_refresh(struct game *g);
bool ballast_is_right(const struct game *g);
/* What things of so much weight add to that of a container. */
int weight_within(const struct game *g, const struct item *container, int weight);
/* Of one whole one, before any of it is eaten. */
int item_nutrition(const struct item *item);
/* How far it shines, or darkens, while lit. */
int item_radius(const struct item *item);
/* The first item of a kind in a list, or NULL. */
struct item *find_item(const struct item_list *items, enum object kind);
/* How many of a kind a list holds, not counting what is in bags. */
int64_t count_items(const struct item_list *items, enum object kind);

/* Where magic fails, these are all zero, but for the charges of what never was magical. */
int item_blessing(const struct game *g, const struct item *item);
int item_enchantment(const struct game *g, const struct item *item);
int item_charges(const struct game *g, const struct item *item);
enum brand item_brand(const struct game *g, const struct item *item);
bool item_is_living(const struct game *g, const struct item *item);
/* The powers of its artifact. For any other item this is the empty record, and never null. */
NEVER_NULL const struct artifact_def *item_artifact(const struct game *g, const struct item *item);
/* The object whose work it does when applied: its own, unless it is an artifact that does another's. */
NEVER_NULL const struct object_def *applied_as(const struct game *g, const struct item *item);
/* False for NULL. */
bool item_has_power(const struct game *g, const struct item *item, enum power power);
/* Its artifact's power is spent or switched off, and it will ignore invocation for a while. */
void item_begin_rest(struct game *g, struct item *item);
/* What it does for its holder in the slot that it is in. */
struct property_set item_grants(const struct game *g, const struct item *item);

/* Whether it is in a slot where it is worn, rather than held or readied. */
static inline bool item_is_worn(const struct item *item)
{
    return item->slot > SLOT_QUIVER;
}
