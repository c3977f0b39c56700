/* A pilgrimage: the way from the first experience level to the quest's, keeping the role's code or flouting it. */
#include "base/area.h"
#include "util/autoplay/player/habits.h"

enum { DEEPEST_HAUNT = 18, QUARREL_RANGE = 12, BETWEEN_DRAUGHTS = 2500, WAITING_TURNS = 20 };

bool is_taboo(enum role role, enum deed deed)
{
    const struct deed_def *def = &deed_defs[deed];
    for (int i = 0; i < def->judgment_count; i++) {
        if (set_has(def->judgments[i].role, role) && def->judgments[i].exercise < 0) {
            return true;
        }
    }
    return false;
}

bool scruples_at(const struct player *player, enum deed deed)
{
    return (!player->touring || player->plan.manner == MANNER_DEVOUT) &&
           is_taboo(player->scene.status.character.role, deed);
}

bool end_pilgrimage(struct player *player)
{
    return player->plan.manner && player->scene.status.level >= PILGRIMS_LEVEL && order_command(player, COMMAND_QUIT);
}

/* It spares its pet, and those who keep the peace by trade, since they would end the pilgrimage. */
bool pick_quarrel(struct player *player)
{
    if (player->plan.manner != MANNER_WAYWARD || suffers(player, CONDITION_HALLUCINATING)) {
        return false;
    }
    struct area innocents = {0};
    EACH_CREATURE (creature, player) {
        if (!creature->peaceful || creature->tame || creature->sensed ||
            species_is(creature->species, TRAIT_PEACEFUL)) {
            continue;
        }
        if (distance(creature->at, player->scene.at) == 1) {
            return set_upon(player, creature);
        }
        area_add(&innocents, creature->at);
    }
    innocents = area_grown(&innocents, DIRECTION_NONE);
    return head_for(player, &innocents, CAUTIOUS, QUARREL_RANGE);
}

bool is_at_haunt(const struct player *player)
{
    return player->plan.manner && player->scene.status.depth >= DEEPEST_HAUNT;
}

/* The last levels come from potions, and much sooner than fighting would bring them. */
bool await_experience(struct player *player)
{
    if (!is_at_haunt(player)) {
        return false;
    }
    player->notes->turns_lost = 0;
    player->next_draught = player->next_draught ? player->next_draught : turn_now(player) + BETWEEN_DRAUGHTS;
    if (turn_now(player) < player->next_draught || !order_with(player, COMMAND_QUAFF, OBJECT_POTION_OF_GAIN_LEVEL)) {
        return order_search(player, WAITING_TURNS);
    }
    player->next_draught += player->order.command.kind == COMMAND_QUAFF ? BETWEEN_DRAUGHTS : 0;
    return true;
}
