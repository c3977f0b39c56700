/* Laying out a valley: two or three roads through graveyards, from a cave at one end to a temple at the other. */
#include "dungeon/generators/valley.h"

#include "base/area.h"
#include "dungeon/generators/carve.h"
#include "dungeon/generators/walls.h"
#include "world/chance.h"

/* Columns, counted from the end with the cave. The roads leave one ravine and meet again in another. */
enum { CAVE = 5, NEAR_RAVINE = 10, ROADS_BEGIN = 14, ROADS_END = 61, FAR_RAVINE = 64, TEMPLE_FRONT = 69 };
enum { TEMPLE_WIDTH = 5, TEMPLE_HEIGHT = 5, VESTRY = TEMPLE_FRONT + TEMPLE_WIDTH + 2, NOOK_OFFSET = 6 };
enum { FIRST_ROW = 1, LAST_ROW = MAP_HEIGHT - 2, ROWS_BETWEEN = 2, BEND_ODDS = 3, VESTRY_ODDS = 3, YARDS = 6 };

struct valley {
    struct game *g;
    struct sketch *sketch;
    bool flipped;
    struct area yards;
};

static struct pos site(const struct valley *valley, int column, int row)
{
    return pos_at(valley->flipped ? MAP_WIDTH - column : column, row);
}

static void dig(struct valley *valley, struct area squares)
{
    lay_terrain(valley->g, squares, TERRAIN_FLOOR);
}

static struct room spanning(const struct valley *valley, int left, int top, int right, int bottom)
{
    return (struct room){.low = site(valley, valley->flipped ? right : left, top),
                         .high = site(valley, valley->flipped ? left : right, bottom)};
}

static struct area block(const struct valley *valley, int left, int top, int right, int bottom)
{
    struct room bounds = spanning(valley, left, top, right, bottom);
    return room_area(bounds);
}

static void dig_ravine(struct valley *valley, int column, int top, int bottom)
{
    for (int row = top; row <= bottom; row++) {
        int left = column - one_in(valley->g, BEND_ODDS);
        dig(valley, block(valley, left, row, column + 1 + one_in(valley->g, BEND_ODDS), row));
    }
}

static void dig_graveyard(struct valley *valley, int column, int row, int top, int bottom)
{
    struct game *g = valley->g;
    struct area band = block(valley, ROADS_BEGIN, top, ROADS_END, bottom);
    struct pos center = site(valley, column, clamp(row + random_below(g, 2), top + 2, bottom - 2));
    struct area yard = area_overlap(area_ellipse(center, random_between(g, 2, 3), 2), &band);
    struct room room = {.low = center, .high = center, .kind = ROOM_GRAVEYARD};
    room.patch = (uint8_t)(g->level->rooms.count + 1);
    EACH_SQUARE_IN (at, &yard) {
        cell_at(g, at)->patch = room.patch;
        room_take_in(&room, at);
    }
    list_room(g, room);
    dig(valley, yard);
    valley->yards = area_union(valley->yards, &yard);
}

/* One of the columns of a stretch of road where it is no more than two squares wide. */
static void choose_gate(struct valley *valley, int first, int last, int top, int bottom)
{
    struct area gate = {0};
    int seen = 0;
    for (int column = first; column <= last; column++) {
        struct area across = block(valley, column, top, column, bottom);
        EACH_SQUARE_IN (at, &across) {
            area_remove(&across, terrain_at(valley->g, at) == TERRAIN_FLOOR ? NOWHERE : at);
        }

        if (area_count(&across) == 2 && !areas_meet(&across, &valley->yards) && one_in(valley->g, ++seen)) {
            gate = across;
        }
    }
    valley->sketch->marks[MARK_GATE] = area_union(valley->sketch->marks[MARK_GATE], &gate);
}

/* It keeps between two rows. Returns the rows at which it begins and ends, as x and y. */
static struct pos dig_road(struct valley *valley, int top, int bottom, int yards)
{
    enum { LEEWAY = 5 };
    struct game *g = valley->g;
    int row = random_between(g, top, bottom - 1);
    int start = row;
    int drift = one_in(g, 2) ? 1 : -1;
    int stretch = (ROADS_END - ROADS_BEGIN) / yards;
    int dug = 0;
    int next = ROADS_BEGIN + random_between(g, LEEWAY, stretch - LEEWAY);
    for (int column = NEAR_RAVINE; column <= FAR_RAVINE; column++) {
        dig(valley, block(valley, column, row, column, row + 1));
        if (column == next && dug < yards) {
            dig_graveyard(valley, column, row, top, bottom);
            next = ROADS_BEGIN + ++dug * stretch + random_between(g, LEEWAY, stretch - LEEWAY);
        }
        if (column >= ROADS_BEGIN && column < ROADS_END && one_in(g, BEND_ODDS)) {
            drift = row + drift < top || row + drift >= bottom || one_in(g, LEEWAY) ? -drift : drift;
            row = clamp(row + drift, top, bottom - 1);
            dig(valley, block(valley, column, row, column, row + 1));
        }
    }
    int middle = (ROADS_BEGIN + ROADS_END) / 2;
    choose_gate(valley, ROADS_BEGIN, middle - 2, top, bottom);
    choose_gate(valley, middle + 2, ROADS_END, top, bottom);
    return pos_at(start, row);
}

