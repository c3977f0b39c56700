/* What the player wears and wields. */
#include "util/autoplay/player/habits.h"

enum { POINTS_PER_STEP = 4, HEAVIEST_ARMOR = 300, HEAVIEST_SPARE = 50 };
enum { SAFE_TO_DRESS = 5, ESSENTIAL = 1000, FIST_DAMAGE = 2, WORTH_OF_SKILL = 3 };

static int worth_of_grants(enum object kind)
{
    static const enum property boons[] = {PROP_MAGIC_RESISTANCE, PROP_REFLECTION,      PROP_WATER_WALKING,
                                          PROP_FREE_ACTION,      PROP_SLOW_DIGESTION,  PROP_MAGICAL_BREATHING,
                                          PROP_TELEPATHY,        PROP_GREAT_SPEED,     PROP_POISON_RESISTANCE,
                                          PROP_LIFE_SAVING,      PROP_FIRE_RESISTANCE, PROP_SHOCK_RESISTANCE};
    static const enum property banes[] = {PROP_LEVITATION, PROP_FUMBLING, PROP_STRANGULATION, PROP_BLINDNESS};
    int worth = 0;
    for (int i = 0; i < COUNT_OF(boons); i++) {
        worth += set_has(object_defs[kind].grants, boons[i]) ? 3 * POINTS_PER_STEP : 0;
    }
    for (int i = 0; i < COUNT_OF(banes); i++) {
        worth -= set_has(object_defs[kind].grants, banes[i]) ? 20 * POINTS_PER_STEP : 0;
    }
    return worth;
}

/* What the place calls for above all else. */
static enum object costume_of(const struct player *player)
{
    if (is_on(player, SPECIAL_WATER)) {
        return OBJECT_AMULET_OF_MAGICAL_BREATHING;
    }
    enum object mad = costume_for_madness(player);
    return mad || !player->touring ? mad : OBJECT_AMULET_VERSUS_CURSES;
}

static int worth_worn(const struct player *player, const struct item_view *item)
{
    const struct object_def *def = &object_defs[item->kind];
    const struct item_view *weapon = worn_on(player, SLOT_WEAPON);
    bool hands_full = item->fits == SLOT_SHIELD && weapon && object_is(weapon->kind, QUALITY_TWO_HANDED);
    bool hinders = item->kind == OBJECT_STRAITJACKET ||
                   ((item->fits == SLOT_SUIT || item->fits == SLOT_SHIELD) && fights_unarmored(player));
    if ((item->cursed && !means_to_ascend(player)) || def->weight > HEAVIEST_ARMOR || hands_full || hinders) {
        return 0;
    }
    if (item->kind && item->kind == costume_of(player)) {
        return ESSENTIAL;
    }
    int steps = item->class == CLASS_ARMOR ? (item->kind ? def->ac : 1) + item->enchantment : item->enchantment / KEEN;
    return POINTS_PER_STEP * steps + worth_of_grants(item->kind);
}

static bool is_as_good_as_unarmed(const struct player *player)
{
    const struct item_view *wielded = worn_on(player, SLOT_WEAPON);
    return !player->touring && (!wielded || dice_most(object_defs[wielded->kind].damage.small) <= FIST_DAMAGE);
}

/* Unless it has nothing to lose, it will not risk being welded to a weapon whose blessing it does not know. */
static int worth_wielded(const struct player *player, const struct item_view *item)
{
    const struct object_def *def = &object_defs[item->kind];
    const struct item_view *wielded = worn_on(player, SLOT_WEAPON);
    bool two_handed = object_is(item->kind, QUALITY_TWO_HANDED);
    bool arm =
        item->class == CLASS_WEAPON || item == wielded || (item->class == CLASS_BALL && role_of(player)->fetters);
    bool trusted =
        item == wielded || item->blessing_known || is_heirloom(player, item) || is_as_good_as_unarmed(player);
    if (!arm || def->use != USE_MELEE || !trusted || fights_unarmored(player) ||
        (item->cursed && item->enchantment < KEEN) || (two_handed && worn_on(player, SLOT_SHIELD))) {
        return 0;
    }
    bool familiar = wielded && def->skill == object_defs[wielded->kind].skill;
    return dice_most(def->damage.small) + 2 * item->enchantment + (familiar ? WORTH_OF_SKILL : 0);
}

static int worth_in(const struct player *player, const struct item_view *item, enum slot slot)
{
    if (!item) {
        return 0;
    }
    if (slot == SLOT_WEAPON) {
        return worth_wielded(player, item);
    }
    bool fits = item->fits == slot || (item->fits == SLOT_LEFT_RING && slot == SLOT_RIGHT_RING);
    return fits ? worth_worn(player, item) : 0;
}

/* Something in the pack that would do better in a slot than what is there. */
static const struct item_view *improvement_on(const struct player *player, enum slot slot)
{
    const struct item_view *best = NULL;
    int worth = worth_in(player, worn_on(player, slot), slot);
    EACH_BELONGING (item, player) {
        if (item->slot < SLOT_SUIT && !item->unpaid && worth_in(player, item, slot) > worth &&
            !has_given_up_on(player, item->self)) {
            best = item;
            worth = worth_in(player, item, slot);
        }
    }
    return best;
}

/* The outermost thing that has to come off before anything goes on there. */
static const struct item_view *in_the_way_of(const struct player *player, enum slot slot)
{
    const struct item_view *cloak = slot == SLOT_SUIT || slot == SLOT_SHIRT ? worn_on(player, SLOT_CLOAK) : NULL;
    const struct item_view *suit = slot == SLOT_SHIRT ? worn_on(player, SLOT_SUIT) : NULL;
    return cloak ? cloak : suit ? suit : worn_on(player, slot);
}

