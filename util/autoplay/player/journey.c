/* Where the player is going: through the level, down the stairs, and on to the prizes. */
#include "base/area.h"
#include "util/autoplay/player/habits.h"
#include "util/autoplay/player/route.h"

/* A level is left unfinished when it has taken this long. */
enum { TURNS_FOR_A_LEVEL = 1200, TURNS_BEFORE_DIGGING = 2500, CELL_SQUARES = 9 };

static bool may_lead_on(const struct player *player, enum branch beyond)
{
    if (!beyond || !is_on_the_way(player, player->scene.status.branch)) {
        return true;
    }
    return player->bearing.into ? beyond == player->bearing.into
                                : is_on_the_way(player, beyond) || beyond == BRANCH_SURFACE;
}

static struct area stairs_heading(const struct player *player, enum heading heading)
{
    struct area all = heading == UPWARD ? squares_with(player, TERRAIN_UP_STAIRS, TERRAIN_UP_LADDER)
                                        : squares_with(player, TERRAIN_DOWN_STAIRS, TERRAIN_DOWN_LADDER);
    struct area ways = {0};
    EACH_SQUARE_IN (at, &all) {
        area_add(&ways, may_lead_on(player, player->notes->leads_to[square_index(at)]) ? at : NOWHERE);
    }
    return ways;
}

/* Where the Wizard has swapped them, the way up is where the way down is remembered to be. */
static struct area swapped_stairs(const struct player *player)
{
    struct area remembered = stairs_heading(player, DOWNWARD);
    struct area unseen = {0};
    EACH_SQUARE_IN (at, &remembered) {
        area_add(&unseen, area_has(&player->notes->examined, at) ? NOWHERE : at);
    }
    return area_count(&remembered) > 1 ? unseen : (struct area){0};
}

bool head_for_stairs(struct player *player, enum nerve nerve)
{
    enum heading heading = player->bearing.heading;
    if (heading != UPWARD && heading != DOWNWARD) {
        return false;
    }
    struct area ways = stairs_heading(player, heading);
    if (area_count(&ways) == 0 && heading == UPWARD && player->relics.found[RELIC_AMULET]) {
        area_add(&player->notes->examined, player->scene.at);
        ways = swapped_stairs(player);
        return head_for(player, &ways, nerve, MAP_SQUARES);
    }
    return (area_has(&ways, player->scene.at) && (leave_cache(player) || gather_pets(player))) ||
           go_and(player, &ways, nerve, heading == UPWARD ? COMMAND_UP : COMMAND_DOWN);
}

bool turn_back(struct player *player)
{
    enum branch here = player->scene.status.branch;
    if (is_on_the_way(player, here) || here == BRANCH_QUEST ||
        (means_to_ascend(player) && side_trip_of(player) == here)) {
        return false;
    }
    struct area portals = squares_with_trap(player, TRAP_MAGIC_PORTAL);
    return head_for_stairs(player, CAUTIOUS) ||
           (!relic_lost(player) && head_for(player, &portals, RECKLESS, MAP_SQUARES));
}

bool patrol(struct player *player, enum nerve nerve)
{
    struct area round = {0};
    area_add(&player->notes->patrolled, player->scene.at);
    EACH_SQUARE (at) {
        enum terrain terrain = square_at(player, at)->terrain;
        area_add(&round, terrain && !terrain_is(terrain, FOOTING_SOLID) ? at : NOWHERE);
    }
    round = area_without(round, &player->notes->patrolled);
    if (head_for(player, &round, nerve, MAP_SQUARES)) {
        return true;
    }
    player->notes->patrolled = (struct area){0};
    return false;
}

bool descend_if_ready(struct player *player)
{
    bool hurries = player->touring && !player->plan.manner;
    return (hurries || player->notes->turns > TURNS_FOR_A_LEVEL) && !is_at_haunt(player) &&
           head_for_stairs(player, CAUTIOUS);
}

bool descend(struct player *player)
{
    return head_for_stairs(player, CAUTIOUS);
}

struct area frontier_of(const struct player *player)
{
    struct area unknown = {0};
    struct area open = {0};
    EACH_SQUARE (at) {
        enum terrain terrain = square_at(player, at)->terrain;
        area_add(terrain ? &open : &unknown,
                 terrain_is(terrain, FOOTING_SOLID) && !terrain_is(terrain, FOOTING_DOOR) ? NOWHERE : at);
    }
    struct area frontier = area_overlap(area_grown(&unknown, DIRECTION_NONE), &open);
    return area_without(frontier, &player->notes->trodden);
}

