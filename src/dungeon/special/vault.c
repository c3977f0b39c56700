/* Making vaults. */
#include "base/area.h"
#include "dungeon/generators/carve.h"
#include "dungeon/generators/furnish.h"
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

/* NULL if there is not enough rock left. */
static struct room *cut_vault(struct game *g)
{
    struct pos size = pos_at(VAULT_SIDE, VAULT_SIDE);
    struct room corners = {.low = {WESTMOST_FLOOR, NORTHMOST_FLOOR},
                           .high = {EASTMOST_FLOOR + 1 - VAULT_SIDE, SOUTHMOST_FLOOR + 1 - VAULT_SIDE}};
    struct area sites = {0};
    EACH_SQUARE_OF (at, corners) {
        area_add(&sites, vault_fits(g, room_sized(at, size)) ? at : NOWHERE);
    }
    if (area_count(&sites) == 0) {
        return NULL;
    }
    struct pos site = random_square_of(g, &sites);
    struct room *vault = carve_room(g, room_sized(site, size), true);
    vault->kind = ROOM_VAULT;
    return vault;
}

bool try_vault(struct game *g)
{
    return one_in(g, VAULT_ODDS) && cut_vault(g);
}

struct room *reserve_vault(struct game *g)
{
    EACH (link, link, &here(g)->links) {
        const struct place *beyond = place_numbered(g, link->to);
        const struct branch_def *branch = &branch_defs[beyond ? beyond->branch : BRANCH_NONE];
        struct room *vault = branch->vaulted && branch->parent == here(g)->branch ? cut_vault(g) : NULL;
        if (vault) {
            set_link(g, link, random_bare_square(g, vault));
            list_remove_at(&g->level->rooms.any, g->level->rooms.count - 1);
            return vault;
        }
    }
    return NULL;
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
