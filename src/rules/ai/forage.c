/* Going after things on the floor: loot, food and whatever a pet thinks the hero would like. */
#include "rules/ai/appraise.h"
#include "rules/ai/behaviors.h"
#include "rules/ai/diet.h"
#include "rules/ai/pet.h"
#include "rules/ai/step.h"
#include "rules/item/punishment.h"
#include "rules/terrain/arrive.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"

enum { SEARCH_RADIUS = 5, TOO_BUSY_WITHIN = 3, DELIVERY_RANGE = 2 };
/* A pet's chances are its eagerness in so many, and a little more to pick a thing up. */
enum { PICKUP_ODDS = 20, DROP_ODDS = 20, ERRAND_ODDS = 30, PICKUP_BONUS = 3 };
/* After a delivery it rests for these turns, divided by its eagerness. */
enum { LONGEST_REST = 30 };

typedef bool craving(const struct game *g, const struct creature *monster, const struct item *item);

static struct item *wanted_at(const struct game *g, const struct creature *monster, struct pos at, craving *wants)
{
    EACH (item, item, &cell_at(g, at)->pile) {
        if (wants(g, monster, item)) {
            return square_is(g, at, FOOTING_LIQUID) ? NULL : item;
        }
    }
    return NULL;
}

static bool can_get_at(const struct game *g, const struct creature *monster, struct pos at)
{
    return can_stand(g, monster, at) && !creature_at(g, at) && !cell_at(g, at)->trap && clear_line(g, monster->at, at);
}

/* Steps toward the nearest thing in view that it wants. */
static bool go_for(struct game *g, struct creature *monster, craving *wants)
{
    struct pos from = monster->at;
    struct pos goal = NOWHERE;
    unsigned first = square_index(pos_at(0, max(from.y - SEARCH_RADIUS, 0)));
    unsigned last = square_index(pos_at(MAP_WIDTH - 1, min(from.y + SEARCH_RADIUS, MAP_HEIGHT - 1)));
    for (unsigned word = first / 64; word <= last / 64; word++) {
        EACH_BIT (bit, g->level->piles.bits[word]) {
            struct pos at = square_numbered(64 * word + (unsigned)bit);
            bool nearer = distance(from, at) <= SEARCH_RADIUS &&
                          (!on_map(goal) || distance_squared(from, at) < distance_squared(from, goal));
            goal = nearer && wanted_at(g, monster, at, wants) && can_get_at(g, monster, at) ? at : goal;
        }
    }
    return on_map(goal) && step_nearer(g, monster, goal);
}

static void pick_up(struct game *g, struct creature *monster, struct item *item)
{
    narrate(g, "{Who} {picks} up {an item}.", .who = monster, .item = item);
    item_put_in_pack(g, item, monster);
}

static bool is_loot(const struct game *g, const struct creature *monster, const struct item *item)
{
    return !item->owner.id && !monster->account.trade && covets(g, monster, item) && can_carry(g, monster, item);
}

bool is_acquisitive(const struct creature *monster)
{
    return creature_is(monster, TRAIT_LIKES_GOLD) || creature_is(monster, TRAIT_LIKES_GEMS) ||
           creature_is(monster, TRAIT_COLLECTS) || creature_is(monster, TRAIT_LIKES_MAGIC) || uses_items(monster);
}

bool collect(struct game *g, struct creature *monster)
{
    if (!is_acquisitive(monster) || creature_is(monster, TRAIT_STATIONARY)) {
        return false;
    }
    struct item *loot = wanted_at(g, monster, monster->at, is_loot);
    if (loot) {
        pick_up(g, monster, loot);
        return true;
    }
    bool engaged = !monster->peaceful && distance(monster->at, monster->mind.quarry) <= TOO_BUSY_WITHIN;
    return !engaged && go_for(g, monster, is_loot);
}

static bool is_fodder(const struct game *g, const struct creature *monster, const struct item *item)
{
    if (creature_is(monster, TRAIT_SWEEPS)) {
        return object_of(item)->class != CLASS_ROCK && !is_fetter(g, item);
    }
    enum material material = object_material(g, item->kind);
    bool rusts = set_has(material_defs[material].suffers, EROSION_RUST);
    return is_metal(material) && !item_endures(item) && !is_fetter(g, item) &&
           (rusts || !creature_is(monster, TRAIT_IRON_EATER));
}

bool graze(struct game *g, struct creature *monster)
{
    struct item *item = wanted_at(g, monster, monster->at, is_fodder);
    if (!item) {
        return false;
    }
    bool digestible = !creature_is(monster, TRAIT_SWEEPS) || is_organic(object_material(g, item->kind));
    if (digestible && item->contents.count == 0 && !item_endures(item)) {
        devour(g, monster, item);
    } else {
        narrate(g, "{Who} {engulfs} {an item}.", .who = monster, .item = item);
        item_put_in_pack(g, item, monster);
    }
    return true;
}

static bool is_appetizing(const struct game *g, const struct creature *pet, const struct item *item)
{
    return taste_of(g, pet, item) >= (pet_is_hungry(g, pet) ? TASTE_TOLERABLE : TASTE_GOOD);
}

bool seek_food(struct game *g, struct creature *pet)
{
    struct item *food = wanted_at(g, pet, pet->at, is_appetizing);
    EACH (item, carried, &pet->pack) {
        food = !food && !carried->slot && is_appetizing(g, pet, carried) ? carried : food;
    }
    if (food) {
        devour(g, pet, food);
        return true;
    }
    return go_for(g, pet, is_appetizing);
}

static bool is_fetchable(const struct game *g, const struct creature *pet, const struct item *item)
{
    return item_blessing(g, item) >= 0 && item->kind != OBJECT_CORPSE && object_of(item)->class != CLASS_ROCK &&
           can_carry(g, pet, item);
}

/* What it carries for the hero, as against what it uses itself. */
static struct item *burden_of(const struct game *g, const struct creature *pet)
{
    EACH (item, item, &pet->pack) {
        if (!item->slot && !(uses_weapons(pet) && item == best_weapon(g, pet))) {
            return item;
        }
    }
    return NULL;
}

static bool deliver(struct game *g, struct creature *pet, struct item *item)
{
    if (distance(pet->at, g->you->at) > DELIVERY_RANGE || square_is(g, pet->at, FOOTING_LIQUID) ||
        !chance(g, pet->pet.eagerness + 1, DROP_ODDS)) {
        return false;
    }
    narrate(g, "{Who} {drops} {an item}.", .who = pet, .item = item);
    item_lands(g, item, pet->at);
    pet->pet.eagerness = max(pet->pet.eagerness - 1, 1);
    pet->pet.delivered_on = g->turn;
    return true;
}

bool fetch(struct game *g, struct creature *pet)
{
    struct item *item = burden_of(g, pet);
    if (item) {
        return deliver(g, pet, item);
    }
    if (pet->pet.delivered_on && (g->turn - pet->pet.delivered_on) * pet->pet.eagerness < LONGEST_REST) {
        return false;
    }
    item = wanted_at(g, pet, pet->at, is_fetchable);
    if (item && chance(g, pet->pet.eagerness + PICKUP_BONUS, PICKUP_ODDS)) {
        pick_up(g, pet, item);
        return true;
    }
    return distance(pet->at, g->you->at) <= SEARCH_RADIUS && chance(g, pet->pet.eagerness, ERRAND_ODDS) &&
           go_for(g, pet, is_fetchable);
}
