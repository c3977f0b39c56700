/* What an artifact adds to a blow. */
#include "base/random.h"
#include "rules/body/experience.h"
#include "rules/body/status.h"
#include "rules/combat/armor.h"
#include "rules/combat/blow.h"
#include "rules/item/artifact.h"
#include "rules/item/erode.h"
#include "rules/item/handle.h"
#include "rules/item/power.h"
#include "rules/magic/cancel.h"
#include "rules/spawn/artifacts.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

enum { RAVAGE_ODDS = 4, FATAL_ROLL = 1, WEAPON_POWER = 10 };

/* On a die of twenty, a spellbinding blade casts up to the first, scares up to the second and cancels up to half that.
 */
enum { SPELL_DIE = 20, CASTS_UP_TO = 8, SCARES_UP_TO = 4, ENCHANTMENT_PER_HALVING = 3 };
enum { STUN_DIE = 11, SPELL_DAMAGE_DIE = 4, SPELL_TURNS = 3 };

static bool bonuses_apply(const struct game *g, const struct item *weapon, const struct creature *target)
{
    const struct artifact_def *def = item_artifact(g, weapon);
    if (def->prey || def->prey_class) {
        return is_prey_of(g, weapon, target);
    }
    if (item_has_power(g, weapon, POWER_INKWELL)) {
        return weapon->ink;
    }
    if (item_has_power(g, weapon, POWER_ZEALOUS)) {
        return target->alignment != artifact_alignment(g, weapon->artifact);
    }
    enum property defense =
        item_has_power(g, weapon, POWER_DRAINS) ? PROP_DRAIN_RESISTANCE : element_defs[def->element].resisted_by;
    return !defense || !creature_has(g, target, defense);
}

static int accuracy_of(struct game *g, const struct item *item, const struct creature *target)
{
    return item && item->artifact && bonuses_apply(g, item, target) ? roll(g, item_artifact(g, item)->to_hit) : 0;
}

int artifact_accuracy(struct game *g, const struct blow *blow)
{
    int bonus = accuracy_of(g, blow->weapon, blow->target);
    return bonus + accuracy_of(g, blow->launcher, blow->target);
}

int artifact_damage(struct game *g, const struct blow *blow, int amount)
{
    if (!blow->weapon->artifact || !bonuses_apply(g, blow->weapon, blow->target)) {
        return 0;
    }
    const struct artifact_def *def = item_artifact(g, blow->weapon);
    /* A blade of light has no weight to put behind a blow. */
    int doubling = is_beam_blade(blow->weapon) ? 1 : max(amount, 1);
    return def->doubles ? doubling : roll(g, def->damage);
}

static struct cause cause_of(struct game *g, const struct blow *blow)
{
    return (struct cause){blow->attacker, blow->attacker ? NULL : item_as_killer(g, blow->weapon), FATE_NONE};
}

static bool tell_of(struct game *g, const struct blow *blow, const char *format)
{
    narrate(g, format, .who = blow->attacker, .whom = blow->target, .item = blow->weapon,
            .text = artifact_defs[blow->weapon->artifact].name);
    return true;
}

static bool behead(struct game *g, const struct blow *blow, int *amount)
{
    const struct creature *target = blow->target;
    if (creature_is(target, TRAIT_HEADLESS)) {
        *amount = 0;
        return tell_of(g, blow, "{Text} whistles through the place where {whom} might have had a head.");
    }
    if (is_formless(target)) {
        return tell_of(g, blow, "{Text} slices through {whom's} neck, which closes up again.");
    }
    *amount = target->hp.now;
    return tell_of(g, blow, "{Text} beheads {whom}!");
}

static bool bisect(struct game *g, const struct blow *blow, int *amount)
{
    bool from_within = blow->attacker && engulfer_of(g, blow->attacker) == blow->target;
    if (form_of(blow->target)->size >= SIZE_LARGE && !from_within) {
        *amount *= 2;
        return tell_of(g, blow, "The razor-sharp blade slices deeply into {whom}!");
    }
    *amount = blow->target->hp.now;
    return tell_of(g, blow, "The razor-sharp blade cuts {whom} in half!");
}

static void drain(struct game *g, const struct blow *blow)
{
    int before = blow->target->hp.most;
    lose_level(g, blow->target, cause_of(g, blow));
    if (blow->attacker && !blow->thrown && creature_present(blow->attacker)) {
        heal(blow->attacker, max(0, before - blow->target->hp.most) / 2);
    }
}

static void probe(struct game *g, const struct blow *blow)
{
    tell_of(g, blow, "The magic-absorbing blade probes {whom}.");
    if (is_hero(g, blow->attacker)) {
        narrate(g, "{Whom} {has} {number} hit point{s} to lose.", .who = blow->attacker, .whom = blow->target,
                .number = blow->target->hp.now);
    }
}

static void unsettle(struct game *g, const struct blow *blow, bool cancels)
{
    struct creature *target = blow->target;
    tell_of(g, blow,
            cancels ? "The magic-absorbing blade cancels {whom}!" : "The magic-absorbing blade scares {whom}!");
    if (creature_has(g, target, PROP_MAGIC_RESISTANCE) || saves_against(g, target, WEAPON_POWER)) {
        narrate(g, "{Who} {resists}!", .who = target);
    } else if (cancels) {
        cancel_creature(g, target, cause_of(g, blow));
    } else {
        status_extend(g, target, is_hero(g, target) ? STATUS_COWERING : STATUS_FLEEING, SPELL_TURNS);
    }
}

static bool cast_on_hit(struct game *g, const struct blow *blow, int *amount)
{
    int die = roll_die(g, SPELL_DIE);
    if (die > CASTS_UP_TO) {
        return false;
    }
    int enchantment = clamp(item_enchantment(g, blow->weapon), 0, STUN_DIE);
    int scaring = SCARES_UP_TO >> (enchantment / ENCHANTMENT_PER_HALVING);
    bool stuns = enchantment < random_below(g, STUN_DIE);
    *amount += roll(g, DICE(1 + stuns + (die <= scaring) + (die <= scaring / 2), SPELL_DAMAGE_DIE));
    if (die <= scaring) {
        unsettle(g, blow, die <= scaring / 2);
    } else if (stuns) {
        tell_of(g, blow, "The magic-absorbing blade stuns {whom}!");
    } else {
        probe(g, blow);
    }
    if (stuns && creature_present(blow->target)) {
        status_extend(g, blow->target, STATUS_STUNNED, SPELL_TURNS);
    }
    return true;
}

bool artifact_strikes(struct game *g, const struct blow *blow, int die, int *amount)
{
    const struct item *weapon = blow->weapon;
    if (!weapon || !weapon->artifact) {
        return false;
    }
    if (item_has_power(g, weapon, POWER_BEHEADS) && (die == FATAL_ROLL || creature_is(blow->target, TRAIT_FRUMIOUS))) {
        return behead(g, blow, amount);
    }
    if (item_has_power(g, weapon, POWER_BISECTS) && die == FATAL_ROLL) {
        return bisect(g, blow, amount);
    }
    if (item_has_power(g, weapon, POWER_SPELLBINDING)) {
        return cast_on_hit(g, blow, amount);
    }
    const struct artifact_def *def = item_artifact(g, weapon);
    bool applies = bonuses_apply(g, weapon, blow->target);
    bool told = applies && *def->strikes && tell_of(g, blow, def->strikes);
    if (applies && item_has_power(g, weapon, POWER_DRAINS)) {
        drain(g, blow);
    }
    if (def->element && one_in(g, RAVAGE_ODDS)) {
        damage_pack(g, blow->target, def->element);
    }
    return told;
}
