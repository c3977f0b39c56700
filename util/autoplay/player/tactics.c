/* Choosing the ground: where to meet a foe, when to run, and when to go deeper. A tour needs none of it. */
#include "base/area.h"
#include "util/autoplay/player/habits.h"

enum { PACK_RANGE = 6, RETREAT_STEPS = 4, DASH_STEPS = 10, OPEN_SIDES_AT_MOST = 2, STANDOFF_TURNS = 8 };
enum { DEPTH_BEYOND_LEVEL = 1, TURNS_OF_TRAINING = 900, FIT_PERCENT = 95, RESTING_TURNS = 10 };

static int foes_about(const struct player *player)
{
    int count = 0;
    EACH_CREATURE (foe, player) {
        count += !foe->peaceful && !foe->asleep && !foe->sensed && distance(foe->at, player->scene.at) <= PACK_RANGE &&
                 !is_best_left_alone(player, foe);
    }
    return count;
}

static bool is_narrow(const struct player *player, struct pos at)
{
    int sides = 0;
    EACH_COMPASS_POINT (way) {
        enum terrain terrain = square_at(player, step_toward(at, way))->terrain;
        sides += terrain && !terrain_is(terrain, FOOTING_SOLID);
    }
    return sides <= OPEN_SIDES_AT_MOST;
}

/* The narrow places that it would reach before the foe. */
static struct area defiles(const struct player *player, const struct creature_view *foe)
{
    struct area found = {0};
    EACH_SQUARE_IN (at, &player->notes->trodden) {
        int away = distance(at, player->scene.at);
        area_add(&found, away <= RETREAT_STEPS && away < distance(at, foe->at) && is_narrow(player, at) ? at : NOWHERE);
    }
    return found;
}

/* A pack is met where it must come one at a time, and whoever takes the last step forfeits the first blow. */
bool stand_ground(struct player *player)
{
    const struct creature_view *foe = nearest_threat(player, PACK_RANGE);
    if (player->touring || !foe || foe->asleep) {
        return false;
    }
    player->standoff = turn_now(player) <= player->struck_on + 1 ? 0 : player->standoff;
    if (player->standoff >= STANDOFF_TURNS || player->hurt_on + 1 >= turn_now(player)) {
        return false;
    }
    player->standoff++;
    struct area narrows = foes_about(player) > 1 ? defiles(player, foe) : (struct area){0};
    return head_for(player, &narrows, CAUTIOUS, RETREAT_STEPS) || order_search(player, 1);
}

/* There is no outrunning what is already at its heels. */
bool flee_upstairs(struct player *player)
{
    if (player->touring || !is_in_peril(player) || player->scene.status.depth <= 1 || player->scene.swallowed) {
        return false;
    }
    const struct creature_view *foe = nearest_threat(player, DASH_STEPS);
    struct area stairs = squares_with(player, TERRAIN_UP_STAIRS, TERRAIN_UP_LADDER);
    bool beset = nearest_threat(player, 1) != NULL;
    if (foe && area_has(&stairs, player->scene.at) && (!beset || foes_about(player) > 1)) {
        return order_command(player, COMMAND_UP);
    }
    return foe && !beset && !can_shelter(player) && head_for(player, &stairs, CAUTIOUS, DASH_STEPS);
}

static bool has_food(const struct player *player)
{
    EACH_BELONGING (item, player) {
        if (is_ration(player, item)) {
            return true;
        }
    }
    return false;
}

/* It goes down in good health and, while its food lasts, waits for the experience that the next level calls for. */
bool bide_time(struct player *player)
{
    const struct status_view *status = &player->scene.status;
    if (player->touring || square_at(player, player->scene.at)->terrain != TERRAIN_DOWN_STAIRS ||
        status->hunger >= HUNGER_HUNGRY) {
        return false;
    }
    bool green = status->depth >= status->level + DEPTH_BEYOND_LEVEL && player->notes->turns < TURNS_OF_TRAINING;
    struct area frontier = frontier_of(player);
    if (!(green && has_food(player)) && health_percent(player) >= FIT_PERCENT) {
        return false;
    }
    return !head_for(player, &frontier, CAUTIOUS, MAP_SQUARES) &&
           order_search(player, nearest_threat(player, PACK_RANGE) ? 1 : RESTING_TURNS);
}
