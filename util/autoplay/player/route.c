/* Routes over the map as it is known, and the step that each begins with. */
#include "util/autoplay/player/route.h"

#include "base/area.h"
#include "util/autoplay/player/habits.h"

enum { COURTEOUS_TURNS = 200, LONGEST_WAIT = 30, DETOUR_TURNS = 200 };

struct route {
    const struct player *player;
    enum nerve nerve;
    enum trap welcome_trap;
    bool digs, dives, keeps_dry;
    bool walks_on_lava; /* only where nothing that burns will be wanted again */
    struct area occupied;
};

static struct route plan_route(const struct player *player, enum nerve nerve)
{
    struct route route = {
        player,
        nerve,
        player->bearing.heading == THROUGH_PORTAL ? TRAP_MAGIC_PORTAL : TRAP_NONE,
        .digs = player->scene.status.branch == BRANCH_PLANES && !is_on(player, SPECIAL_ASTRAL),
        .dives = is_beyond_the_world(player),
        .keeps_dry = is_at_river(player),
        .walks_on_lava = player->scene.status.branch == BRANCH_ENDGAME,
    };
    EACH_CREATURE (creature, player) {
        bool near = distance(creature->at, player->scene.at) <= TRAFFIC_RANGE;
        bool in_the_way = creature->peaceful ? near : is_best_left_alone(player, creature);
        if (in_the_way && !creature->tame && nerve == CAUTIOUS) {
            area_add(&route.occupied, creature->at);
        }
    }
    return route;
}

static enum nerve nerve_for_trap(enum trap trap)
{
    const struct trap_def *def = &trap_defs[trap];
    for (int i = 0; i < def->effect_count; i++) {
        enum effect_kind kind = def->effects[i].kind;
        if (kind == EFFECT_LEVEL_TELEPORT || kind == EFFECT_CROSS || kind == EFFECT_FALL || kind == EFFECT_TELEPORT) {
            return RECKLESS;
        }
    }
    return trap ? BOLD : CAUTIOUS;
}

static bool is_diggable(enum terrain terrain)
{
    return !terrain || terrain == TERRAIN_ROCK;
}

static bool may_step(const void *context, struct pos from, struct pos to)
{
    const struct route *route = context;
    const struct player *player = route->player;
    const struct square_view *square = square_at(player, to);
    enum terrain origin = square_at(player, from)->terrain;
    bool tunnel = route->digs && (is_diggable(origin) || is_diggable(square->terrain));
    if (!(tunnel && is_diggable(origin)) &&
        (!origin || (terrain_is(origin, FOOTING_SOLID) && !terrain_is(origin, FOOTING_DOOR)))) {
        return false;
    }
    if (is_shunned(player, to) || area_has(&route->occupied, to) ||
        (square->trap != route->welcome_trap && nerve_for_trap(square->trap) > route->nerve) ||
        (area_has(&player->notes->shops, to) && route->nerve < RECKLESS)) {
        return false;
    }
    if (square->terrain == TERRAIN_LAVA) {
        return route->walks_on_lava;
    }
    if (square->terrain == TERRAIN_WATER && (route->dives || route->keeps_dry)) {
        return route->dives;
    }
    if (tunnel) {
        return (from.x == to.x || from.y == to.y || !is_on(player, SPECIAL_EARTH)) &&
               (is_diggable(square->terrain) || !terrain_is(square->terrain, FOOTING_SOLID));
    }
    if (square->locked || square->boulder) {
        return route->nerve >= BOLD && (from.x == to.x || from.y == to.y) && !area_has(&player->notes->forbidden, to);
    }
    return view_may_step(player->scene.g, from, to);
}

static bool may_step_back(const void *context, struct pos later, struct pos earlier)
{
    return may_step(context, earlier, later);
}

void measure_reach(const struct player *player, enum nerve nerve, struct distances *reach)
{
    struct route route = plan_route(player, nerve);
    distances_to(reach, player->scene.at, may_step_back, &route);
}

/* It waits, and at last either strikes or, if that would never do, looks for another way. */
static bool get_past(struct player *player, const struct creature_view *blocker)
{
    bool fed_up = ++player->turns_kept_waiting > LONGEST_WAIT;
    bool expendable = player->notes->turns_lost > COURTEOUS_TURNS && !species_is(blocker->species, TRAIT_PEACEFUL) &&
                      player->plan.manner != MANNER_DEVOUT;
    if (expendable && (fed_up || blocker->tame || !seeks_admission(player))) {
        return set_upon(player, blocker);
    }
    if (fed_up) {
        player->notes->shunned_until[square_index(blocker->at)] = turn_now(player) + DETOUR_TURNS;
    }
    return order_search(player, 1);
}

static bool take_step(struct player *player, enum direction way)
{
    struct pos to = step_toward(player->scene.at, way);
    const struct square_view *square = square_at(player, to);
    struct creature_view blocker;
    /* A pet makes way, unless the last steps have shown otherwise. */
    bool yields = player->idle_orders < 2 || player->notes->turns_lost <= COURTEOUS_TURNS;
    if (view_creature_at(player->scene.g, to, &blocker) && blocker.peaceful && !(blocker.tame && yields)) {
        return get_past(player, &blocker);
    }
    player->turns_kept_waiting = 0;
    if (square->locked) {
        return order_use(player, COMMAND_APPLY, carried_kind(player, OBJECT_SKELETON_KEY), way) ||
               order_aimed(player, COMMAND_KICK, way);
    }
    if (player->bumped) {
        player->bumped = false;
        return order_aimed(player, COMMAND_OPEN, way);
    }
    bool occupied = view_creature_at(player->scene.g, to, &blocker) || square->marked;
    bool rock = is_on(player, SPECIAL_EARTH) && square->terrain == TERRAIN_ROCK;
    if ((square->boulder || rock) && !occupied &&
        order_use(player, COMMAND_APPLY, carried_kind(player, OBJECT_PICK_AXE), way)) {
        return true;
    }
    order_command(player, COMMAND_STEP);
    player->order.command.direction = way;
    player->order.consents = player->order.command.no_pickup =
        terrain_is(square->terrain, FOOTING_LIQUID) && !occupied && is_beyond_the_world(player);
    return true;
}

bool head_for(struct player *player, const struct area *goals, enum nerve nerve, int limit)
{
    if (!on_map(area_next(goals, NOWHERE))) {
        return false;
    }
    struct route route = plan_route(player, nerve);
    struct distances map;
    distances_measure(&map, goals, limit, may_step, &route);
    if (distances_at(&map, player->scene.at) == UNREACHED) {
        return false;
    }
    enum direction way = distances_descend(&map, player->scene.at, may_step, &route);
    return way && take_step(player, way);
}

bool head_for_square(struct player *player, struct pos goal, enum nerve nerve, int limit)
{
    struct area goals = area_at(goal);
    return head_for(player, &goals, nerve, limit);
}

bool head_beside(struct player *player, struct pos goal, enum nerve nerve)
{
    struct area goals = area_widened(area_at(goal), 1);
    return head_for(player, &goals, nerve, MAP_SQUARES);
}

bool go_and(struct player *player, const struct area *goals, enum nerve nerve, enum command_kind kind)
{
    if (area_has(goals, player->scene.at)) {
        return order_command(player, kind);
    }
    return head_for(player, goals, nerve, MAP_SQUARES);
}
