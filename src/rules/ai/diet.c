/* What monsters eat, and what it does for them. */
#include "rules/ai/diet.h"

#include "rules/body/status.h"
#include "rules/body/stoning.h"
#include "rules/effect/effect.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/stack.h"

enum { FRESH_FOR = 50, MOST_TAMENESS = 20, CORPSE_MEAL = 3, WEIGHT_PER_BITE = 64 };

static bool would_stiffen(const struct game *g, const struct creature *monster, const struct item *food)
{
    return has_stony_flesh(food->species) && !creature_has(g, monster, PROP_STONE_RESISTANCE);
}

static bool is_wholesome(const struct game *g, const struct creature *monster, const struct item *corpse)
{
    bool stale = !species_is(corpse->species, TRAIT_KEEPS) && g->turn - corpse->age > FRESH_FOR;
    bool poisons = species_is(corpse->species, TRAIT_POISONOUS) && !creature_has(g, monster, PROP_POISON_RESISTANCE);
    bool burns = species_is(corpse->species, TRAIT_ACIDIC) && !creature_has(g, monster, PROP_ACID_RESISTANCE);
    return !stale && !poisons && !burns;
}

enum taste taste_of(const struct game *g, const struct creature *monster, const struct item *item)
{
    if (item_endures(item) || (would_stiffen(g, monster, item) && object_of(item)->class == CLASS_FOOD)) {
        return TASTE_INEDIBLE;
    }
    if (item->kind == OBJECT_CORPSE) {
        enum trait eater = species_is(item->species, TRAIT_MEATLESS) ? TRAIT_HERBIVORE : TRAIT_CARNIVORE;
        return creature_is(monster, eater) && is_wholesome(g, monster, item) ? TASTE_GOOD : TASTE_INEDIBLE;
    }
    if (creature_is(monster, TRAIT_METALLIVORE) && is_metal(object_material(g, item->kind))) {
        return TASTE_GOOD;
    }
    enum taste taste = TASTE_INEDIBLE;
    for (enum diet diet = DIET_NONE + 1; diet != DIET_COUNT; diet++) {
        const struct diet_def *def = &diet_defs[diet];
        if (creature_is(monster, def->of) && set_has(def->prizes, item->kind)) {
            return TASTE_TREAT;
        }
        taste = creature_is(monster, def->of) && set_has(def->accepts, item->kind) ? TASTE_TOLERABLE : taste;
    }
    return taste;
}

static int nutrition_in(const struct game *g, const struct item *food)
{
    if (food->kind == OBJECT_CORPSE) {
        return species_defs[food->species].nutrition - food->eaten;
    }
    return object_of(food)->class == CLASS_FOOD ? object_of(food)->nutrition - food->eaten : item_weight(g, food);
}

static void feed_pet(struct game *g, struct creature *pet, int nutrition)
{
    static const int thrift[SIZE_COUNT] = {
        [SIZE_TINY] = 8, [SIZE_SMALL] = 6, [SIZE_MEDIUM] = 5, [SIZE_LARGE] = 4, [SIZE_HUGE] = 3, [SIZE_GIGANTIC] = 2,
    };
    pet->pet.fed_until = max(pet->pet.fed_until, g->turn) + nutrition * thrift[form_of(pet)->size];
    pet->tameness = min(pet->tameness + 1, MOST_TAMENESS);
    pet->hp.most += pet->pet.wasted;
    pet->pet.wasted = 0;
    status_set(g, pet, STATUS_CONFUSED, 0);
}

void devour(struct game *g, struct creature *monster, struct item *food)
{
    struct item *portion = stack_split(g, food, food->kind == OBJECT_GOLD_PIECE ? food->count : 1);
    narrate(g, "{Who} {eats} {an item}.", .who = monster, .item = portion);
    bool corpse = portion->kind == OBJECT_CORPSE;
    monster->mind.busy = corpse ? CORPSE_MEAL + item_weight(g, portion) / WEIGHT_PER_BITE : object_of(portion)->delay;
    if (monster->tameness) {
        feed_pet(g, monster, nutrition_in(g, portion));
    }
    enum species flesh = corpse ? portion->species : SPECIES_NONE;
    item_destroy(g, portion);
    apply_effects(g, &species_defs[flesh], (&(struct origin){.user = monster}), monster);
}
