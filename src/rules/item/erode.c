/* Erosion, and the ruin of carried items. */
#include "rules/item/erode.h"

#include "rules/body/immortal.h"
#include "rules/faith/luck.h"
#include "rules/item/gear.h"
#include "rules/item/shatter.h"
#include "rules/role/madness.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/stack.h"

enum { GREASE_WEAR_ODDS = 2, BLESSED_ESCAPE_ODDS = 4, RUIN_ODDS = 3 };

bool can_erode(const struct game *g, const struct item *item, enum erosion erosion)
{
    return object_is_gear(item->kind) && set_has(material_defs[object_material(g, item->kind)].suffers, erosion);
}

bool is_flammable(const struct game *g, const struct item *item)
{
    return set_has(material_defs[object_material(g, item->kind)].suffers, EROSION_FIRE) && !item->erodeproof &&
           object_of(item)->proof_against != ELEMENT_FIRE && !item_endures(item);
}

void wear_grease(struct game *g, struct item *item)
{
    if (one_in(g, GREASE_WEAR_ODDS)) {
        item->greased = false;
        narrate(g, "The grease wears off.", .item = item);
    }
}

bool grease_protects(struct game *g, struct item *item)
{
    if (!item->greased) {
        return false;
    }
    narrate(g, "{Item} {is} protected by a layer of grease!", .item = item);
    wear_grease(g, item);
    return true;
}

static bool is_kept_dry(const struct game *g, const struct item *item)
{
    const struct item *cover = item_is_worn(item) ? worn_over(item_carrier(g, item), item->slot) : NULL;
    return cover && item_is(cover, QUALITY_WATERPROOF);
}

bool erode(struct game *g, struct item *item, enum erosion erosion)
{
    static const char *const steps[WORST_EROSION] = {"{Item} {verb}!", "{Item} {verb} further!",
                                                     "{Item} {verb} completely!"};
    uint8_t *level = erosion_defs[erosion].secondary ? &item->corrosion : &item->erosion;
    if (!can_erode(g, item, erosion) || *level >= WORST_EROSION || (erosion == EROSION_RUST && is_kept_dry(g, item)) ||
        (erosion_defs[erosion].greasable && grease_protects(g, item))) {
        return false;
    }
    if (item->erodeproof || (item_blessing(g, item) > 0 && luck_roll(g, BLESSED_ESCAPE_ODDS) == 0)) {
        bool noticed = narrate(g, "Somehow, {item} {is} not affected.", .item = item);
        item->proofing_known |= noticed && item->erodeproof;
        return false;
    }
    narrate(g, steps[(*level)++], .item = item, .verb = erosion_defs[erosion].verb);
    return true;
}

bool erode_armor(struct game *g, struct creature *wearer, enum erosion erosion)
{
    static const enum slot parts[] = {SLOT_HELM, SLOT_SHIRT, SLOT_SHIELD, SLOT_GLOVES, SLOT_BOOTS};
    enum slot part = parts[random_below(g, COUNT_OF(parts))];
    struct item *armor = worn_over(wearer, part);
    armor = armor ? armor : equipped(wearer, part);
    return armor && erode(g, armor, erosion);
}

bool is_fragile(const struct game *g, const struct item *item)
{
    bool glass = object_material(g, item->kind) == MATERIAL_GLASS && object_of(item)->class != CLASS_GEM;
    return (glass || item_is(item, QUALITY_FRAGILE)) && !item_endures(item);
}

const struct ruin *ruin_by(const struct item *item, enum element element)
{
    const struct element_def *def = &element_defs[element];
    for (int i = 0; i < def->ruin_count && object_of(item)->proof_against != element && !item_endures(item); i++) {
        if (def->ruins[i].class == object_of(item)->class) {
            return &def->ruins[i];
        }
    }
    return NULL;
}

static void tell_of_ruin(struct game *g, const struct item *stack, int lost, const struct ruin *ruin)
{
    if (lost == stack->count) {
        narrate(g, scratch_format(g, "{Item} %s!", ruin->says), .item = stack);
    } else if (lost > 1) {
        narrate(g, scratch_format(g, "Some of {item} %s!", ruin->says), .item = stack);
    } else {
        /* With no noun before them, the verbs stay singular. */
        narrate(g, "One of {item} {text}!", .item = stack, .text = phrase(g, ruin->says));
    }
}

static void ruin_stack(struct game *g, struct creature *holder, struct item *stack, const struct ruin *ruin)
{
    int lost = 0;
    for (int i = 0; i < stack->count; i++) {
        lost += one_in(g, RUIN_ODDS);
    }
    if (lost == 0 || spare_belonging(g, stack)) {
        return;
    }
    tell_of_ruin(g, stack, lost, ruin);
    struct item *ruined = stack_split(g, stack, lost);
    if (ruin->fumes) {
        give_whiff(g, ruined, holder);
    }
    item_destroy(g, ruined);
    be_upset(g, holder, UPSET_LOSS);
    int damage = roll(g, ruin->dice);
    if (damage > 0 && creature_present(holder)) {
        harm(g, holder, damage, (struct cause){.what = ruin->cause});
    }
}

void damage_pack(struct game *g, struct creature *creature, enum element element)
{
    EACH (item, item, items_now(g, &creature->pack)) {
        const struct ruin *ruin = ruin_by(item, element);
        if (ruin && creature_present(creature) && item_carrier(g, item) == creature && !game_is_over(g)) {
            ruin_stack(g, creature, item, ruin);
        }
    }
}

void threaten_pack(struct game *g, struct creature *creature, enum element element, int level)
{
    const struct element_def *def = &element_defs[element];
    for (const struct ruin *ruin = def->ruins; ruin < def->ruins + def->ruin_count; ruin++) {
        if (!ruin->odds || !chance(g, level, ruin->odds)) {
            continue;
        }
        EACH (item, item, items_now(g, &creature->pack)) {
            if (ruin_by(item, element) == ruin && creature_present(creature) && item_carrier(g, item) == creature) {
                ruin_stack(g, creature, item, ruin);
            }
        }
    }
}
