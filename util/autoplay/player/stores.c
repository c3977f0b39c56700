/* The bags in which a tour keeps what it will need later, safe from fire, water, curses and thieves. */
#include "util/autoplay/player/habits.h"

static const struct item_view *any_of(const struct player *player, enum object kind)
{
    EACH_BELONGING (item, player) {
        if (item->kind == kind) {
            return item;
        }
    }
    return NULL;
}

bool is_heirloom(const struct player *player, const struct item_view *item)
{
    for (int i = 0; i < player->heirloom_count; i++) {
        if (player->heirlooms[i].item.id == item->self.id) {
            return true;
        }
    }
    return false;
}

static void recognize(struct player *player, struct item_view *item)
{
    for (int i = 0; i < player->heirloom_count; i++) {
        if (player->heirlooms[i].item.id == item->self.id) {
            item->kind = item->kind ? item->kind : player->heirlooms[i].kind;
            return;
        }
    }
    if (item->kind && item->blessing_known && player->heirloom_count < MOST_HEIRLOOMS) {
        player->heirlooms[player->heirloom_count++] = (struct heirloom){item->self, item->kind};
    }
}

void recognize_belongings(struct player *player)
{
    enum object taken_out = player->order.stores;
    for (struct item_view *item = player->scene.pack;
         player->touring && item < player->scene.pack + player->scene.pack_count; item++) {
        if (taken_out && !item->kind && item->just_taken && item->class == object_defs[taken_out].class) {
            item->kind = taken_out;
        }
        recognize(player, item);
    }
}

/* Only what is needed after the Plane of Water has to be kept dry. */
static bool open_bag(struct player *player, const char *purpose, enum object kind)
{
    enum object bag = kind == OBJECT_SCROLL_OF_GOLD_DETECTION ? OBJECT_OILSKIN_SACK : OBJECT_BAG_OF_HOLDING;
    if (!order_use(player, COMMAND_APPLY, any_of(player, bag), DIRECTION_NONE)) {
        return false;
    }
    player->order.words = purpose;
    player->order.stores = kind;
    return true;
}

bool stow(struct player *player, enum object kind)
{
    if (!any_of(player, kind) || !open_bag(player, "Put something in", kind)) {
        return false;
    }
    player->stocked[kind] = true;
    return true;
}

bool unstow(struct player *player, enum object kind)
{
    return player->stocked[kind] && open_bag(player, "Take something out", kind);
}

bool would_lose_scrolls(const struct player *player)
{
    return is_on(player, SPECIAL_FIRE) &&
           (nearest_threat(player, 1) || square_at(player, player->scene.at)->region == REGION_INFERNO);
}

bool replace_losses(struct player *player)
{
    static const enum object spares[] = {OBJECT_AMULET_VERSUS_CURSES,
                                         OBJECT_AMULET_OF_MAGICAL_BREATHING,
                                         OBJECT_WATER_WALKING_BOOTS,
                                         OBJECT_UNICORN_HORN,
                                         OBJECT_PICK_AXE,
                                         OBJECT_RING_OF_INCREASE_DAMAGE,
                                         OBJECT_SALAMANDER_CLOAK,
                                         OBJECT_GRAY_DRAGON_SCALE_MAIL};
    bool armed = player->scene.status.branch == BRANCH_SILENCE || is_questing(player);
    EACH_BELONGING (item, player) {
        armed |= item->class == CLASS_WEAPON && item->enchantment >= KEEN;
    }
    for (int i = 0; i < COUNT_OF(spares); i++) {
        if (!any_of(player, spares[i]) && !is_questing(player) && unstow(player, spares[i])) {
            return true;
        }
    }
    return !armed && unstow(player, OBJECT_SILVER_SABER);
}

/* The return fare is not needed in Gehennom, and where magic fails a bag of holding weighs all that is in it. */
static enum object encumbrance_of(const struct player *player)
{
    if (is_at_river(player) && player->bearing.heading == DOWNWARD) {
        return OBJECT_GOLD_PIECE;
    }
    return player->bearing.into == BRANCH_SILENCE ? OBJECT_BAG_OF_HOLDING : OBJECT_NONE;
}

bool leave_cache(struct player *player)
{
    enum object kind = encumbrance_of(player);
    if (!kind || !order_use(player, COMMAND_DROP, any_of(player, kind), DIRECTION_NONE)) {
        return false;
    }
    player->notes->cache = player->scene.at;
    return true;
}

bool collect_cache(struct player *player)
{
    struct notes *notes = player->notes;
    bool leaving = player->order.command.kind == COMMAND_DROP && encumbrance_of(player);
    if (!on_map(notes->cache) || leaving) {
        return false;
    }
    if (!same_pos(notes->cache, player->scene.at)) {
        return head_for_square(player, notes->cache, BOLD, MAP_SQUARES);
    }
    notes->cache = NOWHERE;
    return order_command(player, COMMAND_PICKUP);
}

/* A few things are wanted for their curse. */
bool order_with(struct player *player, enum command_kind command, enum object kind)
{
    bool curse_helps = kind == OBJECT_SCROLL_OF_GOLD_DETECTION;
    const struct item_view *item = curse_helps ? any_of(player, kind) : carried_kind(player, kind);
    return order_use(player, command, item, DIRECTION_NONE) || unstow(player, kind);
}

void pick_stores(struct player *player, const struct game *g, const struct question *question, struct answer *answer)
{
    enum object kind = player->order.stores;
    bool all = question->topic == TOPIC_PUT_IN || kind == OBJECT_GOLD_PIECE;
    int wanted = object_is(kind, QUALITY_CANDLE) ? object_defs[OBJECT_CANDELABRUM_OF_INVOCATION].sockets : 1;
    int left = 0;
    for (int i = 0; i < question->item_count; i++) {
        struct item_view item;
        if (!view_item(g, question->items[i], &item)) {
            continue;
        }
        recognize(player, &item);
        if (item.kind == kind) {
            left += item.count;
            if (all || answer->pick_count == 0) {
                answer->picks[answer->pick_count++] = (struct pick){item.self, all ? 0 : min(wanted, item.count)};
            }
        }
    }
    player->stocked[kind] = question->topic == TOPIC_PUT_IN || (!all && left > wanted);
}
