/* Laying out a sea of islands. */
#include "dungeon/generators/islands.h"

#include "base/area.h"
#include "base/distances.h"
#include "dungeon/generators/carve.h"
#include "world/chance.h"

enum { LONGEST_JUMP = 3, MOST_STONES = 12, LARGEST_STONE = 5 };
enum { SITE_HALF_WIDTH = 12, SITE_HALF_HEIGHT = 6, SITE_CAPES = 8 };
enum { OUTLIERS = 4, OUTLIER_TRIES = 40, TREE_ODDS = 6, FALLEN_RUN = 3, COLLAPSE_ODDS = 7 };
/* The columns of the islands on the way, if that runs east; each may be a little off. */
enum { FIRST_COLUMN = 8, SECOND_COLUMN = 22, THIRD_COLUMN = 37, LAST_COLUMN = 62, DRIFT = 1 };
enum { NORTHERN_ROW = 5, SOUTHERN_ROW = MAP_HEIGHT - 1 - NORTHERN_ROW };

static const struct room sea = {.low = {2, 0}, .high = {MAP_WIDTH - 2, MAP_HEIGHT - 1}};

struct chart {
    struct area waters; /* where land may yet rise, without touching any other */
    struct area ruins;
    struct area ground;
};

static bool is_dry(const struct game *g, struct pos at)
{
    return terrain_at(g, at) == TERRAIN_FLOOR;
}

static void raise_land(struct game *g, struct chart *chart, const struct area *land)
{
    lay_terrain(g, *land, TERRAIN_FLOOR);
    struct area shallows = area_grown(land, DIRECTION_NONE);
    chart->waters = area_without(chart->waters, &shallows);
}

/* An ellipse with capes, less whatever would come too near other land. */
static struct area raise_island(struct game *g, struct chart *chart, struct pos center, struct pos half, int capes)
{
    struct area land = area_ellipse(center, half.x, half.y);
    struct area coast = area_outline(&land);
    for (int i = 0; i < capes; i++) {
        struct pos root = random_square_of(g, &coast);
        struct area cape = area_ellipse(root, roll_die(g, 3), 1);
        land = area_union(land, &cape);
    }
    land = area_overlap(land, &chart->waters);
    raise_land(g, chart, &land);
    chart->ground = area_union(chart->ground, &land);
    return land;
}

/* The next square clockwise round the edge of a rectangle. */
static struct pos round_the_edge(struct room edge, struct pos at)
{
    if (at.y == edge.low.y && at.x < edge.high.x) {
        return step_toward(at, EAST);
    }
    if (at.x == edge.high.x && at.y < edge.high.y) {
        return step_toward(at, SOUTH);
    }
    return step_toward(at, at.x > edge.low.x && at.y == edge.high.y ? WEST : NORTH);
}

/* Its walls have fallen in stretches, and always at the middle of one side, where the door was. */
static void build_ruin(struct game *g, struct chart *chart, struct pos center)
{
    struct room floor = room_grown(room_of_one(center), random_between(g, 2, 3), 1);
    struct room edge = room_grown(floor, 1, 1);
    enum direction front = random_side(g);
    struct pos door = wall_square(floor, front, wall_length(floor, front) / 2);
    struct pos at = edge.low;
    int fallen = 0;
    do {
        fallen = fallen > 0 ? fallen - 1 : one_in(g, COLLAPSE_ODDS) ? FALLEN_RUN : 0;
        if (!fallen && !same_pos(at, door) && is_dry(g, at)) {
            cell_at(g, at)->terrain = TERRAIN_WALL;
        }
        at = round_the_edge(edge, at);
    } while (!same_pos(at, edge.low));
    struct area inside = room_area(floor);
    chart->ruins = area_union(chart->ruins, &inside);
}

static struct area raise_ruined_island(struct game *g, struct chart *chart, struct pos center)
{
    struct area land = raise_island(g, chart, center, pos_at(5, 2), 4);
    build_ruin(g, chart, center);
    return land;
}

/* Small islands wherever there is room, which may be off any route. */
static void raise_outliers(struct game *g, struct chart *chart)
{
    for (int tries = 0, raised = 0; tries < OUTLIER_TRIES && raised < OUTLIERS; tries++) {
        struct pos center = random_square_of(g, &chart->waters);
        struct pos half = pos_at(roll_die(g, 3), 1);
        struct area berth = area_ellipse(center, half.x + 2, half.y + 1);
        struct area foul = area_without(berth, &chart->waters);
        if (area_count(&foul) == 0) {
            raise_island(g, chart, center, half, 1);
            raised++;
        }
    }
}

/* Only where all around is open, so that none is ever in the way. */
static void plant_trees(struct game *g, const struct area *land)
{
    EACH_SQUARE_IN (at, land) {
        bool open = is_dry(g, at);
        EACH_COMPASS_POINT (way) {
            open &= is_dry(g, step_toward(at, way));
        }
        if (open && one_in(g, TREE_ODDS)) {
            cell_at(g, at)->terrain = TERRAIN_TREE;
        }
    }
}

