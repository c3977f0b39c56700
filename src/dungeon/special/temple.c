/* Making temples. */
#include "dungeon/generators/carve.h"
#include "dungeon/special/stockings.h"
#include "rules/faith/priest.h"
#include "rules/spawn/mkobj.h"
#include "world/chance.h"

static struct pos altar_in(const struct game *g, const struct room *room)
{
    EACH_SQUARE_OF (at, *room) {
        if (terrain_at(g, at) == TERRAIN_ALTAR && room_at(g, at) == room) {
            return at;
        }
    }
    return NOWHERE;
}

/* A level file may have given it an altar already. */
void lay_temple(struct game *g, struct room *room)
{
    struct pos middle = room_center(*room);
    if (!on_map(altar_in(g, room)) && room_at(g, middle) == room && !link_at(g, middle)) {
        lay_altar(g, middle);
    }
}

static void invest(struct game *g, struct creature *priest, enum object kind)
{
    struct item *item = item_put_in_pack(g, make_plain_item(g, kind), priest);
    enum slot slot = object_defs[kind].class == CLASS_ARMOR ? object_defs[kind].slot : SLOT_NONE;
    if (slot && equipped(priest, slot)) {
        item_destroy(g, equipped(priest, slot));
    }
    item_set_slot(g, item, slot);
}

void stock_temple(struct game *g, struct room *room)
{
    struct creature *priest = on_map(altar_in(g, room)) ? ordain_priest(g, altar_in(g, room)) : NULL;
    for (enum object kind = OBJECT_NONE; priest && kind < OBJECT_COUNT; kind++) {
        if (set_has(special_defs[special_of(here(g))].entrusts, kind)) {
            invest(g, priest, kind);
        }
    }
}
