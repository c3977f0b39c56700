/* Effects that come of a monster's touch or stare, and work on the body. */
#include "rules/body/attributes.h"
#include "rules/body/hunger.h"
#include "rules/body/status.h"
#include "rules/body/stoning.h"
#include "rules/combat/hold.h"
#include "rules/effect/handlers.h"
#include "rules/faith/conscience.h"
#include "rules/faith/deed.h"
#include "rules/faith/vows.h"
#include "rules/magic/amnesia.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/calendar.h"
#include "world/chance.h"
#include "world/position.h"

enum { HISS_ODDS = 3, STONING_HISS_ODDS = 10, COILING_ODDS = 10, LONGEST_LIMP = 60 };
enum { BRAIN_DIE = 10, RICHEST_BRAIN = 60, MOST_FORGOTTEN = 25 /* percent */ };

enum outcome effect_petrify(struct game *g, const struct effect *effect, struct creature *target)
{
    struct creature *gazer = effect->origin->user;
    if (creature_has(g, target, PROP_REFLECTION)) {
        narrate(g, "{Who's} gaze is reflected away from {whom}.", .who = gazer, .whom = target);
        /* No resistance avails against its own stare. */
        if (!creature_has(g, gazer, PROP_REFLECTION) && creature_sees(g, gazer, target)) {
            slay(g, gazer, (struct cause){target, "a reflected gaze", FATE_PETRIFIED});
        }
        return OUTCOME_RESISTED;
    }
    if (resists_status(g, target, STATUS_STONING)) {
        return OUTCOME_RESISTED;
    }
    bool noticed = narrate(g, "{Who} {meets} {whom's} gaze.", .who = target, .whom = gazer);
    petrify(g, target, effect->cause);
    return noticed_if(noticed);
}

static bool carries_charm(const struct creature *creature)
{
    EACH (item, item, &creature->pack) {
        if (item->kind == OBJECT_CORPSE && species_is(item->species, TRAIT_LIMBERING)) {
            return true;
        }
    }
    return false;
}

/* For a monster the touch is enough. */
enum outcome effect_hiss(struct game *g, const struct effect *effect, struct creature *target)
{
    if (!is_hero(g, target)) {
        return noticed_if(start_stoning(g, target, effect->cause));
    }
    if (!one_in(g, HISS_ODDS)) {
        return OUTCOME_NOTHING;
    }
    narrate(g, "You hear {who's} hissing!", .who = effect->origin->user, .whom = target);
    if (one_in(g, STONING_HISS_ODDS) || (is_new_moon(g) && !carries_charm(target))) {
        start_stoning(g, target, effect->cause);
    }
    return OUTCOME_NOTICED;
}

enum outcome effect_sicken(struct game *g, const struct effect *effect, struct creature *target)
{
    if (resists_status(g, target, STATUS_ILL)) {
        tell(g, status_defs[STATUS_ILL].resisted, target);
        return OUTCOME_RESISTED;
    }
    int turns = effect->recipe->amount + random_below(g, attribute_of(g, target, ATTRIBUTE_CONSTITUTION));
    return noticed_if(afflict(g, target, STATUS_ILL, turns, effect->cause));
}

enum outcome effect_wound_leg(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    if (creature_is(target, TRAIT_LIMBLESS) || creature_is(target, TRAIT_SERPENTINE)) {
        return OUTCOME_RESISTED;
    }
    bool left = one_in(g, 2);
    int turns = roll_die(g, LONGEST_LIMP - attribute_of(g, target, ATTRIBUTE_DEXTERITY));
    enum status leg = left ? STATUS_LEFT_LEG_WOUNDED : STATUS_RIGHT_LEG_WOUNDED;
    status_set(g, target, leg, max(turns, target->statuses[leg]));
    return noticed_if(narrate(g, "{Who's} {text} leg is wounded!", .who = target, .text = left ? "left" : "right"));
}

enum outcome effect_drain_energy(struct game *g, const struct effect *effect, struct creature *target)
{
    struct health *energy = &target->energy;
    int amount = roll(g, effect->dice);
    if (energy->most == 0) {
        return OUTCOME_NOTHING;
    }
    energy->most = max(0, energy->most - max(0, amount - energy->now));
    energy->now = max(0, energy->now - amount);
    return noticed_if(
        narrate(g, "{Who} {seems} lethargic.", .who = target, .self = "You feel your magical energy drain away!"));
}

