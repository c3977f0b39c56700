/* The missile's part: where it goes, whom it meets and whether it survives. */
#include "rules/item/flight.h"

#include "rules/ai/pet.h"
#include "rules/ai/unicorn.h"
#include "rules/body/attributes.h"
#include "rules/body/harm.h"
#include "rules/combat/attack.h"
#include "rules/faith/conscience.h"
#include "rules/faith/luck.h"
#include "rules/item/erode.h"
#include "rules/item/handle.h"
#include "rules/item/shatter.h"
#include "rules/item/smash.h"
#include "rules/item/throw.h"
#include "rules/role/hunter.h"
#include "rules/role/monk.h"
#include "rules/society/shop.h"
#include "rules/terrain/arrive.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/position.h"

enum {
    SURVIVAL_ODDS = 100, /* of a fragile thing */
    POTION_AIM_DIE = 25, /* against Dexterity */
    CATCH_DIE = 20,      /* likewise */
    SLIM_WEIGHT = 10,    /* and so fits between bars */
    LOOP_LENGTH = 10,
    RETURN_FAILURE_ODDS = 100,
    BRUISE_DIE = 4,
    MULCH_BASE = 3,
    STURDY_MULCH_ODDS = 4
};

/* True if it is gone. */
static bool breaks_at(struct game *g, struct creature *thrower, struct item *item, struct pos at)
{
    if (!is_fragile(g, item) || one_in(g, SURVIVAL_ODDS)) {
        return false;
    }
    if (object_of(item)->class == CLASS_POTION) {
        shatter_potion(g, thrower, item, at, NULL);
    } else if (object_of(item)->class == CLASS_FOOD) {
        narrate(g, "Splat!", .at = at);
    } else {
        narrate(g, "{The item} {shatters} into a thousand pieces!", .item = item, .at = at,
                .unseen = "You hear something shatter.");
    }
    smash(g, thrower, item);
    return true;
}

void item_falls(struct game *g, struct creature *thrower, struct item *item, struct pos at)
{
    if (square_is(g, at, FOOTING_LIQUID)) {
        item_lands(g, item, at);
    } else if (!breaks_at(g, thrower, item, at)) {
        jolt_contents(g, item);
        item_lands(g, item, at);
    }
}

static bool mulches(struct game *g, const struct item *missile)
{
    if (!item_is(missile, QUALITY_MISSILE) && object_of(missile)->use != USE_AMMO) {
        return false;
    }
    int frailty = MULCH_BASE + item_wear(missile) - item_enchantment(g, missile);
    bool broken = frailty > 1 ? !one_in(g, frailty) : one_in(g, STURDY_MULCH_ODDS);
    return broken && !(item_blessing(g, missile) > 0 && luck_roll(g, STURDY_MULCH_ODDS) == 0);
}

static bool rolls_under_dexterity(struct game *g, const struct creature *creature, int die)
{
    return roll_die(g, die) <= attribute_of(g, creature, ATTRIBUTE_DEXTERITY);
}

/* Food, gems and gold are offerings rather than weapons. True if the missile was dealt with as one. */
static bool is_offered(struct game *g, const struct flight *flight, struct creature *target)
{
    struct item *missile = flight->missile;
    if (is_hero(g, target) || !flight->thrower) {
        return false;
    }
    if (object_of(missile)->class == CLASS_FOOD) {
        return offer_food(g, flight->thrower, target, missile) || target->tameness > 0;
    }
    if (!flight->launcher && offer_gem(g, flight->thrower, target, missile)) {
        return true;
    }
    if (missile->kind != OBJECT_GOLD_PIECE) {
        return false;
    }
    if (is_hero(g, flight->thrower) && keeper_catches(g, target, missile)) {
        return true;
    }
    if (creature_is(target, TRAIT_LIKES_GOLD) && !creature_has(g, target, PROP_HELPLESSNESS)) {
        narrate(g, "{Who} {catches} the gold.", .who = target);
        item_put_in_pack(g, missile, target);
    } else {
        narrate(g, "{Who} {ignores} the gold.", .who = target);
    }
    return true;
}

/* True if the missile goes no further. */
static bool meet(struct game *g, const struct flight *flight, struct creature *target)
{
    struct item *missile = flight->missile;
    if (is_offered(g, flight, target)) {
        return true;
    }
    if (object_of(missile)->class == CLASS_POTION) {
        if (flight->thrower && !rolls_under_dexterity(g, flight->thrower, POTION_AIM_DIE)) {
            narrate(g, "{The item} {misses} {whom}.", .item = missile, .whom = target);
            return false;
        }
        shatter_potion(g, flight->thrower, missile, flight->at, target);
        item_destroy(g, missile);
        return true;
    }
    /* A volley is one deed, and a shot in the dark is none. */
    if (is_hero(g, flight->thrower) && !flight->follows && hero_perceives(g, target)) {
        answer_for_blow(g, flight->thrower, target);
    }
    bool hit = missile_attack(g, flight->thrower, missile, flight->launcher, target);
    if (hit && flight->launcher) {
        open_guard(g, flight->thrower, missile, flight->launcher, target);
    }
    if (hit && item_present(missile) && !has_sleight_with(g, flight->thrower, missile) && mulches(g, missile)) {
        item_destroy(g, missile);
    }
    return hit;
}

