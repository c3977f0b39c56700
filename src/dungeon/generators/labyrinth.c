/* Laying out a maze as a level, and finding what is notable in it. */
#include "dungeon/generators/labyrinth.h"

#include "base/area.h"
#include "base/distances.h"
#include "dungeon/generators/carve.h"
#include "dungeon/generators/maze.h"
#include "world/chance.h"

/* The way through is about so long, and its ends are at least so far apart. */
enum { SHORTEST_ROUTE = 90, LONGEST_ROUTE = 170, LEAST_SPAN = 24 };
enum { PAIR_TRIES = 8, MOST_SEAMS = 3, HALL_WIDTH = 7, HALL_HEIGHT = 5 };
/* The approach ends at this column, and opens on one of the rows within so many junctions of this one. */
enum { APPROACH_EDGE = 13, APPROACH_ROW = 11, APPROACH_PLAY = 2 };

static bool is_open(const struct game *g, struct pos at)
{
    return !square_is(g, at, FOOTING_SOLID);
}

static bool cuts_corners(const void *context, struct pos from, struct pos to)
{
    (void)to;
    return is_open(context, from);
}

static bool turns_squarely(const void *context, struct pos from, struct pos to)
{
    return is_straight_step(from, to) && is_open(context, from);
}

/* The one way out of a dead end; none for any other square. */
static enum direction way_out(const struct game *g, struct pos at)
{
    enum direction found = DIRECTION_NONE;
    int ways = 0;
    EACH_SIDE (way) {
        found = is_open(g, step_toward(at, way)) && ++ways ? way : found;
    }
    return is_open(g, at) && ways == 1 ? found : DIRECTION_NONE;
}

static struct area dead_ends(const struct game *g)
{
    struct area ends = {0};
    EACH_SQUARE (at) {
        area_add(&ends, is_open(g, at) && way_out(g, at) ? at : NOWHERE);
    }
    return ends;
}

static struct area route_between(const struct game *g, struct pos entry, struct pos exit)
{
    struct distances map;
    struct area route = {0};
    distances_to(&map, exit, turns_squarely, g);
    area_add(&route, exit);
    for (struct pos at = entry; !same_pos(at, exit);) {
        area_add(&route, at);
        at = step_toward(at, distances_descend(&map, at, turns_squarely, g));
    }
    return route;
}

/* Whether the way through would be no longer if it went by this wall, between the two squares. */
static bool is_short_cut(const struct game *g, struct pos entry, struct pos exit, struct pos near, struct pos far)
{
    struct distances in;
    struct distances out;
    distances_to(&in, entry, cuts_corners, g);
    distances_to(&out, exit, cuts_corners, g);
    int forward = distances_at(&in, near) + distances_at(&out, far);
    int backward = distances_at(&in, far) + distances_at(&out, near);
    return min(forward, backward) + distance(near, far) <= distances_at(&in, exit);
}

/* The dead ends that it joins are taken out of `ends`. */
static struct area open_seams(struct game *g, struct area *ends, struct pos entry, struct pos exit)
{
    struct area seams = {0};
    struct area untried = *ends;
    for (int left = area_count(&untried); left > 0 && area_count(&seams) < MOST_SEAMS; left--) {
        struct pos near = random_square_of(g, &untried);
        area_remove(&untried, near);
        enum direction back = way_out(g, near);
        struct pos wall = back ? step_toward(near, direction_reversed(back)) : near;
        struct pos far = mirrored(near, wall);
        if (back && area_has(ends, far) && way_out(g, far) == direction_reversed(back) &&
            !is_short_cut(g, entry, exit, near, far)) {
            cell_at(g, wall)->terrain = TERRAIN_FLOOR;
            area_add(&seams, wall);
            area_remove(ends, near);
            area_remove(ends, far);
        }
    }
    return seams;
}

static void mark_out(struct game *g, struct sketch *sketch, struct pos entry, struct pos exit)
{
    struct area *marks = sketch->marks;
    area_add(&marks[MARK_ENTRY], entry);
    area_add(&marks[MARK_EXIT], exit);
    marks[MARK_ROUTE] = route_between(g, entry, exit);
    marks[MARK_ENDS] = area_without(dead_ends(g), &marks[MARK_ROUTE]);
    marks[MARK_SEAMS] = open_seams(g, &marks[MARK_ENDS], entry, exit);
    struct area spoken_for = area_union(area_grown(&marks[MARK_SEAMS], DIRECTION_NONE), &marks[MARK_ROUTE]);
    spoken_for = area_union(area_union(spoken_for, &marks[MARK_ENDS]), &marks[MARK_ROOMS]);
    EACH_SQUARE (at) {
        area_add(&marks[MARK_GROUND], is_open(g, at) && !area_has(&spoken_for, at) ? at : NOWHERE);
    }
}

