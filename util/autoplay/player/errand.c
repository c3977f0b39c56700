/* The quest: how far it has got, which way it lies, and the audiences with the leader. */
#include "base/area.h"
#include "content/files.h"
#include "content/tales.h"
#include "util/autoplay/player/habits.h"
#include "util/autoplay/player/route.h"

enum { BETWEEN_AUDIENCES = 20, LOST_CAUSE = 1000 };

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
    if (!is_questing(player)) {
        return;
    }
    struct status_view now;
    view_status(g, &now);
    player->errand.portal_depth = tells_of(player, page, OCCASION_CALL) ? now.depth : player->errand.portal_depth;
    player->errand.challenged_on = tells_of(player, page, OCCASION_CHALLENGE) ? now.turn : player->errand.challenged_on;
    player->errand.nemesis_slain |= tells_of(player, page, OCCASION_DOWNFALL);
    player->prizes.admitted |= tells_of(player, page, OCCASION_ASSIGNMENT);
    player->prizes.artifact |= tells_of(player, page, OCCASION_VICTORY);
    if (tells_of(player, page, OCCASION_IMPIOUS)) {
        note_rebuke(player);
    }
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
    return player->plan.goal != GOAL_CASTLE &&
           ((is_questing(player) && (is_bell(player, item) || is_quest_artifact(player, item))) ||
            is_needed_relic(player, item));
}

bool is_at_home(const struct player *player)
{
    return player->scene.status.branch == BRANCH_QUEST && player->scene.status.place_number == 1;
}

static bool has_business_with_leader(const struct player *player)
{
    return !player->prizes.admitted || player->errand.has_artifact || player->plan.by_force;
}

void take_stock_of_errand(struct player *player)
{
    struct errand *errand = &player->errand;
    if (!is_questing(player) || player->scene.status.branch != BRANCH_QUEST) {
        return;
    }
    /* An artifact can sink out of reach, but the leader still has the Bell. */
    player->plan.by_force |= means_to_ascend(player) && errand->nemesis_slain && player->notes->turns_lost > LOST_CAUSE;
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

enum heading heading_for_errand(const struct player *player)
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
    if (!is_on_the_way(player, status->branch)) {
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
    struct area portals = squares_with_trap(player, TRAP_MAGIC_PORTAL);
    struct area untrodden = {0};
    area_add(&portals, player->bearing.into ? player->notes->keep : NOWHERE);
    EACH_SQUARE (at) {
        const struct square_view *square = square_at(player, at);
        area_add(&untrodden, square->terrain == TERRAIN_FLOOR && !square->trap ? at : NOWHERE);
    }
    if (area_count(&portals) > 0) {
        return go_and(player, &portals, nerve, COMMAND_SIT);
    }
    untrodden = area_without(untrodden, &player->notes->trodden);
    return !is_on(player, SPECIAL_ASTRAL) && head_for(player, &untrodden, nerve, MAP_SQUARES);
}

static bool seek_audience(struct player *player, enum nerve nerve)
{
    const struct creature_view *leader = creature_in_view(player, quest_of(player)->leader);
    if (!leader || distance(leader->at, player->scene.at) > 1) {
        return head_beside(player, player->notes->principal_at, nerve);
    }
    if (turn_now(player) < player->errand.spoke_on + BETWEEN_AUDIENCES) {
        return order_search(player, 1);
    }
    player->errand.spoke_on = turn_now(player);
    return order_aimed(player, COMMAND_CHAT, direction_between(player->scene.at, leader->at));
}

bool pursue_errand(struct player *player, enum nerve nerve)
{
    if (player->bearing.heading == THROUGH_PORTAL) {
        return seek_portal(player, nerve);
    }
    if (!is_questing(player) || player->scene.status.branch != BRANCH_QUEST) {
        return false;
    }
    if (!is_at_home(player)) {
        return !has_business_with_leader(player) && hunt_down(player, nerve);
    }
    if (player->plan.by_force) {
        return hunt_down(player, nerve);
    }
    return has_business_with_leader(player) && seek_audience(player, nerve);
}

/* Whoever it is after is worth a few traps. */
bool run_errand(struct player *player)
{
    bool hunting = player->bearing.heading != THROUGH_PORTAL && player->errand.has_fought;
    return pursue_errand(player, CAUTIOUS) || (hunting && pursue_errand(player, BOLD));
}
