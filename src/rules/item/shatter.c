/* Potions that break over someone or near the hero, and breakage inside containers. */
#include "rules/item/shatter.h"

#include "rules/body/changes.h"
#include "rules/combat/attack.h"
#include "rules/item/call.h"
#include "rules/item/erode.h"
#include "rules/item/use.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"

enum { SHARD_DIE = 2, GLANCING_ODDS = 5, BREAKAGE_ODDS = 3 };

static bool takes_in_vapor(const struct creature *creature)
{
    return creature_present(creature) &&
           !(creature_is(creature, TRAIT_BREATHLESS) && creature_is(creature, TRAIT_EYELESS));
}

enum outcome give_whiff(struct game *g, struct item *potion, struct creature *creature)
{
    const struct object_def *def = object_of(potion);
    if (!takes_in_vapor(creature) || is_inert(g, potion->kind)) {
        return OUTCOME_NOTHING;
    }
    return apply_recipe(g, def->vapors, def->vapor_count, &(struct origin){.item = potion}, creature);
}

static void cut(struct game *g, const struct origin *origin, struct creature *target)
{
    narrate(g, "The flask crashes on {who} and breaks into shards.", .who = target, .unseen = "{heard}Crash!");
    if (is_hero(g, target)) {
        harm(g, target, roll_die(g, SHARD_DIE), (struct cause){.by = origin->user, .what = "a thrown potion"});
    } else if (target->hp.now > 1 && !one_in(g, GLANCING_ODDS)) {
        harm(g, target, 1, (struct cause){.by = origin->user});
    }
}

static enum outcome splash(struct game *g, const struct origin *origin, struct creature *target)
{
    const struct object_def *def = object_of(origin->item);
    cut(g, origin, target);
    if (origin->user && !def->benign) {
        provoke(g, origin->user, target);
    }
    /* Where a potion has a vapor, that is all that the hero gets of it. */
    if ((is_hero(g, target) && def->vapor_count > 0) || is_inert(g, origin->item->kind)) {
        return OUTCOME_NOTHING;
    }
    enum outcome outcome = apply_recipe(g, def->splashes, def->splash_count, origin, target);
    return creature_present(target) && settle_properties(g, target) ? OUTCOME_NOTICED : outcome;
}

void shatter_potion(struct game *g, struct creature *thrower, struct item *potion, struct pos at,
                    struct creature *target)
{
    const struct object_def *def = object_of(potion);
    struct origin origin = {.user = thrower, .item = potion, .power = POTION_POWER};
    enum outcome outcome = OUTCOME_NOTHING;
    item_detach(g, potion);
    if (hero_sees(g, at)) {
        examine(g, potion);
    }
    if (target) {
        outcome = splash(g, &origin, target);
    } else {
        narrate(g, "{The item} {shatters}!", .item = potion, .at = at, .unseen = "You hear something shatter.");
    }
    if (!is_inert(g, potion->kind)) {
        outcome = best_outcome(outcome, apply_recipe_at(g, def->spills, def->spill_count, &origin, at));
    }
    bool near = distance(g->you->at, at) <= 1 && takes_in_vapor(g->you);
    if (near && def->vapor_count > 0) {
        narrate(g, creature_is(g->you, TRAIT_BREATHLESS) ? "Your eyes water." : "You smell a peculiar odor...");
        outcome = best_outcome(outcome, give_whiff(g, potion, g->you));
    }
    if (outcome == OUTCOME_NOTICED || near || (target && hero_sees(g, at))) {
        learn_from(g, potion, outcome);
    }
    item_destroy(g, potion);
}

void jolt_contents(struct game *g, struct item *container)
{
    if (item_is(container, QUALITY_LIGHTENING) && magic_works(g)) {
        return;
    }
    EACH (item, item, items_now(g, &container->contents)) {
        if (is_fragile(g, item) && one_in(g, BREAKAGE_ODDS)) {
            narrate(g, object_of(item)->class == CLASS_FOOD ? "You hear a muffled squelch."
                                                            : "You hear a muffled shatter.");
            item_use_up(g, item);
        }
    }
}
