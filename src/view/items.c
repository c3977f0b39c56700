/* Items, as the hero knows them. */
#include "view.h"

#include "sense/clues.h"
#include "sense/item_names.h"

#include <ctype.h>

static bool is_in_pack(const struct game *g, const struct item *item)
{
    return item->place == ITEM_CARRIED && item->holder.id == g->you->self.id;
}

static struct item_view item_as_known(const struct game *g, const struct item *item)
{
    return (struct item_view){
        .self = item->self,
        .letter = (char)(is_in_pack(g, item) ? item->letter : 0),
        .count = item->count,
        .class = object_of(item)->class,
        .kind = item_recognized(g, item) ? item->kind : OBJECT_NONE,
        .slot = item->slot,
        .fits = object_of(item)->slot,
        .enchantment = item->power_known ? item_enchantment(g, item) : 0,
        .blessing_known = item->blessing_known,
        .blessed = item->blessing_known && item->blessing > 0,
        .cursed = item->blessing_known && item->blessing < 0,
        .in_use = item->slot || item->lit,
        .unpaid = item->owner.id || price_with_contents(item) > 0,
        .thrown = item->thrown,
        .dropped = item->dropped,
        .just_taken = item->just_taken,
    };
}

/* Gold, then a to z and A to Z, then whatever has no letter of its own, in the order it was taken. */
static int rank_in_pack(const struct item *item, int index)
{
    unsigned char letter = (unsigned char)item->letter;
    if (letter == GOLD_LETTER) {
        return 1;
    }
    if (!isalpha(letter)) {
        return 2 + PACK_LETTERS + index;
    }
    return 2 + (islower(letter) ? letter - 'a' : PACK_LETTERS / 2 + letter - 'A');
}

/* The cursor is the rank of the item last visited. */
bool view_next_carried(const struct game *g, int *cursor, struct item_view *item)
{
    const struct item_list *pack = &g->you->pack;
    const struct item *next = NULL;
    int lowest = 0;
    for (int i = 0; i < pack->count; i++) {
        int rank = rank_in_pack(pack->at[i], i);
        if (rank > *cursor && (!next || rank < lowest)) {
            next = pack->at[i];
            lowest = rank;
        }
    }
    if (next) {
        *cursor = lowest;
        *item = item_as_known(g, next);
    }
    return next != NULL;
}

/* The hero is asked only about what they carry, or what lies within reach. */
static const struct item *item_at_hand(const struct game *g, struct item_ref ref)
{
    const struct item *item = item_of(g, ref);
    if (!item) {
        return NULL;
    }
    const struct creature *carrier = item_carrier(g, item);
    if (carrier) {
        return same_pos(carrier->at, g->you->at) ? item : NULL;
    }
    return item->place == ITEM_NONE || distance(item_pos(g, item), g->you->at) <= 1 ? item : NULL;
}

bool view_item(const struct game *g, struct item_ref ref, struct item_view *item)
{
    const struct item *found = item_at_hand(g, ref);
    if (found) {
        *item = item_as_known(g, found);
    }
    return found != NULL;
}

void view_item_name(const struct game *g, struct item_ref ref, unsigned style, struct text *out)
{
    const struct item *item = item_at_hand(g, ref);
    if (item) {
        add_item_name(g, item, NAME_FULL | NAME_USE | (style & (NAME_IMPLICIT_UNCURSED | NAME_WITH_WEIGHT)), out);
    }
}
