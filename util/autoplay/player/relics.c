/* The things that the game is won with: taking them from their keepers, getting them back, and the invocation. */
#include "base/area.h"
#include "util/autoplay/player/habits.h"

enum { SCATTER = 2, SEARCH_FOR_A_THIEF = 4000 };

static const struct relic_lore {
    enum object kind;
    enum species keeper;
    enum branch kept_in; /* on its last level */
} lore[RELIC_COUNT] = {
    [RELIC_BELL] = {OBJECT_BELL_OF_OPENING, SPECIES_NONE, BRANCH_NONE},
    [RELIC_SCALES] = {OBJECT_INFINITE_DRAGON_SCALES, SPECIES_INFINITE_DRAGON, BRANCH_ETERNITY},
    [RELIC_BOOK] = {OBJECT_BOOK_OF_THE_DEAD, SPECIES_WIZARD_OF_YENDOR, BRANCH_WIZARD},
    [RELIC_CANDELABRUM] = {OBJECT_CANDELABRUM_OF_INVOCATION, SPECIES_GOLDEN_WORM, BRANCH_SILENCE},
    [RELIC_AMULET] = {OBJECT_AMULET_OF_YENDOR, SPECIES_HIGH_PRIEST, BRANCH_GEHENNOM},
};

bool is_in_sanctum(const struct player *player)
{
    return player->scene.status.branch == BRANCH_GEHENNOM && player->scene.status.depth == player->relics.sanctum_depth;
}

static const char *looks_of(enum relic relic)
{
    const struct object_def *def = &object_defs[lore[relic].kind];
    return *def->looks ? def->looks : def->name;
}

/* The Amulet has its imitations, and is looked for only in the Sanctum, and then identified. */
static bool is_relic(const struct player *player, const struct item_view *item, enum relic relic)
{
    if (player->relics.found[relic]) {
        return item->self.id == player->relics.known_as[relic].id;
    }
    bool plausible = relic != RELIC_AMULET || is_in_sanctum(player);
    return item->kind == lore[relic].kind ||
           (plausible && !item->kind && item->class == object_defs[lore[relic].kind].class &&
            is_called(player, item, looks_of(relic)));
}

static bool is_still_needed(const struct player *player, enum relic relic)
{
    if (relic == RELIC_SCALES) {
        return !player->relics.found[relic];
    }
    return relic == RELIC_AMULET ? player->scene.status.branch != BRANCH_ENDGAME : !player->relics.sanctum_depth;
}

bool is_needed_relic(const struct player *player, const struct item_view *item)
{
    for (enum relic relic = RELIC_NONE + 1; means_to_ascend(player) && relic < RELIC_COUNT; relic++) {
        if (is_still_needed(player, relic) && is_relic(player, item, relic)) {
            return true;
        }
    }
    return false;
}

const struct item_view *relic_in_hand(const struct player *player, enum relic relic)
{
    EACH_BELONGING (item, player) {
        if (is_relic(player, item, relic)) {
            return item;
        }
    }
    return NULL;
}

enum relic relic_lost(const struct player *player)
{
    for (enum relic relic = RELIC_NONE + 1; relic < RELIC_COUNT; relic++) {
        if (player->relics.found[relic] && is_still_needed(player, relic) && !relic_in_hand(player, relic)) {
            return relic;
        }
    }
    return RELIC_NONE;
}

void take_stock_of_relics(struct player *player, struct pos was_at)
{
    struct relics *relics = &player->relics;
    for (enum relic relic = RELIC_NONE + 1; relic < RELIC_COUNT; relic++) {
        const struct item_view *item = relic_in_hand(player, relic);
        if (item && (item->kind || relic != RELIC_AMULET || !player->stocked[OBJECT_SCROLL_OF_IDENTIFY])) {
            relics->found[relic] = true;
            relics->known_as[relic] = item->self;
        }
    }
    bool was_bereft = relics->bereft;
    relics->bereft = relic_lost(player) != RELIC_NONE;
    if (!relics->bereft) {
        relics->last_whole = player->notes;
        relics->last_whole_on = turn_now(player);
    } else if (!was_bereft) {
        relics->last_whole = player->notes;
        player->notes->browsed = (struct area){0};
        relics->last_whole_on = turn_now(player);
        player->notes->principal_at = was_at;
    }
    bool on_new_stairs = square_at(player, player->scene.at)->terrain == TERRAIN_DOWN_STAIRS;
    if (on_new_stairs && player->order.item.id && player->order.item.id == relics->known_as[RELIC_BOOK].id) {
        relics->sanctum_depth = player->scene.status.depth + 1;
    }
}

