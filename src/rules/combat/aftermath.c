/* What a blow carries besides its force: a flask, a coat of poison, a charm on the hands. */
#include "base/random.h"
#include "rules/body/status.h"
#include "rules/combat/armor.h"
#include "rules/combat/blow.h"
#include "rules/effect/effect.h"
#include "rules/faith/deed.h"
#include "rules/item/erode.h"
#include "rules/item/power.h"
#include "rules/item/shatter.h"
#include "rules/item/smash.h"
#include "rules/item/use.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/stack.h"

enum { DEADLY_ODDS = 10, POISON_DIE = 6, DROWSING_ODDS = 5, WEAR_ODDS = 10, BEWILDERED_TURNS = 50 };

bool smash_flask(struct game *g, const struct blow *blow)
{
    if (!blow->weapon || blow->thrown || object_of(blow->weapon)->class != CLASS_POTION) {
        return false;
    }
    shatter_potion(g, blow->attacker, stack_split(g, blow->weapon, 1), blow->target->at, blow->target);
    return true;
}

static void poison_target(struct game *g, const struct blow *blow)
{
    struct creature *target = blow->target;
    struct cause cause = {.by = blow->attacker, .what = item_as_killer(g, blow->weapon), .fate = FATE_POISONED};
    if (is_hero(g, target)) {
        const struct recipe venom = {
            .kind = EFFECT_POISON, .attribute = ATTRIBUTE_STRENGTH, .dice = DICE(1, POISON_DIE)};
        apply_recipe(g, &venom, 1, &(struct origin){.user = blow->attacker, .what = cause.what}, target);
    } else if (creature_has(g, target, PROP_POISON_RESISTANCE)) {
        narrate(g, "The poison doesn't seem to affect {who}.", .who = target);
    } else if (one_in(g, DEADLY_ODDS)) {
        narrate(g, "The poison was deadly...", .who = target);
        slay(g, target, cause);
    } else {
        harm(g, target, roll_die(g, POISON_DIE), cause);
    }
}

static void spend_poison(struct game *g, const struct blow *blow)
{
    deed(g, DEED_USE_POISON, blow->attacker);
    if (creature_present(blow->target)) {
        poison_target(g, blow);
    }
    if (one_in(g, WEAR_ODDS)) {
        blow->weapon->poisoned = false;
        narrate(g, "{The item} {is} no longer poisoned.", .whom = blow->target, .item = blow->weapon);
    }
}

static void spend_drug(struct game *g, const struct blow *blow)
{
    static const struct recipe drug = {
        .kind = EFFECT_INFLICT, .status = STATUS_ASLEEP, .dice = {.count = 2, .sides = 6}, .one_in = DROWSING_ODDS};
    if (creature_present(blow->target)) {
        apply_recipe(g, &drug, 1, &(struct origin){.user = blow->attacker}, blow->target);
    }
    if (one_in(g, WEAR_ODDS)) {
        blow->weapon->drugged = false;
        narrate(g, "{The item} {is} no longer drugged.", .whom = blow->target, .item = blow->weapon);
    }
}

static void bewilder(struct game *g, struct creature *attacker, struct creature *target)
{
    if (--attacker->bewildering == 0) {
        narrate(g, "{seen}{Who's} {hands} stop glowing red.", .who = attacker);
    }
    if (!resists_status(g, target, STATUS_CONFUSED) && !saves_against(g, target, SCROLL_POWER)) {
        status_extend(g, target, STATUS_CONFUSED, BEWILDERED_TURNS);
    }
}

/* An egg or a mirror is good for one blow. */
static void break_makeshift(struct game *g, const struct blow *blow)
{
    struct item *item = blow->weapon;
    enum object_class class = object_of(item)->class;
    if (!blow->thrown && (class == CLASS_FOOD || class == CLASS_TOOL) && is_fragile(g, item)) {
        narrate(g, class == CLASS_FOOD ? "Splat!" : "{Item} {shatters}!", .who = blow->attacker, .item = item);
        smash(g, blow->attacker, stack_split(g, item, 1));
    }
}

void pass_on(struct game *g, const struct blow *blow)
{
    struct creature *attacker = blow->attacker;
    if (blow->weapon) {
        brands_strike(g, blow);
    }
    if (blow->weapon && item_present(blow->weapon) && blow->weapon->poisoned && is_proper_use(blow)) {
        spend_poison(g, blow);
    }
    if (blow->weapon && item_present(blow->weapon) && blow->weapon->drugged && is_proper_use(blow)) {
        spend_drug(g, blow);
    }
    if (blow->weapon && item_present(blow->weapon)) {
        spend_power(g, blow->weapon);
        break_makeshift(g, blow);
    }
    if (attacker && attacker->bewildering > 0 && !blow->thrown && blow->attack->kind != ATTACK_KICK &&
        creature_present(blow->target) && magic_works(g)) {
        bewilder(g, attacker, blow->target);
    }
}
