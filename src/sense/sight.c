/* Which squares the hero can see: those in line of sight that are lit, or near. */
#include "sense/sight.h"

#include "base/area.h"
#include "sense/discovery.h"
#include "sense/field.h"
#include "sense/lighting.h"
#include "sense/memory.h"
#include "world/path.h"

enum { CLOSE_LOOK_RADIUS = 2 };

/* The squares next to the hero, and the room that they are in or at the door of, with its walls. */
static struct area own_room(const struct game *g)
{
    struct area squares = area_at(g->you->at);
    EACH_COMPASS_POINT (direction) {
        const struct room *room = room_at(g, step_toward(g->you->at, direction));
        if (room) {
            struct area floor = area_rectangle(room->low, room->high);
            squares = area_union(squares, &floor);
        }
    }
    return area_grown(&squares, DIRECTION_NONE);
}

static void trace_lines(struct game *g)
{
    struct sight *sight = &g->sight;
    int reach = is_in_pit(g, g->you) || is_submerged(g, g->you) ? 1 : ANY_DISTANCE;
    if (same_pos(sight->from, g->you->at) && sight->terrain_revision == g->terrain_revision && sight->reach == reach) {
        return;
    }
    if (sight->terrain_revision != g->terrain_revision) {
        sight->settled = (struct area){0};
    }
    sight->fresh = false;
    sight->reach = reach;
    sight->from = g->you->at;
    sight->terrain_revision = g->terrain_revision;
    sight->in_line = (struct area){0};
    add_field_of_view(g, sight->from, reach, &sight->in_line);
    if (level_is(g, LEVEL_ROOM_SIGHT)) {
        struct area near = own_room(g);
        sight->in_line = area_overlap(sight->in_line, &near);
    }
    sight->lit = lit_among(g, &sight->in_line);
}

/* Bare terrain that is remembered as it is, which is most of what is in sight. see_square() would change nothing. */
static bool shows_nothing_new(const struct game *g, const struct cell *cell)
{
    const struct memory *memory = &cell->memory;
    enum terrain disguise = terrain_defs[cell->terrain].disguise;
    return memory->terrain == (disguise ? disguise : cell->terrain) && memory->lit == cell->lit &&
           memory->alignment == cell->alignment && !memory->item && !memory->trap && !memory->hearsay &&
           !memory->locked && !cell->trap &&
           !(cell->occupant && cell->occupant->hiding && creature_is(cell->occupant, TRAIT_MIMIC)) &&
           g->level->mirage.squares.count == 0;
}

static void look_at(struct game *g, struct pos at)
{
    const struct cell *cell = cell_at(g, at);
    struct item *top = top_item_at(g, at);
    if (top && !top->seen && within_radius(g->you->at, at, CLOSE_LOOK_RADIUS) && !square_is(g, at, FOOTING_LIQUID)) {
        examine(g, top);
    }
    if (top || !shows_nothing_new(g, cell)) {
        see_square(g, at);
    } else {
        area_add(&g->sight.settled, at);
    }
}

/* An item can change in many ways, so a pile gets a look each time. */
static void take_in(struct game *g)
{
    const struct sight *sight = &g->sight;
    for (unsigned word = 0; word < COUNT_OF(sight->visible.bits); word++) {
        EACH_BIT (bit, sight->visible.bits[word] & (~sight->settled.bits[word] | g->level->piles.bits[word])) {
            look_at(g, square_numbered(64 * word + (unsigned)bit));
        }
    }
}

static void listen_to_echoes(struct game *g)
{
    EACH_SQUARE_IN (at, &g->sight.in_line) {
        if (!hero_sees(g, at) && echo_returns_from(g, at)) {
            map_square(g, at);
        }
    }
}

static struct area visible_clouds(const struct game *g)
{
    struct area clouded = {0};
    EACH (cloud, cloud, &g->level->clouds) {
        clouded = area_union(clouded, &cloud->area);
    }
    return area_overlap(clouded, &g->sight.visible);
}

