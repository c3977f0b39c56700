/* Wetting: paper, potions, iron, and the bags that they are kept in. */
#include "rules/item/wet.h"

#include "rules/faith/luck.h"
#include "rules/item/erode.h"
#include "rules/item/light.h"
#include "rules/item/reshape.h"
#include "rules/item/smash.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/stack.h"

/* With no Luck, an item stays dry so many times in twenty. */
enum { STAYS_DRY = 5, DRY_OUT_OF = 20, CURSED_LEAK_ODDS = 3 };

static bool is_watertight(struct game *g, const struct item *container)
{
    if (item_is(container, QUALITY_SLICK)) {
        return item_blessing(g, container) >= 0 || !one_in(g, CURSED_LEAK_ODDS);
    }
    return item_is(container, QUALITY_BOX) || object_of(container)->service != SERVICE_CONTAIN;
}

static bool seep_into(struct game *g, struct item *container)
{
    if (is_watertight(g, container)) {
        return false;
    }
    narrate(g, "Water gets into {item}!", .item = container);
    EACH (item, item, items_now(g, &container->contents)) {
        wet_item(g, item);
    }
    restack(g, &container->contents);
    return true;
}

/* What is shut in a bag comes to grief unseen. */
static void tell_of_wetting(struct game *g, const struct item *item, const char *format)
{
    if (item->place != ITEM_CONTAINED && !creature_has(g, g->you, PROP_BLINDNESS)) {
        narrate(g, format, .item = item);
    }
}

static void dilute(struct game *g, struct item *potion, enum object water)
{
    if (item_is(potion, QUALITY_VOLATILE)) {
        narrate(g, "{Item} {boils} and {explodes}!", .item = potion);
        lose_to_mishap(g, potion);
        return;
    }
    tell_of_wetting(g, potion, potion->diluted ? "{Item} {dilutes} further." : "{Item} {dilutes}.");
    potion->diluted = !potion->diluted;
    if (!potion->diluted) {
        potion->blessing = 0;
        reshape_item(g, potion, water);
    }
}

bool wet_item(struct game *g, struct item *item)
{
    enum object washed = object_class_defs[object_of(item)->class].washes_to;
    bool was_lit = item->lit;
    if (was_lit) {
        tell_of_wetting(g, item, "{Item} {goes} out.");
        snuff(g, item);
    }
    bool soluble = washed && washed != item->kind && !item_endures(item);
    if (!soluble && item->contents.count == 0) {
        return erode(g, item, EROSION_RUST) || was_lit;
    }
    if (grease_protects(g, item)) {
        return was_lit;
    }
    if (!soluble) {
        return seep_into(g, item);
    }
    if (object_of(item)->class == CLASS_POTION) {
        dilute(g, item, washed);
    } else {
        tell_of_wetting(g, item, "{Item} {fades}.");
        reshape_item(g, item, washed);
    }
    return true;
}

void soak_pack(struct game *g, struct creature *creature)
{
    int stays_dry = STAYS_DRY + (is_hero(g, creature) ? luck(g) : 0);
    EACH (item, item, items_now(g, &creature->pack)) {
        if (!chance(g, stays_dry, DRY_OUT_OF)) {
            wet_item(g, item);
        }
    }
    restack(g, &creature->pack);
}
