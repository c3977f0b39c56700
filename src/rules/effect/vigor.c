/* Effects on what a creature is made of: its attributes, energy, level and powers. */
#include "base/random.h"
#include "rules/body/attributes.h"
#include "rules/body/changes.h"
#include "rules/body/drain.h"
#include "rules/body/experience.h"
#include "rules/body/hunger.h"
#include "rules/body/status.h"
#include "rules/effect/handlers.h"
#include "rules/magic/ward.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { ATTRIBUTES = ATTRIBUTE_COUNT - 1 };

enum outcome effect_mend(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    if (target->hp.now == target->hp.most) {
        return OUTCOME_NOTHING;
    }
    heal(target, target->hp.most);
    return noticed_if(narrate(g, "{Who} {looks} sound and hale again.", .who = target));
}

enum outcome effect_graze(struct game *g, const struct effect *effect, struct creature *target)
{
    int amount = roll(g, effect->dice);
    harm(g, target, min(amount, target->hp.now - 1), effect->cause);
    return OUTCOME_UNNOTICED;
}

enum outcome effect_halve_health(struct game *g, const struct effect *effect, struct creature *target)
{
    harm(g, target, target->hp.now / 2, effect->cause);
    target->hp.most = max(target->hp.most / 2, target->hp.now);
    return noticed_if(narrate(g, "{Who} {looks} rather ill.", .who = target));
}

enum outcome effect_feed(struct game *g, const struct effect *effect, struct creature *target)
{
    if (is_hero(g, target) && sustenance_of(g) == SUSTENANCE_FOOD) {
        nourish(g, roll(g, effect->dice));
    }
    return OUTCOME_UNNOTICED;
}

enum outcome effect_hearten(struct game *g, const struct effect *effect, struct creature *target)
{
    enum status status = effect->recipe->status;
    int turns = target->statuses[STATUS_CONFUSED] - target->statuses[status];
    return turns > 0 ? noticed_if(status_extend(g, target, status, turns)) : OUTCOME_NOTHING;
}

static enum outcome train(struct game *g, const struct effect *effect, const struct creature *target, bool well)
{
    if (is_hero(g, target)) {
        exercise(g, effect->recipe->attribute, well);
    }
    return OUTCOME_NOTHING;
}

enum outcome effect_exercise(struct game *g, const struct effect *effect, struct creature *target)
{
    return train(g, effect, target, true);
}

enum outcome effect_abuse(struct game *g, const struct effect *effect, struct creature *target)
{
    return train(g, effect, target, false);
}

enum outcome effect_sap(struct game *g, const struct effect *effect, struct creature *target)
{
    enum attribute attribute = effect->recipe->attribute;
    attribute = attribute ? attribute : (enum attribute)roll_die(g, ATTRIBUTES);
    return noticed_if(drain_attribute(g, target, attribute, roll(g, effect->dice), effect->cause));
}

typedef bool improvement(struct game *g, struct creature *creature, enum attribute attribute);

/* Goes round the attributes from a random one, until `wanted` of them have taken the improvement. */
static enum outcome improve(struct game *g, struct creature *target, improvement *apply, int wanted)
{
    int first = random_below(g, ATTRIBUTES);
    int improved = 0;
    for (int i = 0; i < ATTRIBUTES && improved < wanted; i++) {
        improved += apply(g, target, (enum attribute)(1 + (first + i) % ATTRIBUTES));
    }
    return improved > 0 ? OUTCOME_NOTICED : OUTCOME_NOTHING;
}

static bool raise_by_one(struct game *g, struct creature *creature, enum attribute attribute)
{
    return change_attribute(g, creature, attribute, 1);
}

enum outcome effect_gain_attribute(struct game *g, const struct effect *effect, struct creature *target)
{
    return improve(g, target, raise_by_one, effect->recipe->amount);
}

enum outcome effect_restore_attribute(struct game *g, const struct effect *effect, struct creature *target)
{
    return improve(g, target, restore_attribute, effect->recipe->amount);
}

static bool regain_point(struct game *g, struct creature *creature, enum attribute attribute)
{
    return is_hero(g, creature) && g->hero.lost[attribute] > 0 && raise_by_one(g, creature, attribute);
}

enum outcome effect_regain_attribute(struct game *g, const struct effect *effect, struct creature *target)
{
    return improve(g, target, regain_point, effect->recipe->amount);
}

