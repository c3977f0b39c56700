/* Laying out rooms in a grid. */
#include "dungeon/generators/grid.h"

#include "base/area.h"
#include "dungeon/generators/carve.h"
#include "dungeon/generators/furnish.h"
#include "world/chance.h"

enum { PLOTS_ACROSS = 3, PLOTS = PLOTS_ACROSS * PLOTS_ACROSS, PLOT_WIDTH = 26, PLOT_HEIGHT = 7 };
/* The part of a plot where floor may be: the rest is for walls, and for corridors to turn in. */
enum { LEFT_MARGIN = 3, WIDEST = 22, TOP_MARGIN = 1, TALLEST = 4, NARROWEST = 4, SHORTEST = 2 };
enum { MOST_JUNCTIONS = 3, MOST_LOOPS = 2, SECRET_DOOR_ODDS = 8, SECRET_CORRIDOR_ODDS = 50 };

struct plot {
    struct room floor; /* of a junction, its one square */
    bool junction;
    bool reached;
    bool joined[2]; /* to the plot east of it, and to the one south */
};

static void lay_plot(struct game *g, struct plot *plot, int index)
{
    int width = plot->junction ? 1 : random_between(g, NARROWEST, WIDEST);
    int height = plot->junction ? 1 : random_between(g, SHORTEST, TALLEST);
    int x = index % PLOTS_ACROSS * PLOT_WIDTH + LEFT_MARGIN + random_between(g, 0, WIDEST - width);
    int y = index / PLOTS_ACROSS * PLOT_HEIGHT + TOP_MARGIN + random_between(g, 0, TALLEST - height);
    plot->floor = room_sized(pos_at(x, y), pos_at(width, height));
    if (!plot->junction) {
        carve_room(g, plot->floor, random_lighting(g));
    }
}

/* Cuts a doorway in that side of a room, and returns where the corridor starts. */
static struct pos leave_plot(struct game *g, const struct plot *plot, enum direction side)
{
    if (plot->junction) {
        return plot->floor.low;
    }
    struct pos at = random_wall_square(g, plot->floor, side);
    cell_at(g, at)->terrain = one_in(g, SECRET_DOOR_ODDS) ? TERRAIN_SECRET_DOOR : TERRAIN_DOORWAY;
    return step_toward(at, side);
}

static void dig_straight(struct game *g, struct pos from, struct pos to)
{
    struct area squares = area_line(from, to);
    EACH_SQUARE_IN (at, &squares) {
        cell_at(g, at)->terrain = one_in(g, SECRET_CORRIDOR_ODDS) ? TERRAIN_SECRET_CORRIDOR : TERRAIN_CORRIDOR;
    }
}

/* The plot east or south of this one, or NULL at the edge. */
static struct plot *neighbor(struct plot plots[PLOTS], int index, bool southward)
{
    int place = southward ? index / PLOTS_ACROSS : index % PLOTS_ACROSS;
    return place + 1 < PLOTS_ACROSS ? &plots[index + (southward ? PLOTS_ACROSS : 1)] : NULL;
}

/* A corridor runs straight out of each, and turns twice to meet itself. */
static void join_plots(struct game *g, struct plot *near, struct plot *far, bool southward)
{
    struct pos from = leave_plot(g, near, southward ? SOUTH : EAST);
    struct pos to = leave_plot(g, far, southward ? NORTH : WEST);
    int turn = southward ? random_between(g, from.y, to.y) : random_between(g, from.x, to.x);
    struct pos first = southward ? pos_at(from.x, turn) : pos_at(turn, from.y);
    struct pos second = southward ? pos_at(to.x, turn) : pos_at(turn, to.y);
    dig_straight(g, from, first);
    dig_straight(g, first, second);
    dig_straight(g, second, to);
    near->joined[southward] = near->reached = far->reached = true;
}

/* Joins a plot that has been reached to one that has not or, for a loop, to one that has. */
static void add_corridor(struct game *g, struct plot plots[PLOTS], bool loop)
{
    for (;;) {
        int index = random_below(g, PLOTS);
        bool southward = one_in(g, 2);
        struct plot *far = neighbor(plots, index, southward);
        if (far && !plots[index].joined[southward] && plots[index].reached + far->reached == 1 + loop) {
            join_plots(g, &plots[index], far, southward);
            return;
        }
    }
}

void lay_grid(struct game *g, struct sketch *sketch)
{
    struct plot plots[PLOTS] = {0};
    for (int count = random_between(g, 0, MOST_JUNCTIONS); count > 0; count--) {
        plots[random_below(g, PLOTS)].junction = true;
    }
    for (int i = 0; i < PLOTS; i++) {
        lay_plot(g, &plots[i], i);
    }
    plots[random_below(g, PLOTS)].reached = true;
    for (int i = 1, loops = roll_die(g, MOST_LOOPS); i < PLOTS + loops; i++) {
        add_corridor(g, plots, i >= PLOTS);
    }
    place_links(g);
    sketch->marks[MARK_ROOMS] = squares_of_terrain(g, TERRAIN_FLOOR);
}

void stock_grid(struct game *g, struct sketch *sketch)
{
    (void)sketch;
    EACH (room, room, &g->level->rooms) {
        stock_room_plainly(g, room);
    }
}
