/* Searching a level for a symbol. */
#include "rules/magic/seek.h"

#include "sense/memory.h"
#include "sense/narrate.h"

static int seek_items(struct game *g, const struct item_list *items, char symbol)
{
    int found = 0;
    EACH (item, item, items) {
        found += seek_items(g, &item->contents, symbol);
        if (object_class_defs[object_of(item)->class].symbol == symbol) {
            map_item(g, item);
            found++;
        }
    }
    return found;
}

bool seek_symbol(struct game *g, char symbol)
{
    int found = seek_items(g, &g->level->buried, symbol);
    EACH (creature, creature, &g->level->creatures) {
        if (creature_present(creature) && !is_hero(g, creature)) {
            found += seek_items(g, &creature->pack, symbol) + (form_of(creature)->symbol.symbol == symbol);
        }
    }
    EACH_SQUARE (at) {
        const struct cell *cell = cell_at(g, at);
        found += seek_items(g, &cell->pile, symbol);
        if (cell->trap && trap_defs[cell->trap].symbol.symbol == symbol) {
            reveal_trap(g, at);
            found++;
        }
    }
    if (found > 0) {
        g->hero.sought = symbol;
        narrate(g, "The mists part, and show you {number} thing{s}.", .number = found);
        pause_for_player(g);
        g->hero.sought = 0;
    }
    return found > 0;
}
