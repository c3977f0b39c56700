/* Effects on a creature's body and mind. */
#include "rules/body/attributes.h"
#include "rules/body/drain.h"
#include "rules/body/experience.h"
#include "rules/body/status.h"
#include "rules/body/stoning.h"
#include "rules/combat/breach.h"
#include "rules/combat/gaze.h"
#include "rules/effect/handlers.h"
#include "rules/faith/conscience.h"
#include "rules/role/lessons.h"
#include "rules/role/madness.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/position.h"

/* Of so many poisonings, this many kill and this many sap an attribute. The rest wound. */
enum { POISONINGS = 30, DEADLY_POISONINGS = 1, SAPPING_POISONINGS = 5, LEAST_SAPPED = 3, MOST_SAPPED = 5 };

static enum outcome hurt_regardless(struct game *g, struct creature *target, enum element element, int amount,
                                    struct cause cause)
{
    int seeping = seepage(g, cause.by, target, element, amount);
    if (seeping == 0) {
        tell(g, element_defs[element].resisted, target);
        return OUTCOME_RESISTED;
    }
    bool noticed =
        narrate(g, "Some of the {text} gets through to {who}.", .who = target, .text = element_defs[element].name);
    harm(g, target, seeping, cause);
    return noticed_if(noticed);
}

enum outcome hurt_with(struct game *g, struct creature *target, enum element element, int amount, struct cause cause)
{
    const struct element_def *def = &element_defs[element];
    if (def->cures) {
        status_end(g, target, def->cures);
    }
    if (element && form_of(target)->healed_by == element && target->hp.now < target->hp.most) {
        heal(target, amount);
        narrate(g, "{Who} {seems} healthier.", .who = target, .self = "Strangely, you feel better than before.");
        return OUTCOME_RESISTED;
    }
    if (def->resisted_by && creature_has(g, target, def->resisted_by)) {
        return hurt_regardless(g, target, element, amount, cause);
    }
    bool noticed = hero_perceives(g, target);
    tell(g, def->suffered, target);
    harm(g, target, amount, cause);
    return noticed_if(noticed);
}

enum outcome effect_hurt(struct game *g, const struct effect *effect, struct creature *target)
{
    return hurt_with(g, target, effect->recipe->element, roll_harm(g, effect), effect->cause);
}

bool healing_washes_away(struct game *g, const struct creature *patient)
{
    if (is_deep(g, patient->at)) {
        narrate(g, "", .who = patient, .self = "The water carries off all the good of it.");
    }
    return is_deep(g, patient->at);
}

enum outcome effect_heal(struct game *g, const struct effect *effect, struct creature *target)
{
    if (healing_washes_away(g, target)) {
        return OUTCOME_RESISTED;
    }
    answer_for_healing(g, effect->origin->user, target);
    int before = target->hp.now;
    int wasted = heal(target, roll(g, effect->dice));
    learn_by_healing(g, effect->origin->user, target, target->hp.now - before);
    if (wasted > 0) {
        target->hp.most += effect->recipe->amount;
        target->hp.now = target->hp.most;
    }
    return OUTCOME_UNNOTICED;
}

enum outcome effect_poison(struct game *g, const struct effect *effect, struct creature *target)
{
    if (creature_has(g, target, PROP_POISON_RESISTANCE)) {
        narrate(g, "The poison doesn't seem to affect {who}.", .who = target);
        return OUTCOME_RESISTED;
    }
    struct cause cause = effect->cause;
    cause.fate = FATE_POISONED;
    bool noticed = narrate(g, "{Who} {is} poisoned!", .who = target);
    be_upset(g, target, UPSET_POISONING);
    int severity = random_below(g, effect->recipe->amount ? effect->recipe->amount : POISONINGS);
    if (severity < DEADLY_POISONINGS) {
        narrate(g, "The poison was deadly...", .who = target);
        slay(g, target, cause);
    } else if (severity < DEADLY_POISONINGS + SAPPING_POISONINGS) {
        drain_attribute(g, target, effect->recipe->attribute, random_between(g, LEAST_SAPPED, MOST_SAPPED), cause);
    } else {
        harm(g, target, roll(g, effect->dice), cause);
    }
    return noticed_if(noticed);
}

enum outcome effect_drain_level(struct game *g, const struct effect *effect, struct creature *target)
{
    if (creature_has(g, target, PROP_DRAIN_RESISTANCE)) {
        return OUTCOME_RESISTED;
    }
    bool noticed = hero_perceives(g, target);
    lose_level(g, target, effect->cause);
    return noticed_if(noticed);
}

enum outcome effect_stick(struct game *g, const struct effect *effect, struct creature *target)
{
    const struct creature *holder = effect->origin->user;
    if (!holder || !within_reach(holder, target) || holder_of(g, target) || holder_of(g, holder) == target) {
        return OUTCOME_NOTHING;
    }
    target->held_by = holder->self;
    return OUTCOME_UNNOTICED;
}

enum outcome effect_inflict(struct game *g, const struct effect *effect, struct creature *target)
{
    enum status status = effect->recipe->status;
    if (resists_status(g, target, status)) {
        tell(g, status_defs[status].resisted, target);
        return OUTCOME_RESISTED;
    }
    if (status_defs[status].one_dose && has_status(target, status)) {
        return OUTCOME_NOTHING;
    }
    if (status == STATUS_STONING) {
        return noticed_if(start_stoning(g, target, effect->cause));
    }
    if (status_defs[status].kills) {
        int turns = status_defs[status].course ? 0 : roll(g, effect->dice);
        return noticed_if(afflict(g, target, status, turns, effect->cause));
    }
    return noticed_if(status_extend(g, target, status, roll(g, effect->dice)));
}

enum outcome effect_cure(struct game *g, const struct effect *effect, struct creature *target)
{
    if (!has_status(target, effect->recipe->status)) {
        return OUTCOME_NOTHING;
    }
    return noticed_if(status_end(g, target, effect->recipe->status));
}

enum outcome effect_dazzle(struct game *g, const struct effect *effect, struct creature *target)
{
    bool shaded = effect->recipe->status == STATUS_BLIND && creature_has(g, target, PROP_BLINDING_RESISTANCE);
    if (shaded || !can_see(g, target)) {
        return OUTCOME_RESISTED;
    }
    return effect_inflict(g, effect, target);
}

enum outcome effect_transfix(struct game *g, const struct effect *effect, struct creature *target)
{
    const struct creature *gazer = effect->origin->user;
    if (!gazer || !eyes_meet(g, gazer, target) || creature_has(g, target, PROP_GAZE_RESISTANCE)) {
        return OUTCOME_NOTHING;
    }
    if (creature_has(g, target, PROP_REFLECTION)) {
        narrate(g, "{Who's} gaze is reflected away from {whom}.", .who = gazer, .whom = target);
        return OUTCOME_RESISTED;
    }
    narrate(g, "{Who} {meets} {whom's} gaze.", .who = target, .whom = gazer);
    return effect_dazzle(g, effect, target);
}
