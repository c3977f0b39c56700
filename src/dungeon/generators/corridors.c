/* Choosing which rooms to join, and digging winding ways between them. */
#include "dungeon/generators/corridors.h"

#include "base/distances.h"
#include "dungeon/generators/carve.h"
#include "world/chance.h"

enum { SECRET_CORRIDOR_ODDS = 100, FEWEST_LOOPS = 2, MOST_LOOPS = 4, DOOR_TRIES = 12 };
/* How much likelier a digger is to go straight on, or to follow a corridor that is there already. */
enum { STRAIGHT_BIAS = 2, MERGING_BIAS = 12 };
/* Room for a detour, in steps, before the whole level is searched. */
enum { USUAL_DETOUR = 6 };
enum { SHORTEST_DEAD_END = 3, LONGEST_DEAD_END = 12 };

/* What a step between two rooms may be taken for. */
enum { LEAST_SEEMING = 10, MOST_SEEMING = 20 };

static bool is_passage(const struct game *g, struct pos at)
{
    return terrain_at(g, at) == TERRAIN_CORRIDOR || terrain_at(g, at) == TERRAIN_SECRET_CORRIDOR;
}

static bool is_diggable(const struct game *g, struct pos at)
{
    return on_map(at) && at.x < MAP_WIDTH - 1 && (cell_at(g, at)->terrain == TERRAIN_ROCK || is_passage(g, at));
}

static bool may_dig(const void *context, struct pos from, struct pos to)
{
    return is_straight_step(from, to) && is_diggable(context, from);
}

static void dig(struct game *g, struct pos at)
{
    if (terrain_at(g, at) == TERRAIN_ROCK) {
        cell_at(g, at)->terrain = one_in(g, SECRET_CORRIDOR_ODDS) ? TERRAIN_SECRET_CORRIDOR : TERRAIN_CORRIDOR;
    }
}

/* Any step that leads nearer, but mostly along the axis on which there is further to go. */
static enum direction next_heading(struct game *g, const struct distances *map, struct pos at, struct pos goal,
                                   enum direction heading)
{
    enum direction chosen = DIRECTION_NONE;
    int total = 0;
    EACH_SIDE (way) {
        struct pos next = step_toward(at, way);
        if (distances_at(map, next) < distances_at(map, at)) {
            int weight = 1 + (next.x != at.x ? abs(goal.x - at.x) : abs(goal.y - at.y));
            weight *= (way == heading ? STRAIGHT_BIAS : 1) * (is_passage(g, next) ? MERGING_BIAS : 1);
            total += weight;
            chosen = chance(g, weight, total) ? way : chosen;
        }
    }
    return chosen;
}

bool dig_corridor(struct game *g, struct pos from, struct pos to)
{
    if (!is_diggable(g, from) || !is_diggable(g, to)) {
        return false;
    }
    struct distances map;
    struct area goal = area_at(to);
    distances_measure(&map, &goal, abs(from.x - to.x) + abs(from.y - to.y) + USUAL_DETOUR, may_dig, g);
    if (distances_at(&map, from) == UNREACHED) {
        distances_measure(&map, &goal, MAP_SQUARES, may_dig, g);
    }
    if (distances_at(&map, from) == UNREACHED) {
        return false;
    }
    dig(g, from);
    for (enum direction heading = DIRECTION_NONE; !same_pos(from, to);) {
        heading = next_heading(g, &map, from, to, heading);
        from = step_toward(from, heading);
        dig(g, from);
    }
    return true;
}

/* A wall of one room that looks toward the other. */
static enum direction facing_side(struct game *g, struct room room, struct room other)
{
    int across = max(0, max(other.low.x - room.high.x, room.low.x - other.high.x) - 3);
    int down = max(0, max(other.low.y - room.high.y, room.low.y - other.high.y) - 2);
    if (chance(g, across, across + down)) {
        return other.low.x > room.low.x ? EAST : WEST;
    }
    return other.low.y > room.low.y ? SOUTH : NORTH;
}

