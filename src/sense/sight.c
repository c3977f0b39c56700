/* Which squares the hero can see: those in line of sight that are lit, or near. */
#include "sense/sight.h"

#include "base/area.h"
#include "sense/discovery.h"
#include "sense/field.h"
#include "sense/memory.h"
#include "world/path.h"

enum { GLOW_RADIUS = 1, CLOSE_LOOK_RADIUS = 2 };

/* The squares next to the hero, and the room that they are in or at the door of, with its walls. */
static struct area own_room(const struct game *g)
{
    struct area squares = area_rectangle(g->you->at, g->you->at);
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
    sight->reach = reach;
    sight->from = g->you->at;
    sight->terrain_revision = g->terrain_revision;
    sight->in_line = (struct area){0};
    add_field_of_view(g, sight->from, reach, &sight->in_line);
    if (level_is(g, LEVEL_ROOM_SIGHT)) {
        struct area near = own_room(g);
        sight->in_line = area_overlap(sight->in_line, &near);
    }
}

int light_reach(const struct game *g, int radius, bool magical)
{
    if (!level_is(g, LEVEL_SMOTHERING)) {
        return radius;
    }
    return magical ? (radius + 1) / 2 : 0;
}

int item_reach(const struct game *g, const struct item *item)
{
    int radius = item_radius(item);
    return item_is(item, QUALITY_GLOOMY) ? radius
                                         : light_reach(g, radius, item_is(item, QUALITY_MAGICAL) || item->artifact);
}

/* The squares that burning items light or, with `gloomy`, darken. */
static struct area shed_by_items(const struct game *g, bool gloomy)
{
    struct area shed = {0};
    EACH (item, item, &g->active) {
        bool in_the_open = item->place == ITEM_ON_FLOOR || item->place == ITEM_CARRIED;
        if (item->lit && in_the_open && item_is(item, QUALITY_GLOOMY) == gloomy && on_map(item_pos(g, item)) &&
            item_reach(g, item) > 0) {
            add_field_of_view(g, item_pos(g, item), item_reach(g, item), &shed);
        }
    }
    return shed;
}

/* The squares that lamps and glowing creatures light. */
static struct area moving_light(const struct game *g)
{
    struct area glow = shed_by_items(g, false);
    const struct item *blade = equipped(g->you, SLOT_WEAPON);
    if (blade && item_artifact(g, blade)->radius > 0) {
        add_field_of_view(g, g->you->at, light_reach(g, item_artifact(g, blade)->radius, true), &glow);
    }
    EACH (creature, creature, &g->level->creatures) {
        if (creature_is(creature, TRAIT_GLOWS) && creature_present(creature) && on_map(creature->at)) {
            add_field_of_view(g, creature->at, max(form_of(creature)->glow, GLOW_RADIUS), &glow);
        }
    }
    return glow;
}

/* Whether light falls on a wall from the square before it. Light that is in the wall's own line does not. */
static inline bool lights_wall(const struct game *g, const struct area *glow, struct pos before, struct pos wall)
{
    const struct cell *cell = cell_at(g, before);
    if (terrain_is(cell->terrain, FOOTING_SOLID)) {
        return false;
    }
    return (cell->lit && !terrain_is(cell->terrain, FOOTING_WALL)) || (area_has(glow, wall) && area_has(glow, before));
}

/* What is solid shows only if it is lit on the side that faces the hero. */
static bool looks_lit(const struct game *g, const struct area *glow, struct pos at)
{
    const struct cell *cell = cell_at(g, at);
    if (!terrain_is(cell->terrain, FOOTING_SOLID)) {
        return cell->lit || area_has(glow, at);
    }
    struct pos nearer = pos_at(at.x + sign(g->you->at.x - at.x), at.y + sign(g->you->at.y - at.y));
    return lights_wall(g, glow, nearer, at) || lights_wall(g, glow, pos_at(nearer.x, at.y), at) ||
           lights_wall(g, glow, pos_at(at.x, nearer.y), at);
}

bool square_is_lit(const struct game *g, struct pos at)
{
    struct area glow = moving_light(g);
    struct area gloom = shed_by_items(g, true);
    return (cell_at(g, at)->lit || area_has(&glow, at)) && !area_has(&gloom, at);
}

