/* An element that bursts out where it is, and not at the end of a bolt's flight. */
#include "rules/effect/handlers.h"
#include "rules/magic/bolt.h"
#include "world/chance.h"

enum outcome erupt_square(struct game *g, const struct effect *effect, struct pos at)
{
    enum element element = effect->recipe->element;
    const struct recipe steps[] = {
        {.kind = EFFECT_ALTER, .element = element},
        {.kind = EFFECT_RAVAGE, .element = element},
        {.kind = EFFECT_HURT, .element = element, .dice = {.bonus = (int16_t)roll(g, effect->dice)}},
    };
    struct bolt bolt = {.steps = steps, .count = COUNT_OF(steps), .ray = effect->recipe->ray};
    struct origin origin = {.user = effect->origin->user, .at = at, .power = effect->origin->power};
    return explode(g, &bolt, origin);
}

enum outcome effect_erupt(struct game *g, const struct effect *effect, struct creature *target)
{
    return erupt_square(g, effect, target->at);
}
