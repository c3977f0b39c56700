/* What music does to one who hears it. The hero is a hard audience, and only wakes. */
#include "rules/ai/fear.h"
#include "rules/ai/pet.h"
#include "rules/body/status.h"
#include "rules/combat/armor.h"
#include "rules/effect/handlers.h"
#include "rules/tool/music.h"
#include "sense/narrate.h"

static bool is_heros_audience(const struct game *g, const struct effect *effect, const struct creature *target)
{
    return is_hero(g, effect->origin->user) && !is_hero(g, target) && !target->tameness;
}

enum outcome effect_befriend(struct game *g, const struct effect *effect, struct creature *target)
{
    if (!is_heros_audience(g, effect, target) || !tame(g, target)) {
        return OUTCOME_NOTHING;
    }
    return noticed_if(narrate(g, "{Who} {seems} quite taken with you.", .who = target));
}

enum outcome effect_calm(struct game *g, const struct effect *effect, struct creature *target)
{
    if (!is_heros_audience(g, effect, target) || target->peaceful || creature_has(g, target, PROP_HELPLESSNESS)) {
        return OUTCOME_NOTHING;
    }
    target->peaceful = true;
    target->hiding = false;
    return noticed_if(narrate(g, "{Who} {sways} with the music, and {seems} quieter.", .who = target));
}

enum outcome effect_rouse(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    wake(g, target);
    return OUTCOME_UNNOTICED;
}

enum outcome effect_muster(struct game *g, const struct effect *effect, struct creature *target)
{
    wake(g, target);
    if (!is_heros_audience(g, effect, target)) {
        return OUTCOME_UNNOTICED;
    }
    target->peaceful = target->mind.waiting = false;
    return noticed_if(narrate(g, "{Who} {is} now ready for battle!", .who = target));
}

enum outcome effect_rally(struct game *g, const struct effect *effect, struct creature *target)
{
    if (!effect->origin->user || !heeds_call(g, target, effect->origin->user)) {
        return OUTCOME_NOTHING;
    }
    wake(g, target);
    return OUTCOME_UNNOTICED;
}

enum outcome effect_startle(struct game *g, const struct effect *effect, struct creature *target)
{
    const struct creature *user = effect->origin->user;
    int times = resonance(g, effect->origin->item);
    int span = effect->recipe->amount * times * times;
    if (!user || is_hero(g, target) || distance_squared(user->at, target->at) > span * user->level ||
        saves_against(g, target, effect->origin->power)) {
        return OUTCOME_NOTHING;
    }
    frighten(g, target, 0);
    return OUTCOME_UNNOTICED;
}
