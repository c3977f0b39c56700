/* Laying out an ordinary level. */
#include "dungeon/generators/rooms.h"

#include "dungeon/generators/carve.h"
#include "dungeon/generators/closets.h"
#include "dungeon/generators/corridors.h"
#include "dungeon/generators/furnish.h"
#include "dungeon/generators/veins.h"
#include "dungeon/special/special.h"
#include "world/chance.h"

enum { FEWEST_ROOMS = 5, FEWEST_STRIPS = 6, MOST_STRIPS = 10, TRIES_PER_STRIP = 25, DEAD_END_ODDS = 10 };
enum { VAULT_CLOSET_ODDS = 3, VAULT_CLOSET_TRIES = 50, CLOSET_SITES = MOST_CLOSETS + 1 };

static void try_room_between(struct game *g, int west, int east)
{
    for (int tries = 0; tries < TRIES_PER_STRIP; tries++) {
        struct pos size = random_room_size(g);
        int x = clamp(random_between(g, west, east) - size.x / 2, WESTMOST_FLOOR, EASTMOST_FLOOR + 1 - size.x);
        int y = random_between(g, NORTHMOST_FLOOR, SOUTHMOST_FLOOR + 1 - size.y);
        struct room floor = room_sized(pos_at(x, y), size);
        if (room_fits(g, floor)) {
            carve_room(g, floor, random_lighting(g));
            return;
        }
    }
}

/* Each upright strip of the map gets a try at a room, so that they spread from side to side. */
void place_rooms(struct game *g)
{
    int strips = random_between(g, FEWEST_STRIPS, MOST_STRIPS);
    for (int i = 0; i < strips; i++) {
        try_room_between(g, MAP_WIDTH * i / strips, MAP_WIDTH * (i + 1) / strips);
    }
    while (g->level->rooms.count < FEWEST_ROOMS) {
        try_room_between(g, 0, MAP_WIDTH);
    }
}

static const struct room *random_room(struct game *g)
{
    return g->level->rooms.at[random_below(g, g->level->rooms.count)];
}

static struct closet_site cut_way_to_vault(struct game *g)
{
    struct closet_site site = {0};
    for (int tries = 0; tries < VAULT_CLOSET_TRIES && !site.kind; tries++) {
        const struct room *room = random_room(g);
        site = room->kind ? site : cut_closet(g, room, CLOSET_VAULT);
    }
    return site;
}

void lay_rooms(struct game *g, struct sketch *sketch)
{
    const struct room_list *rooms = &g->level->rooms;
    struct closet_site *closets = sketch->notes = scratch(g, CLOSET_SITES, sizeof *closets);
    struct room *vault = reserve_vault(g);
    place_rooms(g);
    join_rooms(g, rooms);
    if (here(g)->depth >= branch_defs[here(g)->branch].dead_ends && one_in(g, DEAD_END_ODDS)) {
        dig_dead_end(g, random_room(g));
    }
    int closet_count = random_between(g, 0, MOST_CLOSETS);
    for (int i = 0; i < closet_count; i++) {
        closets[i] = cut_closet(g, random_room(g), CLOSET_NONE);
    }
    if (vault) {
        list_append(&g->level->rooms.any, vault);
    }
    if ((vault || try_vault(g)) && one_in(g, VAULT_CLOSET_ODDS)) {
        closets[MOST_CLOSETS] = cut_way_to_vault(g);
    }
    place_links(g);
    choose_special_room(g);
    EACH (room, room, rooms) {
        if (room->kind) {
            continue;
        }
        furnish_room(g, room);
        EACH_SQUARE_OF (at, *room) {
            area_add(&sketch->marks[MARK_ROOMS], at);
        }
    }
}

void stock_rooms(struct game *g, struct sketch *sketch)
{
    const struct room_list *rooms = &g->level->rooms;
    const struct closet_site *closets = sketch->notes;
    for (int i = 0; i < CLOSET_SITES; i++) {
        stock_closet(g, &closets[i]);
    }
    EACH (room, room, rooms) {
        if (!room->kind) {
            stock_room(g, room);
        }
    }
    stock_strongbox(g, rooms);
    lay_veins(g);
}
