/* Making moated keeps. */
#include "dungeon/special/keep.h"

#include "base/area.h"
#include "dungeon/generators/carve.h"
#include "dungeon/generators/furnish.h"
#include "dungeon/generators/walls.h"
#include "dungeon/special/stockings.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/species.h"
#include "rules/terrain/trap.h"
#include "world/chance.h"

enum { HALF_WIDTH = 2, HALF_HEIGHT = 1, SWIMMERS = 3 };
/* How far each is from the floor. The bank runs all the way round, and so joins up whatever the keep was built across.
 */
enum { WALL = 1, MOAT = 2, BANK = 3 };

static struct room floor_around(struct pos center)
{
    return room_grown(room_of_one(center), HALF_WIDTH, HALF_HEIGHT);
}

static struct room out_to(struct room floor, int ring)
{
    return room_grown(floor, ring, ring);
}

static bool is_good_site(const struct game *g, struct room floor)
{
    bool approachable = false;
    struct room site = out_to(floor, BANK);
    EACH_SQUARE_OF (at, site) {
        if (link_at(g, at) || special_room_at(g, at)) {
            return false;
        }
        approachable |= terrain_at(g, at) == TERRAIN_FLOOR && !room_holds(out_to(floor, MOAT), at);
    }
    return approachable;
}

static struct pos choose_site(struct game *g)
{
    struct room inland = room_grown(WHOLE_MAP, -(HALF_WIDTH + BANK + 1), -(HALF_HEIGHT + BANK + 1));
    struct area centers = room_area(inland);
    while (area_count(&centers) > 0) {
        struct pos center = random_square_of(g, &centers);
        if (is_good_site(g, floor_around(center))) {
            return center;
        }
        area_remove(&centers, center);
    }
    return NOWHERE;
}

static void pave(struct game *g, struct room bounds, enum terrain terrain)
{
    EACH_SQUARE_OF (at, bounds) {
        struct cell *cell = cell_at(g, at);
        cell->terrain = terrain;
        cell->trap = TRAP_NONE;
        cell->locked = cell->rigged = false;
    }
}

static void raise_keep(struct game *g, struct link *link)
{
    if (on_map(link->at)) {
        uproot_trap(g, link->at);
        link->at = NOWHERE;
    }
    struct pos center = choose_site(g);
    if (!on_map(center)) {
        return;
    }
    struct room floor = floor_around(center);
    pave(g, out_to(floor, BANK), TERRAIN_FLOOR);
    pave(g, out_to(floor, MOAT), TERRAIN_WATER);
    pave(g, out_to(floor, WALL), TERRAIN_WALL);
    pave(g, floor, TERRAIN_FLOOR);
    enum direction side = random_side(g);
    struct pos door = wall_square(floor, side, wall_length(floor, side) / 2);
    cell_at(g, door)->terrain = TERRAIN_CLOSED_DOOR;
    cell_at(g, door)->locked = true;
    cell_at(g, step_toward(door, side))->terrain = TERRAIN_FLOOR;
    wall_in(g, out_to(floor, BANK + 1));
    shape_walls(g);
    /* It goes first, so as to be found before any room that it was built across. */
    struct room *keep = list_room(g, floor);
    keep->kind = ROOM_KEEP;
    list_remove(&g->level->rooms.any, keep);
    list_insert(&g->level->rooms.any, 0, keep);
    set_link(g, link, center);
}

void raise_keeps(struct game *g)
{
    EACH (link, link, &here(g)->links) {
        if (link_branches(g, here(g), link) && branch_defs[place_numbered(g, link->to)->branch].guarded) {
            raise_keep(g, link);
        }
    }
}

void garrison_keep(struct game *g, struct room *room)
{
    stock_lair(g, room);
    struct area water = {0};
    struct room moat = out_to(*room, MOAT);
    EACH_SQUARE_OF (at, moat) {
        area_add(&water, terrain_at(g, at) == TERRAIN_WATER ? at : NOWHERE);
    }
    for (int i = 0; i < SWIMMERS && area_count(&water) > 0; i++) {
        enum species species = random_denizen(g, room_kind_defs[room->kind].swimmers);
        struct pos at = random_square_of(g, &water);
        area_remove(&water, at);
        if (species) {
            makemon(g, (struct spawn){species, at, .hostile = true});
        }
    }
}
