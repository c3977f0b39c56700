/* From the portal on the Surface to the altar of its own god. */
#include "base/area.h"
#include "util/autoplay/player/habits.h"

enum { DETECTIONS_AT_MOST = 2, FIRST_SAFE_PRAYER = 600 };

bool is_beyond_the_world(const struct player *player)
{
    return set_has(branch_defs[player->scene.status.branch].traits, LEVEL_OTHERWORLDLY);
}

bool is_on(const struct player *player, enum special special)
{
    return strcmp(player->scene.status.place_label, special_defs[special].label) == 0;
}

static bool detect_portal(struct player *player)
{
    if (player->notes->detections >= DETECTIONS_AT_MOST || would_lose_scrolls(player) ||
        !order_with(player, COMMAND_READ, OBJECT_SCROLL_OF_GOLD_DETECTION)) {
        return false;
    }
    player->notes->detections += player->order.command.kind == COMMAND_READ;
    return true;
}

/* The scroll shows traps as gold, which is gone when it comes in sight. The portal is never near the landing. */
static bool follow_gold(struct player *player)
{
    struct notes *notes = player->notes;
    if (notes->detections == 0) {
        return false;
    }
    EACH_SQUARE (at) {
        bool far = distance(at, notes->landing) >= MAP_WIDTH / 3;
        area_add(&notes->rumored, far && square_at(player, at)->item == CLASS_COIN ? at : NOWHERE);
    }
    struct area untried = area_without(notes->rumored, &notes->trodden);
    return head_for(player, &untried, RECKLESS, MAP_SQUARES);
}

void note_altar(struct player *player, const struct game *g, const char *message)
{
    struct status_view status;
    if (strstr(message, "altar to ")) {
        view_status(g, &status);
        player->at_own_altar = strstr(message, alignment_defs[status.character.alignment].name) != NULL;
    }
}

static bool try_altars(struct player *player)
{
    struct area altars = area_without(squares_with(player, TERRAIN_ALTAR, TERRAIN_ALTAR), &player->notes->examined);
    if (!area_has(&altars, player->scene.at)) {
        return head_for(player, &altars, BOLD, MAP_SQUARES);
    }
    if (player->order.command.kind != COMMAND_LOOK) {
        player->at_own_altar = false;
        return order_command(player, COMMAND_LOOK);
    }
    if (player->at_own_altar) {
        return order_use(player, COMMAND_OFFER, relic_in_hand(player, RELIC_AMULET), DIRECTION_NONE);
    }
    if (!suffers(player, CONDITION_HALLUCINATING)) {
        area_add(&player->notes->examined, player->scene.at);
    }
    return false;
}

/* There is no end to what lives on the Planes, so it fights only what stands in its way. */
bool hurry_on(struct player *player)
{
    if (player->scene.status.branch != BRANCH_PLANES || player->bearing.heading != THROUGH_PORTAL ||
        player->scene.swallowed || is_reeling(player)) {
        return false;
    }
    if (eat(player) || map_level(player) || dress_for_the_place(player)) {
        return true;
    }
    struct area portals = squares_with_trap(player, TRAP_MAGIC_PORTAL);
    if (area_count(&portals) > 0) {
        return go_and(player, &portals, RECKLESS, COMMAND_SIT);
    }
    if (is_on(player, SPECIAL_ASTRAL)) {
        struct area frontier = frontier_of(player);
        return try_altars(player) || head_for(player, &frontier, BOLD, MAP_SQUARES);
    }
    return follow_gold(player) || detect_portal(player);
}

static bool hunt_stragglers(struct player *player)
{
    struct area marks = {0};
    EACH_SQUARE (at) {
        area_add(&marks, square_at(player, at)->marked && !same_pos(at, player->scene.at) ? at : NOWHERE);
    }
    return head_for(player, &marks, BOLD, MAP_SQUARES);
}

/* For the unaided, the portal waits until all that came are dead, the unseen included. */
bool see_out_endgame(struct player *player)
{
    if (player->scene.status.branch != BRANCH_ENDGAME) {
        return false;
    }
    struct area portals = squares_with_trap(player, TRAP_MAGIC_PORTAL);
    return go_and(player, &portals, RECKLESS, COMMAND_SIT) || hunt_anybody(player) || hunt_stragglers(player) ||
           order_search(player, 1);
}

/* One prayer is enough to be met by angels, instead of by nobody. */
bool profess_faith(struct player *player)
{
    if (!means_to_ascend(player) || player->plan.godless || player->prayed_on || is_questing(player) ||
        turn_now(player) < FIRST_SAFE_PRAYER || player->scene.status.branch != BRANCH_DUNGEONS) {
        return false;
    }
    player->prayed_on = turn_now(player);
    return order_command(player, COMMAND_PRAY);
}