static enum relic relic_sought_here(const struct player *player)
{
    if (relic_lost(player)) {
        return player->bearing.heading == STAYING ? relic_lost(player) : RELIC_NONE;
    }
    for (enum relic relic = RELIC_NONE + 1; relic < RELIC_COUNT; relic++) {
        bool place = relic == RELIC_AMULET ? is_in_sanctum(player) : side_trip_of(player) == lore[relic].kept_in;
        if (!player->relics.found[relic] && player->scene.status.branch == lore[relic].kept_in && place) {
            return relic;
        }
    }
    return RELIC_NONE;
}

static const struct creature_view *holder_in_view(const struct player *player, enum relic relic)
{
    EACH_CREATURE (creature, player) {
        bool suspect =
            player->relics.found[relic] ? is_thief(creature->species) : creature->species == lore[relic].keeper;
        if (suspect && !creature->tail && !creature->tame && !suffers(player, CONDITION_HALLUCINATING)) {
            return creature;
        }
    }
    return NULL;
}

/* Whatever looks like it; failing that, what lies near where its holder was last seen; failing that, any pile. */
static bool search_piles(struct player *player, enum relic relic, enum nerve nerve, bool thoroughly)
{
    struct area likely = {0};
    struct area others = {0};
    EACH_SQUARE (at) {
        const struct square_view *square = square_at(player, at);
        bool near = on_map(player->notes->principal_at) && distance(at, player->notes->principal_at) <= SCATTER;
        bool alike = square->item == object_defs[lore[relic].kind].class;
        /* The covetous take what they have stolen to the stairs. */
        alike |= player->relics.found[relic] && square->terrain == TERRAIN_UP_STAIRS;
        bool worth_a_look = alike || square->item || same_pos(at, player->notes->principal_at);
        area_add(near || alike ? &likely : &others,
                 worth_a_look && !area_has(&player->notes->browsed, at) ? at : NOWHERE);
    }
    return head_for(player, &likely, max(nerve, BOLD), MAP_SQUARES) ||
           (thoroughly && head_for(player, &others, nerve, MAP_SQUARES));
}

static bool divine_for_relic(struct player *player)
{
    enum { BETWEEN_DIVININGS = 400 };
    int last = max(player->relics.last_whole_on, player->relics.divined_on);
    if (turn_now(player) < last + BETWEEN_DIVININGS ||
        !order_with(player, COMMAND_QUAFF, OBJECT_POTION_OF_OBJECT_DETECTION)) {
        return false;
    }
    if (player->order.command.kind == COMMAND_QUAFF) {
        player->relics.divined_on = turn_now(player);
        player->notes->browsed = (struct area){0};
    }
    return true;
}

bool pursue_relic(struct player *player, enum nerve nerve)
{
    enum relic relic = means_to_ascend(player) && !is_questing(player) ? relic_sought_here(player) : RELIC_NONE;
    if (!relic) {
        return false;
    }
    if (player->relics.found[relic] && turn_now(player) > player->relics.last_whole_on + SEARCH_FOR_A_THIEF) {
        return give_up(player, "could not get back what was stolen");
    }
    if (relic_in_hand(player, relic)) {
        return order_with(player, COMMAND_READ, OBJECT_SCROLL_OF_IDENTIFY);
    }
    if (player->relics.found[relic] && divine_for_relic(player)) {
        return true;
    }
    const struct creature_view *holder = holder_in_view(player, relic);
    if (holder) {
        player->notes->principal_at = holder->at;
        area_remove(&player->notes->browsed, holder->at);
        if (distance(holder->at, player->scene.at) == 1) {
            return set_upon(player, holder);
        }
    }
    return (holder && head_beside(player, holder->at, nerve)) ||
           search_piles(player, relic, nerve, nerve > CAUTIOUS || player->relics.found[relic]) ||
           (player->relics.found[relic] && (hunt_anybody(player) || patrol(player, BOLD)));
}

