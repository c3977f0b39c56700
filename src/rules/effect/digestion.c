/* Effects that mostly come of eating. */
#include "rules/body/attributes.h"
#include "rules/body/hunger.h"
#include "rules/body/status.h"
#include "rules/effect/handlers.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum outcome effect_strengthen(struct game *g, const struct effect *effect, struct creature *target)
{
    return noticed_if(change_attribute(g, target, effect->recipe->attribute, roll(g, effect->dice)));
}

enum outcome effect_ease(struct game *g, const struct effect *effect, struct creature *target)
{
    enum status status = effect->recipe->status;
    status_set(g, target, status, min(target->statuses[status], effect->recipe->amount));
    return OUTCOME_UNNOTICED;
}

enum outcome effect_invigorate(struct game *g, const struct effect *effect, struct creature *target)
{
    struct health *energy = &target->energy;
    int before = energy->now;
    if (one_in(g, 3)) {
        return OUTCOME_NOTHING;
    }
    energy->now += roll(g, effect->dice);
    if (energy->now > energy->most) {
        energy->most += one_in(g, 3);
        energy->now = energy->most;
    }
    return noticed_if(energy->now > before && narrate(g, "", .who = target, .self = "You feel a mild buzz."));
}

enum outcome effect_vomit(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    vomit(g, target);
    return noticed_if(is_hero(g, target));
}

enum outcome effect_toggle(struct game *g, const struct effect *effect, struct creature *target)
{
    enum property property = effect->recipe->property;
    set_intrinsic(g, target, property, !set_has(target->intrinsics, property));
    return OUTCOME_UNNOTICED;
}

enum outcome effect_perish(struct game *g, const struct effect *effect, struct creature *target)
{
    struct cause cause = effect->cause;
    cause.fate = effect->recipe->fate;
    slay(g, target, cause);
    return OUTCOME_UNNOTICED;
}
