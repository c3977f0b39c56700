/* Getting about in Sokoban and the Arena, and counting what is there. */
#include "tests/unit/climb.h"

#include "base/area.h"
#include "dungeon/dungeon.h"
#include "world/position.h"

struct game *built_in(int seed, enum branch branch, int depth)
{
    struct game *g = planned(seed);
    dungeon_build(g, place_in(g, branch, depth)->number);
    world_sweep(g);
    return g;
}

struct game *started_in(int seed, enum branch branch, int depth)
{
    struct game *g = arena_new(seed, NULL, NULL);
    g->you->hp = (struct health){BENCH_HP, BENCH_HP};
    g->hero.standing.next_check = INT32_MAX;
    warp_to(g, place_in(g, branch, depth));
    return g;
}

void take_stairs(struct game *g, enum terrain kind)
{
    creature_move(g, g->you, link_by(g, kind)->at);
    bench_play(g, kind == TERRAIN_UP_STAIRS ? COMMAND_UP : COMMAND_DOWN, (struct replies){0});
}

static bool is_safe_step(const void *context, struct pos from, struct pos to)
{
    const struct game *g = context;
    bool open = square_is(g, from, FOOTING_DOOR) || !square_is(g, from, FOOTING_SOLID);
    return (from.x == to.x || from.y == to.y) && open && !boulder_at(g, from) && !cell_at(g, from)->trap;
}

void walk_to(struct game *g, struct pos goal)
{
    enum { MOST_COMMANDS = 200 };
    struct area goals = area_rectangle(goal, goal);
    struct distances map;
    distances_measure(&map, &goals, MAP_SQUARES, is_safe_step, g);
    for (int commands = 0; !same_pos(g->you->at, goal); commands++) {
        enum direction way = distances_descend(&map, g->you->at, is_safe_step, g);
        assert_true(way && commands < MOST_COMMANDS);
        if (terrain_at(g, step_toward(g->you->at, way)) == TERRAIN_CLOSED_DOOR) {
            bench_play(g, COMMAND_OPEN, (struct replies){.direction = way});
        } else {
            arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = way});
        }
    }
}

int count_kind(const struct game *g, enum object kind)
{
    int count = 0;
    EACH_SQUARE (at) {
        count += (int)count_items(&cell_at(g, at)->pile, kind);
    }
    return count;
}

int count_class(const struct game *g, enum object_class class)
{
    int count = 0;
    EACH_SQUARE (at) {
        EACH (item, item, &cell_at(g, at)->pile) {
            count += object_of(item)->class == class ? item->count : 0;
        }
    }
    return count;
}
