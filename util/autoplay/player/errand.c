/* The quest: which way it lies, and what to do about the leader and the nemesis. */
#include "base/area.h"
#include "content/files.h"
#include "content/tales.h"
#include "util/autoplay/player/habits.h"
#include "util/autoplay/player/route.h"

enum { SCATTER = 2, AMBUSH_TURNS = 150, BETWEEN_AUDIENCES = 20 };

const struct quest_def *quest_of(const struct player *player)
{
    return quest_for(player->scene.status.character.role);
}

bool is_questing(const struct player *player)
{
    return player->plan.goal != GOAL_CASTLE && !player->prizes.bell;
}

bool seeks_admission(const struct player *player)
{
    return is_questing(player) && !player->plan.by_force && !player->prizes.admitted;
}

/* Whether a page has, in order, all that lies between the blanks of the role's passage for an occasion. */
static bool tells_of(const struct player *player, const char *page, enum occasion occasion)
{
    const char *tale = content_file(quest_of(player)->tale);
    const char *heading = occasion_defs[occasion].name;
    bool found = false;
    for (int i = 0; !found && i < count_passages(tale, heading); i++) {
        struct text passage = {0};
        add_passage(tale, heading, i, &passage);
        const char *unread = page;
        for (char *rest = passage.bytes; rest && unread; strsep(&rest, "}")) {
            unread = strstr(unread, strsep(&rest, "{"));
        }
        found = unread != NULL;
        text_free(&passage);
    }
    return found;
}

void note_tale(struct player *player, const struct game *g, const char *page)
{
    if (!is_questing(player) || !quest_of(player)->leader) {
        return;
    }
    struct status_view now;
    view_status(g, &now);
    player->errand.portal_depth = tells_of(player, page, OCCASION_CALL) ? now.depth : player->errand.portal_depth;
    player->errand.nemesis_slain |= tells_of(player, page, OCCASION_DOWNFALL);
    player->prizes.admitted |= tells_of(player, page, OCCASION_ASSIGNMENT);
    player->prizes.artifact |= tells_of(player, page, OCCASION_VICTORY);
    if (tells_of(player, page, OCCASION_IMPIOUS)) {
        note_rebuke(player);
    }
}

static bool is_called(const struct player *player, const struct item_view *item, const char *words)
{
    struct text name = {0};
    view_item_name(player->scene.g, item->self, 0, &name);
    bool found = strstr(text_string(&name), words) != NULL;
    text_free(&name);
    return found;
}

static bool is_bell(const struct player *player, const struct item_view *item)
{
    const struct object_def *bell = &object_defs[OBJECT_BELL_OF_OPENING];
    return item->kind == OBJECT_BELL_OF_OPENING ||
           (!item->kind && item->class == bell->class && is_called(player, item, bell->looks));
}

static bool is_quest_artifact(const struct player *player, const struct item_view *item)
{
    const char *role = role_defs[player->scene.status.character.role].name;
    for (const struct artifact_def *def = artifact_defs + 1; def < artifact_defs + ARTIFACT_COUNT; def++) {
        const char *name = def->name + (starts_with(def->name, "The ") ? strlen("The ") : 0);
        if (set_has(def->powers, POWER_QUEST) && object_defs[def->base].class == item->class &&
            strcmp(def->role, role) == 0 && is_called(player, item, name)) {
            return true;
        }
    }
    return false;
}

bool is_trophy(const struct player *player, const struct item_view *item)
{
    return player->plan.goal != GOAL_CASTLE && (is_bell(player, item) || is_quest_artifact(player, item));
}

static bool is_at_home(const struct player *player)
{
    return player->scene.status.branch == BRANCH_QUEST && player->scene.status.place_number == 1;
}

static bool has_business_with_leader(const struct player *player)
{
    return !player->prizes.admitted || player->errand.has_artifact;
}

static enum species prey_of(const struct player *player)
{
    return player->plan.by_force ? quest_of(player)->leader : quest_of(player)->nemesis;
}

void take_stock_of_errand(struct player *player)
{
    struct errand *errand = &player->errand;
    if (!is_questing(player) || player->scene.status.branch != BRANCH_QUEST) {
        return;
    }
    errand->has_fought |= player->quarry.species == prey_of(player) && !suffers(player, CONDITION_HALLUCINATING);
    errand->has_artifact = false;
    EACH_BELONGING (item, player) {
        errand->has_artifact |= player->prizes.artifact && is_quest_artifact(player, item);
        player->prizes.bell |= is_at_home(player) && is_bell(player, item);
    }
    EACH_CREATURE (creature, player) {
        bool principal =
            creature->species == quest_of(player)->leader || creature->species == quest_of(player)->nemesis;
        if (principal && !suffers(player, CONDITION_HALLUCINATING)) {
            player->notes->principal_at = creature->at;
            errand->seen_on = turn_now(player);
        }
    }
}

static bool has_visited(const struct player *player, enum branch branch, int depth)
{
    EACH (notes, notes, &player->notebook) {
        if (notes->branch == branch && notes->depth == depth) {
            return true;
        }
    }
    return false;
}

/* Until it has heard the call, the first level that it might yet hear it on. */
static int depth_of_portal(const struct player *player)
{
    const struct branch_def *quest = &branch_defs[BRANCH_QUEST];
    int depth = quest->entrance.first;
    while (depth < quest->entrance.last && has_visited(player, quest->parent, depth)) {
        depth++;
    }
    return player->errand.portal_depth ? player->errand.portal_depth : depth;
}

