/* Running down the nemesis, or the leader, and finding what they drop. */
#include "base/area.h"
#include "util/autoplay/player/habits.h"

enum { SCATTER = 2, AMBUSH_TURNS = 150 };

enum species prey_of(const struct player *player)
{
    return player->plan.by_force ? quest_of(player)->leader : quest_of(player)->nemesis;
}

bool would_sink_trophy(const struct player *player, const struct creature_view *creature)
{
    return is_questing(player) && creature->species == prey_of(player) &&
           terrain_is(square_at(player, creature->at)->terrain, FOOTING_LIQUID);
}

static bool is_within_reach(const struct player *player, const struct creature_view *prey)
{
    return prey && distance(prey->at, player->scene.at) == 1 && !would_sink_trophy(player, prey);
}

/* It takes the trophy in passing. */
static bool search_piles(struct player *player, int range, enum nerve nerve)
{
    struct area piles = {0};
    EACH_SQUARE (at) {
        bool near = distance(at, player->notes->principal_at) <= range;
        area_add(&piles, near && square_at(player, at)->item ? at : NOWHERE);
    }
    piles = area_without(piles, &player->notes->browsed);
    return head_for(player, &piles, nerve, MAP_SQUARES);
}

static bool go_to_stairs_and(struct player *player, enum nerve nerve, enum command_kind kind)
{
    struct area stairs = squares_with(player, TERRAIN_UP_STAIRS, TERRAIN_UP_LADDER);
    return go_and(player, &stairs, nerve, kind);
}

/* The covetous come to the hero, and retire to the stairs to heal, so that is the place to fight them. */
static bool lie_in_wait(struct player *player, enum nerve nerve)
{
    const struct errand *errand = &player->errand;
    int roused_on = errand->has_fought ? errand->seen_on : errand->challenged_on;
    return species_defs[prey_of(player)].covets.bits[0] && !errand->nemesis_slain && roused_on &&
           turn_now(player) < roused_on + AMBUSH_TURNS && go_to_stairs_and(player, nerve, COMMAND_SEARCH);
}

bool hunt_down(struct player *player, enum nerve nerve)
{
    const struct creature_view *prey = creature_in_view(player, prey_of(player));
    struct pos last_seen = player->notes->principal_at;
    if (is_within_reach(player, prey)) {
        return set_upon(player, prey);
    }
    if (!on_map(last_seen) || lie_in_wait(player, nerve)) {
        return on_map(last_seen);
    }
    if (prey) {
        return head_beside(player, prey->at, nerve);
    }
    if (!player->errand.has_fought && !player->errand.nemesis_slain) {
        return !area_has(&player->notes->trodden, last_seen) && head_for_square(player, last_seen, nerve, MAP_SQUARES);
    }
    return search_piles(player, SCATTER, nerve) || (nerve > CAUTIOUS && search_piles(player, MAP_WIDTH, nerve));
}

/* To stop for the rabble is to give the nemesis time to heal, and to summon more. */
bool press_the_attack(struct player *player)
{
    bool on_the_scent =
        is_questing(player) && on_map(player->notes->principal_at) && (player->plan.by_force || !is_at_home(player));
    if (!on_the_scent || player->scene.swallowed || suffers(player, CONDITION_HALLUCINATING)) {
        return false;
    }
    const struct creature_view *prey = creature_in_view(player, prey_of(player));
    if (is_within_reach(player, prey)) {
        return set_upon(player, prey);
    }
    if (is_reeling(player)) {
        return false;
    }
    if (player->errand.has_artifact) {
        return nearest_threat(player, 1) && player->scene.status.load < LOAD_STRESSED &&
               go_to_stairs_and(player, CAUTIOUS, COMMAND_UP);
    }
    if (player->errand.nemesis_slain) {
        return search_piles(player, 0, CAUTIOUS);
    }
    return lie_in_wait(player, CAUTIOUS) && player->order.command.kind != COMMAND_SEARCH;
}
