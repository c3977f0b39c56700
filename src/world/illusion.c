/* Making illusions real, and dispelling them. */
#include "world/illusion.h"

#include "world/state.h"

void item_realize(struct item *item)
{
    item->illusory = false;
    EACH (item, inner, &item->contents) {
        item_realize(inner);
    }
}

void creature_realize(struct creature *creature)
{
    creature->illusory = false;
    EACH (item, item, &creature->pack) {
        item_realize(item);
    }
}

static void spill(struct game *g, const struct item_list *items, struct pos at)
{
    EACH (item, item, items_now(g, items)) {
        item_put_on_floor(g, item, at);
    }
}

void items_dispel(struct game *g, const struct item_list *items, struct pos at)
{
    EACH (item, item, items_now(g, items)) {
        items_dispel(g, &item->contents, at);
        if (item->illusory) {
            spill(g, &item->contents, at);
            set_remove(g->artifacts, item->artifact);
            item_destroy(g, item);
        }
    }
}

void creature_dispel(struct game *g, struct creature *creature)
{
    items_dispel(g, &creature->pack, creature->at);
    spill(g, &creature->pack, creature->at);
    g->born[creature->species] -= g->born[creature->species] > 0;
    creature_remove(g, creature);
}