/* Replaces one of the cache's areas, and revises the squares in which it differs. */
static void revise_area(struct sight *sight, struct area *area, struct area now)
{
    for (int i = 0; i < COUNT_OF(now.bits); i++) {
        EACH_BIT (bit, area->bits[i] ^ now.bits[i]) {
            sight_revise(sight, 64 * i + (int)bit);
        }
    }
    *area = now;
}

static void look_around(struct game *g)
{
    struct sight *sight = &g->sight;
    uint64_t lighting = lighting_key(g);
    if (!sight->fresh || lighting != sight->lighting) {
        revise_area(sight, &sight->visible, squares_shown(g));
        sight->lighting = lighting;
        sight->fresh = true;
    }
    take_in(g);
}

/* A new level changes every square, and so do being swallowed and each tick of a hallucination. */
static void notice_new_scene(struct game *g)
{
    int delirium = creature_has(g, g->you, PROP_HALLUCINATION) ? g->tick + 1 : 0;
    bool swallowed = g->you->bond == BOND_SWALLOWED;
    if (g->sight.place == g->place && g->sight.delirium == delirium && g->sight.swallowed == swallowed) {
        return;
    }
    g->sight.place = g->place;
    g->sight.delirium = delirium;
    g->sight.swallowed = swallowed;
    for (int square = 0; square < MAP_SQUARES; square += STRETCH) {
        sight_revise(&g->sight, square);
    }
}

static void unmark_perceived(struct game *g)
{
    EACH (creature, creature, &g->level->creatures) {
        if (on_map(creature->at) && cell_at(g, creature->at)->memory.marked && hero_perceives(g, creature)) {
            unmark(g, creature->at);
        }
    }
}

bool surely_unperceived(struct game *g, const struct creature *creature)
{
    if (!on_map(creature->at) || creature->tail.count > 0 || creature_has(g, g->you, PROP_X_RAY_VISION)) {
        return false;
    }
    trace_lines(g);
    return !area_has(&g->sight.in_line, creature->at) && !hero_perceives(g, creature);
}

void sight_refresh(struct game *g)
{
    struct sight *sight = &g->sight;
    if (!g->you || !g->level || !on_map(g->you->at)) {
        sight->in_line = sight->visible = (struct area){0};
        sight->from = NOWHERE;
        sight->place = 0;
        return;
    }
    notice_new_scene(g);
    trace_lines(g);
    bool swallowed = g->you->bond == BOND_SWALLOWED;
    bool blind = creature_has(g, g->you, PROP_BLINDNESS);
    if (swallowed || blind) {
        revise_area(sight, &sight->visible, (struct area){0});
        sight->fresh = false;
    } else {
        look_around(g);
    }
    if (sight->any_clouded || g->level->clouds.count > 0) {
        revise_area(sight, &sight->clouded, visible_clouds(g));
        sight->any_clouded = g->level->clouds.count > 0;
    }
    if (creature_has(g, g->you, PROP_ECHOLOCATION)) {
        listen_to_echoes(g);
    }
    if (blind && !swallowed) {
        feel_square(g, g->you->at);
    }
    if (g->level->ever_marked) {
        unmark_perceived(g);
    }
}

void sight_unsettle(struct game *g, struct pos at)
{
    area_remove(&g->sight.settled, at);
}

bool sight_is_sound(const struct game *g)
{
    if (g->sight.terrain_revision != g->terrain_revision) {
        return true;
    }
    for (unsigned word = 0; word < COUNT_OF(g->sight.settled.bits); word++) {
        EACH_BIT (bit, g->sight.settled.bits[word] & g->sight.visible.bits[word]) {
            if (!shows_nothing_new(g, &g->level->cells[64 * word + (unsigned)bit])) {
                return false;
            }
        }
    }
    return true;
}
