/* What a blow does when it lands: its damage, and then its effects. */
#include "rules/body/stoning.h"
#include "rules/combat/armor.h"
#include "rules/combat/blow.h"
#include "rules/combat/breach.h"
#include "rules/combat/hold.h"
#include "rules/effect/effect.h"
#include "rules/item/erode.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { LOW_CUT_ODDS = 2 };

static struct cause cause_of(struct game *g, const struct blow *blow)
{
    struct cause cause = {.by = blow->attacker};
    enum delivery delivery = delivery_of(blow->attack);
    if (blow->thrown) {
        cause.what = item_as_killer(g, blow->weapon);
    } else if (blow->attacker && (delivery == DELIVERY_DEATH || delivery == DELIVERY_EXPLOSION)) {
        cause.what = phrase(g, "an exploding {text}", .text = form_of(blow->attacker)->name);
    }
    return cause;
}

/* Whether the attacker has nothing left of this attack but the blow. */
static bool falters(struct game *g, const struct blow *blow)
{
    const struct damage_def *damage = &damage_defs[blow->attack->damage];
    bool lost = is_cancelled(g, blow->attacker) && (damage->magical || damage->cancelable);
    if (lost && *damage->falters) {
        narrate(g, damage->falters, .who = blow->attacker, .whom = blow->target);
    }
    return lost;
}

static bool is_warded_off(struct game *g, const struct blow *blow)
{
    enum delivery delivery = delivery_of(blow->attack);
    return damage_defs[blow->attack->damage].magical && (delivery == DELIVERY_MELEE || delivery == DELIVERY_HUG) &&
           cancels_magic(g, blow->target) && !breaches(g, blow->attacker);
}

/* For an attack on one part of the body. */
static bool is_turned_aside(struct game *g, const struct blow *blow)
{
    const struct damage_def *damage = &damage_defs[blow->attack->damage];
    struct item *armor = damage->aimed_at ? equipped(blow->target, damage->aimed_at) : NULL;
    if (!armor) {
        return false;
    }
    if (damage->clings && slips_off(g, blow->attacker, blow->target, armor)) {
        return true;
    }
    if ((item_is(armor, QUALITY_LOW_CUT) && one_in(g, LOW_CUT_ODDS)) ||
        (damage->pierces && one_in(g, damage->pierces))) {
        return false;
    }
    narrate(g, "{Item} {blocks} the attack.", .whom = blow->target, .item = armor);
    return true;
}

static bool wound(struct game *g, const struct blow *blow, enum element element, int amount)
{
    return !damage_defs[blow->attack->damage].harmless && creature_present(blow->target) &&
           hurt_with(g, blow->target, element, amount, cause_of(g, blow)) != OUTCOME_RESISTED;
}

static bool land_in_full(struct game *g, const struct blow *blow, int amount)
{
    const struct damage_def *damage = &damage_defs[blow->attack->damage];
    struct origin origin = {blow->attacker, .what = cause_of(g, blow).what,
                            .dice = attack_dice(blow->attacker, blow->attack)};
    if (damage->instead) {
        return apply_effects(g, damage, &origin, blow->target) == OUTCOME_NOTHING &&
               wound(g, blow, damage->element, amount);
    }
    bool felt = wound(g, blow, damage->element, amount);
    apply_effects(g, damage, &origin, blow->target);
    if (delivery_of(blow->attack) != DELIVERY_PASSIVE) {
        threaten_pack(g, blow->target, damage->element, blow->attacker->level);
    }
    return felt;
}

bool land(struct game *g, const struct blow *blow, int amount)
{
    if (is_turned_aside(g, blow)) {
        return false;
    }
    if (petrifies_on_impact(blow->weapon)) {
        start_stoning(g, blow->target, (struct cause){blow->attacker, item_as_killer(g, blow->weapon), FATE_NONE});
    }
    if (!blow->attacker || falters(g, blow)) {
        return wound(g, blow, ELEMENT_NONE, amount);
    }
    /* Armor that keeps out an element keeps out all of it. */
    if (is_warded_off(g, blow)) {
        return !damage_defs[blow->attack->damage].element && wound(g, blow, ELEMENT_NONE, amount);
    }
    return land_in_full(g, blow, amount);
}
