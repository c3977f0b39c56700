/* Effects that settle a creature's lot at a stroke: death, a wish, a companion. */
#include "rules/effect/handlers.h"
#include "rules/faith/luck.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/wish.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"

enum { OWN_PET_ODDS = 3, MOST_GORGED = 999, HOPELESS_LUCK = 5 };

enum outcome effect_kill(struct game *g, const struct effect *effect, struct creature *target)
{
    if (creature_is(target, TRAIT_DEATH_EATER)) {
        target->hp.most = max(target->hp.most, min(MOST_GORGED, target->hp.most * 3 / 2));
        target->hp.now = target->hp.most;
        return noticed_if(narrate(g, "{Who} {absorbs} it, and {seems} even stronger than before.", .who = target));
    }
    bool point_blank = is_aimed_at_self(effect->origin, target);
    if (is_of_sort(g, target, SORT_DEATHLESS) || (!point_blank && creature_has(g, target, PROP_MAGIC_RESISTANCE))) {
        narrate(g, "{Who} {seems} no deader than before.", .who = target, .self = "You aren't affected.");
        return OUTCOME_RESISTED;
    }
    bool noticed = hero_perceives(g, target);
    if (point_blank) {
        narrate(g, "{Who} {irradiates} {himself} with pure energy!", .who = target);
    }
    slay(g, target, effect->cause);
    return noticed_if(noticed);
}

enum outcome effect_wish(struct game *g, const struct effect *effect, struct creature *target)
{
    if (!is_hero(g, target)) {
        return OUTCOME_NOTHING;
    }
    if (!effect->recipe->sure && luck(g) < 0 && chance(g, -luck(g), HOPELESS_LUCK)) {
        int consolation = effect->recipe->amount;
        change_luck(g, consolation);
        return strange_feeling(g, target,
                               consolation ? "You feel your luck is changing." : "Unfortunately, nothing happens.");
    }
    narrate(g, "You may wish for an object.");
    grant_wish(g);
    return OUTCOME_NOTICED;
}

enum outcome effect_create_familiar(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    if (!is_hero(g, target)) {
        return OUTCOME_NOTHING;
    }
    enum species species = one_in(g, OWN_PET_ODDS) ? choose_pet(g).species : SPECIES_NONE;
    const struct creature *pet = makemon(g, (struct spawn){species, target->at, .no_gear = true, .tame = true});
    if (!pet) {
        return OUTCOME_NOTHING;
    }
    return noticed_if(narrate(g, "{A who} {appears}, and {seems} to know you.", .who = pet));
}
