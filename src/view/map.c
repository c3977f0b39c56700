/* The map, as the hero knows it. */
#include "view/map.h"

#include "rules/body/load.h"
#include "sense/assurance.h"
#include "sense/course.h"
#include "sense/creature_names.h"
#include "sense/discovery.h"
#include "sense/sight.h"
#include "world/path.h"

/* A boulder is too much in the way to be mistaken. */
struct memory pictured(const struct game *g, struct pos at)
{
    struct memory memory = cell_at(g, at)->memory;
    if (memory.item && !object_is(memory.item, QUALITY_BOULDER) && creature_has(g, g->you, PROP_HALLUCINATION)) {
        memory.item = (enum object)(1 + hallucinated(g, at, OBJECT_COUNT - 1));
        bool of_a_creature = memory.item == OBJECT_CORPSE || memory.item == OBJECT_STATUE;
        memory.species = of_a_creature ? (enum species)(1 + hallucinated(g, at, SPECIES_COUNT - 1)) : SPECIES_NONE;
        memory.item_seen = false;
    }
    return memory;
}

/* Gems and gray stones have a look, and so what has none and is of their class is rubble. */
static bool is_debris(const struct game *g, enum object kind)
{
    enum object_class class = object_defs[kind].class;
    return kind == OBJECT_CORPSE || class == object_defs[OBJECT_STATUE].class ||
           (class == CLASS_GEM && !object_look(g, kind));
}

int known_destination(const struct place *place, struct pos at)
{
    EACH (link, link, &place->links) {
        if (link->traveled && same_pos(link->at, at)) {
            return link->to;
        }
    }
    return 0;
}

static bool is_known_junction(const struct game *g, const struct place *place, struct pos at)
{
    const struct place *beyond = place_numbered(g, known_destination(place, at));
    return beyond && beyond->branch != place->branch;
}

struct square_view remembered_square(const struct game *g, const struct place *place, struct pos at,
                                     const struct cell *cell, const struct memory *memory)
{
    struct square_view square = {
        .terrain = memory->terrain,
        .trap = memory->trap,
        .upright = cell->upright && terrain_is(memory->terrain, FOOTING_WALL),
        .lit = memory->lit,
        .boulder = object_is(cell->memory.item, QUALITY_BOULDER),
        .box = object_is(memory->item, QUALITY_BOX),
        .pile = memory->pile,
        .marked = memory->marked,
        .locked = memory->locked,
        .hearsay = memory->hearsay,
        .novel = memory->novel,
        .excluded = memory->excluded,
    };
    if (square.terrain == TERRAIN_ROCK && set_has(place->traits, LEVEL_ARBOREAL)) {
        square.terrain = TERRAIN_TREE;
    }
    if (terrain_is(square.terrain, FOOTING_UPWARD) || terrain_is(square.terrain, FOOTING_DOWNWARD)) {
        square.junction = is_known_junction(g, place, at);
    }
    if (memory->item) {
        square.item = object_defs[memory->item].class;
        square.debris = is_debris(g, memory->item);
        square.item_glyph = object_glyph(g, memory->item, memory->species);
        square.item_glyph.color = memory->item_felt ? COLOR_GRAY : square.item_glyph.color;
    }
    return square;
}

static bool is_unknown(const struct cell *cell)
{
    const struct memory *memory = &cell->memory;
    return !memory->terrain && !memory->item && !memory->marked && !memory->excluded && !cell->untried;
}

struct square_view view_square(const struct game *g, struct pos pos)
{
    if (!on_map(pos) || g->you->bond == BOND_SWALLOWED) {
        return (struct square_view){0};
    }
    const struct cell *cell = cell_at(g, pos);
    if (is_unknown(cell) && !hero_sees(g, pos)) {
        return (struct square_view){0};
    }
    struct memory memory = pictured(g, pos);
    struct square_view square = remembered_square(g, here(g), pos, cell, &memory);
    square.in_sight = hero_sees(g, pos);
    square.suspect = cell->untried && room_at(g, pos) && room_at(g, pos)->entered;
    const struct cloud *cloud = area_has(&g->sight.clouded, pos) ? cloud_at(g, pos) : NULL;
    square.region = cloud ? cloud->region : REGION_NONE;
    return square;
}

bool view_is_antique(const struct game *g)
{
    return level_is(g, LEVEL_ANTIQUE);
}

uint32_t view_row_revision(const struct game *g, int y)
{
    return y >= 0 && y < MAP_HEIGHT ? g->sight.row_revisions[y] : 0;
}

uint32_t view_stretch_revision(const struct game *g, struct pos pos)
{
    return on_map(pos) ? g->sight.stretch_revisions[square_index(pos) / STRETCH] : 0;
}

struct pos view_hero_pos(const struct game *g)
{
    return g->you->at;
}

bool view_in_shop(const struct game *g)
{
    const struct room *room = room_at(g, g->you->at);
    return room && room->trade && room->entered;
}

bool view_is_shop(const struct game *g, struct pos pos)
{
    const struct room *room = on_map(pos) ? room_at(g, pos) : NULL;
    if (!room || !room->trade || !cell_at(g, pos)->memory.terrain || cell_at(g, pos)->memory.hearsay) {
        return false;
    }
    return !room->entered || keeper_of(g, room);
}

int view_course(const struct game *g, struct shot shot, enum direction direction, struct pos *squares)
{
    return expected_course(g, shot, direction, squares);
}

static enum terrain known_terrain(const struct game *g, struct pos at)
{
    return on_map(at) ? cell_at(g, at)->memory.terrain : TERRAIN_ROCK;
}

static bool seems_enterable(const struct game *g, struct pos at)
{
    const struct memory *memory = &cell_at(g, at)->memory;
    if (memory->terrain == TERRAIN_CLOSED_DOOR) {
        return !memory->locked;
    }
    if (terrain_is(memory->terrain, FOOTING_LIQUID)) {
        return is_aloft(g, g->you) || (memory->terrain == TERRAIN_WATER && hero_is_assured_of(g, PROP_WATER_WALKING));
    }
    return memory->terrain && !terrain_is(memory->terrain, FOOTING_SOLID) && !object_is(memory->item, QUALITY_BOULDER);
}

/* For all the hero knows, whether a block on one side of a diagonal step leaves no gap beside the other. */
static bool seems_wedged(const struct game *g, struct pos side, struct pos other)
{
    return object_is(cell_at(g, side)->memory.item, QUALITY_CUBIC) &&
           (object_is(cell_at(g, other)->memory.item, QUALITY_BOULDER) ||
            terrain_is(known_terrain(g, other), FOOTING_SOLID));
}

bool view_may_step(const struct game *g, struct pos from, struct pos to)
{
    if (!on_map(from) || !on_map(to) || distance(from, to) != 1 || !seems_enterable(g, to)) {
        return false;
    }
    if (from.x == to.x || from.y == to.y) {
        return true;
    }
    if (is_strait(g, known_terrain(g, from)) || is_strait(g, known_terrain(g, to))) {
        return false;
    }
    struct pos side = pos_at(from.x, to.y);
    struct pos other = pos_at(to.x, from.y);
    if (seems_wedged(g, side, other) || seems_wedged(g, other, side)) {
        return false;
    }
    bool squeeze =
        terrain_is(known_terrain(g, side), FOOTING_SOLID) && terrain_is(known_terrain(g, other), FOOTING_SOLID);
    return !squeeze || (!too_big_to_squeeze(g->you) && !too_laden_to_squeeze(g, g->you));
}
