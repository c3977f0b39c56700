/* Laying out the open areas of Gehennom, and tunneling round them. */
#include "dungeon/generators/underworld.h"

#include "base/distances.h"
#include "dungeon/generators/carve.h"
#include "dungeon/generators/walls.h"
#include "world/chance.h"

enum { MOST_HOLLOWS = 11, TRIES_FOR_HOLLOWS = 120, TRIES_FOR_A_SIZE = 8, LOBES = 3, REAL_DOOR_ODDS = 4 };
enum { SECRET_ROUNDS = 2, SHORTEST_SECRET = 8, LONGEST_SECRET = 32 };
/* Each floor has its wall and then a tunnel, which two of them may share. */
enum { MARGIN = 2, BETWEEN_FLOORS = 3 };

/* In tenths of a square: how far an area reaches from its center, at the top of the branch, the middle and the end. */
static const struct pos reaches[] = {{115, 52}, {34, 17}, {90, 42}};

struct hollow {
    struct pos center;
    struct area floor;
    struct area sills; /* the squares outside its wall from which a door could lead in */
};

struct works {
    struct hollow hollows[MOST_HOLLOWS];
    int count;
    struct area floors;
    struct area courses; /* where a tunnel may run */
    struct area tunnels;
};

static struct pos usual_reach(const struct game *g)
{
    int span = max(1, count_levels(g, here(g)->branch) - 1);
    int progress = 2 * (rung_of(g, here(g)) - 1);
    const struct pos *from = &reaches[progress > span];
    int along = progress > span ? progress - span : progress;
    return pos_at(from[0].x + (from[1].x - from[0].x) * along / span,
                  from[0].y + (from[1].y - from[0].y) * along / span);
}

static int about(struct game *g, int tenths)
{
    return max(1, (random_between(g, tenths * 3 / 4, tenths * 5 / 4) + 5) / 10);
}

static struct area lobed_floor(struct game *g, struct pos center, struct pos reach)
{
    struct area floor = area_ellipse(center, max(2, reach.x * 2 / 3), max(1, reach.y * 2 / 3));
    for (int i = 0; i < LOBES; i++) {
        int across = random_between(g, -reach.x / 2, reach.x / 2);
        int down = random_between(g, -reach.y / 2, reach.y / 2);
        struct area lobe =
            area_ellipse(pos_at(center.x + across, center.y + down), reach.x - reach.x / 2, reach.y - reach.y / 2);
        floor = area_union(floor, &lobe);
    }
    return floor;
}

static void site_hollows(struct game *g, struct works *works)
{
    struct pos usual = usual_reach(g);
    struct room bounds = room_grown(WHOLE_MAP, -MARGIN, -MARGIN);
    struct area claimed = {0};
    struct pos reach = {0};
    for (int tries = 0; tries < TRIES_FOR_HOLLOWS && works->count < MOST_HOLLOWS; tries++) {
        /* A size is kept for some tries, or the small would crowd out the large. */
        if (tries % TRIES_FOR_A_SIZE == 0) {
            reach.x = (int16_t)about(g, usual.x);
            reach.y = (int16_t)about(g, usual.y);
        }
        int x = random_between(g, bounds.low.x + reach.x, bounds.high.x - reach.x);
        struct pos center = pos_at(x, random_between(g, bounds.low.y + reach.y, bounds.high.y - reach.y));
        if (area_has(&claimed, center)) {
            continue;
        }
        struct area floor = lobed_floor(g, center, reach);
        if (!areas_meet(&floor, &claimed)) {
            struct area claim = area_widened(floor, BETWEEN_FLOORS);
            works->hollows[works->count++] = (struct hollow){.center = center, .floor = floor};
            works->floors = area_union(works->floors, &floor);
            claimed = area_union(claimed, &claim);
        }
    }
}

static void carve_hollow(struct game *g, const struct hollow *hollow)
{
    struct room room = {.low = hollow->center, .high = hollow->center, .patch = (uint8_t)(g->level->rooms.count + 1)};
    EACH_SQUARE_IN (at, &hollow->floor) {
        cell_at(g, at)->terrain = TERRAIN_FLOOR;
        cell_at(g, at)->patch = room.patch;
        room_take_in(&room, at);
    }
    list_room(g, room);
}

/* The square of straight wall between a sill and a floor, or NOWHERE. */
static struct pos door_site(const struct game *g, const struct hollow *hollow, struct pos sill)
{
    EACH_SIDE (side) {
        struct pos wall = step_toward(sill, side);
        if (terrain_at(g, wall) == TERRAIN_WALL && area_has(&hollow->floor, step_toward(wall, side)) &&
            terrain_at(g, step_toward(wall, direction_turned(side, 2))) == TERRAIN_WALL &&
            terrain_at(g, step_toward(wall, direction_turned(side, -2))) == TERRAIN_WALL) {
            return wall;
        }
    }
    return NOWHERE;
}

/* Tunnels hug the walls, and leave them only to make straight for another area. */
static void survey_courses(const struct game *g, struct works *works)
{
    struct area walled = area_grown(&works->floors, DIRECTION_NONE);
    for (struct hollow *hollow = works->hollows; hollow < works->hollows + works->count; hollow++) {
        struct area ring = area_without(area_widened(hollow->floor, MARGIN), &walled);
        EACH_SQUARE_IN (at, &ring) {
            area_add(&hollow->sills, on_map(door_site(g, hollow, at)) ? at : NOWHERE);
        }
        works->courses = area_union(works->courses, &ring);
        for (const struct hollow *other = works->hollows; other < hollow; other++) {
            struct area across = area_line(hollow->center, pos_at(other->center.x, hollow->center.y));
            struct area along = area_line(pos_at(other->center.x, hollow->center.y), other->center);
            struct area bridge = area_without(area_union(across, &along), &walled);
            works->courses = area_union(works->courses, &bridge);
        }
    }
}