static struct pos random_dead_end(struct game *g)
{
    struct area ends = dead_ends(g);
    return random_square_of(g, &ends);
}

static struct pos choose_exit(struct game *g, struct pos entry)
{
    struct distances map;
    struct area ends = dead_ends(g);
    struct pos best = NOWHERE;
    int wanted = random_between(g, SHORTEST_ROUTE, LONGEST_ROUTE);
    int least = 2 * MAP_SQUARES;
    distances_to(&map, entry, turns_squarely, g);
    EACH_SQUARE_IN (at, &ends) {
        int amiss = abs(distances_at(&map, at) - wanted) + (distance(at, entry) < LEAST_SPAN ? MAP_SQUARES : 0);
        best = amiss < least ? at : best;
        least = min(least, amiss);
    }
    return best;
}

/* It keeps clear of the edge, so that the maze goes all round it. */
static struct room clear_hall(struct game *g)
{
    struct room within = room_grown(MAZE_JUNCTIONS, -2, -2);
    int x = within.low.x + 2 * random_between(g, 0, (room_width(within) - HALL_WIDTH) / 2);
    int y = within.low.y + 2 * random_between(g, 0, (room_height(within) - HALL_HEIGHT) / 2);
    return *carve_room(g, room_sized(pos_at(x, y), pos_at(HALL_WIDTH, HALL_HEIGHT)), true);
}

static bool is_untouched(const struct game *g, struct room squares)
{
    EACH_SQUARE_OF (at, squares) {
        if (!room_holds(MAZE_JUNCTIONS, at) || is_open(g, at)) {
            return false;
        }
    }
    return true;
}

/*
 * Carving never leaves two dead ends side by side, so pairs of junctions are cleared first for it to go round. Returns
 * the walls that must then be opened, for the two of each pair to lead away from one another.
 */
static struct area set_pairs_aside(struct game *g)
{
    struct area gaps = {0};
    for (int tries = 0; tries < PAIR_TRIES; tries++) {
        int x = MAZE_JUNCTIONS.low.x + 2 * random_below(g, room_width(MAZE_JUNCTIONS) / 2);
        struct pos first = pos_at(x, MAZE_JUNCTIONS.low.y + 2 * random_below(g, room_height(MAZE_JUNCTIONS) / 2));
        struct pos wall = step_toward(first, one_in(g, 2) ? EAST : SOUTH);
        struct pos second = mirrored(first, wall);
        if (is_untouched(g, room_grown((struct room){.low = first, .high = second}, 2, 2))) {
            cell_at(g, first)->terrain = cell_at(g, second)->terrain = TERRAIN_FLOOR;
            area_add(&gaps, mirrored(wall, first));
            area_add(&gaps, mirrored(wall, second));
        }
    }
    return gaps;
}

void lay_labyrinth(struct game *g, struct sketch *sketch)
{
    lay_maze_grid(g);
    bool has_hall = rung_of(g, here(g)) == 1;
    struct room hall = has_hall ? clear_hall(g) : (struct room){0};
    struct area gaps = set_pairs_aside(g);
    carve_maze(g, MAZE_JUNCTIONS, MAZE_JUNCTIONS.low, random_below(g, GRAIN_COUNT));
    lay_terrain(g, gaps, TERRAIN_FLOOR);
    if (has_hall) {
        cell_at(g, wall_square(hall, one_in(g, 2) ? EAST : WEST, HALL_HEIGHT / 2))->terrain = TERRAIN_DOORWAY;
        sketch->marks[MARK_ROOMS] = room_area(hall);
    }
    struct pos entry = has_hall ? room_center(hall) : random_dead_end(g);
    mark_out(g, sketch, entry, choose_exit(g, entry));
}

void lay_approach(struct game *g, struct sketch *sketch)
{
    struct room junctions = MAZE_JUNCTIONS;
    junctions.high.x = APPROACH_EDGE;
    lay_maze_grid(g);
    struct pos last = pos_at(APPROACH_EDGE, APPROACH_ROW + 2 * random_between(g, -APPROACH_PLAY, APPROACH_PLAY));
    carve_maze(g, junctions, last, GRAIN_WINDING);
    struct pos entry = random_dead_end(g);
    struct pos exit = step_toward(last, EAST);
    cell_at(g, exit)->terrain = TERRAIN_FLOOR;
    mark_out(g, sketch, entry, exit);
}
