/* Leaving contraband at the border. */
#include "rules/item/customs.h"

#include "sense/discovery.h"
#include "sense/narrate.h"

static void seize(struct game *g, const struct creature *traveler, struct item *item)
{
    if (is_hero(g, traveler)) {
        examine(g, item);
        discover(g, item);
        narrate(g, "{The item} {refuses} to come, and {settles} on the floor behind you.", .item = item,
                .regardless = true);
    }
    item_put_on_floor(g, item, traveler->at);
}

static void search(struct game *g, const struct creature *traveler, const struct item_list *items)
{
    EACH (item, item, items_now(g, items)) {
        search(g, traveler, &item->contents);
        if (item_is(item, QUALITY_CONTRABAND)) {
            seize(g, traveler, item);
        }
    }
}

void clear_customs(struct game *g, struct creature *traveler)
{
    const struct place *destination = place_numbered(g, traveler->destination);
    if (destination && set_has(destination->traits, LEVEL_CUSTOMS) && !level_is(g, LEVEL_CUSTOMS)) {
        search(g, traveler, &traveler->pack);
    }
}
