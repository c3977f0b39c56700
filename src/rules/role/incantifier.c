/* Eating magic, and healing by it. */
#include "rules/role/incantifier.h"

#include "rules/body/harm.h"
#include "rules/body/hunger.h"
#include "rules/faith/deed.h"
#include "rules/item/handle.h"
#include "rules/magic/study.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/stack.h"

enum { HELPING = 125, WAND_HELPING = 25, FULL_PERCENT = 75 };
enum { LEVELS_PER_CHANCE = 5, HEALING_ODDS = 90, HP_PER_ENERGY = 5 };

bool has_edible_magic(const struct game *g, const struct item *item)
{
    if (item->artifact || item_endures(item) || !magic_works(g)) {
        return false;
    }
    switch (object_of(item)->class) {
    case CLASS_SCROLL:
    case CLASS_SPELLBOOK:
    case CLASS_RING:
    case CLASS_AMULET:
        return item_is(item, QUALITY_MAGICAL);
    case CLASS_WAND:
        return item_charges(g, item) > 0;
    default:
        return object_is_gear(item->kind) && item_enchantment(g, item) > 0;
    }
}

/* False if nothing is left of it. */
static bool take_helping(struct item *item)
{
    enum object_class class = object_of(item)->class;
    if (class == CLASS_WAND) {
        item->charges--;
    } else if (class == CLASS_SCROLL || (class == CLASS_SPELLBOOK && ++item->readings >= MOST_READINGS)) {
        item->kind = object_class_defs[class].washes_to;
    } else if (object_is_gear(item->kind)) {
        item->enchantment--;
    }
    return class != CLASS_RING && class != CLASS_AMULET;
}

bool eat_magic(struct game *g, struct item *stack)
{
    struct health *energy = &g->you->energy;
    if (energy->now * 100 >= energy->most * FULL_PERCENT &&
        !confirm(g, TOPIC_RISK, "You are nearly full, and more might burst you.  Eat it anyway?")) {
        return false;
    }
    int helping = object_of(stack)->class == CLASS_WAND ? WAND_HELPING : HELPING;
    bool carried = stack->place == ITEM_CARRIED;
    struct item *item = stack->count > 1 ? stack_split(g, stack, 1) : stack;
    narrate(g, "You suck the magic from {the item}.", .item = item, .regardless = true);
    deed(g, DEED_EAT, g->you);
    if (!take_helping(item)) {
        narrate(g, "{The item} {crumbles} to dust.", .item = item, .regardless = true);
        item_destroy(g, item);
    } else if (item != stack && carried) {
        hand_to_hero(g, item);
    } else if (item != stack) {
        item_put_on_floor(g, item, g->you->at);
    }
    if (energy->now + helping <= energy->most) {
        nourish(g, helping);
        return true;
    }
    narrate(g, "You burst, in a shower of sparks!");
    slay(g, g->you, (struct cause){.what = "a surfeit of magic"});
    return true;
}

int heal_by_energy(struct game *g)
{
    int points = 0;
    for (int chances = g->you->level / LEVELS_PER_CHANCE + 1; chances > 0 && g->you->energy.now > 1; chances--) {
        if (one_in(g, HEALING_ODDS)) {
            nourish(g, -1);
            points += HP_PER_ENERGY;
        }
    }
    return points;
}
