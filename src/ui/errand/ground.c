/* Sorting the known squares by whether they can be walked, and measuring routes over them. */
#include "ui/errand/ground.h"

#include "ui/errand/foes.h"

struct footway {
    const struct game *g;
    const struct area *open;
};

static void assign(struct area *area, struct pos pos, bool member)
{
    bits_assign(area->bits, square_index(pos), member);
}

static void survey_square(struct ground *ground, struct pos pos)
{
    struct square_view square = view_square(ground->g, pos);
    enum terrain terrain = square.terrain;
    bool hollow = terrain && (!terrain_is(terrain, FOOTING_SOLID) || terrain_is(terrain, FOOTING_DOOR));
    bool firm = hollow && !square.boulder && !square.locked && !terrain_is(terrain, FOOTING_LIQUID);
    bool risky = square.trap || square.suspect || terrain == TERRAIN_BOAT;
    assign(&ground->unknown, pos, !terrain);
    assign(&ground->hollow, pos, hollow);
    assign(&ground->safe, pos, firm && !risky);
    assign(&ground->risky, pos, firm && risky);
    assign(&ground->excluded, pos, square.excluded);
    assign(&ground->doorways, pos, hollow && terrain_is(terrain, FOOTING_WALL));
    assign(&ground->shop_floor, pos, hollow && view_is_shop(ground->g, pos));
    assign(&ground->features, pos, terrain_is(terrain, FOOTING_FEATURE));
    assign(&ground->unseen, pos, square.hearsay);
    assign(&ground->finds, pos, square.novel && (!square.debris || square.pile));
    if (square.in_sight) {
        assign(&ground->fumes, pos, square.region);
    }
}

/* One who is on the move is in the way only when close, and is then remembered, lest the hero turn back for it. */
static void survey_creatures(struct ground *ground)
{
    struct pos here = view_hero_pos(ground->g);
    EACH_SQUARE_IN (pos, &ground->beset) {
        struct creature_view there;
        if (view_square(ground->g, pos).in_sight && (!view_creature_at(ground->g, pos, &there) || there.tame)) {
            area_remove(&ground->beset, pos);
        }
    }
    ground->crowd = (struct area){0};
    struct creature_view creature;
    for (int cursor = 0; view_next_creature(ground->g, &cursor, &creature);) {
        bool beside = distance(here, creature.at) == 1;
        if (!creature.is_hero && !creature.tame && (beside || stays_put(&creature))) {
            area_add(&ground->beset, creature.at);
            area_add(&ground->crowd, beside ? creature.at : NOWHERE);
        }
    }
    area_remove(&ground->beset, here);
}

void ground_survey(struct ground *ground, const struct game *g, bool afresh)
{
    int place = view_vitals(g).place;
    if (ground->g != g || ground->place != place) {
        *ground = (struct ground){.g = g, .place = place};
        afresh = true;
    }
    struct area changed = {0};
    changes_collect(&ground->changes, g, afresh, &changed);
    EACH_SQUARE_IN (pos, &changed) {
        survey_square(ground, pos);
    }
    survey_creatures(ground);
}

struct area ground_shops(const struct ground *ground)
{
    struct area doors = area_overlap(area_grown(&ground->shop_floor, DIRECTION_NONE), &ground->doorways);
    return area_union(doors, &ground->shop_floor);
}

struct area ground_open(const struct ground *ground, struct pos target, bool hopeful)
{
    struct pos here = view_hero_pos(ground->g);
    struct area open = ground->safe;
    struct area shops = ground_shops(ground);
    area_add(&open, area_has(&ground->risky, target) ? target : NOWHERE);
    if (!area_has(&shops, here) && !area_has(&shops, target)) {
        open = area_without(open, &shops);
    }
    if (!area_has(&ground->excluded, here)) {
        open = area_without(open, &ground->excluded);
    }
    EACH_SQUARE_IN (pos, &ground->fumes) {
        if (!same_pos(pos, target) && (!hopeful || view_square(ground->g, pos).in_sight)) {
            area_remove(&open, pos);
        }
    }
    return hopeful ? open : area_without(open, &ground->beset);
}

static bool may_pass(const void *context, struct pos from, struct pos to)
{
    const struct footway *footway = context;
    return area_has(footway->open, to) && view_may_step(footway->g, from, to);
}

static bool may_pass_back(const void *context, struct pos later, struct pos earlier)
{
    return may_pass(context, earlier, later);
}

bool ground_measure(const struct ground *ground, const struct area *open, const struct area *goals,
                    struct distances *route)
{
    struct pos here = view_hero_pos(ground->g);
    /* Most goals are close, so the search starts small. */
    static const int limits[] = {4, 20, MAP_SQUARES};
    for (int i = 0; i < COUNT_OF(limits); i++) {
        distances_measure(route, goals, limits[i], may_pass, &(struct footway){ground->g, open});
        if (distances_at(route, here) != UNREACHED) {
            return true;
        }
    }
    return false;
}

enum direction ground_descend(const struct ground *ground, const struct area *open, const struct distances *route)
{
    return distances_descend(route, view_hero_pos(ground->g), may_pass, &(struct footway){ground->g, open});
}

struct pos ground_nearest(const struct ground *ground, struct pos target)
{
    struct pos best = view_hero_pos(ground->g);
    struct area start = area_at(best);
    struct area open = ground_open(ground, target, true);
    struct distances route;
    distances_measure(&route, &start, MAP_SQUARES, may_pass_back, &(struct footway){ground->g, &open});
    EACH_SQUARE_IN (pos, &open) {
        if (distances_at(&route, pos) != UNREACHED && distance_squared(pos, target) < distance_squared(best, target)) {
            best = pos;
        }
    }
    return best;
}