static void dig_roads(struct valley *valley, int cave_row, int temple_row)
{
    int roads = random_between(valley->g, 2, 3);
    int pitch = (LAST_ROW - FIRST_ROW + 1 + ROWS_BETWEEN) / roads;
    struct pos highest = pos_at(cave_row, temple_row);
    struct pos lowest = highest;
    for (int road = 0; road < roads; road++) {
        int top = FIRST_ROW + road * pitch;
        int yards = YARDS / roads + one_in(valley->g, 2);
        struct pos ends = dig_road(valley, top, top + pitch - ROWS_BETWEEN - 1, yards);
        highest = pos_at(min(highest.x, ends.x), min(highest.y, ends.y));
        lowest = pos_at(max(lowest.x, ends.x + 1), max(lowest.y, ends.y + 1));
    }
    dig_ravine(valley, NEAR_RAVINE, highest.x, lowest.x);
    dig_ravine(valley, FAR_RAVINE, highest.y, lowest.y);
}

/* The way on is in a vestry behind it, or in a nook to one side. */
static void build_temple(struct valley *valley, int row)
{
    struct game *g = valley->g;
    int back = TEMPLE_FRONT + TEMPLE_WIDTH - 1;
    struct room floor = spanning(valley, TEMPLE_FRONT, row - TEMPLE_HEIGHT / 2, back, row + TEMPLE_HEIGHT / 2);
    carve_room(g, floor, true)->kind = ROOM_TEMPLE;
    area_add(&valley->sketch->marks[MARK_MIDDLE], room_center(floor));
    dig(valley, block(valley, FAR_RAVINE, row - 1, TEMPLE_FRONT - 2, row + 1));
    cell_at(g, site(valley, TEMPLE_FRONT - 1, row))->terrain = TERRAIN_CLOSED_DOOR;
    if (one_in(g, VESTRY_ODDS)) {
        cell_at(g, site(valley, back + 1, row))->terrain = TERRAIN_CLOSED_DOOR;
        dig(valley, block(valley, VESTRY - 1, row - 1, VESTRY + 1, row + 1));
        area_add(&valley->sketch->marks[MARK_EXIT], site(valley, VESTRY + 1, row + random_between(g, -1, 1)));
        return;
    }
    int side = row > MAP_HEIGHT / 2 ? -1 : 1;
    int nook = row + side * NOOK_OFFSET;
    int end = random_between(g, TEMPLE_FRONT + 1, back);
    dig_ravine(valley, FAR_RAVINE, min(row, nook), max(row, nook + 1));
    dig(valley, block(valley, FAR_RAVINE, nook, end, nook + 1));
    dig(valley, area_ellipse(site(valley, end, nook), 2, 1));
    area_add(&valley->sketch->marks[MARK_EXIT], site(valley, end + 1, nook));
}

void lay_valley(struct game *g, struct sketch *sketch)
{
    enum { MARGIN = 5 };
    struct valley valley = {.g = g, .sketch = sketch, .flipped = one_in(g, 2)};
    int cave_row = random_between(g, MARGIN, MAP_HEIGHT - 1 - MARGIN);
    int temple_row = random_between(g, MARGIN, MAP_HEIGHT - 1 - MARGIN);
    dig(&valley, area_ellipse(site(&valley, CAVE, cave_row), 2, 2));
    dig(&valley, block(&valley, CAVE, cave_row, NEAR_RAVINE, cave_row + 1));
    area_add(&sketch->marks[MARK_ENTRY], site(&valley, CAVE - 1, cave_row));
    dig_roads(&valley, cave_row, temple_row);
    build_temple(&valley, temple_row);
    wall_in(g, WHOLE_MAP);
    sketch->marks[MARK_ROOMS] = valley.yards;
    sketch->marks[MARK_GROUND] = floor_outside_rooms(g);
}
