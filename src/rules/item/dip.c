/* Dipping: a potion's own recipe for it, or else alchemy by dat/alchemy.def. */
#include "rules/item/dip.h"

#include "rules/body/attributes.h"
#include "rules/body/changes.h"
#include "rules/body/status.h"
#include "rules/effect/effect.h"
#include "rules/item/call.h"
#include "rules/item/handle.h"
#include "rules/item/reshape.h"
#include "rules/item/shatter.h"
#include "rules/item/smash.h"
#include "rules/role/madness.h"
#include "rules/spawn/mkobj.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/stack.h"

enum { EXPLOSION_ODDS = 10, EXPLOSION_DIE = 10, EXPLOSION_RADIUS = 8 };

/* Of so many mixtures that have no recipe, these many give each result. The rest evaporate. */
enum { BOTCHES = 8, SICKLY_BOTCHES = 2, WATERY_BOTCHES = 1, RANDOM_BOTCHES = 1 };

static bool is_potion(const struct item *item)
{
    return object_of(item)->class == CLASS_POTION;
}

/* None if there is no recipe, or it fails. */
static enum object result_of(struct game *g, enum object a, enum object b)
{
    for (enum mixture mixture = MIXTURE_NONE + 1; mixture < MIXTURE_COUNT; mixture++) {
        const struct mixture_def *def = &mixture_defs[mixture];
        bool fits = (set_has(def->of, a) && set_has(def->with, b)) || (set_has(def->of, b) && set_has(def->with, a));
        if (fits && !(def->fails && one_in(g, def->fails))) {
            return def->results[random_below(g, def->gives_count)];
        }
    }
    return OBJECT_NONE;
}

static enum object botch(struct game *g, const struct item *stack)
{
    int lot = stack->diluted ? 0 : random_below(g, BOTCHES);
    if (lot < WATERY_BOTCHES) {
        return OBJECT_POTION_OF_WATER;
    }
    if (lot < WATERY_BOTCHES + SICKLY_BOTCHES) {
        return OBJECT_POTION_OF_SICKNESS;
    }
    return lot < WATERY_BOTCHES + SICKLY_BOTCHES + RANDOM_BOTCHES ? random_object(g, CLASS_POTION) : OBJECT_NONE;
}

static void blow_up(struct game *g, struct item *stack)
{
    narrate(g, "{heard}BOOM!  They explode!{else}They explode!");
    exercise(g, ATTRIBUTE_STRENGTH, false);
    make_noise(g, g->you->at, EXPLOSION_RADIUS);
    item_detach(g, stack);
    if (give_whiff(g, stack, g->you) == OUTCOME_NOTICED) {
        discover(g, stack);
    }
    item_destroy(g, stack);
    be_upset(g, g->you, UPSET_LOSS);
    harm(g, g->you, roll_die(g, EXPLOSION_DIE), (struct cause){.what = "an alchemic blast"});
}

static void transform(struct game *g, struct item *potions, enum object kind)
{
    reshape_item(g, potions, kind);
    potions->blessing = 0;
    potions->blessing_known = false;
}

static void mix(struct game *g, struct item *stack, struct item *potion)
{
    enum object added = potion->kind;
    narrate(g, "The potions mix...");
    item_use_up(g, potion);
    if (item_blessing(g, stack) < 0 || item_is(stack, QUALITY_VOLATILE) || stack->lit || one_in(g, EXPLOSION_ODDS)) {
        blow_up(g, stack);
        return;
    }
    enum object result = result_of(g, stack->kind, added);
    result = result ? result : botch(g, stack);
    bool sighted = !creature_has(g, g->you, PROP_BLINDNESS);
    if (!result) {
        narrate(g, sighted ? "The mixture glows brightly and evaporates." : "The mixture hisses away to nothing.");
        lose_to_mishap(g, stack);
        return;
    }
    transform(g, stack, result);
    stack->diluted = result != OBJECT_POTION_OF_WATER;
    if (sighted) {
        narrate(g, "The mixture settles into {an item}.", .item = stack);
    }
}

static bool neutralize(struct game *g, const struct item *catalyst, struct item *potions)
{
    enum object result = result_of(g, catalyst->kind, potions->kind);
    if (!result) {
        return false;
    }
    struct item *potion = stack_split(g, potions, 1);
    narrate(g, creature_has(g, g->you, PROP_BLINDNESS) ? "{The item} {fizzes}." : "{The item} {changes} color.",
            .item = potion, .regardless = true);
    transform(g, potion, result);
    potion->diluted &= result != OBJECT_POTION_OF_WATER;
    potion->blessing = (int8_t)(result == OBJECT_POTION_OF_WATER ? 0 : min(item_blessing(g, catalyst), 0));
    if (pack_has_room(g, potion)) {
        hero_receives(g, potion, "");
    } else {
        narrate(g, "You have no room for it, and set it down.");
        let_fall(g, g->you, potion);
    }
    return true;
}

static enum outcome steep(struct game *g, struct item *item, enum object liquid, struct item *potion)
{
    const struct object_def *def = &object_defs[liquid];
    struct origin origin = {.user = g->you, .item = potion};
    return is_inert(g, liquid) ? OUTCOME_NOTHING : apply_recipe_to_item(g, def->dips, def->dip_count, &origin, item);
}

static void settle_after_dip(struct game *g)
{
    if (creature_present(g->you)) {
        restack(g, &g->you->pack);
        settle_properties(g, g->you);
    }
}

void dip_in_potion(struct game *g, struct item *item, struct item *potion)
{
    examine(g, item);
    examine(g, potion);
    enum outcome outcome = steep(g, item, potion->kind, potion);
    if (outcome >= OUTCOME_UNNOTICED && item_present(potion)) {
        learn_from(g, potion, outcome);
        item_use_up(g, potion);
    } else if (outcome == OUTCOME_RESISTED) {
        narrate(g, "Nothing happens.");
    } else if (is_potion(item) && item->kind != potion->kind && !item_is(potion, QUALITY_SOLVENT)) {
        mix(g, item, potion);
    } else if (outcome == OUTCOME_NOTHING && (is_potion(item) || !neutralize(g, item, potion))) {
        narrate(g, "Interesting...");
    }
    settle_after_dip(g);
}

void dip_in_water(struct game *g, struct item *item)
{
    if (steep(g, item, OBJECT_POTION_OF_WATER, NULL) == OUTCOME_NOTHING) {
        narrate(g, "{Item} {gets} wet.", .item = item);
    }
    settle_after_dip(g);
}
