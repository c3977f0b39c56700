/* Making temples. */
#include "dungeon/generators/carve.h"
#include "dungeon/special/stockings.h"
#include "rules/faith/priest.h"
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
    struct pos middle = pos_at((room->low.x + room->high.x) / 2, (room->low.y + room->high.y) / 2);
    if (!on_map(altar_in(g, room)) && room_at(g, middle) == room && !link_at(g, middle)) {
        cell_at(g, middle)->terrain = TERRAIN_ALTAR;
        cell_at(g, middle)->alignment = roll_die(g, ALIGNMENT_COUNT - 1);
    }
}

void stock_temple(struct game *g, struct room *room)
{
    if (on_map(altar_in(g, room))) {
        ordain_priest(g, altar_in(g, room));
    }
}
