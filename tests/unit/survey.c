/* Levels for the tests of the dungeon. */
#include "tests/unit/survey.h"

#include "base/area.h"
#include "dungeon/des/des.h"
#include "dungeon/dungeon.h"
#include "dungeon/generators/carve.h"
#include "sense/discovery.h"
#include "sense/sight.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "world/position.h"
#include "world/residence.h"

#include <string.h>

struct game *planned(int seed)
{
    struct birth birth = test_birth(seed);
    struct game *g = world_new(&birth);
    deal_looks(g);
    dungeon_plan(g);
    return g;
}

struct game *built(int seed, int depth)
{
    struct game *g = planned(seed);
    struct place *place = place_in(g, BRANCH_DUNGEONS, depth);
    replace_string(&place->special, NULL);
    dungeon_build(g, place->number);
    world_sweep(g);
    return g;
}

struct game *built_special(int seed, const char *name)
{
    struct game *g = planned(seed);
    EACH (place, place, &g->places) {
        if (place->special && strcmp(place->special, name) == 0) {
            dungeon_build(g, place->number);
            world_sweep(g);
            return g;
        }
    }
    world_free(g);
    return NULL;
}

static void build_source(struct game *g, const char *source)
{
    struct des_file file = {0};
    struct text error = {0};
    if (!des_read("test.des", source, &file, &error)) {
        fail_msg("%s", text_string(&error));
    }
    dungeon_build_from(g, place_in(g, BRANCH_DUNGEONS, 8)->number, file.levels.at[0]);
    world_sweep(g);
    des_free(&file);
}

struct game *built_from(int seed, const char *source)
{
    struct game *g = planned(seed);
    build_source(g, source);
    return g;
}

struct game *started_on(int seed, const char *source)
{
    struct game *g = arena_new(seed, NULL, NULL);
    creature_depart(g, g->you, place_in(g, BRANCH_DUNGEONS, 8)->number, ARRIVAL_NONE);
    traveler_leave(g, g->you);
    level_close(g);
    build_source(g, source);
    traveler_arrive(g, g->you, here(g)->links.at[0]->at);
    sight_refresh(g);
    return g;
}

void warp_to(struct game *g, const struct place *place)
{
    creature_depart(g, g->you, place->number, ARRIVAL_NONE);
    change_level(g);
    world_sweep(g);
}

static bool may_walk(const void *context, struct pos from, struct pos to)
{
    enum terrain terrain = terrain_at(context, from);
    bool opens = terrain_is(terrain, FOOTING_DOOR) || terrain_defs[terrain].hides;
    bool between_pools = terrain_at(context, pos_at(from.x, to.y)) == TERRAIN_WATER ||
                         terrain_at(context, pos_at(to.x, from.y)) == TERRAIN_WATER;
    return (from.x == to.x || from.y == to.y || between_pools) && !terrain_is(terrain, FOOTING_LIQUID) &&
           (opens || !terrain_is(terrain, FOOTING_SOLID));
}

struct pos first_trap(const struct game *g, enum trap trap)
{
    EACH_SQUARE (at) {
        if (cell_at(g, at)->trap == trap) {
            return at;
        }
    }
    return NOWHERE;
}

void measure_from_stairs(const struct game *g, struct distances *map)
{
    struct area stairs = {0};
    struct pos first = NOWHERE;
    EACH (link, link, &here(g)->links) {
        first = on_map(first) ? first : link->at;
    }
    area_add(&stairs, on_map(first) ? first : first_trap(g, TRAP_HOLE));
    distances_measure(map, &stairs, MAP_SQUARES, may_walk, g);
}

static struct pos landing_of_jump(const struct game *g, struct pos from, enum direction way)
{
    struct pos at = step_toward(from, way);
    for (int cleared = 0; cleared < 2 && terrain_at(g, at) == TERRAIN_WATER; cleared++) {
        at = step_toward(at, way);
    }
    return distance(from, at) > 1 && square_is(g, at, FOOTING_GROUND) ? at : NOWHERE;
}

void measure_with_jumps(const struct game *g, struct distances *map)
{
    struct area landings = {0};
    area_add(&landings, here(g)->links.at[0]->at);
    for (int known = 0; known < area_count(&landings);) {
        known = area_count(&landings);
        distances_measure(map, &landings, MAP_SQUARES, may_walk, g);
        EACH_SQUARE (at) {
            EACH_SIDE (way) {
                area_add(&landings, distances_at(map, at) == UNREACHED ? NOWHERE : landing_of_jump(g, at, way));
            }
        }
    }
}

int count_terrain(const struct game *g, enum terrain terrain)
{
    int count = 0;
    EACH_SQUARE (at) {
        count += cell_at(g, at)->terrain == terrain;
    }
    return count;
}

int count_species(const struct game *g, enum species species)
{
    int count = 0;
    EACH (creature, creature, &g->level->creatures) {
        count += creature->species == species;
    }
    return count;
}

int count_lying(const struct game *g, enum object kind, enum object_class class)
{
    int count = 0;
    EACH_SQUARE (at) {
        EACH (item, item, &cell_at(g, at)->pile) {
            count += item->kind == kind ? item->count : object_of(item)->class == class;
        }
    }
    return count;
}

struct pos first_of(const struct game *g, enum terrain terrain)
{
    EACH_SQUARE (at) {
        if (terrain_at(g, at) == terrain) {
            return at;
        }
    }
    return NOWHERE;
}

struct place *top_of(const struct game *g, enum branch branch)
{
    EACH (place, place, &g->places) {
        if (place->branch == branch) {
            return place;
        }
    }
    return NULL;
}

int count_traps(const struct game *g, enum trap trap)
{
    int count = 0;
    EACH_SQUARE (at) {
        count += cell_at(g, at)->trap == trap;
    }
    return count;
}

struct area joined_to(const struct game *g, struct pos at)
{
    struct area joined = {0};
    area_add(&joined, at);
    for (int known = 0; known < area_count(&joined);) {
        known = area_count(&joined);
        joined = area_grown(&joined, DIRECTION_NONE);
        EACH_SQUARE_IN (next, &joined) {
            bool open = square_is(g, next, FOOTING_GROUND) || square_is(g, next, FOOTING_FEATURE);
            area_remove(&joined, open && !is_entrance(g, next) ? NOWHERE : next);
        }
    }
    return joined;
}

const struct link *link_by(const struct game *g, enum terrain by)
{
    EACH (link, link, &here(g)->links) {
        if (link->by == by) {
            return link;
        }
    }
    return NULL;
}

void depopulate(struct game *g)
{
    EACH (creature, monster, creatures_now(g)) {
        if (!is_hero(g, monster)) {
            creature_remove(g, monster);
        }
    }
    set_add(here(g)->traits, LEVEL_BARREN);
    world_sweep(g);
}

struct creature *first_living(const struct game *g, enum species species)
{
    EACH (creature, monster, &g->level->creatures) {
        if (monster->species == species && creature_present(monster)) {
            return monster;
        }
    }
    return NULL;
}
