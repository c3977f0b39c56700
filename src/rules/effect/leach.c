/* The effect that draws the magic out of what a creature carries. */
#include "rules/body/vitality.h"
#include "rules/effect/handlers.h"
#include "rules/item/reshape.h"
#include "sense/narrate.h"
#include "world/chance.h"

#include <string.h>

/* A charged item loses one part in so many. */
enum { CHARGE_SHARE = 3 };

/* The mist does not want its victims drowned. */
static bool keeps_afloat(const struct game *g, const struct item *item)
{
    struct property_set grants = item_grants(g, item);
    return set_has(grants, PROP_LEVITATION) || set_has(grants, PROP_FLYING) || set_has(grants, PROP_WATER_WALKING) ||
           set_has(grants, PROP_SWIMMING) || set_has(grants, PROP_MAGICAL_BREATHING);
}

/* One that looks the same or, for armor, the one of the nearest weight that is worn in the same place. */
static enum object ordinary_twin(const struct object_def *def)
{
    enum object twin = OBJECT_NONE;
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        const struct object_def *other = &object_defs[kind];
        if (other->class != def->class || other->slot != def->slot || !other->odds ||
            object_is(kind, QUALITY_MAGICAL)) {
            continue;
        }
        if (*def->looks && strcmp(def->looks, other->looks) == 0) {
            return kind;
        }
        bool nearer = !twin || abs(other->weight - def->weight) < abs(object_defs[twin].weight - def->weight);
        twin = def->class == CLASS_ARMOR && nearer ? kind : twin;
    }
    return twin;
}

static enum object mundane_kind(const struct item *item)
{
    const struct object_def *def = object_of(item);
    const struct object_class_def *class = &object_class_defs[def->class];
    if (!item_is(item, QUALITY_MAGICAL)) {
        return item->kind;
    }
    enum object kind = def->dulls_to ? def->dulls_to : class->washes_to ? class->washes_to : class->leaches_to;
    kind = kind ? kind : ordinary_twin(def);
    return kind ? kind : item->kind;
}

/* It stays where it is worn, and keeps what it holds. */
static void make_mundane(struct game *g, struct creature *carrier, struct item *item, enum object kind)
{
    enum slot slot = item->slot;
    const struct item_list *contents = items_now(g, &item->contents);
    EACH (item, inner, contents) {
        item_detach(g, inner);
    }
    deaden_item(g, item, kind);
    EACH (item, inner, contents) {
        item_put_inside(g, inner, item);
    }
    if (slot && !item->slot && creature_present(carrier)) {
        item_set_slot(g, item, slot);
    }
}

static bool leach_item(struct game *g, struct creature *carrier, struct item *item)
{
    bool charged = item_is(item, QUALITY_MAGICAL) && object_is_charged(item->kind) && item->charges > 0;
    enum object kind = mundane_kind(item);
    if (!charged && kind == item->kind && item->enchantment <= 0) {
        return false;
    }
    const char *story =
        charged || kind == item->kind ? "{Item} {seems} the weaker for the mist." : "The magic goes out of {item}!";
    bool noticed = item->place == ITEM_CARRIED && is_hero(g, carrier) && narrate(g, story, .item = item);
    if (charged) {
        item->charges -= max(item->charges / CHARGE_SHARE, 1);
    } else if (kind != item->kind) {
        make_mundane(g, carrier, item, kind);
    } else {
        item->enchantment--;
    }
    return noticed;
}

static bool leach_items(struct game *g, struct creature *carrier, const struct item_list *items, int odds)
{
    bool noticed = false;
    EACH (item, item, items_now(g, items)) {
        noticed |= leach_items(g, carrier, &item->contents, odds);
        if (item_present(item) && !item_endures(item) && !keeps_afloat(g, item) && one_in(g, odds)) {
            noticed |= leach_item(g, carrier, item);
        }
    }
    return noticed;
}

enum outcome effect_leach(struct game *g, const struct effect *effect, struct creature *target)
{
    bool noticed = leach_items(g, target, &target->pack, effect->recipe->amount);
    if (is_hero(g, target)) {
        settle_vigor(g);
    }
    if (noticed) {
        disturb(g);
    }
    return noticed_if(noticed);
}