/* Bare terrain that is remembered as it is, which is most of what is in sight. see_square() would change nothing. */
static inline bool shows_nothing_new(const struct cell *cell)
{
    const struct memory *memory = &cell->memory;
    return memory->terrain == cell->terrain && memory->lit == cell->lit && memory->alignment == cell->alignment &&
           !memory->item && !memory->trap && !memory->hearsay && !memory->locked && !cell->trap &&
           cell->pile.count == 0 && !(cell->occupant && cell->occupant->hiding) &&
           !terrain_defs[cell->terrain].disguise;
}

/* The lit and open squares in the hero's line of sight that need no second look. */
static struct area familiar_ground(const struct game *g)
{
    struct area ground = {0};
    for (int i = 0; i < COUNT_OF(ground.bits) && g->level->mirage.squares.count == 0; i++) {
        for (uint64_t rest = g->sight.in_line.bits[i]; rest; rest &= rest - 1) {
            const struct cell *cell = &g->level->cells[i * 64 + __builtin_ctzll(rest)];
            if (cell->lit && shows_nothing_new(cell) && !terrain_is(cell->terrain, FOOTING_SOLID)) {
                ground.bits[i] |= rest & -rest;
            }
        }
    }
    return ground;
}

static void look_at(struct game *g, struct pos at)
{
    if (shows_nothing_new(cell_at(g, at)) && g->level->mirage.squares.count == 0) {
        return;
    }
    struct item *top = cell_at(g, at)->pile.count > 0 ? top_item_at(g, at) : NULL;
    if (top && !top->seen && within_radius(g->you->at, at, CLOSE_LOOK_RADIUS) && !square_is(g, at, FOOTING_LIQUID)) {
        examine(g, top);
    }
    see_square(g, at);
}

static void look_through_walls(struct game *g, struct area *visible)
{
    enum { X_RAY_RADIUS = 3 };
    EACH_SQUARE (at) {
        if (within_radius(g->you->at, at, X_RAY_RADIUS) && !area_has(visible, at)) {
            area_add(visible, at);
            look_at(g, at);
        }
    }
}

/* Takes in every square that can be seen, and returns them. */
static struct area look_around(struct game *g)
{
    struct area glow = moving_light(g);
    struct area gloom = shed_by_items(g, true);
    int dark_sight = max(1, bodily_race(g->you)->dark_sight);
    bool sees_dark = creature_has(g, g->you, PROP_DARK_VISION) || creature_has(g, g->you, PROP_NIGHT_SIGHT);
    bool sees_light = !creature_has(g, g->you, PROP_DARK_VISION) || equipped(g->you, SLOT_FACE);
    struct area visible = sees_light ? area_without(familiar_ground(g), &gloom) : (struct area){0};
    struct area rest = area_without(g->sight.in_line, &visible);
    EACH_SQUARE_IN (at, &rest) {
        if ((looks_lit(g, &glow, at) && !area_has(&gloom, at) ? sees_light : sees_dark) ||
            within_radius(g->you->at, at, dark_sight)) {
            area_add(&visible, at);
            look_at(g, at);
        }
    }
    if (creature_has(g, g->you, PROP_X_RAY_VISION)) {
        look_through_walls(g, &visible);
    }
    return visible;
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
        for (int i = 0; i < COUNT_OF(clouded.bits); i++) {
            clouded.bits[i] |= cloud->area.bits[i] & g->sight.visible.bits[i];
        }
    }
    return clouded;
}

/* Replaces one of the cache's areas, and revises the rows in which it differs. */
static void revise_area(struct sight *sight, struct area *area, struct area now)
{
    for (int i = 0; i < COUNT_OF(now.bits); i++) {
        uint64_t changed = area->bits[i] ^ now.bits[i];
        if (changed) {
            /* A word is shorter than a row, so its first and last changes tell of all the rest. */
            sight->row_revisions[(i * 64 + __builtin_ctzll(changed)) / MAP_WIDTH]++;
            sight->row_revisions[(i * 64 + 63 - __builtin_clzll(changed)) / MAP_WIDTH]++;
        }
    }
    *area = now;
}

/* A new level changes every row, and so do being swallowed and each tick of a hallucination. */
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
    for (int y = 0; y < MAP_HEIGHT; y++) {
        g->sight.row_revisions[y]++;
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
    revise_area(sight, &sight->visible, swallowed || blind ? (struct area){0} : look_around(g));
    revise_area(sight, &sight->clouded, visible_clouds(g));
    if (creature_has(g, g->you, PROP_ECHOLOCATION)) {
        listen_to_echoes(g);
    }
    if (blind && !swallowed) {
        feel_square(g, g->you->at);
    }
    unmark_perceived(g);
}
