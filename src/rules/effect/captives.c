/* Effects that let someone out of a bottle. */
#include "rules/body/status.h"
#include "rules/effect/handlers.h"
#include "rules/spawn/djinni.h"
#include "rules/spawn/makemon.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum outcome effect_unbottle(struct game *g, const struct effect *effect, struct creature *target)
{
    release_djinni(g, target, effect->recipe->species, effect->blessing);
    return OUTCOME_UNNOTICED;
}

enum outcome effect_haunt(struct game *g, const struct effect *effect, struct creature *target)
{
    const struct creature *specter = makemon(g, (struct spawn){.species = effect->recipe->species, .at = target->at});
    if (!specter) {
        return noticed_if(narrate(g, "It turns out to be empty.", .who = target));
    }
    bool noticed =
        narrate(g, "{A whom} {billows} out of the bottle!  {Who} {is} frightened to death, and unable to move.",
                .who = target, .whom = specter);
    status_set(g, target, STATUS_COWERING, roll(g, effect->dice));
    return noticed_if(noticed);
}
