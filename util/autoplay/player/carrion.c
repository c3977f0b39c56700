/* Living off its kills: which corpses the player knows to be fresh, and which of those are wholesome. */
#include "util/autoplay/player/habits.h"

enum { FRESH_TURNS = 30, BLEEDING_TURNS = 4, CARRION_RANGE = 6 };

static bool is_wholesome(enum species species)
{
    static const enum trait unwholesome[] = {TRAIT_POISONOUS, TRAIT_ACIDIC,   TRAIT_PETRIFIES, TRAIT_STONY_FLESH,
                                             TRAIT_UNDEAD,    TRAIT_DOMESTIC, TRAIT_HUMAN,     TRAIT_WERE,
                                             TRAIT_SLIMY,     TRAIT_MIMIC,    TRAIT_NO_CORPSE, TRAIT_SHAPESHIFTER};
    for (int i = 0; i < COUNT_OF(unwholesome); i++) {
        if (species_is(species, unwholesome[i])) {
            return false;
        }
    }
    const struct species_def *def = &species_defs[species];
    return species && def->effect_count == 0 && !set_has(def->conveys, PROP_TELEPORTITIS);
}

void note_victim(struct player *player, const struct creature_view *foe)
{
    struct victim *entry = player->victims;
    for (struct victim *victim = player->victims; victim < player->victims + MOST_VICTIMS; victim++) {
        if (victim->seen.self.id == foe->self.id) {
            entry = victim;
            break;
        }
        entry = victim->struck_on < entry->struck_on ? victim : entry;
    }
    *entry = (struct victim){*foe, suffers(player, CONDITION_HALLUCINATING) ? NULL : player->notes, turn_now(player)};
}

static bool is_fresh_meat(const struct player *player, const struct victim *victim)
{
    bool meat = !species_is(victim->seen.species, TRAIT_MEATLESS);
    bool drains = diet_of(player) == SUSTENANCE_BLOOD;
    bool suits = drains ? meat : diet_of(player) == SUSTENANCE_FOOD && !(meat && scruples_at(player, DEED_EAT_MEAT));
    return suits && victim->level == player->notes &&
           turn_now(player) <= victim->struck_on + (drains ? BLEEDING_TURNS : FRESH_TURNS) &&
           is_wholesome(victim->seen.species) && square_at(player, victim->seen.at)->item == CLASS_FOOD;
}

static int nutrition_of(const struct victim *victim)
{
    return species_defs[victim->seen.species].nutrition;
}

bool eat_kill(struct player *player)
{
    struct victim *best = NULL;
    for (struct victim *victim = player->victims; victim < player->victims + MOST_VICTIMS; victim++) {
        best = is_fresh_meat(player, victim) && (!best || nutrition_of(victim) > nutrition_of(best)) ? victim : best;
    }
    bool defiant =
        player->plan.manner == MANNER_WAYWARD && is_taboo(player->scene.status.character.role, DEED_EAT_MEAT);
    bool fastidious = role_of(player)->squeamish || (player->touring && !defiant);
    if (!best || fastidious || player->scene.status.hunger == HUNGER_SATIATED) {
        return false;
    }
    if (!same_pos(best->seen.at, player->scene.at)) {
        return head_for_square(player, best->seen.at, CAUTIOUS, CARRION_RANGE);
    }
    best->level = NULL;
    order_command(player, COMMAND_EAT);
    player->order.meat = best->seen.species;
    return true;
}

bool is_fit_to_eat(const struct player *player, const char *prompt)
{
    struct text corpse = {0};
    text_format(&corpse, " %s corpse here;", species_name(player->order.meat));
    bool fit = strstr(prompt, corpse.bytes) != NULL;
    text_free(&corpse);
    return fit;
}
