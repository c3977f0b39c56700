/* What the player takes, and what it leaves behind. */
#include "util/autoplay/player/habits.h"

enum { FULL_PACK = 45, MOST_MISSILES = 8, DETOUR_ON_TOUR = 4 };

static int missiles_carried(const struct player *player)
{
    int count = 0;
    EACH_BELONGING (item, player) {
        count += object_is(item->kind, QUALITY_MISSILE) ? item->count : 0;
    }
    return count;
}

bool is_worth_taking(const struct player *player, const struct item_view *item)
{
    bool cached = item->kind == OBJECT_GOLD_PIECE || (item->class == CLASS_TOOL && is_heirloom(player, item));
    if (is_trophy(player, item) ||
        (player->order.command.kind == COMMAND_PICKUP ? cached : is_heirloom(player, item) && !item->dropped)) {
        return true;
    }
    if (player->plan.manner && player->order.command.kind == COMMAND_PICKUP) {
        return item->kind == OBJECT_LARGE_BOX && item->dropped;
    }
    /* A throne has to be cleared before it can be sat on, whoever left the mess. */
    if (player->order.command.kind == COMMAND_PICKUP) {
        return !item->unpaid && square_at(player, player->scene.at)->terrain == TERRAIN_THRONE;
    }
    if (item->unpaid || item->dropped) {
        return false;
    }
    if (player->order.command.kind == COMMAND_LOOT) {
        return item->class == CLASS_AMULET || item->kind == OBJECT_MAGIC_LAMP;
    }
    if (player->scene.pack_count >= FULL_PACK) {
        return false;
    }
    switch (item->class) {
    case CLASS_ARMOR:
        return !player->touring && is_useful_armor(player, item);
    case CLASS_WEAPON:
        return item->thrown || is_improvement(player, item) ||
               (!player->touring && object_is(item->kind, QUALITY_MISSILE) && missiles_carried(player) < MOST_MISSILES);
    case CLASS_FOOD:
        return !player->touring && is_ration(player, item);
    case CLASS_TOOL:
        return player->plan.manner != MANNER_WAYWARD && (!player->touring || item->kind != OBJECT_UNICORN_HORN) &&
               (item->kind == OBJECT_SKELETON_KEY || item->kind == OBJECT_UNICORN_HORN ||
                item->kind == OBJECT_PICK_AXE) &&
               !carried_kind(player, item->kind);
    case CLASS_POTION:
        return !player->touring && (object_has_effect(item->kind, EFFECT_HEAL) ||
                                    (item->kind == OBJECT_POTION_OF_BLOOD && diet_of(player) == SUSTENANCE_BLOOD));
    default:
        return !player->touring && is_improvement(player, item);
    }
}

/* It knows the blessing of all that it set out with. */
static bool is_litter(const struct player *player, const struct item_view *item)
{
    bool unwanted = (player->littered && item->just_taken) || player->scene.status.load >= LOAD_STRESSED;
    return unwanted && !item->blessing_known && item->class != CLASS_BALL && item->class != CLASS_AMULET &&
           !is_heirloom(player, item) && item->class != CLASS_COIN;
}

/*
 * A tour sheds nothing until it has been admitted, unless it could not climb stairs. Then it keeps only what it will
 * use, as a pilgrim always does.
 */
static bool is_prop(const struct player *player, const struct item_view *item)
{
    bool for_vigil = is_needed_for_ritual(player, item->kind) || item->kind == OBJECT_FIGURINE ||
                     item->kind == OBJECT_MAGIC_WHISTLE || item->kind == OBJECT_LARGE_BOX;
    if (player->plan.manner) {
        return for_vigil || item->kind == OBJECT_POTION_OF_GAIN_LEVEL;
    }
    return seeks_admission(player) && (for_vigil || player->scene.status.load < LOAD_STRESSED);
}

/* What a tour set out with, and has no use for once it has been admitted. */
static bool is_ballast(const struct player *player, const struct item_view *item)
{
    enum { LEAST_MEAL = 100 };
    bool useless = item->class == CLASS_POTION || item->class == CLASS_SPELLBOOK || item->kind == OBJECT_FIGURINE ||
                   (item->class == CLASS_FOOD && object_defs[item->kind].nutrition < LEAST_MEAL);
    return useless && player->touring && player->scene.status.branch != BRANCH_MADNESS && !is_prop(player, item) &&
           player->scene.status.load >= LOAD_BURDENED;
}

/* What it will have no use for below the Castle. */
static bool is_dead_weight(const struct player *player, const struct item_view *item)
{
    bool useful = is_tool_of_the_trade(item->kind) || item->class == CLASS_SCROLL || item->class == CLASS_WAND ||
                  item->class == CLASS_COIN || item->class == CLASS_RING || item->class == CLASS_AMULET ||
                  item->class == CLASS_ARMOR || item->kind == OBJECT_LEMBAS_WAFER || item->kind == OBJECT_LONG_CANDLE ||
                  item->kind == OBJECT_SPRIG_OF_WOLFSBANE || item->enchantment >= KEEN;
    bool high_time = (player->scene.status.branch == BRANCH_MAZE && means_to_ascend(player) && !is_questing(player)) ||
                     (player->scene.status.load >= LOAD_STRESSED && !is_prop(player, item) &&
                      player->scene.status.branch != BRANCH_MADNESS);
    return player->touring && !useful && high_time && !is_trophy(player, item) && item->slot != SLOT_WEAPON &&
           item->slot < SLOT_SUIT;
}

bool lighten_load(struct player *player)
{
    enum terrain underfoot = square_at(player, player->scene.at)->terrain;
    bool settled = terrain_is(underfoot, FOOTING_GROUND) && underfoot != TERRAIN_THRONE;
    bool keeps_seat_clear = underfoot == TERRAIN_THRONE && player->scene.status.load < LOAD_OVERLOADED;
    EACH_BELONGING (item, player) {
        bool surplus = !item->slot && (is_litter(player, item) || is_ballast(player, item) ||
                                       (item->class == CLASS_ARMOR && !is_useful_armor(player, item)));
        if (is_dead_weight(player, item) && !keeps_seat_clear && !has_given_up_on(player, item->self)) {
            return order_use(player, COMMAND_DROP, item, DIRECTION_NONE);
        }
        if ((item->unpaid || (surplus && settled && !player->scene.status.changed_form)) &&
            !has_given_up_on(player, item->self) && !is_trophy(player, item)) {
            return order_use(player, COMMAND_DROP, item, DIRECTION_NONE);
        }
    }
    return false;
}

static bool is_disarmed(const struct player *player)
{
    enum { SEARCH_FOR_A_WEAPON = 60 };
    return player->disarmed_on && turn_now(player) < player->disarmed_on + SEARCH_FOR_A_WEAPON;
}

/* It takes what it wants in passing, so a visit is enough. */
bool visit_piles(struct player *player)
{
    struct area piles = {0};
    if (means_to_ascend(player) && !is_questing(player) && !is_disarmed(player)) {
        return false;
    }
    EACH_SQUARE (at) {
        const struct square_view *square = square_at(player, at);
        bool mine = same_pos(at, player->quarry.at) || is_disarmed(player);
        if (square->item && square->item != CLASS_ROCK && (mine || !player->touring) &&
            !area_has(&player->notes->browsed, at)) {
            area_add(&piles, at);
        }
    }
    return head_for(player, &piles, CAUTIOUS, player->touring ? DETOUR_ON_TOUR : MAP_WIDTH / 4);
}
