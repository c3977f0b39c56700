/* Likenesses of the items that the hero has stood over. */
#include "sense/recall.h"

#include "sense/discovery.h"

#include <stdlib.h>

static struct item *likeness_of(const struct item *item, struct pos at)
{
    struct item *likeness = allocate(1, sizeof *likeness);
    *likeness = *item;
    likeness->name = item->name ? copy_string(item->name) : NULL;
    likeness->contents = (struct item_list){0};
    likeness->place = ITEM_ON_FLOOR;
    likeness->at = at;
    EACH (item, inner, &item->contents) {
        if (inner->noticed) {
            list_append(&likeness->contents.any, likeness_of(inner, at));
        }
    }
    return likeness;
}

/* Keeps at most one, and that of the given kind. */
static void forget_all_but(struct game *g, struct pos at, enum object kind, enum species species)
{
    struct item_list *recalled = &g->level->recalled;
    for (int i = recalled->count - 1; i >= 0; i--) {
        struct item *likeness = recalled->at[i];
        if (!same_pos(likeness->at, at)) {
            continue;
        }
        if (kind && likeness->kind == kind && likeness->species == species) {
            kind = OBJECT_NONE;
            continue;
        }
        list_remove_at(&recalled->any, i);
        saved_release(item_layout(), likeness);
        free(likeness);
    }
}

void recall_pile(struct game *g, struct pos at)
{
    const struct cell *cell = cell_at(g, at);
    if (!cell->memory.item) {
        return;
    }
    forget_all_but(g, at, OBJECT_NONE, SPECIES_NONE);
    EACH (item, item, &cell->pile) {
        item->familiar = true;
        if (!is_fetter(g, item)) {
            list_append(&g->level->recalled.any, likeness_of(item, at));
        }
    }
}

void revise_recall(struct game *g, struct pos at)
{
    const struct memory *memory = &cell_at(g, at)->memory;
    if (!memory->pile) {
        forget_all_but(g, at, memory->item, memory->species);
    }
}

void look_inside(struct game *g, struct item *container)
{
    container->opened = true;
    EACH (item, item, &container->contents) {
        examine(g, item);
        item->noticed = true;
    }
}