static bool comes_home(struct game *g, const struct flight *flight)
{
    struct creature *thrower = flight->thrower;
    if (!creature_has(g, thrower, PROP_FUMBLING) && rolls_under_dexterity(g, thrower, CATCH_DIE)) {
        narrate(g, "{Who} skillfully {catches} {the item}.", .who = thrower, .item = flight->missile);
        item_put_in_pack(g, flight->missile, thrower);
    } else {
        missile_attack(g, NULL, flight->missile, NULL, thrower);
    }
    return true;
}

static bool is_slim(const struct game *g, const struct item *item)
{
    const struct object_def *def = object_of(item);
    return def->use == USE_AMMO || def->skill == SKILL_SPEAR || item->kind == OBJECT_GOLD_PIECE ||
           item_weight(g, item) <= SLIM_WEIGHT;
}

/* One square further. True if the flight ends. */
static bool advance(struct game *g, struct flight *flight, enum direction direction)
{
    struct pos next = step_toward(flight->at, direction);
    if (is_airtight(g, next)) {
        return true;
    }
    if (square_is(g, next, FOOTING_BARRED) && !is_slim(g, flight->missile)) {
        narrate(g, "Clonk!", .at = next);
        return true;
    }
    flight->at = next;
    if (hero_sees(g, next)) {
        examine(g, flight->missile);
    }
    flash(g, next, object_glyph(g, flight->missile->kind, flight->missile->species), false);
    struct creature *target = creature_at(g, next);
    if (!target) {
        return square_is(g, next, FOOTING_DRAINING);
    }
    if (target == flight->thrower) {
        return item_is(flight->missile, QUALITY_LOOPS) && comes_home(g, flight);
    }
    /* What the hero throws falls where it misses, which spares the pet beyond. */
    return meet(g, flight, target) || is_hero(g, flight->thrower);
}

static bool is_impaired(const struct game *g, const struct creature *creature)
{
    static const enum property impairments[] = {PROP_BLINDNESS, PROP_CONFUSION, PROP_STUNNING, PROP_HALLUCINATION,
                                                PROP_FUMBLING};
    for (int i = 0; i < COUNT_OF(impairments); i++) {
        if (creature_has(g, creature, impairments[i])) {
            return true;
        }
    }
    return false;
}

static void fly_back(struct game *g, const struct flight *flight)
{
    struct creature *thrower = flight->thrower;
    struct item *missile = flight->missile;
    if (!is_impaired(g, thrower) && !one_in(g, RETURN_FAILURE_ODDS)) {
        narrate(g, "{The item} {returns} to {who's} {hand}!", .who = thrower, .item = missile);
        item_set_slot(g, item_put_in_pack(g, missile, thrower), SLOT_WEAPON);
        return;
    }
    bool bruises = one_in(g, 2);
    narrate(g,
            bruises ? "{The item} {flies} back, and {hits} {who}!"
                    : "{The item} {returns}, and {lands} at {who's} {feet}.",
            .who = thrower, .item = missile);
    let_fall(g, thrower, missile);
    if (bruises) {
        harm(g, thrower, roll_die(g, BRUISE_DIE), (struct cause){.what = item_as_killer(g, missile)});
    }
}

/* True if that leaves nothing to fall. */
static bool end_flight(struct game *g, const struct flight *flight)
{
    if (flight->missile->place != ITEM_NONE) {
        return true;
    }
    if (flight->launcher && item_is(flight->missile, QUALITY_SPENT)) {
        item_destroy(g, flight->missile);
    } else if (flight->returns && creature_present(flight->thrower) && !one_in(g, RETURN_FAILURE_ODDS)) {
        fly_back(g, flight);
    }
    return flight->missile->place != ITEM_NONE;
}

void fly(struct game *g, struct flight *flight, enum direction direction, int range)
{
    bool loops = item_is(flight->missile, QUALITY_LOOPS);
    for (int step = 0; step < (loops ? LOOP_LENGTH : range) && !advance(g, flight, direction); step++) {
        if (loops && step % (LOOP_LENGTH / 2) != 0) {
            direction = direction_turned(direction, -1);
        }
    }
    flash_end(g);
    if (!end_flight(g, flight)) {
        item_falls(g, flight->thrower, flight->missile, flight->at);
    }
}

void fly_inside(struct game *g, struct flight *flight, struct creature *engulfer)
{
    meet(g, flight, engulfer);
    if (end_flight(g, flight)) {
        return;
    }
    if (creature_present(engulfer)) {
        item_put_in_pack(g, flight->missile, engulfer);
    } else {
        item_falls(g, flight->thrower, flight->missile, flight->at);
    }
}