static enum outcome change_energy(struct game *g, struct creature *target, int amount, const char *words)
{
    target->energy.most = max(0, target->energy.most + amount);
    target->energy.now = clamp(target->energy.now + amount, 0, target->energy.most);
    return noticed_if(narrate(g, "", .who = target, .self = words));
}

enum outcome effect_gain_energy(struct game *g, const struct effect *effect, struct creature *target)
{
    return change_energy(g, target, roll(g, effect->dice), "Magical energies course through your body.");
}

enum outcome effect_lose_energy(struct game *g, const struct effect *effect, struct creature *target)
{
    return change_energy(g, target, -roll(g, effect->dice), "You feel lackluster.");
}

enum outcome effect_refill_energy(struct game *g, const struct effect *effect, struct creature *target)
{
    if (target->energy.now == target->energy.most) {
        target->energy.most += roll(g, effect->dice);
    }
    target->energy.now = target->energy.most;
    return noticed_if(narrate(g, "", .who = target, .self = "You feel charged up!"));
}

enum outcome effect_second_wind(struct game *g, const struct effect *effect, struct creature *target)
{
    if (!has_status(target, STATUS_WINDED) && target->energy.now == target->energy.most) {
        return OUTCOME_NOTHING;
    }
    int gain = roll(g, effect->dice);
    target->energy.now = min(target->energy.now + gain, target->energy.most);
    status_end(g, target, STATUS_WINDED);
    return noticed_if(narrate(g, "{Who} {gets} a second wind.", .who = target));
}

enum outcome effect_gain_level(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    bool noticed = narrate(g, "{Who} {seems} more experienced.", .who = target, .self = "You feel more experienced.");
    gain_level(g, target);
    return noticed_if(noticed);
}

enum outcome effect_regain_level(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    return is_hero(g, target) && regain_level(g) ? OUTCOME_NOTICED : OUTCOME_NOTHING;
}

enum outcome effect_gain_experience(struct game *g, const struct effect *effect, struct creature *target)
{
    if (is_hero(g, target) && dice_most(effect->recipe->dice) > 0) {
        gain_experience(g, roll(g, effect->dice));
    } else if (is_hero(g, target) && target->level < HIGHEST_LEVEL) {
        g->hero.experience += random_below(g, (int)(experience_for(target->level + 1) - g->hero.experience));
    }
    return OUTCOME_UNNOTICED;
}

enum outcome effect_grant(struct game *g, const struct effect *effect, struct creature *target)
{
    set_intrinsic(g, target, effect->recipe->property, true);
    return noticed_if(settle_properties(g, target));
}

enum outcome effect_hasten(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    bool was_fast = creature_has(g, target, PROP_SPEED) || creature_has(g, target, PROP_GREAT_SPEED);
    bool was_slow = set_has(target->intrinsics, PROP_SLOWNESS);
    set_intrinsic(g, target, was_slow ? PROP_SLOWNESS : PROP_SPEED, !was_slow);
    if (was_fast && !was_slow) {
        return OUTCOME_UNNOTICED;
    }
    return noticed_if(narrate(g, "{Who} {is} suddenly moving faster.", .who = target, .self = "You speed up."));
}

/* The hero can lose speed, but is never made slower than normal. */
enum outcome effect_slow(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    if (set_has(target->intrinsics, PROP_SPEED) || has_status(target, STATUS_HASTED)) {
        status_set(g, target, STATUS_HASTED, 0);
        set_intrinsic(g, target, PROP_SPEED, false);
    } else if (!is_hero(g, target) && !creature_has(g, target, PROP_SLOWNESS)) {
        set_intrinsic(g, target, PROP_SLOWNESS, true);
    } else {
        return OUTCOME_NOTHING;
    }
    return noticed_if(narrate(g, "{Who} {seems} to be moving slower.", .who = target, .self = "You slow down."));
}

enum outcome effect_change_sex(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    if (!target->gender || creature_has(g, target, PROP_UNCHANGING)) {
        return OUTCOME_RESISTED;
    }
    target->gender = target->gender == GENDER_FEMALE ? GENDER_MALE : GENDER_FEMALE;
    return noticed_if(narrate(g, "{Who} {is} suddenly very {text}!", .who = target,
                              .text = target->gender == GENDER_FEMALE ? "feminine" : "masculine"));
}

enum outcome effect_ward(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    return noticed_if(raise_ward(g, target));
}
