/*
 * Laying out a cloudbank. It is pinched to a neck near one edge, and a clear passage winds through the rest. All is
 * drawn with the entry to the west and the neck to the north, and then turned over at random.
 */
#include "dungeon/generators/cloudbank.h"

#include "base/area.h"
#include "dungeon/generators/carve.h"
#include "world/chance.h"

enum { WEST_FACE = 25, EAST_FACE = 56, RAGGEDNESS = 3, EXIT_COLUMN = 68, PUFF_TRIES = 14 };
enum { NECK = 3, FUNNEL_SLOPE = 3, FUNNEL_REACH = 3 };
/* The passage joins the points of a grid. */
enum { STRIDE_ACROSS = 3, STRIDE_DOWN = 2, FEWEST_STRIDES = 22, THINNEST_ELSEWHERE = 8 };

static struct area draw_bank(struct game *g)
{
    struct area bank = {0};
    int west = random_below(g, RAGGEDNESS);
    int east = random_below(g, RAGGEDNESS);
    for (int y = 0; y < MAP_HEIGHT; y++) {
        int drift = random_between(g, -1, 1);
        west = clamp(west + drift, 0, RAGGEDNESS);
        drift = random_between(g, -1, 1);
        east = clamp(east + drift, 0, RAGGEDNESS);
        struct area row = area_rectangle(pos_at(WEST_FACE - west, y), pos_at(EAST_FACE + east, y));
        bank = area_union(bank, &row);
    }
    return bank;
}

static void pinch(struct area *bank, struct pos neck)
{
    EACH_SQUARE (at) {
        int along = abs(at.x - neck.x);
        if (along > NECK / 2 && abs(at.y - neck.y) <= min(FUNNEL_REACH, along / FUNNEL_SLOPE)) {
            area_remove(bank, at);
        }
    }
}

static struct pos next_point(struct game *g, struct pos at, const struct area *untried)
{
    struct pos next = NOWHERE;
    int seen = 0;
    EACH_SIDE (way) {
        struct pos unit = step_toward(pos_at(0, 0), way);
        struct pos point = pos_at(at.x + unit.x * STRIDE_ACROSS, at.y + unit.y * STRIDE_DOWN);
        next = area_has(untried, point) && one_in(g, ++seen) ? point : next;
    }
    return next;
}

/* The way that a blind search finds from side to side, below a row. It is empty if that is too direct. */
static struct area wind_passage(struct game *g, int top)
{
    struct area untried = area_rectangle(pos_at(WEST_FACE + 2, top), pos_at(EAST_FACE - 2, MAP_HEIGHT - 1));
    struct pos way[MAP_SQUARES / (STRIDE_ACROSS * STRIDE_DOWN)];
    int last = 0;
    way[0] = pos_at(WEST_FACE + 2, random_between(g, top, MAP_HEIGHT - 1));
    while (way[last].x + STRIDE_ACROSS <= EAST_FACE - 2) {
        area_remove(&untried, way[last]);
        struct pos next = next_point(g, way[last], &untried);
        if (on_map(next)) {
            way[++last] = next;
        } else if (--last < 0) {
            return (struct area){0};
        }
    }
    struct area passage = area_line(way[last], pos_at(MAP_WIDTH - 1, way[last].y));
    for (int i = 0; i <= last; i++) {
        struct area leg = area_line(i > 0 ? way[i - 1] : pos_at(1, way[0].y), way[i]);
        passage = area_union(passage, &leg);
    }
    return last >= FEWEST_STRIDES ? passage : (struct area){0};
}

static bool is_thick_below(const struct area *bank, int top)
{
    for (int y = top; y < MAP_HEIGHT; y++) {
        struct area row = area_overlap(area_rectangle(pos_at(1, y), pos_at(MAP_WIDTH - 1, y)), bank);
        if (area_count(&row) < THINNEST_ELSEWHERE) {
            return false;
        }
    }
    return true;
}

static struct area with_passage(struct game *g, const struct area *bank, int top)
{
    for (;;) {
        struct area passage = wind_passage(g, top);
        struct area rest = area_without(*bank, &passage);
        if (area_count(&passage) > 0 && is_thick_below(&rest, top)) {
            return rest;
        }
    }
}

/* They touch nothing, and keep out of the view of the neck. */
static void add_puffs(struct game *g, struct area *clouds, int top)
{
    struct area sky = area_rectangle(pos_at(6, top + 1), pos_at(MAP_WIDTH - 6, MAP_HEIGHT - 3));
    struct area bank =
        area_rectangle(pos_at(WEST_FACE - RAGGEDNESS, 0), pos_at(EAST_FACE + RAGGEDNESS, MAP_HEIGHT - 1));
    sky = area_without(sky, &bank);
    for (int tries = 0; tries < PUFF_TRIES; tries++) {
        struct pos center = random_square_of(g, &sky);
        struct area puff = area_ellipse(center, random_between(g, 2, 3), 1);
        struct area near = area_grown(&puff, DIRECTION_NONE);
        if (!areas_meet(&near, clouds)) {
            *clouds = area_union(*clouds, &puff);
        }
    }
}

void lay_cloudbank(struct game *g, struct sketch *sketch)
{
    int across = (WEST_FACE + EAST_FACE) / 2 + random_between(g, -4, 4);
    struct pos neck = pos_at(across, random_between(g, FUNNEL_REACH + 1, FUNNEL_REACH + 3));
    struct pos entry = pos_at(4, neck.y + random_between(g, -2, 2));
    int top = neck.y + FUNNEL_REACH + 2;
    struct area clouds = draw_bank(g);
    pinch(&clouds, neck);
    clouds = with_passage(g, &clouds, top);
    add_puffs(g, &clouds, top);

    bool westward = one_in(g, 2);
    bool southern = one_in(g, 2);
    EACH_SQUARE (at) {
        struct pos to = pos_at(westward ? MAP_WIDTH - at.x : at.x, southern ? MAP_HEIGHT - 1 - at.y : at.y);
        bool cloudy = area_has(&clouds, at);
        cell_at(g, to)->terrain = cloudy ? TERRAIN_CLOUD : TERRAIN_AIR;
        area_add(&sketch->marks[MARK_ENTRY], same_pos(at, entry) ? to : NOWHERE);
        area_add(&sketch->marks[MARK_EXIT], at.x >= EXIT_COLUMN && !cloudy ? to : NOWHERE);
    }
}