static bool can_drown(const struct game *g, const struct creature *creature)
{
    return !creature_has(g, creature, PROP_SWIMMING) && !creature_is(creature, TRAIT_AMPHIBIOUS) &&
           !is_of_sort(g, creature, SORT_BREATHLESS);
}

enum outcome effect_wrap(struct game *g, const struct effect *effect, struct creature *target)
{
    struct creature *coiler = effect->origin->user;
    if (holder_of(g, target) != coiler) {
        if (!one_in(g, COILING_ODDS)) {
            narrate(g, "{Who} {brushes} against {whom}.", .who = coiler, .whom = target);
        } else if (grab(g, coiler, target)) {
            narrate(g, "{Who} {swings} {himself} around {whom}!", .who = coiler, .whom = target);
        }
    } else if (terrain_at(g, coiler->at) == TERRAIN_WATER && can_drown(g, target)) {
        narrate(g, "{Who} {drowns} {whom}...", .who = coiler, .whom = target);
        const char *what = phrase(g, "a pool of water by {a text}", .text = form_of(coiler)->name);
        slay(g, target, (struct cause){coiler, what, FATE_DROWNED});
        target->held_by.id = 0; /* for one whose life was saved */
    } else if (effect->dice.sides) {
        narrate(g, "{Whom} {is} being crushed.", .who = coiler, .whom = target);
        harm(g, target, roll(g, effect->dice), effect->cause);
    }
    return OUTCOME_UNNOTICED;
}

static void dine_on_brain(struct game *g, const struct creature *victim)
{
    deed(g, DEED_EAT, g->you);
    answer_for_meal(g, victim->form);
    nourish(g, roll_die(g, RICHEST_BRAIN));
    if (g->hero.lost[ATTRIBUTE_INTELLIGENCE] > 0) {
        change_attribute(g, g->you, ATTRIBUTE_INTELLIGENCE, 1);
    }
}

/* A life that is saved is lost again. */
static void die_of_brainlessness(struct game *g, struct creature *eater)
{
    struct cause cause = {.by = eater, .what = "brainlessness"};
    bool insured = creature_has(g, g->you, PROP_LIFE_SAVING);
    narrate(g, "Your last thought fades away.");
    if (!slay(g, g->you, cause) && insured) {
        narrate(g, "Unfortunately your brain is still gone.");
        slay(g, g->you, cause);
    }
}

enum outcome effect_eat_brain(struct game *g, const struct effect *effect, struct creature *target)
{
    if (is_hero(g, effect->origin->user) && refuses_flesh(g, target->form)) {
        return OUTCOME_NOTHING;
    }
    if (creature_is(target, TRAIT_HEADLESS) || creature_is(target, TRAIT_MINDLESS)) {
        narrate(g, "{Who} {does} not seem to notice.", .who = target);
        return OUTCOME_RESISTED;
    }
    if (touch_creature(g, effect->origin->user, target, SLOT_NONE)) {
        return OUTCOME_NOTICED;
    }
    narrate(g, "{Who's} brain is eaten!", .who = target);
    if (is_hero(g, effect->origin->user)) {
        dine_on_brain(g, target);
    }
    if (!is_hero(g, target)) {
        harm(g, target, roll_die(g, BRAIN_DIE), effect->cause);
    } else if (g->hero.attributes[ATTRIBUTE_INTELLIGENCE] <= LOWEST_ATTRIBUTE) {
        die_of_brainlessness(g, effect->cause.by);
    } else {
        change_attribute(g, target, ATTRIBUTE_INTELLIGENCE, -roll(g, effect->dice));
        if (!creature_has(g, target, PROP_TOTAL_RECALL)) {
            forget_levels(g, roll_die(g, MOST_FORGOTTEN));
            forget_discoveries(g, roll_die(g, MOST_FORGOTTEN));
        }
        deed(g, DEED_LOSE_MEMORY, target);
    }
    return OUTCOME_NOTICED;
}
