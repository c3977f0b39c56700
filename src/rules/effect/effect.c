/* Following a recipe: which of its steps apply, and the one function for each. */
#include "rules/combat/armor.h"
#include "rules/effect/handlers.h"
#include "sense/narrate.h"
#include "world/chance.h"

static effect_handler *const handlers[EFFECT_COUNT] = {
    [EFFECT_HURT] = effect_hurt,
    [EFFECT_HEAL] = effect_heal,
    [EFFECT_POISON] = effect_poison,
    [EFFECT_DRAIN_LEVEL] = effect_drain_level,
    [EFFECT_STICK] = effect_stick,
    [EFFECT_INFLICT] = effect_inflict,
    [EFFECT_CURE] = effect_cure,
    [EFFECT_TRANSFIX] = effect_transfix,
    [EFFECT_DAZZLE] = effect_dazzle,
    [EFFECT_STEAL_GOLD] = effect_steal_gold,
    [EFFECT_STEAL_ITEM] = effect_steal_item,
};

static struct circumstance_set circumstances_of(const struct game *g, const struct origin *origin, int blessing)
{
    static const enum circumstance by_blessing[] = {WHEN_CURSED, WHEN_UNCURSED, WHEN_BLESSED};
    struct circumstance_set circumstances = {0};
    set_add(circumstances, by_blessing[blessing + 1]);
    set_add(circumstances, origin->user && creature_has(g, origin->user, PROP_CONFUSION) ? WHEN_CONFUSED : WHEN_SOBER);
    return circumstances;
}

static bool step_fits(const struct recipe *step, struct circumstance_set circumstances)
{
    uint64_t now = circumstances.bits[0];
    return (!step->when.bits[0] || step->when.bits[0] & now) && !(step->unless.bits[0] & now);
}

static struct cause cause_from(struct game *g, const struct origin *origin)
{
    struct cause cause = {.by = origin->user, .what = origin->what};
    if (!cause.what && origin->item) {
        cause.what = item_as_killer(g, origin->item);
    }
    return cause;
}

static enum outcome apply_step(struct game *g, const struct effect *effect, struct creature *target)
{
    const struct origin *origin = effect->origin;
    if (origin->power && target != origin->user && saves_against(g, target, origin->power)) {
        narrate(g, "{Who} {resists}.", .who = target);
        return OUTCOME_RESISTED;
    }
    return handlers[effect->recipe->kind](g, effect, target);
}

enum outcome apply_recipe(struct game *g, const struct recipe *steps, int count, const struct origin *origin,
                          struct creature *target)
{
    if (count == 0) {
        return OUTCOME_NOTHING;
    }
    struct effect effect = {
        .origin = origin,
        .blessing = origin->item ? item_blessing(g, origin->item) : 0,
        .cause = cause_from(g, origin),
    };
    /* Settled beforehand, so that a step which confuses the user does not change the steps that follow. */
    struct circumstance_set circumstances = circumstances_of(g, origin, effect.blessing);
    enum outcome best = OUTCOME_NOTHING;
    for (const struct recipe *step = steps; step < steps + count && creature_present(target); step++) {
        if (step_fits(step, circumstances) && one_in(g, step->one_in)) {
            effect.recipe = step;
            effect.dice = dice_most(step->dice) ? step->dice : origin->dice;
            enum outcome outcome = apply_step(g, &effect, target);
            best = outcome > best ? outcome : best;
        }
    }
    return best;
}
