/* What a blow does when it lands: its damage, and then its effects. */
#include "rules/combat/armor.h"
#include "rules/combat/blow.h"
#include "rules/effect/effect.h"
#include "sense/narrate.h"

static struct cause cause_of(struct game *g, const struct blow *blow)
{
    struct cause cause = {.by = blow->attacker};
    enum delivery delivery = attack_kind_defs[blow->attack->kind].delivery;
    if (blow->thrown) {
        cause.what = item_as_killer(g, blow->weapon);
    } else if (delivery == DELIVERY_DEATH || delivery == DELIVERY_EXPLOSION) {
        cause.what = phrase(g, "an exploding {text}", .text = form_of(blow->attacker)->name);
    }
    return cause;
}

static bool magic_fails(struct game *g, const struct blow *blow)
{
    if (!damage_defs[blow->attack->damage].magical) {
        return false;
    }
    bool touches = attack_kind_defs[blow->attack->kind].delivery == DELIVERY_MELEE;
    return blow->attacker->cancelled || !magic_works(g) || (touches && cancels_magic(g, blow->target));
}

void land(struct game *g, const struct blow *blow, int amount)
{
    const struct damage_def *damage = &damage_defs[blow->attack->damage];
    struct cause cause = cause_of(g, blow);
    bool plain = magic_fails(g, blow);
    if (!damage->harmless) {
        hurt_with(g, blow->target, plain ? ELEMENT_NONE : damage->element, amount, cause);
    }
    if (!plain && blow->attacker) {
        struct origin origin = {blow->attacker, .what = cause.what, .dice = attack_dice(blow->attacker, blow->attack)};
        apply_effects(g, damage, &origin, blow->target);
    }
}
