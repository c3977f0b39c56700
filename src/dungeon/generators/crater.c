/* Laying out a crater: a ragged bowl in the rock, with a glade at each end and one in the middle. */
#include "dungeon/generators/crater.h"

#include "base/area.h"
#include "base/distances.h"
#include "world/chance.h"

enum { LEAST_HALF_WIDTH = 18, MOST_HALF_WIDTH = 21, HALF_HEIGHT = 7, LANDSLIPS = 9 };
enum { TREES_AT_RIM = 55, FEWEST_POOLS = 3, MOST_POOLS = 5, LARGEST_POOL = 5, GLADE_INSET = 5 };

struct bowl {
    struct pos center;
    int half_width;
    struct area floor, glades;
};

static void dig_bowl(struct game *g, struct bowl *bowl)
{
    bowl->floor = area_ellipse(bowl->center, bowl->half_width, HALF_HEIGHT);
    struct area rim = area_outline(&bowl->floor);
    for (int i = 0; i < LANDSLIPS; i++) {
        struct pos at = random_square_of(g, &rim);
        struct area slip = area_ellipse(at, random_between(g, 2, 4), 1);
        bowl->floor = area_union(bowl->floor, &slip);
    }
}

/* Trees thicken with the fourth power of the distance from the center. */
static int tree_percent(const struct bowl *bowl, struct pos at)
{
    int across = 100 * (at.x - bowl->center.x) / bowl->half_width;
    int down = 100 * (at.y - bowl->center.y) / HALF_HEIGHT;
    int squared = min((across * across + down * down) / 100, 100);
    return TREES_AT_RIM * squared * squared / (100 * 100);
}

static void add_pool(struct game *g, const struct area *lowland)
{
    struct pos at = random_square_of(g, lowland);
    for (int size = random_between(g, 2, LARGEST_POOL); size > 0 && area_has(lowland, at); size--) {
        cell_at(g, at)->terrain = TERRAIN_WATER;
        at = step_toward(at, one_in(g, 3) ? SOUTH : EAST);
    }
}

static bool is_open_step(const void *context, struct pos from, struct pos to)
{
    return is_straight_step(from, to) && terrain_at(context, from) == TERRAIN_FLOOR;
}

/* Whatever could be reached only by squeezing between trees is given over to them. */
static struct area overgrow_pockets(struct game *g, const struct bowl *bowl)
{
    struct area reached = area_at(bowl->center);
    struct distances map;
    distances_measure(&map, &reached, MAP_SQUARES, is_open_step, g);
    EACH_SQUARE_IN (at, &bowl->floor) {
        if (distances_at(&map, at) != UNREACHED) {
            area_add(&reached, at);
        } else if (terrain_at(g, at) == TERRAIN_FLOOR) {
            cell_at(g, at)->terrain = TERRAIN_TREE;
        }
    }
    return reached;
}

/* A glade is kept clear, and so is a way from it to the center. */
static struct area add_glade(struct bowl *bowl, struct pos center, int half_width, int half_height)
{
    struct area glade = area_ellipse(center, half_width, half_height);
    struct area way = area_line(center, bowl->center);
    bowl->floor = area_union(bowl->floor, &glade);
    bowl->glades = area_union(area_union(bowl->glades, &glade), &way);
    return area_at(center);
}

void lay_crater(struct game *g, struct sketch *sketch)
{
    struct bowl bowl = {.center = pos_at(MAP_WIDTH / 2, MAP_HEIGHT / 2)};
    bowl.half_width = random_between(g, LEAST_HALF_WIDTH, MOST_HALF_WIDTH);
    dig_bowl(g, &bowl);
    int reach = (one_in(g, 2) ? 1 : -1) * (bowl.half_width - GLADE_INSET);
    struct pos lair = pos_at(bowl.center.x + reach, bowl.center.y + random_between(g, -1, 1));
    struct pos entry = pos_at(bowl.center.x - reach - 2 * sign(reach), bowl.center.y + random_between(g, -2, 2));
    sketch->marks[MARK_LAIR] = add_glade(&bowl, lair, 4, 3);
    sketch->marks[MARK_ENTRY] = add_glade(&bowl, entry, 1, 1);
    sketch->marks[MARK_MIDDLE] = add_glade(&bowl, bowl.center, 2, 1);

    EACH_SQUARE_IN (at, &bowl.floor) {
        bool wooded = !area_has(&bowl.glades, at) && chance(g, tree_percent(&bowl, at), 100);
        cell_at(g, at)->terrain = wooded ? TERRAIN_TREE : TERRAIN_FLOOR;
    }
    struct area lowland = area_without(area_ellipse(bowl.center, bowl.half_width - 3, HALF_HEIGHT - 2), &bowl.glades);
    for (int pools = random_between(g, FEWEST_POOLS, MOST_POOLS); pools > 0; pools--) {
        add_pool(g, &lowland);
    }
    sketch->marks[MARK_GROUND] = overgrow_pockets(g, &bowl);
}
