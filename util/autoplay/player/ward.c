/* Sheltering on Elbereth: when to write it, whether it came out right, and when to leave it. */
#include "util/autoplay/player/habits.h"

enum { WORRYING_PERCENT = 50, SCRATCHED_PERCENT = 75, MENDED_PERCENT = 90, WARY_RANGE = 6, RESTING_TURNS = 10 };
enum { DISTRUST_TURNS = 6, WALKING_PACE = 12 };

static bool heeds_ward(enum species species)
{
    bool person =
        (species_is(species, TRAIT_HUMAN) || species_is(species, TRAIT_ELF)) && !species_is(species, TRAIT_UNDEAD);
    return !person && !species_is(species, TRAIT_FEARLESS);
}

static int worst_turn_of(enum species species)
{
    const struct species_def *def = &species_defs[species];
    int damage = 0;
    for (int i = 0; i < def->attack_count; i++) {
        bool melee = attack_kind_defs[def->attacks[i].kind].delivery == DELIVERY_MELEE;
        damage += melee ? dice_most(def->attacks[i].dice) : 0;
    }
    return damage * max(def->speed, WALKING_PACE) / WALKING_PACE;
}

bool is_in_peril(const struct player *player)
{
    int damage = 0;
    EACH_CREATURE (foe, player) {
        damage += !foe->peaceful && distance(foe->at, player->scene.at) <= 2 ? worst_turn_of(foe->species) : 0;
    }
    return health_percent(player) < WORRYING_PERCENT ||
           (health_percent(player) < SCRATCHED_PERCENT && damage >= player->scene.status.hp);
}

bool can_shelter(const struct player *player)
{
    EACH_CREATURE (foe, player) {
        if (!foe->peaceful && distance(foe->at, player->scene.at) == 1 && !heeds_ward(foe->species)) {
            return false;
        }
    }
    enum terrain underfoot = square_at(player, player->scene.at)->terrain;
    bool steady = !is_reeling(player) && !suffers(player, CONDITION_BLIND) && !suffers(player, CONDITION_HALLUCINATING);
    return !player->scene.swallowed && turn_now(player) >= player->ward.distrusted_until &&
           (player->ward.state == WARD_LEGIBLE ||
            (steady && underfoot != TERRAIN_FOUNTAIN && underfoot != TERRAIN_ALTAR && underfoot != TERRAIN_GRAVE));
}

bool take_shelter(struct player *player)
{
    struct ward *ward = &player->ward;
    ward->wanted = is_in_peril(player) || (ward->wanted && health_percent(player) < MENDED_PERCENT);
    if (player->touring || !ward->wanted || !can_shelter(player)) {
        return false;
    }
    if (ward->state == WARD_UNREAD) {
        ward->state = WARD_NONE;
        return order_command(player, COMMAND_LOOK);
    }
    if (eat(player)) {
        return true;
    }
    if (ward->state == WARD_LEGIBLE) {
        return order_search(player, nearest_threat(player, WARY_RANGE) ? 1 : RESTING_TURNS);
    }
    player->order = (struct intent){.command.kind = COMMAND_ENGRAVE, .bare_handed = true, .words = "Elbereth"};
    return true;
}

void note_ward(struct player *player, const char *message)
{
    if (player->order.command.kind == COMMAND_LOOK && strstr(message, "You read: \"Elbereth\"")) {
        player->ward.state = WARD_LEGIBLE;
    }
}

/* Whatever does harm across a sound ward is shooting, or cannot read, and will have to be fought. */
void take_stock_of_ward(struct player *player, struct pos was_at, bool hurt)
{
    struct ward *ward = &player->ward;
    enum command_kind last = player->order.command.kind;
    if (hurt && last == COMMAND_SEARCH && ward->state == WARD_LEGIBLE) {
        ward->distrusted_until = turn_now(player) + DISTRUST_TURNS;
    }
    bool kept_still = last == COMMAND_SEARCH || last == COMMAND_LOOK || last == COMMAND_EAT || last == COMMAND_PRAY ||
                      last == COMMAND_QUAFF;
    if (!kept_still || !same_pos(was_at, player->scene.at)) {
        ward->state = last == COMMAND_ENGRAVE ? WARD_UNREAD : WARD_NONE;
    }
}
