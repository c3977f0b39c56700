/* Making vaults. */
#include "base/area.h"
#include "dungeon/generators/carve.h"
#include "dungeon/special/special.h"
#include "dungeon/special/stockings.h"
#include "rules/spawn/mkobj.h"
#include "world/chance.h"

enum { GOLD_TO_BEGIN = 50, GOLD_PER_DEPTH = 100, VAULT_ODDS = 3, VAULT_SIDE = 2 };
/* Its wall, and rock all round that. */
enum { VAULT_MARGIN = 2 };

static bool vault_fits(const struct game *g, struct room floor)
{
    struct room claim = room_grown(floor, VAULT_MARGIN, VAULT_MARGIN);
    EACH_SQUARE_OF (at, claim) {
        if (terrain_at(g, at) != TERRAIN_ROCK) {
            return false;
        }
    }
    return true;
}

bool try_vault(struct game *g)
{
    if (!one_in(g, VAULT_ODDS)) {
        return false;
    }
    struct pos size = pos_at(VAULT_SIDE, VAULT_SIDE);
    struct room corners = {.low = {WESTMOST_FLOOR, NORTHMOST_FLOOR},
                           .high = {EASTMOST_FLOOR + 1 - VAULT_SIDE, SOUTHMOST_FLOOR + 1 - VAULT_SIDE}};
    struct area sites = {0};
    EACH_SQUARE_OF (at, corners) {
        area_add(&sites, vault_fits(g, room_sized(at, size)) ? at : NOWHERE);
    }
    if (area_count(&sites) == 0) {
        return false;
    }
    struct pos site = area_nth(&sites, random_below(g, area_count(&sites)));
    carve_room(g, room_sized(site, size), true)->kind = ROOM_VAULT;
    return true;
}

void stock_vault(struct game *g, struct room *room)
{
    EACH_SQUARE_OF (at, *room) {
        if (room_at(g, at) == room) {
            int gold = GOLD_TO_BEGIN + roll_die(g, GOLD_PER_DEPTH * max(here(g)->depth, 1));
            item_put_on_floor(g, make_gold(g, gold), at);
        }
    }
}
