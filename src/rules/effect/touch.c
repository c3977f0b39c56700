/* The touches that heal, and those of the Riders. */
#include "base/random.h"
#include "rules/body/attributes.h"
#include "rules/body/hunger.h"
#include "rules/body/status.h"
#include "rules/effect/handlers.h"
#include "rules/magic/teleport.h"
#include "rules/society/ledger.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { NURSING_DIE = 7, GROWTH_ODDS = 7, DISCHARGE_ODDS = 13, ROUNDS_ODDS = 33, EXERCISE_ODDS = 3, NAGGING_ODDS = 5 };
enum { NURSED_HP_PER_LEVEL = 5, NURSED_DICE_PER_LEVEL = 2, NURSED_DIE = 10 };
enum { DEATH_DIE = 20, DEADLY_TOUCHES = 3 };

static bool is_undressed(const struct creature *patient)
{
    for (enum slot slot = SLOT_SUIT; slot <= SLOT_SHIRT; slot++) {
        if (equipped(patient, slot)) {
            return false;
        }
    }
    return !equipped(patient, SLOT_WEAPON);
}

/* True if the nurse considers her work done. */
static bool treat(struct game *g, struct creature *patient)
{
    bool grows = one_in(g, GROWTH_ODDS);
    if (grows) {
        int limit = NURSED_HP_PER_LEVEL * patient->level;
        patient->hp.most +=
            patient->hp.most < limit + roll(g, DICE(NURSED_DICE_PER_LEVEL * patient->level, NURSED_DIE));
    }
    heal(patient, roll_die(g, NURSING_DIE));
    status_end(g, patient, STATUS_ILL);
    status_end(g, patient, STATUS_FOOD_POISONED);
    if (one_in(g, EXERCISE_ODDS)) {
        exercise(g, one_in(g, 2) ? ATTRIBUTE_STRENGTH : ATTRIBUTE_CONSTITUTION, true);
    }
    return grows && one_in(g, DISCHARGE_ODDS);
}

enum outcome effect_nurse(struct game *g, const struct effect *effect, struct creature *target)
{
    struct creature *nurse = effect->origin->user;
    bool on_duty = nurse && !is_cancelled(g, nurse) && is_hero(g, target);
    if (!on_duty || (!is_undressed(target) && !role_defs[target->role].physician)) {
        return hurt_with(g, target, ELEMENT_NONE, roll(g, effect->dice), effect->cause);
    }
    if (!is_undressed(target)) {
        return noticed_if(one_in(g, NAGGING_ODDS) && narrate(g, "\"Doctors make the worst patients.  Undress!\""));
    }
    narrate(g, "It is just what you needed.");
    if (treat(g, target)) {
        narrate(g, "{Who} {vanishes}, off duty at last.", .who = nurse);
        creature_remove(g, nurse);
    } else if (one_in(g, ROUNDS_ODDS)) {
        teleport(g, nurse);
        status_set(g, nurse, STATUS_FLEEING, roll(g, DICE(3, 6)));
    }
    return OUTCOME_NOTICED;
}

enum outcome effect_reap(struct game *g, const struct effect *effect, struct creature *target)
{
    if (creature_is(target, TRAIT_UNDEAD) || creature_is(target, TRAIT_RIDER)) {
        narrate(g, "{Who} {looks} no deader than before.", .who = target, .self = "You feel no deader than before.");
        return OUTCOME_RESISTED;
    }
    if (!chance(g, DEADLY_TOUCHES, DEATH_DIE) || creature_has(g, target, PROP_MAGIC_RESISTANCE)) {
        return noticed_if(narrate(g, "", .who = target, .self = "You feel your life force draining away..."));
    }
    slay(g, target, (struct cause){.by = effect->cause.by, .what = "the touch of Death"});
    return OUTCOME_NOTICED;
}

/* Those with more than so many hit points a level lose a further share of the roll, in quarters. */
static const struct {
    int per_level, quarters;
} surpluses[] = {{25, 4}, {10, 2}, {5, 1}};

enum outcome effect_wither(struct game *g, const struct effect *effect, struct creature *target)
{
    int amount = roll(g, effect->dice);
    int loss = roll_die(g, max(amount / 2, 1));
    for (int i = 0; i < COUNT_OF(surpluses); i++) {
        if (target->hp.most > surpluses[i].per_level * target->level) {
            loss = min(amount, loss + amount * surpluses[i].quarters / 4);
            break;
        }
    }
    int least = clamp(target->level, 1, target->hp.most);
    target->hp.most = max(target->hp.most - loss, least);
    target->hp.now = min(target->hp.now, target->hp.most);
    return OUTCOME_UNNOTICED;
}

enum outcome effect_levy(struct game *g, const struct effect *effect, struct creature *target)
{
    int64_t due = purse_of(target) / effect->recipe->amount;
    if (due == 0) {
        return OUTCOME_NOTHING;
    }
    bool noticed = narrate(g, "{Who's} gold burns like a brand!", .who = target);
    harm(g, target, due < dice_most(effect->dice) ? (int)due : dice_most(effect->dice), effect->cause);
    return noticed_if(noticed);
}

enum outcome effect_starve(struct game *g, const struct effect *effect, struct creature *target)
{
    if (!is_hero(g, target)) {
        return OUTCOME_NOTHING;
    }
    narrate(g, "Your body shrivels.");
    exercise(g, ATTRIBUTE_CONSTITUTION, false);
    nourish(g, -roll(g, effect->dice));
    return OUTCOME_NOTICED;
}
