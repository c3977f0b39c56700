/* What a weapon's object property adds to a hit. dat/brands.def lists them. */
#include "rules/body/experience.h"
#include "rules/combat/blow.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { WRATH_STEPS = 4 };

static bool is_quarry(const struct brand_def *brand, const struct creature *target)
{
    const struct species_def *form = form_of(target);
    bool choosy = brand->prey_class || set_has_any(brand->foes) || set_has_any(brand->prey);
    return !choosy || form->symbol.symbol == brand->prey_class || set_has(brand->foes, target->alignment) ||
           sets_overlap(brand->prey, form->traits);
}

static bool finds_mind(struct game *g, const struct brand_def *brand, const struct creature *target)
{
    return !creature_is(target, TRAIT_MINDLESS) &&
           (creature_has(g, target, PROP_TELEPATHY) || one_in(g, brand->psychic));
}

static bool takes_hold(struct game *g, const struct item *source, const struct creature *target)
{
    const struct brand_def *brand = &brand_defs[item_brand(g, source)];
    const struct item *cloak = equipped(target, SLOT_CLOAK);
    if (brand->grants || (brand->stopped_by && creature_has(g, target, brand->stopped_by)) ||
        (brand->wet && cloak && cloak->greased) || (brand->blessing && item_blessing(g, source) != brand->blessing)) {
        return false;
    }
    return is_quarry(brand, target) && (!brand->psychic || finds_mind(g, brand, target));
}

static int roll_brand(struct game *g, const struct blow *blow, const struct item *source)
{
    const struct brand_def *brand = &brand_defs[item_brand(g, source)];
    struct dice dice = source->lesser_brand ? brand->lesser : brand->dice;
    int amount = dice.sides ? roll(g, dice) : max(roll_weapon_dice(g, blow), 1);
    if (brand->wrathful) {
        struct health hp = blow->attacker ? blow->attacker->hp : (struct health){1, 1};
        return amount * (WRATH_STEPS * (hp.most - hp.now) / hp.most) / WRATH_STEPS;
    }
    bool dreads_water = creature_is(blow->target, TRAIT_FIERY) || form_of(blow->target)->ruined_by == EROSION_RUST;
    return brand->wet && dreads_water ? 2 * amount : amount;
}

static void work_brand(struct game *g, const struct blow *blow, const struct item *source)
{
    if (!source || !item_brand(g, source) || !creature_present(blow->target) || !takes_hold(g, source, blow->target)) {
        return;
    }
    const struct brand_def *brand = &brand_defs[item_brand(g, source)];
    struct cause cause = {blow->attacker, blow->thrown ? item_as_killer(g, blow->weapon) : NULL, FATE_NONE};
    int amount = brand->drains ? 0 : roll_brand(g, blow, source);
    if (brand->drains || amount > 0) {
        narrate(g, brand->strikes, .whom = blow->target, .item = blow->weapon);
    }
    if (brand->drains) {
        lose_level(g, blow->target, cause);
    } else if (amount > 0) {
        harm(g, blow->target, amount, cause);
    }
}

void brands_strike(struct game *g, const struct blow *blow)
{
    work_brand(g, blow, blow->weapon);
    work_brand(g, blow, blow->launcher);
}
