/* Travel: the shortest known way to a square, or failing that, toward it. */
#include "ui/walk.h"

#include "base/distances.h"
#include "ui/messages.h"

struct journey {
    const struct game *g;
    struct pos target;
    struct area occupied; /* beside the hero, by whoever will not swap places */
    bool crowded;
};

static bool may_travel(const void *context, struct pos from, struct pos to)
{
    const struct journey *journey = context;
    struct square_view square = view_square(journey->g, to);
    if (!square.terrain || square.boulder || square.locked || terrain_is(square.terrain, FOOTING_LIQUID)) {
        return false;
    }
    bool risky = square.trap || square.region || square.suspect;
    if (area_has(&journey->occupied, to) || (risky && !same_pos(to, journey->target))) {
        return false;
    }
    return view_may_step(journey->g, from, to);
}

static bool may_travel_back(const void *context, struct pos later, struct pos earlier)
{
    return may_travel(context, earlier, later);
}

static void measure_from(struct distances *route, struct pos goal, step_rule *rule, const struct journey *journey)
{
    struct area goals = {0};
    area_add(&goals, goal);
    distances_measure(route, &goals, MAP_SQUARES, rule, journey);
}

/* Of the squares that the hero can reach, the one that lies closest to the target. */
static struct pos closest_approach(struct distances *route, struct pos here, const struct journey *journey)
{
    struct pos best = here;
    measure_from(route, here, may_travel_back, journey);
    EACH_SQUARE (pos) {
        if (distances_at(route, pos) != UNREACHED &&
            distance_squared(pos, journey->target) < distance_squared(best, journey->target)) {
            best = pos;
        }
    }
    return best;
}

static void plan(struct distances *route, struct pos here, const struct journey *journey)
{
    measure_from(route, journey->target, may_travel, journey);
    if (distances_at(route, here) == UNREACHED && !journey->crowded) {
        measure_from(route, closest_approach(route, here, journey), may_travel, journey);
    }
}

static struct journey survey(const struct ui *ui, struct pos here)
{
    struct journey journey = {.g = ui->g, .target = ui->walk.target};
    struct creature_view creature;
    for (int cursor = 0; view_next_creature(ui->g, &cursor, &creature);) {
        if (!creature.is_hero && !creature.tame && distance(here, creature.at) == 1) {
            area_add(&journey.occupied, creature.at);
            journey.crowded = true;
        }
    }
    return journey;
}

enum direction travel_direction(struct ui *ui, struct pos here)
{
    struct walk *walk = &ui->walk;
    if (!on_map(walk->target)) {
        return DIRECTION_NONE;
    }
    if (!walk->route) {
        walk->route = allocate(1, sizeof *walk->route);
    }
    struct journey journey = survey(ui, here);
    enum direction direction =
        walk->steps ? distances_descend(walk->route, here, may_travel, &journey) : DIRECTION_NONE;
    if (!direction) {
        plan(walk->route, here, &journey);
        direction = distances_descend(walk->route, here, may_travel, &journey);
    }
    if (!direction && walk->steps == 0) {
        messages_note(ui, "You know of no clear way there.");
    }
    return direction;
}