enum heading heading_of(const struct player *player)
{
    const struct status_view *status = &player->scene.status;
    const struct notes *box_level = box_left_on(player);
    if (status->branch == BRANCH_QUEST) {
        if (is_questing(player) && !has_business_with_leader(player)) {
            return player->errand.nemesis_slain && on_map(player->notes->principal_at) && !is_at_home(player)
                       ? STAYING
                       : DOWNWARD;
        }
        return !is_at_home(player) ? UPWARD : is_questing(player) && !box_level ? STAYING : THROUGH_PORTAL;
    }
    if (!is_on_the_way(status->branch)) {
        return branch_defs[status->branch].rises ? DOWNWARD : UPWARD;
    }
    if (box_level) {
        return status->depth > box_level->depth ? UPWARD : DOWNWARD;
    }
    if (!is_questing(player) || status->depth < depth_of_portal(player)) {
        return DOWNWARD;
    }
    return status->depth > depth_of_portal(player) ? UPWARD : THROUGH_PORTAL;
}

/* A portal that has not been found lies on the floor of some room. */
static bool seek_portal(struct player *player, enum nerve nerve)
{
    struct area portals = {0};
    struct area untrodden = {0};
    EACH_SQUARE (at) {
        const struct square_view *square = square_at(player, at);
        area_add(&portals, square->trap == TRAP_MAGIC_PORTAL ? at : NOWHERE);
        area_add(&untrodden, square->terrain == TERRAIN_FLOOR && !square->trap ? at : NOWHERE);
    }
    if (area_count(&portals) > 0) {
        return go_and(player, &portals, nerve, COMMAND_SIT);
    }
    untrodden = area_without(untrodden, &player->notes->trodden);
    return head_for(player, &untrodden, nerve, MAP_SQUARES);
}

static const struct creature_view *in_view(const struct player *player, enum species species)
{
    EACH_CREATURE (creature, player) {
        if (creature->species == species) {
            return creature;
        }
    }
    return NULL;
}

/* It may be over water or behind a desk, so the goal is any square beside it. */
static bool approach(struct player *player, struct pos at, enum nerve nerve)
{
    struct area there = {0};
    area_add(&there, at);
    there = area_grown(&there, DIRECTION_NONE);
    return head_for(player, &there, nerve, MAP_SQUARES);
}

static bool seek_audience(struct player *player, enum nerve nerve)
{
    const struct creature_view *leader = in_view(player, quest_of(player)->leader);
    if (!leader || distance(leader->at, player->scene.at) > 1) {
        return approach(player, player->notes->principal_at, nerve);
    }
    if (turn_now(player) < player->errand.spoke_on + BETWEEN_AUDIENCES) {
        return order_search(player, 1);
    }
    player->errand.spoke_on = turn_now(player);
    return order_aimed(player, COMMAND_CHAT, direction_between(player->scene.at, leader->at));
}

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

/* The covetous retire to the stairs to heal, so that is the place to fight them. */
static bool lie_in_wait(struct player *player, enum nerve nerve)
{
    struct area stairs = squares_with(player, TERRAIN_UP_STAIRS, TERRAIN_UP_LADDER);
    return species_defs[prey_of(player)].covets.bits[0] && !player->errand.nemesis_slain &&
           turn_now(player) < player->errand.seen_on + AMBUSH_TURNS && go_and(player, &stairs, nerve, COMMAND_SEARCH);
}

/* It takes the trophy in passing, once the bearer has dropped it. */
static bool hunt_down(struct player *player, enum species prey, enum nerve nerve)
{
    const struct creature_view *seen = in_view(player, prey);
    struct pos last_seen = player->notes->principal_at;
    if (seen && distance(seen->at, player->scene.at) == 1) {
        return set_upon(player, seen);
    }
    if (seen || !on_map(last_seen)) {
        return seen && approach(player, seen->at, nerve);
    }
    if (!player->errand.has_fought && !player->errand.nemesis_slain) {
        return !area_has(&player->notes->trodden, last_seen) && head_for_square(player, last_seen, nerve, MAP_SQUARES);
    }
    return search_piles(player, SCATTER, nerve) || lie_in_wait(player, nerve) ||
           (nerve > CAUTIOUS && search_piles(player, MAP_WIDTH, nerve));
}

bool pursue_errand(struct player *player, enum nerve nerve)
{
    if (heading_of(player) == THROUGH_PORTAL) {
        return seek_portal(player, nerve);
    }
    if (!is_questing(player) || player->scene.status.branch != BRANCH_QUEST) {
        return false;
    }
    if (!is_at_home(player)) {
        return !player->errand.has_artifact && hunt_down(player, quest_of(player)->nemesis, nerve);
    }
    if (player->plan.by_force) {
        return hunt_down(player, quest_of(player)->leader, nerve);
    }
    return has_business_with_leader(player) && seek_audience(player, nerve);
}

/* Whoever it is after is worth a few traps. */
bool run_errand(struct player *player)
{
    bool hunting = heading_of(player) != THROUGH_PORTAL && player->errand.has_fought;
    return pursue_errand(player, CAUTIOUS) || (hunting && pursue_errand(player, BOLD));
}

/* To stop for the rabble is to give the nemesis time to heal, and to summon more. */
bool press_the_attack(struct player *player)
{
    if (!is_questing(player) || !player->errand.has_fought || !on_map(player->notes->principal_at) ||
        player->scene.swallowed || suffers(player, CONDITION_HALLUCINATING)) {
        return false;
    }
    const struct creature_view *prey = in_view(player, prey_of(player));
    if (prey && distance(prey->at, player->scene.at) == 1) {
        return set_upon(player, prey);
    }
    if (player->errand.nemesis_slain) {
        return !player->errand.has_artifact && search_piles(player, 0, BOLD);
    }
    return !player->plan.by_force && lie_in_wait(player, BOLD) && player->order.command.kind != COMMAND_SEARCH;
}