/* Doors never stand side by side: one that is there already serves instead. */
static struct pos choose_exit(struct game *g, struct room room, enum direction side)
{
    struct pos at = random_wall_square(g, room, side);
    for (int turn = -2; turn <= 2; turn += 4) {
        struct pos beside = step_toward(at, direction_turned(side, turn));
        if (is_entrance(g, beside)) {
            return beside;
        }
    }
    return at;
}

/* Whether an exit there would open onto the room's own floor, and not onto the wall of a room inside it. */
static bool opens_into(const struct game *g, const struct room *room, struct pos at, enum direction side)
{
    struct pos inside = step_toward(at, direction_reversed(side));
    return is_entrance(g, at) || (room_at(g, inside) == room && !square_is(g, inside, FOOTING_WALL));
}

static void open_exit(struct game *g, struct pos at)
{
    if (!is_entrance(g, at)) {
        cut_random_door(g, at);
    }
}

static void join_pair(struct game *g, const struct room *a, const struct room *b)
{
    for (int tries = 0; tries < DOOR_TRIES * DOOR_TRIES; tries++) {
        enum direction a_side = tries < DOOR_TRIES ? facing_side(g, *a, *b) : random_side(g);
        enum direction b_side = tries < DOOR_TRIES ? facing_side(g, *b, *a) : random_side(g);
        struct pos a_exit = choose_exit(g, *a, a_side);
        struct pos b_exit = choose_exit(g, *b, b_side);
        if (opens_into(g, a, a_exit, a_side) && opens_into(g, b, b_exit, b_side) &&
            dig_corridor(g, step_toward(a_exit, a_side), step_toward(b_exit, b_side))) {
            open_exit(g, a_exit);
            open_exit(g, b_exit);
            return;
        }
    }
}

/* How far apart two rooms seem: by more or less than they are, so that the nearest is not always taken. */
static int seeming_distance(struct game *g, const struct room *a, const struct room *b)
{
    struct pos from = room_center(*a);
    struct pos to = room_center(*b);
    return (abs(from.x - to.x) + abs(from.y - to.y)) * random_between(g, LEAST_SEEMING, MOST_SEEMING);
}

/* Joins one of the first `reached` rooms to the room at `index`, unless it is joined to them all. */
static void join_to_nearest(struct game *g, const struct room_list *rooms, int index, int reached, bool *joined)
{
    int nearest = -1;
    int least = 0;
    for (int i = 0; i < reached; i++) {
        int seeming = seeming_distance(g, rooms->at[i], rooms->at[index]);
        if (i != index && !joined[index * rooms->count + i] && (nearest < 0 || seeming < least)) {
            nearest = i;
            least = seeming;
        }
    }
    if (nearest >= 0) {
        joined[index * rooms->count + nearest] = joined[nearest * rooms->count + index] = true;
        join_pair(g, rooms->at[index], rooms->at[nearest]);
    }
}

void join_rooms(struct game *g, const struct room_list *rooms)
{
    struct room_list eastward = {0};
    EACH (room, room, rooms) {
        int index = 0;
        while (index < eastward.count && eastward.at[index]->low.x <= room->low.x) {
            index++;
        }
        list_insert(&eastward.any, index, room);
    }
    bool *joined = scratch(g, (size_t)rooms->count * (size_t)rooms->count + 1, sizeof *joined);
    for (int i = 1; i < eastward.count; i++) {
        join_to_nearest(g, &eastward, i, i, joined);
    }
    for (int loops = random_between(g, FEWEST_LOOPS, MOST_LOOPS); loops > 0 && eastward.count > 1; loops--) {
        join_to_nearest(g, &eastward, random_below(g, eastward.count), eastward.count, joined);
    }
    list_free(&eastward.any);
}

void dig_dead_end(struct game *g, const struct room *room)
{
    enum direction side = random_side(g);
    struct pos exit = choose_exit(g, *room, side);
    struct pos start = step_toward(exit, side);
    struct pos end = start;
    for (int steps = random_between(g, SHORTEST_DEAD_END, LONGEST_DEAD_END); steps > 0; steps--) {
        end = step_toward(end, direction_turned(side, random_below(g, 2)));
    }
    if (dig_corridor(g, start, end)) {
        open_exit(g, exit);
    }
}
