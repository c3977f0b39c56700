/* Staying alive: food, rest, remedies and prayer. */
#include "util/autoplay/player/habits.h"
#include "util/autoplay/player/route.h"

enum { FIRST_PRAYER = 150, TURNS_PER_LUCK = 600, BETWEEN_PRAYERS = 900, DIRE_FRACTION = 7, DIRE_HP = 5 };
enum { ALARMING_PERCENT = 35, RESTED_PERCENT = 75, RESTING_TURNS = 10, WARY_RANGE = 6 };

static bool would_be_heard(const struct player *player)
{
    int ill_luck = -race_defs[player->scene.status.character.race].luck;
    return !role_of(player)->godless && !role_of(player)->faithless && turn_now(player) > ill_luck * TURNS_PER_LUCK;
}

static bool pray_from(struct player *player, int turn)
{
    if (!would_be_heard(player) || turn_now(player) < turn) {
        return false;
    }
    player->prayed_on = turn_now(player);
    return order_command(player, COMMAND_PRAY);
}

static bool pray(struct player *player)
{
    return pray_from(player, player->prayed_on ? player->prayed_on + BETWEEN_PRAYERS : FIRST_PRAYER);
}

static bool apply_horn(struct player *player)
{
    return order_use(player, COMMAND_APPLY, carried_kind(player, OBJECT_UNICORN_HORN), DIRECTION_NONE);
}

bool cure_ailment(struct player *player)
{
    if (suffers(player, CONDITION_ILL) || suffers(player, CONDITION_FOOD_POISONED)) {
        return !(player->touring && nearest_threat(player, 1)) && (apply_horn(player) || pray(player));
    }
    if (suffers(player, CONDITION_STONING) || suffers(player, CONDITION_SLIMING) ||
        suffers(player, CONDITION_STRANGLED)) {
        return pray(player);
    }
    bool impaired = is_reeling(player) || suffers(player, CONDITION_BLIND) || suffers(player, CONDITION_HALLUCINATING);
    return impaired && !player->scene.swallowed && !nearest_threat(player, 1) &&
           player->hurt_on + 1 < turn_now(player) && player->notes->turns_lost % (10 * RESTING_TURNS) < RESTING_TURNS &&
           apply_horn(player);
}

/* A werebeast bursts its armor, and drops its weapon. */
bool cure_fever(struct player *player)
{
    if (!player->feverish || !order_with(player, COMMAND_EAT, OBJECT_SPRIG_OF_WOLFSBANE)) {
        return false;
    }
    player->feverish = player->order.command.kind != COMMAND_EAT;
    return true;
}

/* With nothing else left to try, a prayer that may be too soon is better than none. */
static bool pray_in_extremity(struct player *player)
{
    enum { SOONEST_PRAYER = 300 };
    return pray_from(player, player->prayed_on + SOONEST_PRAYER);
}

bool save_skin(struct player *player)
{
    const struct status_view *status = &player->scene.status;
    if (player->touring) {
        return false;
    }
    if (player->feverish && pray(player)) {
        player->feverish = false;
        return true;
    }
    bool sheltered = player->ward.state == WARD_LEGIBLE && can_shelter(player);
    if (health_percent(player) > ALARMING_PERCENT || sheltered) {
        return false;
    }
    bool dire = status->hp <= DIRE_HP || status->hp * DIRE_FRACTION <= status->max_hp;
    return (dire && pray(player)) ||
           order_use(player, COMMAND_QUAFF, carried_with_effect(player, CLASS_POTION, EFFECT_HEAL), DIRECTION_NONE) ||
           (dire && nearest_threat(player, 1) && !can_shelter(player) && pray_in_extremity(player));
}

static const struct item_view *best_ration(const struct player *player)
{
    const struct item_view *best = NULL;
    EACH_BELONGING (item, player) {
        if (is_ration(player, item) && !item->unpaid && !has_given_up_on(player, item->self) &&
            !is_needed_for_ritual(player, item->kind) &&
            (!best || object_defs[item->kind].nutrition > object_defs[best->kind].nutrition)) {
            best = item;
        }
    }
    return best;
}

bool is_ration(const struct player *player, const struct item_view *item)
{
    bool doubtful = item->kind == OBJECT_CORPSE || item->kind == OBJECT_EGG || object_is(item->kind, QUALITY_OFFAL) ||
                    object_is(item->kind, QUALITY_SEALED);
    bool forbidden = object_defs[item->kind].material == MATERIAL_FLESH && scruples_at(player, DEED_EAT_MEAT);
    return item->class == CLASS_FOOD && object_defs[item->kind].nutrition > 0 && !doubtful && !forbidden &&
           (player->touring || diet_of(player) == SUSTENANCE_FOOD);
}

static bool eat_offal(struct player *player)
{
    return diet_of(player) == SUSTENANCE_FOOD && !scruples_at(player, DEED_EAT_MEAT) &&
           order_use(player, COMMAND_EAT, carried_kind(player, OBJECT_TRIPE_RATION), DIRECTION_NONE);
}

/* A god will feed the weak, but a prayer is better kept for when the rations have run out. */
bool eat(struct player *player)
{
    enum hunger hunger = player->scene.status.hunger;
    if (hunger >= HUNGER_WEAK && !player->touring && !best_ration(player) && pray(player)) {
        return true;
    }
    if (hunger < HUNGER_WEAK && nearest_threat(player, player->touring ? 1 : WARY_RANGE)) {
        return false;
    }
    return eat_kill(player) || (hunger >= HUNGER_HUNGRY && !player->touring && feed_strangely(player)) ||
           (hunger >= HUNGER_HUNGRY && order_use(player, COMMAND_EAT, best_ration(player), DIRECTION_NONE)) ||
           (hunger >= HUNGER_HUNGRY && unstow(player, OBJECT_LEMBAS_WAFER)) ||
           (hunger >= HUNGER_WEAK && (pray(player) || eat_offal(player))) ||
           (hunger >= HUNGER_FAINTING && !player->touring && pray_in_extremity(player));
}

bool recover(struct player *player)
{
    return health_percent(player) < RESTED_PERCENT && player->scene.status.hunger < HUNGER_WEAK && !player->touring &&
           order_search(player, nearest_threat(player, WARY_RANGE) ? 1 : RESTING_TURNS);
}

/* A reeling step may end in the water, and a blind one in a shopkeeper. Neither is waited out for ever. */
bool wait_for_senses(struct player *player)
{
    enum { LONGEST_WAIT = 300 };
    bool blinded = suffers(player, CONDITION_BLIND) && !player->birthright.dazzled;
    return (is_reeling(player) || blinded) && player->notes->turns_lost < LONGEST_WAIT && order_search(player, 1);
}
