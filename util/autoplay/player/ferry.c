/* Crossing the River: by ferry if the fare can be found, and otherwise by rowing. */
#include "base/area.h"
#include "util/autoplay/player/habits.h"

enum { HAILS_AT_MOST = 3, WAIT_FOR_THE_FERRY = 300 };

bool is_at_river(const struct player *player)
{
    const struct special_def *river = &special_defs[SPECIAL_RIVER];
    return player->scene.status.branch == river->branch &&
           player->scene.status.depth == shallowest_in(player, river->branch) + river->among.first - 1;
}

/* The stairs that it does not want are on this side of the water. */
static bool must_cross(const struct player *player)
{
    enum terrain behind = player->bearing.heading == DOWNWARD ? TERRAIN_UP_STAIRS : TERRAIN_DOWN_STAIRS;
    struct area stairs = squares_with(player, behind, behind);
    struct pos at = area_nth(&stairs, 0);
    return player->bearing.heading != STAYING && on_map(at) &&
           (at.x < MAP_WIDTH / 2) == (player->scene.at.x < MAP_WIDTH / 2);
}

static bool row(struct player *player)
{
    struct area boats = squares_with(player, TERRAIN_BOAT, TERRAIN_BOAT);
    if (!go_and(player, &boats, BOLD, COMMAND_SIT)) {
        return false;
    }
    player->order.consents = true;
    return true;
}

bool cross_river(struct player *player)
{
    if (!is_at_river(player)) {
        player->hails = 0;
        return false;
    }
    if (!must_cross(player)) {
        return player->bearing.heading == UPWARD && stow(player, OBJECT_GOLD_PIECE);
    }
    const struct creature_view *ferryman = creature_in_view(player, SPECIES_FERRYMAN);
    if (player->hails >= HAILS_AT_MOST || (!ferryman && player->notes->turns_lost > WAIT_FOR_THE_FERRY)) {
        return row(player);
    }
    if (!ferryman || distance(ferryman->at, player->scene.at) > 1) {
        return ferryman && head_beside(player, ferryman->at, BOLD);
    }
    if (!unstow(player, OBJECT_GOLD_PIECE)) {
        player->hails++;
        order_aimed(player, COMMAND_CHAT, direction_between(player->scene.at, ferryman->at));
        player->order.consents = true;
    }
    return true;
}
