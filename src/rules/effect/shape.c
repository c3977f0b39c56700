/* Effects on a creature's form. */
#include "rules/body/attributes.h"
#include "rules/body/polymorph.h"
#include "rules/body/status.h"
#include "rules/effect/handlers.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"

enum { UNCHANGING_RESPITE = 100 };

enum outcome effect_polymorph(struct game *g, const struct effect *effect, struct creature *target)
{
    if (target != effect->origin->user && creature_has(g, target, PROP_MAGIC_RESISTANCE)) {
        narrate(g, "{Who} {resists}.", .who = target, .self = "You feel momentarily different.");
        return OUTCOME_RESISTED;
    }
    bool delicate = !is_hero(g, target) && !species_is(target->species, TRAIT_SHAPESHIFTER) &&
                    !creature_has(g, target, PROP_UNCHANGING);
    if (delicate && effect->recipe->amount && one_in(g, effect->recipe->amount)) {
        bool noticed = narrate(g, "{Who} {shudders}!", .who = target);
        struct cause cause = effect->cause;
        cause.fate = FATE_UNMADE;
        slay(g, target, cause);
        return noticed_if(noticed);
    }
    return noticed_if(polymorph(g, target));
}

enum outcome effect_revert(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    if (creature_has(g, target, PROP_UNCHANGING) && in_borrowed_form(target)) {
        status_set(g, target, STATUS_POLYMORPHED, max(target->statuses[STATUS_POLYMORPHED], UNCHANGING_RESPITE));
        return OUTCOME_RESISTED;
    }
    return revert_form(g, target) ? noticed_if(is_hero(g, target)) : OUTCOME_NOTHING;
}

enum outcome effect_infect(struct game *g, const struct effect *effect, struct creature *target)
{
    const struct creature *biter = effect->origin->user;
    enum species beast = effect->recipe->species || !biter ? effect->recipe->species : biter->form;
    if (!is_hero(g, target) || target->lycanthropy || creature_has(g, target, PROP_LYCANTHROPY_RESISTANCE) ||
        !species_is(beast, TRAIT_WERE)) {
        return OUTCOME_NOTHING;
    }
    target->lycanthropy = beast;
    exercise(g, ATTRIBUTE_CONSTITUTION, false);
    return noticed_if(narrate(g, "You feel feverish."));
}

enum outcome effect_purify(struct game *g, const struct effect *effect, struct creature *target)
{
    if (!target->lycanthropy && !creature_is(target, TRAIT_WERE)) {
        return OUTCOME_NOTHING;
    }
    bool noticed = target->lycanthropy && narrate(g, "You feel purified.");
    target->lycanthropy = SPECIES_NONE;
    if (creature_is(target, TRAIT_WERE)) {
        effect_revert(g, effect, target);
    }
    return noticed_if(noticed);
}

enum outcome effect_unleash(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    enum species beast =
        species_is(target->species, TRAIT_WERE) ? species_defs[target->species].other_shape : target->lycanthropy;
    if (!beast || !in_own_form(target) || creature_has(g, g->you, PROP_SHAPE_LOCK)) {
        return OUTCOME_NOTHING;
    }
    return noticed_if(take_form(g, target, beast) && hero_perceives(g, target));
}
