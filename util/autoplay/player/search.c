/* Searching for secret doors and passages, where the blank on the map makes one likeliest. */
#include "base/area.h"
#include "util/autoplay/player/habits.h"
#include "util/autoplay/player/route.h"

enum { BOUT = 8, DEAD_END = 120, PROBE_DEPTH = 4, PROBE_RADIUS = 3, NEAR_ENOUGH = 25, SCALE = 1000 };

static bool is_blank(const struct player *player, struct pos at)
{
    enum terrain terrain = square_at(player, at)->terrain;
    return on_map(at) && (!terrain || terrain == TERRAIN_ROCK);
}

static int blank_beyond(const struct player *player, struct pos from, enum direction way)
{
    for (int i = 0; i <= PROBE_DEPTH; i++) {
        from = step_toward(from, way);
    }
    int blank = 0;
    for (int dy = -PROBE_RADIUS; dy <= PROBE_RADIUS; dy++) {
        for (int dx = -PROBE_RADIUS; dx <= PROBE_RADIUS; dx++) {
            blank += is_blank(player, pos_at(from.x + dx, from.y + dy));
        }
    }
    return blank;
}

static bool is_dead_end(const struct player *player, struct pos at)
{
    int exits = 0;
    EACH_SIDE (way) {
        enum terrain terrain = square_at(player, step_toward(at, way))->terrain;
        exits += terrain && (!terrain_is(terrain, FOOTING_SOLID) || terrain_is(terrain, FOOTING_DOOR));
    }
    return exits <= 1;
}

static int promise_of(const struct player *player, struct pos spot)
{
    bool dead_end = is_dead_end(player, spot);
    int promise = 0;
    EACH_SIDE (way) {
        struct pos beside = step_toward(spot, way);
        bool wall = square_at(player, beside)->terrain == TERRAIN_WALL;
        if (wall || is_blank(player, beside)) {
            int bouts = 1 + player->notes->searches[square_index(beside)] / BOUT;
            int blank = blank_beyond(player, spot, way);
            int odds = dead_end ? DEAD_END : wall ? 1 + blank * blank / (2 * PROBE_RADIUS * BOUT) : 1;
            promise = max(promise, SCALE * odds / (bouts * bouts * bouts));
        }
    }
    return promise;
}

static struct pos likeliest_spot(const struct player *player)
{
    struct distances reach;
    measure_reach(player, BOLD, &reach);
    struct pos best = NOWHERE;
    int best_score = -1;
    EACH_SQUARE (at) {
        int steps = distances_at(&reach, at);
        int score = steps == UNREACHED || (square_at(player, at)->trap && !is_in_sanctum(player))
                        ? -1
                        : promise_of(player, at) * NEAR_ENOUGH / (NEAR_ENOUGH + steps);
        if (score > best_score) {
            best = at;
            best_score = score;
        }
    }
    return best;
}

bool read_map(struct player *player)
{
    if (is_reeling(player) || !order_with(player, COMMAND_READ, OBJECT_SCROLL_OF_MAGIC_MAPPING)) {
        return false;
    }
    player->notes->mapped = player->order.command.kind == COMMAND_READ;
    return true;
}

/* A portal may be in any room, however well hidden, and a quest's levels are not laid out as searching assumes. */
bool consult_map(struct player *player)
{
    enum { TURNS_BEFORE_MAPPING = 300 };
    bool worth_a_scroll = player->bearing.heading == THROUGH_PORTAL || player->scene.status.branch == BRANCH_QUEST;
    if (player->notes->mapped || player->notes->turns < TURNS_BEFORE_MAPPING) {
        return false;
    }
    if (worth_a_scroll && read_map(player)) {
        return true;
    }
    player->notes->mapped = true;
    return false;
}

/* From the Castle on, a secret door may be behind a moat or a row of traps, where no search would be made. */
bool sound_walls(struct player *player)
{
    enum { REACH = 3 };
    const struct item_view *wand = carried_kind(player, OBJECT_WAND_OF_SECRET_DOOR_DETECTION);
    if (!wand || !player->touring || player->scene.status.depth < shallowest_in(player, BRANCH_MAZE)) {
        return false;
    }
    struct pos at = player->scene.at;
    if (!area_has(&player->notes->sounded, at)) {
        struct area near = area_rectangle(pos_at(at.x - REACH, at.y - REACH), pos_at(at.x + REACH, at.y + REACH));
        player->notes->sounded = area_union(player->notes->sounded, &near);
        return order_use(player, COMMAND_ZAP, wand, DIRECTION_NONE);
    }
    struct area floor = area_without(squares_with(player, TERRAIN_FLOOR, TERRAIN_CORRIDOR), &player->notes->sounded);
    return head_for(player, &floor, BOLD, MAP_SQUARES);
}

bool search_walls(struct player *player)
{
    if (!on_map(player->search_spot)) {
        player->search_spot = likeliest_spot(player);
    }
    struct pos spot = player->search_spot;
    if (head_for_square(player, spot, CAUTIOUS, MAP_SQUARES) || head_for_square(player, spot, BOLD, MAP_SQUARES)) {
        return true;
    }
    player->search_spot = NOWHERE;
    /* A spot that cannot be reached after all counts as searched, or it would be chosen for ever. */
    EACH_COMPASS_POINT (way) {
        struct pos beside = step_toward(spot, way);
        if (on_map(beside)) {
            uint8_t *searches = &player->notes->searches[square_index(beside)];
            *searches = (uint8_t)min(*searches + BOUT, UINT8_MAX);
        }
    }
    return order_search(player, BOUT);
}
