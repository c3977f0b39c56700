/* Making vaults. */
#include "dungeon/generators/carve.h"
#include "dungeon/special/stockings.h"
#include "rules/spawn/mkobj.h"
#include "world/chance.h"

enum { GOLD_TO_BEGIN = 50, GOLD_PER_DEPTH = 100 };

void stock_vault(struct game *g, struct room *room)
{
    EACH_SQUARE_OF (at, *room) {
        if (room_at(g, at) == room) {
            int gold = GOLD_TO_BEGIN + roll_die(g, GOLD_PER_DEPTH * max(here(g)->depth, 1));
            item_put_on_floor(g, make_gold(g, gold), at);
        }
    }
}
