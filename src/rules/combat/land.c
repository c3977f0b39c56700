/* What a blow does when it lands: its damage, and then its effects. */
#include "rules/combat/armor.h"
#include "rules/combat/blow.h"
#include "rules/effect/effect.h"
#include "rules/item/erode.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { RAVAGE_DIE = 20 }; /* against the attacker's level */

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

static bool reaches_pack(struct game *g, const struct blow *blow, enum element element)
{
    return element_defs[element].ruin_count > 0 && attack_kind_defs[blow->attack->kind].delivery != DELIVERY_PASSIVE &&
           chance(g, blow->attacker->level, RAVAGE_DIE);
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
        if (reaches_pack(g, blow, damage->element)) {
            damage_pack(g, blow->target, damage->element);
        }
    }
}