/* What can be reached by straight steps and jumps. `splashes` gets the water in which a jump from there could end. */
static struct area reach_from(const struct game *g, struct pos start, struct area *splashes)
{
    struct pos queue[MAP_SQUARES] = {start};
    struct area reached = area_at(start);
    for (int next = 0, queued = 1; next < queued; next++) {
        EACH_SIDE (way) {
            struct pos at = step_toward(queue[next], way);
            for (int length = 1; length < LONGEST_JUMP && terrain_at(g, at) == TERRAIN_WATER; length++) {
                at = step_toward(at, way);
                area_add(splashes, terrain_at(g, at) == TERRAIN_WATER ? at : NOWHERE);
            }
            if (is_dry(g, at) && !area_has(&reached, at)) {
                area_add(&reached, at);
                queue[queued++] = at;
            }
        }
    }
    return reached;
}

static bool goes_straight(const void *context, struct pos from, struct pos to)
{
    (void)context;
    return is_straight_step(from, to);
}

static struct pos nearest_of(struct game *g, const struct area *squares, const struct distances *map)
{
    struct pos best = NOWHERE;
    int seen = 0;
    EACH_SQUARE_IN (at, squares) {
        seen = distances_at(map, at) < distances_at(map, best) ? 0 : seen;
        best = distances_at(map, at) <= distances_at(map, best) && one_in(g, ++seen) ? at : best;
    }
    return best;
}

static void raise_stone(struct game *g, struct chart *chart, struct pos at)
{
    struct area stone = {0};
    for (int size = roll_die(g, LARGEST_STONE); size > 0 && area_has(&chart->waters, at); size--) {
        area_add(&stone, at);
        at = step_toward(at, random_side(g));
    }
    raise_land(g, chart, &stone);
}

/* Raises stepping stones until the goal can be reached. False if that would take too many. */
static bool lay_stones(struct game *g, struct chart *chart, struct pos start, const struct area *goal)
{
    struct distances map;
    distances_measure(&map, goal, MAP_SQUARES, goes_straight, NULL);
    for (int stones = 0; stones < MOST_STONES; stones++) {
        struct area splashes = {0};
        struct area reached = reach_from(g, start, &splashes);
        if (areas_meet(&reached, goal)) {
            return true;
        }
        splashes = area_overlap(splashes, &chart->waters);
        raise_stone(g, chart, nearest_of(g, &splashes, &map));
    }
    return false;
}

static struct pos berth_at(struct game *g, int column, int row, bool westward)
{
    int x = column + random_between(g, -DRIFT, DRIFT);
    return pos_at(westward ? MAP_WIDTH - x : x, row + random_between(g, -DRIFT, DRIFT));
}

static struct area dry_part(const struct game *g, struct area area)
{
    EACH_SQUARE_IN (at, &area) {
        area_remove(&area, is_dry(g, at) ? NOWHERE : at);
    }
    return area;
}

/* The way zigzags from one end of the sea to the other, by two islands with ruins. */
static bool try_layout(struct game *g, struct sketch *sketch)
{
    lay_terrain(g, room_area(sea), TERRAIN_WATER);
    struct room offshore = room_grown(sea, -1, -1);
    struct chart chart = {.waters = room_area(offshore)};
    bool westward = one_in(g, 2);
    int near_row = one_in(g, 2) ? NORTHERN_ROW : SOUTHERN_ROW;
    int far_row = NORTHERN_ROW + SOUTHERN_ROW - near_row;
    struct pos middle = berth_at(g, LAST_COLUMN, MAP_HEIGHT / 2, westward);
    struct area site = area_ellipse(middle, SITE_HALF_WIDTH, SITE_HALF_HEIGHT);
    raise_island(g, &chart, middle, pos_at(SITE_HALF_WIDTH, SITE_HALF_HEIGHT), SITE_CAPES);
    struct pos start = berth_at(g, FIRST_COLUMN, random_between(g, NORTHERN_ROW, SOUTHERN_ROW), westward);
    struct area entry = raise_island(g, &chart, start, pos_at(3, 2), 2);
    struct area second = raise_ruined_island(g, &chart, berth_at(g, SECOND_COLUMN, near_row, westward));
    struct area third = raise_ruined_island(g, &chart, berth_at(g, THIRD_COLUMN, far_row, westward));
    if (!lay_stones(g, &chart, start, &second) || !lay_stones(g, &chart, start, &third) ||
        !lay_stones(g, &chart, start, &site)) {
        return false;
    }
    raise_outliers(g, &chart);
    struct area spared = area_union(area_union(site, &entry), &chart.ruins);
    struct area wild = area_without(chart.ground, &spared);
    plant_trees(g, &wild);
    sketch->marks[MARK_ENTRY] = entry;
    sketch->marks[MARK_EXIT] = area_at(middle);
    sketch->marks[MARK_ROOMS] = dry_part(g, chart.ruins);
    sketch->marks[MARK_GROUND] = dry_part(g, area_without(area_without(chart.ground, &entry), &chart.ruins));
    return true;
}

void lay_islands(struct game *g, struct sketch *sketch)
{
    while (!try_layout(g, sketch)) {
    }
}