static bool keeps_to(const void *courses, struct pos from, struct pos to)
{
    return is_straight_step(from, to) && area_has(courses, from);
}

/* From a square back to where the map was measured from. */
static struct area dig_back(struct game *g, const struct distances *map, struct pos at, const struct area *courses)
{
    struct area tunnel = area_at(at);
    while (distances_at(map, at) > 0) {
        at = step_toward(at, distances_descend(map, at, keeps_to, courses));
        area_add(&tunnel, at);
    }
    lay_terrain(g, tunnel, TERRAIN_CORRIDOR);
    return tunnel;
}

/* A sill that has lost its site is beside a door already. */
static void cut_door(struct game *g, const struct hollow *hollow, struct pos sill, enum terrain door)
{
    struct pos site = door_site(g, hollow, sill);
    if (on_map(site)) {
        cell_at(g, site)->terrain = door;
    }
}

static struct area usable_sills(const struct game *g, const struct hollow *hollow, const struct area *courses)
{
    struct area usable = area_overlap(hollow->sills, courses);
    EACH_SQUARE_IN (at, &usable) {
        area_remove(&usable, on_map(door_site(g, hollow, at)) ? NOWHERE : at);
    }
    return usable;
}

/* The door of one is anywhere in its wall, so that the tunnel may have to go some way round it. */
static void join_openly(struct game *g, struct works *works, const struct hollow *from, const struct hollow *to)
{
    struct distances map;
    struct area starts = usable_sills(g, from, &works->courses);
    struct area ends = usable_sills(g, to, &works->courses);
    struct pos start = random_square_of(g, &starts);
    struct pos end = NOWHERE;
    distances_to(&map, start, keeps_to, &works->courses);
    EACH_SQUARE_IN (at, &ends) {
        end = distances_at(&map, at) < distances_at(&map, end) ? at : end;
    }
    if (on_map(end)) {
        struct area tunnel = dig_back(g, &map, end, &works->courses);
        works->tunnels = area_union(works->tunnels, &tunnel);
        cut_door(g, from, start, one_in(g, REAL_DOOR_ODDS) ? TERRAIN_CLOSED_DOOR : TERRAIN_DOORWAY);
        cut_door(g, to, end, TERRAIN_DOORWAY);
    }
}

static void join_hollows(struct game *g, struct works *works)
{
    struct hollow *all = works->hollows;
    for (int joined = 1; joined < works->count; joined++) {
        int inside = 0;
        int outside = joined;
        for (int i = 0; i < joined; i++) {
            for (int j = joined; j < works->count; j++) {
                if (distance_squared(all[i].center, all[j].center) <
                    distance_squared(all[inside].center, all[outside].center)) {
                    inside = i;
                    outside = j;
                }
            }
        }
        struct hollow next = all[outside];
        all[outside] = all[joined];
        all[joined] = next;
        join_openly(g, works, &all[joined], &all[inside]);
    }
}

/* It touches no other tunnel, and leads to another area or round this one. A longer one is the likelier. */
static struct area dig_secretly(struct game *g, struct works *works, const struct hollow *from)
{
    struct distances map;
    struct area near_tunnels = area_grown(&works->tunnels, DIRECTION_NONE);
    struct area courses = area_without(works->courses, &near_tunnels);
    struct area starts = usable_sills(g, from, &courses);
    struct pos start = random_square_of(g, &starts);
    distances_to(&map, start, keeps_to, &courses);
    const struct hollow *to = NULL;
    struct pos end = NOWHERE;
    int seen = 0;
    for (const struct hollow *other = works->hollows; other < works->hollows + works->count; other++) {
        struct area ends = usable_sills(g, other, &courses);
        EACH_SQUARE_IN (at, &ends) {
            int steps = distances_at(&map, at);
            if (steps >= SHORTEST_SECRET && steps <= LONGEST_SECRET && chance(g, steps, seen += steps)) {
                to = other;
                end = at;
            }
        }
    }
    if (!to) {
        return (struct area){0};
    }
    struct area tunnel = dig_back(g, &map, end, &courses);
    works->tunnels = area_union(works->tunnels, &tunnel);
    cut_door(g, from, start, TERRAIN_SECRET_DOOR);
    cut_door(g, to, end, TERRAIN_SECRET_DOOR);
    return tunnel;
}

void lay_underworld(struct game *g, struct sketch *sketch)
{
    struct works *works = scratch(g, 1, sizeof *works);
    site_hollows(g, works);
    for (int i = 0; i < works->count; i++) {
        carve_hollow(g, &works->hollows[i]);
    }
    wall_in(g, WHOLE_MAP);
    survey_courses(g, works);
    join_hollows(g, works);
    sketch->marks[MARK_ROOMS] = works->floors;
    sketch->marks[MARK_GROUND] = works->tunnels;
    for (int i = 0; i < SECRET_ROUNDS * works->count; i++) {
        struct area tunnel = dig_secretly(g, works, &works->hollows[i % works->count]);
        sketch->marks[MARK_STORE] = area_union(sketch->marks[MARK_STORE], &tunnel);
    }
}
