/* Setting off the mines of a minefield. */
#include "rules/terrain/minefield.h"

#include "rules/body/status.h"
#include "rules/terrain/trap.h"
#include "sense/narrate.h"
#include "world/position.h"

static void sink_gold(struct game *g, struct room *room)
{
    bool any = false;
    EACH_SQUARE (at) {
        struct item *gold = NULL;
        while (room_at(g, at) == room && (gold = find_item(&cell_at(g, at)->pile, OBJECT_GOLD_PIECE))) {
            item_destroy(g, gold);
            any = true;
        }
    }
    room->forfeit = true;
    if (any) {
        narrate(g,
                "{heard}Click!  The floor cracks from wall to wall, and all the gold pours through.{else}The floor "
                "cracks from wall to wall, and all the gold pours through.",
                .at = room->door, .unseen = "You hear a click, and then a fortune going down a drain.");
    }
}

bool set_off_mine(struct game *g, struct pos at)
{
    if (!on_map(at) || !cell_at(g, at)->mined) {
        return false;
    }
    cell_at(g, at)->mined = false;
    if (room_at(g, at)) {
        sink_gold(g, room_at(g, at));
    }
    const struct trap_def *mine = &trap_defs[TRAP_LAND_MINE];
    struct creature *victim = creature_at(g, at);
    set_trap(g, at, victim ? TRAP_LAND_MINE : mine->leaves);
    if (victim) {
        force_trap(g, victim);
    } else {
        narrate(g, "{heard}KAABLAMM!!!  A land mine goes off!{else}A land mine goes off!", .at = at,
                .unseen = mine->heard);
        make_noise(g, at, mine->noise);
    }
    return true;
}

void mind_mines(struct game *g)
{
    EACH_SQUARE (at) {
        const struct room *room = cell_at(g, at)->mined ? room_at(g, at) : NULL;
        if (room && !room->forfeit && !find_item(&cell_at(g, at)->pile, OBJECT_GOLD_PIECE)) {
            set_off_mine(g, at);
        }
    }
}
