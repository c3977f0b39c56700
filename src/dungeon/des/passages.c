/* Digging the corridors that a .des level asks for. */
#include "dungeon/des/builder.h"
#include "dungeon/generators/carve.h"
#include "dungeon/generators/corridors.h"
#include "world/chance.h"

void join_outer_rooms(struct builder *builder)
{
    struct room_list rooms = {0};
    for (int i = 0; i < builder->level->parts.count; i++) {
        if (builder->frames[i].part->kind == PART_ROOM && !builder->frames[i].dropped) {
            list_append(&rooms.any, builder->frames[i].room);
        }
    }
    join_rooms(builder->g, &rooms);
    list_free(&rooms.any);
}

/* The square outside the door. A wall that has too few doors gets another. */
static struct pos doorstep(struct builder *builder, struct des_exit exit)
{
    struct game *g = builder->g;
    struct room room = builder->frames[exit.part].bounds;
    struct pos found = NOWHERE;
    for (int offset = 0, doors = 0; offset < wall_length(room, exit.side); offset++) {
        struct pos at = wall_square(room, exit.side, offset);
        if (is_entrance(g, at)) {
            doors++;
            found = (exit.door == DES_RANDOM ? one_in(g, doors) : doors == exit.door + 1) ? at : found;
        }
    }
    if (!on_map(found)) {
        found = random_wall_square(g, room, exit.side);
        cut_random_door(g, found);
    }
    return step_toward(found, exit.side);
}

void build_corridor(struct builder *builder, const struct des_order *order)
{
    if (!builder->frames[order->exits[0].part].dropped && !builder->frames[order->exits[1].part].dropped) {
        struct pos from = doorstep(builder, order->exits[0]);
        dig_corridor(builder->g, from, doorstep(builder, order->exits[1]));
    }
}
