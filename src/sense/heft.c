/* What the hero can tell of an item's weight. */
#include "sense/heft.h"

#include "sense/clues.h"

int apparent_weight(const struct game *g, const struct item *item)
{
    struct item guess = supposed_item(g, item);
    int inside = 0;
    EACH (item, inner, &item->contents) {
        inside += inner->noticed ? apparent_weight(g, inner) : 0;
    }
    return item_weight(g, &guess) + weight_within(g, &guess, inside);
}