/* A route takes account of the peaceful only from close by, so one who never budges can keep it going in circles. */
static void note_obstinacy(struct player *player)
{
    enum { TURNS_IN_CIRCLES = 100, GIVEN_UP_FOR = 400 };
    EACH_CREATURE (creature, player) {
        bool near = distance(creature->at, player->scene.at) <= TRAFFIC_RANGE;
        if (near && creature->peaceful && !creature->tame && player->notes->turns_lost > TURNS_IN_CIRCLES) {
            player->notes->shunned_until[square_index(creature->at)] = turn_now(player) + GIVEN_UP_FOR;
        }
    }
}

bool explore(struct player *player)
{
    struct area frontier = frontier_of(player);
    if (!head_for(player, &frontier, CAUTIOUS, MAP_SQUARES)) {
        return false;
    }
    note_obstinacy(player);
    return true;
}

/* Any pile may have one at the bottom. */
static struct area unlooted_boxes(const struct player *player)
{
    struct area boxes = {0};
    EACH_SQUARE (at) {
        const struct square_view *square = square_at(player, at);
        bool box = square->item == CLASS_TOOL && (same_pos(at, player->scene.at) || looks_like(player, at, "chest"));
        area_add(&boxes, box || square->pile ? at : NOWHERE);
    }
    return area_without(boxes, &player->notes->looted);
}

static bool go_for_prizes(struct player *player, enum nerve nerve)
{
    enum { LOOTING_TRIES = 12 };
    if (player->scene.status.branch != special_defs[SPECIAL_CASTLE].branch || is_questing(player) ||
        means_to_ascend(player)) {
        return false;
    }
    struct area thrones = player->prizes.wish ? (struct area){0} : squares_with(player, TERRAIN_THRONE, TERRAIN_THRONE);
    struct area boxes = player->prizes.chest || !player->prizes.wish ? (struct area){0} : unlooted_boxes(player);
    player->looting_tries = player->order.command.kind == COMMAND_LOOT ? player->looting_tries + 1 : 0;
    if (player->looting_tries >= LOOTING_TRIES) {
        area_add(&player->notes->looted, player->scene.at);
    }
    if (go_and(player, &boxes, nerve, COMMAND_LOOT)) {
        player->order.words = "Take something out";
        return true;
    }
    bool cluttered = square_at(player, player->scene.at)->item != CLASS_NONE;
    return go_and(player, &thrones, nerve, cluttered ? COMMAND_PICKUP : COMMAND_SIT);
}

bool claim_prizes(struct player *player)
{
    return has_all_prizes(player) ? order_command(player, COMMAND_QUIT) : go_for_prizes(player, CAUTIOUS);
}

static bool find_way_on(struct player *player, enum nerve nerve)
{
    struct area frontier = area_without(frontier_of(player), &player->notes->forbidden);
    return go_for_prizes(player, nerve) || pursue_errand(player, nerve) || pursue_relic(player, nerve) ||
           head_for_stairs(player, nerve) || head_for(player, &frontier, nerve, MAP_SQUARES);
}

bool press_on(struct player *player)
{
    enum { TURNS_BEFORE_RECKLESS = 400 };
    /* A quest's levels are drawn, and seldom have a secret way round. */
    int turns = player->scene.status.branch == BRANCH_QUEST || player->notes->surveyed ? player->notes->turns
                                                                                       : player->notes->turns_lost;
    if (turns > TURNS_BEFORE_RECKLESS) {
        return find_way_on(player, RECKLESS);
    }
    /* The Maze has no secret doors to search for, and a trap door may lie across the back way into its Castle. */
    return find_way_on(player, BOLD) || (player->scene.status.branch == BRANCH_MAZE && find_way_on(player, RECKLESS));
}

/* Only from a vault, or when searching has failed: a hole proves nothing about a level's stairs. */
bool dig_out(struct player *player)
{
    enum { TURNS_IN_A_CELL = 25 };
    if (player->notes->turns_lost < TURNS_IN_A_CELL || nearest_threat(player, 1)) {
        return false;
    }
    struct distances reach;
    measure_reach(player, RECKLESS, &reach);
    int room = 0;
    EACH_SQUARE (at) {
        room += distances_at(&reach, at) != UNREACHED;
    }
    bool trapped = room <= CELL_SQUARES || player->notes->turns_lost > TURNS_BEFORE_DIGGING;
    return trapped && square_at(player, player->scene.at)->terrain == TERRAIN_FLOOR &&
           order_use(player, COMMAND_APPLY, carried_kind(player, OBJECT_PICK_AXE), DIRECTION_DOWN);
}

bool pass_time(struct player *player)
{
    return order_search(player, 1);
}
