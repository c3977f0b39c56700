/* What an item weighs to whoever lifts it, and what the hero can tell of that. */
#include "sense/heft.h"

#include "sense/clues.h"

/* Potions, scrolls and the like, and gems, weigh the same as all that they could be taken for. That spares the
 * guessing. */
static bool weight_tells_nothing(const struct item *item)
{
    const struct object_def *def = object_of(item);
    bool gem = def->class == CLASS_GEM && def->material != MATERIAL_MINERAL;
    return item->seen && !item->artifact && (gem || (def->shuffled && *object_class_defs[def->class].noun));
}

static bool is_plaything(const struct creature *creature, const struct item *item)
{
    return creature && creature_is(creature, TRAIT_THROWS_BOULDERS) && item_is(item, QUALITY_BOULDER) &&
           !item_is(item, QUALITY_CUBIC);
}

int felt_weight(const struct game *g, const struct creature *creature, const struct item *item)
{
    return is_plaything(creature, item) ? 0 : item_weight(g, item);
}

int apparent_weight(const struct game *g, const struct item *item)
{
    if (is_plaything(g->you, item)) {
        return 0;
    }
    if (weight_tells_nothing(item)) {
        return item_weight(g, item);
    }
    struct item guess = supposed_item(g, item);
    int inside = 0;
    EACH (item, inner, &item->contents) {
        inside += inner->noticed ? apparent_weight(g, inner) : 0;
    }
    return item_weight(g, &guess) + weight_within(g, &guess, inside);
}
