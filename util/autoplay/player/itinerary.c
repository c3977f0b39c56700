/* Which way the player means to leave each level, from the Bell to the Endgame. */
#include "base/area.h"
#include "util/autoplay/player/habits.h"

bool is_on_the_way(const struct player *player, enum branch branch)
{
    enum branch on_the_way = special_defs[means_to_ascend(player) ? SPECIAL_SANCTUM : SPECIAL_CASTLE].branch;
    while (on_the_way && on_the_way != branch) {
        on_the_way = branch_defs[on_the_way].parent;
    }
    return on_the_way != BRANCH_NONE;
}

int least_levels_of(enum branch branch)
{
    const struct dice *levels = &branch_defs[branch].levels;
    return levels->count + levels->extra_count + levels->bonus;
}

int shallowest_in(const struct player *player, enum branch branch)
{
    int top = INT16_MAX;
    EACH (notes, notes, &player->notebook) {
        top = notes->branch == branch ? min(top, notes->depth) : top;
    }
    return top;
}

static int count_of_squares(const struct player *player, enum terrain one, enum terrain other)
{
    struct area found = squares_with(player, one, other);
    return area_count(&found);
}

bool is_last_level(const struct player *player)
{
    bool rises = branch_defs[player->scene.status.branch].rises;
    return (rises ? count_of_squares(player, TERRAIN_UP_STAIRS, TERRAIN_UP_LADDER)
                  : count_of_squares(player, TERRAIN_DOWN_STAIRS, TERRAIN_DOWN_LADDER)) == 0;
}

static bool is_keep(const struct player *player, struct pos center)
{
    enum { WALL_ACROSS = 3, WALL_DOWN = 2 };
    for (enum direction way = NORTHEAST; is_compass_point(way); way += 2) {
        struct pos unit = step_toward(pos_at(0, 0), way);
        struct pos corner = pos_at(center.x + WALL_ACROSS * unit.x, center.y + WALL_DOWN * unit.y);
        if (square_at(player, corner)->terrain != TERRAIN_WALL ||
            square_at(player, step_toward(corner, way))->terrain != TERRAIN_WATER) {
            return false;
        }
    }
    return true;
}

/* A second way up leads to the tower that rejoins the branch, unless it is deep enough for one that rises from it. */
static bool shows_way_into(const struct player *player, const struct branch_def *side)
{
    enum branch here = player->scene.status.branch;
    int rung = player->scene.status.depth - shallowest_in(player, here) + 1;
    const struct depths *deep = &branch_defs[BRANCH_SILENCE].entrance;
    bool is_deep = 100 * (rung + 1) >= deep->first * least_levels_of(here);
    if (side->rejoins == here || (side->parent == here && side->rises && !side->guarded)) {
        return count_of_squares(player, TERRAIN_UP_STAIRS, TERRAIN_UP_LADDER) > 1 && is_deep == side->rises;
    }
    if (side->parent != here || side->continues) {
        return false;
    }
    return side->guarded ? on_map(player->notes->keep)
                         : count_of_squares(player, TERRAIN_DOWN_STAIRS, TERRAIN_DOWN_LADDER) > 1;
}

void survey_level(struct player *player)
{
    struct notes *notes = player->notes;
    if (!notes->mapped || notes->surveyed) {
        return;
    }
    notes->surveyed = true;
    EACH_SQUARE (at) {
        notes->keep = is_keep(player, at) ? at : notes->keep;
    }
    for (enum branch side = BRANCH_NONE + 1; side < BRANCH_COUNT; side++) {
        notes->forks[side] = shows_way_into(player, &branch_defs[side]);
    }
}

static const struct notes *fork_to(const struct player *player, enum branch side, enum branch from)
{
    EACH (notes, notes, &player->notebook) {
        if (notes->branch == from && notes->forks[side]) {
            return notes;
        }
    }
    return NULL;
}

static bool is_surveyed(const struct player *player, enum branch branch, int depth)
{
    EACH (notes, notes, &player->notebook) {
        if (notes->branch == branch && notes->depth == depth) {
            return notes->surveyed;
        }
    }
    return false;
}

/* The depth of the way into a side branch or, until that is known, the first at which it may be. */
static int depth_of_fork(const struct player *player, enum branch side, enum branch from)
{
    const struct notes *fork = fork_to(player, side, from);
    int depth = shallowest_in(player, from);
    while (is_surveyed(player, from, depth)) {
        depth++;
    }
    return fork ? fork->depth : depth;
}