bool seek_relic(struct player *player)
{
    return pursue_relic(player, CAUTIOUS);
}

/* To stop for the rabble is to give the Wizard time to summon more. */
bool run_down_thief(struct player *player)
{
    enum relic relic = relic_lost(player);
    if (!relic || player->bearing.heading != STAYING || player->scene.swallowed || is_reeling(player)) {
        return false;
    }
    return holder_in_view(player, relic) ? pursue_relic(player, BOLD) : search_piles(player, relic, CAUTIOUS, false);
}

/* The square shows only once light has fallen on it, so the lamp is carried past every one. */
static bool carry_lamp_about(struct player *player)
{
    enum { INSET_ACROSS = 7, INSET_DOWN = 4 };
    struct area unlit = area_rectangle(pos_at(INSET_ACROSS, INSET_DOWN),
                                       pos_at(MAP_WIDTH - 1 - INSET_ACROSS, MAP_HEIGHT - 1 - INSET_DOWN));
    struct area floor = squares_with(player, TERRAIN_FLOOR, TERRAIN_FLOOR);
    struct area edge = area_outline(&floor);
    struct area here = area_widened(area_at(player->scene.at), 1);
    player->notes->examined = area_union(player->notes->examined, &here);
    unlit = area_without(area_without(area_overlap(unlit, &floor), &edge), &player->notes->examined);
    if (head_for(player, &unlit, CAUTIOUS, MAP_SQUARES) || head_for(player, &unlit, BOLD, MAP_SQUARES)) {
        return true;
    }
    player->notes->examined = (struct area){0};
    return false;
}

static bool is_ready_for_rite(const struct player *player)
{
    return means_to_ascend(player) && player->scene.status.branch == BRANCH_GEHENNOM && !player->relics.sanctum_depth &&
           !side_trip_of(player) && !relic_lost(player);
}

bool find_vibrating_square(struct player *player)
{
    if (!is_ready_for_rite(player) || !player->notes->surveyed || !is_last_level(player)) {
        return false;
    }
    struct area square = squares_with_trap(player, TRAP_VIBRATING_SQUARE);
    return area_count(&square) > 0 ? head_for(player, &square, BOLD, MAP_SQUARES) : carry_lamp_about(player);
}

bool perform_rite(struct player *player)
{
    if (square_at(player, player->scene.at)->trap != TRAP_VIBRATING_SQUARE || !is_ready_for_rite(player) ||
        is_reeling(player) || player->scene.swallowed) {
        return false;
    }
    const struct item_view *candelabrum = relic_in_hand(player, RELIC_CANDELABRUM);
    const struct item_view *bell = relic_in_hand(player, RELIC_BELL);
    if (!is_called(player, candelabrum, "(7 of")) {
        bool ordered = order_with(player, COMMAND_APPLY, OBJECT_LONG_CANDLE) || give_up(player, "ran out of candles");
        player->order.consents = true;
        return ordered;
    }
    if (!candelabrum->in_use) {
        return order_use(player, COMMAND_APPLY, candelabrum, DIRECTION_NONE);
    }
    bool rung = player->order.item.id == bell->self.id;
    return order_use(player, rung ? COMMAND_READ : COMMAND_APPLY, rung ? relic_in_hand(player, RELIC_BOOK) : bell,
                     DIRECTION_NONE);
}

bool light_lamp(struct player *player)
{
    const struct item_view *lamp = carried_kind(player, OBJECT_MAGIC_LAMP);
    return means_to_ascend(player) && lamp && !lamp->in_use && player->scene.status.branch == BRANCH_GEHENNOM &&
           order_use(player, COMMAND_APPLY, lamp, DIRECTION_NONE);
}