static bool comes_off(const struct player *player, const struct item_view *item)
{
    return !item || (!item->cursed && !has_given_up_on(player, item->self));
}

static bool change_what_is_on(struct player *player, enum slot slot)
{
    const struct item_view *better = hinders_ritual(player, slot) ? NULL : improvement_on(player, slot);
    const struct item_view *old = in_the_way_of(player, slot);
    bool armor = slot <= SLOT_SHIRT;
    if (better && !old) {
        return order_use(player, armor ? COMMAND_WEAR : COMMAND_PUT_ON, better, DIRECTION_NONE);
    }
    return better && comes_off(player, old) && comes_off(player, worn_on(player, slot)) &&
           order_use(player, armor ? COMMAND_TAKE_OFF : COMMAND_REMOVE, old, DIRECTION_NONE);
}

bool dress_for_the_place(struct player *player)
{
    enum object costume = costume_of(player);
    return carried_kind(player, costume) && costume && !is_wearing(player, costume) &&
           change_what_is_on(player, object_defs[costume].slot);
}

bool dress(struct player *player)
{
    static const enum slot inside_out[] = {SLOT_SUIT,   SLOT_CLOAK, SLOT_BOOTS,     SLOT_GLOVES,    SLOT_HELM,
                                           SLOT_SHIELD, SLOT_NECK,  SLOT_LEFT_RING, SLOT_RIGHT_RING};
    if (player->scene.status.changed_form || player->order.command.kind == COMMAND_APPLY) {
        return false;
    }
    if (take_up_arms(player)) {
        return true;
    }
    if ((!player->touring && nearest_threat(player, SAFE_TO_DRESS)) ||
        terrain_is(square_at(player, player->scene.at)->terrain, FOOTING_LIQUID)) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(inside_out); i++) {
        if (change_what_is_on(player, inside_out[i])) {
            return true;
        }
    }
    return false;
}

/* What has been stripped off a tour goes back on before the fight goes on. */
bool stay_in_harness(struct player *player)
{
    return player->touring && !seeks_admission(player) && !player->scene.swallowed &&
           (strike_down_menace(player) || dress(player));
}

bool take_up_arms(struct player *player)
{
    const struct item_view *wielded = worn_on(player, SLOT_WEAPON);
    return turn_now(player) >= player->unarmed_until && !(wielded && wielded->cursed) &&
           order_use(player, COMMAND_WIELD, improvement_on(player, SLOT_WEAPON), DIRECTION_NONE);
}

bool is_tool_of_the_trade(enum object kind)
{
    return kind == OBJECT_UNICORN_HORN || kind == OBJECT_BAG_OF_HOLDING || kind == OBJECT_OILSKIN_SACK ||
           kind == OBJECT_MAGIC_LAMP || kind == OBJECT_PICK_AXE || kind == OBJECT_SKELETON_KEY ||
           kind == OBJECT_AMULET_VERSUS_CURSES || kind == OBJECT_AMULET_OF_MAGICAL_BREATHING;
}

/* With far to go, it puts up with any curse that does not get in its way. */
static bool is_curse_a_hindrance(const struct player *player, const struct item_view *item)
{
    enum object costume = costume_of(player);
    bool in_the_way = !means_to_ascend(player) || is_questing(player) ||
                      (costume && !is_wearing(player, costume) && item->slot == object_defs[costume].slot);
    return item->slot == SLOT_WEAPON || (item->slot >= SLOT_SUIT && in_the_way) || is_tool_of_the_trade(item->kind) ||
           is_needed_for_ritual(player, item->kind) || is_needed_relic(player, item);
}

/* One scroll is kept out of the bag, which takes a free hand to open. */
bool lift_curses(struct player *player)
{
    bool cursed = player->fettered;
    EACH_BELONGING (item, player) {
        cursed |= item->cursed && item->kind != OBJECT_AMULET_OF_YENDOR && is_curse_a_hindrance(player, item);
    }
    if (!carried_kind(player, OBJECT_SCROLL_OF_REMOVE_CURSE)) {
        return !would_lose_scrolls(player) && unstow(player, OBJECT_SCROLL_OF_REMOVE_CURSE);
    }
    player->fettered = false;
    return cursed && !is_reeling(player) && order_with(player, COMMAND_READ, OBJECT_SCROLL_OF_REMOVE_CURSE);
}

bool train(struct player *player)
{
    if (!player->may_enhance) {
        return false;
    }
    player->may_enhance = false;
    player->order = (struct intent){.command.kind = COMMAND_ENHANCE, .words = "can be advanced"};
    return true;
}

bool is_useful_armor(const struct player *player, const struct item_view *item)
{
    bool spare = worth_of_grants(item->kind) > 0 && object_defs[item->kind].weight <= HEAVIEST_SPARE;
    return spare || (item->fits != SLOT_SHIRT &&
                     worth_worn(player, item) > worth_in(player, worn_on(player, item->fits), item->fits));
}

bool is_improvement(const struct player *player, const struct item_view *item)
{
    if (item->class != CLASS_WEAPON && item->class != CLASS_BALL) {
        return worth_worn(player, item) > 0;
    }
    return worth_wielded(player, item) > worth_in(player, worn_on(player, SLOT_WEAPON), SLOT_WEAPON);
}