enum branch side_trip_of(const struct player *player)
{
    const struct relics *relics = &player->relics;
    enum madness_stage madness = player->madness.stage;
    if (player->plan.detour == DETOUR_MADNESS && madness == (relics->found[RELIC_AMULET] ? HALF_MAD : SANE)) {
        return BRANCH_MADNESS;
    }
    if (player->plan.detour == DETOUR_ETERNITY && !relics->found[RELIC_SCALES]) {
        return BRANCH_ETERNITY;
    }
    /* The Wizard, once woken, would follow it to where its magic fails. */
    if (!relics->found[RELIC_CANDELABRUM]) {
        return BRANCH_SILENCE;
    }
    return relics->found[RELIC_BOOK] ? BRANCH_NONE : BRANCH_WIZARD;
}

static enum heading way_into(const struct player *player, enum branch side)
{
    bool from_below = side == BRANCH_MADNESS && player->madness.stage == HALF_MAD;
    return branch_defs[side].rises || from_below ? UPWARD : DOWNWARD;
}

static enum heading way_out(const struct player *player)
{
    const struct branch_def *def = &branch_defs[player->scene.status.branch];
    if (player->scene.status.branch == BRANCH_MADNESS) {
        return player->madness.entered_from == def->parent || player->madness.stage == WHOLLY_MAD ? UPWARD : DOWNWARD;
    }
    bool by_portal =
        def->by == PASSAGE_PORTAL && count_of_squares(player, TERRAIN_DOWN_STAIRS, TERRAIN_DOWN_LADDER) == 0;
    return by_portal && player->scene.status.depth >= shallowest_in(player, player->scene.status.branch) +
                                                          least_levels_of(player->scene.status.branch) - 1
               ? THROUGH_PORTAL
           : def->rises ? DOWNWARD
                        : UPWARD;
}

static struct bearing toward_fork(const struct player *player, enum branch side)
{
    const struct branch_def *def = &branch_defs[side];
    enum branch from = def->rejoins && way_into(player, side) == UPWARD ? def->rejoins : def->parent;
    int below = depth_of_fork(player, side, from) - player->scene.status.depth;
    if (below != 0) {
        return (struct bearing){below > 0 ? DOWNWARD : UPWARD, BRANCH_NONE};
    }
    if (!player->notes->forks[side]) {
        return (struct bearing){STAYING, BRANCH_NONE};
    }
    return (struct bearing){def->by == PASSAGE_PORTAL ? THROUGH_PORTAL : way_into(player, side), side};
}

static enum heading heading_in_passing(const struct player *player)
{
    enum branch here = player->scene.status.branch;
    if (player->relics.found[RELIC_AMULET] && (here == BRANCH_SURFACE || is_beyond_the_world(player))) {
        return THROUGH_PORTAL;
    }
    if (!is_on_the_way(player, here)) {
        return way_out(player);
    }
    return player->relics.found[RELIC_AMULET] ? UPWARD : DOWNWARD;
}

struct bearing take_bearing(const struct player *player)
{
    enum branch here = player->scene.status.branch;
    if (!means_to_ascend(player) || is_questing(player) || here == BRANCH_QUEST) {
        return (struct bearing){heading_for_errand(player), BRANCH_NONE};
    }
    if (relic_lost(player)) {
        int below = player->relics.last_whole->depth - player->scene.status.depth;
        bool in_line = here == player->relics.last_whole->branch || is_on_the_way(player, here);
        return (struct bearing){!in_line    ? way_out(player)
                                : below > 0 ? DOWNWARD
                                : below < 0 ? UPWARD
                                            : STAYING,
                                BRANCH_NONE};
    }
    enum branch side = side_trip_of(player);
    if (side == here) {
        return (struct bearing){way_into(player, side), BRANCH_NONE};
    }
    return side && is_on_the_way(player, here) ? toward_fork(player, side)
                                               : (struct bearing){heading_in_passing(player), BRANCH_NONE};
}

/* The places where the way on is not all that it needs to find, or where it is long in the finding. */
bool map_level(struct player *player)
{
    enum branch here = player->scene.status.branch;
    bool worthwhile = here == BRANCH_GEHENNOM || here == BRANCH_MAZE || here == BRANCH_WIZARD ||
                      is_on(player, SPECIAL_EARTH) || is_on(player, SPECIAL_ASTRAL) ||
                      (here == BRANCH_ETERNITY && side_trip_of(player) == here);
    return means_to_ascend(player) && worthwhile && !player->notes->mapped && !is_in_sanctum(player) &&
           read_map(player);
}
