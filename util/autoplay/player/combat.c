/* Choosing whom to fight, and how. */
#include "base/area.h"
#include "util/autoplay/player/habits.h"
#include "util/autoplay/player/route.h"

enum { THROWING_RANGE = 5, CHASING_RANGE = 3, SLUGGISH = 3, PATIENCE = 150 };

static const struct attack *attack_by(enum species species, enum delivery delivery)
{
    const struct species_def *def = &species_defs[species];
    for (int i = 0; i < def->attack_count; i++) {
        if (attack_kind_defs[def->attacks[i].kind].delivery == delivery) {
            return &def->attacks[i];
        }
    }
    return NULL;
}

static bool freezes_attackers(const struct player *player, enum species species)
{
    const struct attack *passive = attack_by(species, DELIVERY_PASSIVE);
    bool freezes = passive && (passive->damage == DAMAGE_FREEZING_GAZE || passive->damage == DAMAGE_PARALYZE);
    return freezes && !is_granted(player, PROP_FREE_ACTION);
}

bool is_best_left_alone(const struct player *player, const struct creature_view *creature)
{
    enum species species = creature->species;
    if (would_sink_trophy(player, creature) || (creature->asleep && scruples_at(player, DEED_STRIKE_HELPLESS))) {
        return true;
    }
    if (!species || suffers(player, CONDITION_HALLUCINATING) || player->touring) {
        return false;
    }
    bool retaliates = attack_by(species, DELIVERY_PASSIVE) || attack_by(species, DELIVERY_DEATH);
    return freezes_attackers(player, species) ||
           (retaliates && !attack_by(species, DELIVERY_MELEE) && species_defs[species].speed <= SLUGGISH);
}

bool is_thief(enum species species)
{
    const struct species_def *def = &species_defs[species];
    for (int i = 0; i < def->attack_count; i++) {
        if (def->attacks[i].damage == DAMAGE_STEAL_ITEM || def->attacks[i].damage == DAMAGE_SEDUCE) {
            return true;
        }
    }
    return def->covets.bits[0] != 0;
}

/* Thieves first, and then the most dangerous. */
static int menace_of(enum species species)
{
    enum { THIEF = 100 };
    return species_defs[species].difficulty + (is_thief(species) ? THIEF : 0);
}

/* By stepping, so that the game asks before a blow at anything peaceful. */
static bool strike(struct player *player, struct pos at)
{
    order_command(player, COMMAND_STEP);
    player->order.command.direction = direction_between(player->scene.at, at);
    return true;
}

static void mark_quarry(struct player *player, const struct creature_view *foe)
{
    note_victim(player, foe);
    player->quarry = *foe;
    player->struck_on = turn_now(player);
    area_remove(&player->notes->browsed, foe->at);
}

bool set_upon(struct player *player, const struct creature_view *victim)
{
    mark_quarry(player, victim);
    strike(player, victim->at);
    player->order.command.kind = COMMAND_FIGHT;
    return true;
}

bool fight(struct player *player)
{
    const struct creature_view *worst = NULL;
    EACH_CREATURE (foe, player) {
        bool open_to_attack = foe->interior || (!foe->peaceful && !is_best_left_alone(player, foe));
        if (distance(foe->at, player->scene.at) == 1 && open_to_attack && !is_shunned(player, foe->at) &&
            (!worst || menace_of(foe->species) > menace_of(worst->species))) {
            worst = foe;
        }
    }
    if (worst) {
        if (player->touring && take_up_arms(player)) {
            return true;
        }
        mark_quarry(player, worst);
        strike(player, worst->at);
        player->order.command.kind = worst->species ? COMMAND_STEP : COMMAND_FIGHT;
        return true;
    }
    EACH_COMPASS_POINT (way) {
        struct pos at = step_toward(player->scene.at, way);
        if (square_at(player, at)->marked && player->hurt_on + 1 >= turn_now(player) && !is_shunned(player, at)) {
            return strike(player, at);
        }
    }
    return false;
}

bool hunt_anybody(struct player *player)
{
    struct area hostiles = {0};
    EACH_CREATURE (creature, player) {
        area_add(&hostiles, creature->peaceful ? NOWHERE : creature->at);
    }
    return head_for(player, &hostiles, BOLD, MAP_SQUARES);
}

static bool is_impostor(const struct player *player, const struct creature_view *foe)
{
    return foe->species && !attack_by(foe->species, DELIVERY_CAST) &&
           strstr(player->last_spell, species_name(foe->species));
}

/* A Rider, a caster or a thief does more harm at its heels than the blow costs. */
bool strike_down_menace(struct player *player)
{
    EACH_CREATURE (foe, player) {
        bool menace = is_thief(foe->species) || is_impostor(player, foe) || attack_by(foe->species, DELIVERY_CAST) ||
                      species_is(foe->species, TRAIT_UNIQUE);
        if (menace && !foe->peaceful && distance(foe->at, player->scene.at) == 1 && !would_sink_trophy(player, foe)) {
            return take_up_arms(player) || set_upon(player, foe);
        }
    }
    return false;
}

/* A crowd that is being summoned grows faster than it can be killed, so a tour cuts its way to the caster. */
bool silence_summoner(struct player *player)
{
    enum { CROWD = 5, CROWD_RANGE = 8, LEAST_SUMMONING_LEVEL = 11 };
    const struct creature_view *caster = NULL;
    int crowd = 0;
    EACH_CREATURE (foe, player) {
        int away = distance(foe->at, player->scene.at);
        bool near = !foe->peaceful && away <= CROWD_RANGE;
        bool summons = is_impostor(player, foe) || (attack_by(foe->species, DELIVERY_CAST) &&
                                                    species_defs[foe->species].level >= LEAST_SUMMONING_LEVEL);
        crowd += near;
        if (near && summons && !would_sink_trophy(player, foe) &&
            (!caster || away < distance(caster->at, player->scene.at))) {
            caster = foe;
        }
    }
    if (!player->touring || !caster || crowd < CROWD || player->scene.swallowed ||
        suffers(player, CONDITION_HALLUCINATING)) {
        return false;
    }
    return distance(caster->at, player->scene.at) == 1 ? set_upon(player, caster)
                                                       : head_for_square(player, caster->at, CAUTIOUS, 2 * CROWD_RANGE);
}

static bool has_clear_shot(const struct player *player, struct pos target)
{
    enum direction aim = direction_between(player->scene.at, target);
    if (!lined_up(player->scene.at, target) || distance(player->scene.at, target) > THROWING_RANGE) {
        return false;
    }
    struct creature_view bystander;
    struct pos at = player->scene.at;
    for (int flown = 0; flown <= THROWING_RANGE + 2; flown++) {
        at = step_toward(at, aim);
        if (terrain_is(square_at(player, at)->terrain, FOOTING_SOLID)) {
            return flown >= distance(player->scene.at, target);
        }
        if (view_creature_at(player->scene.g, at, &bystander) && bystander.peaceful) {
            return false;
        }
    }
    return true;
}

static const struct item_view *missile_of(const struct player *player)
{
    const struct item_view *weapon = worn_on(player, SLOT_WEAPON);
    const struct object_def *wielded = &object_defs[weapon ? weapon->kind : OBJECT_NONE];
    EACH_BELONGING (item, player) {
        const struct object_def *def = &object_defs[item->kind];
        bool launched = def->use == USE_AMMO && wielded->use == USE_LAUNCHER && def->skill == wielded->skill;
        if (item != weapon && !item->unpaid && (launched || object_is(item->kind, QUALITY_MISSILE))) {
            return item;
        }
    }
    return NULL;
}

bool take_aim(struct player *player)
{
    const struct item_view *missile = player->touring ? NULL : missile_of(player);
    EACH_CREATURE (foe, player) {
        bool bursts = attack_by(foe->species, DELIVERY_DEATH) && distance(foe->at, player->scene.at) == 1;
        if (missile && !foe->peaceful && !foe->sensed && !bursts && has_clear_shot(player, foe->at)) {
            mark_quarry(player, foe);
            return order_use(player, COMMAND_THROW, missile, direction_between(player->scene.at, foe->at));
        }
    }
    return false;
}

/* Something that keeps its distance and does harm from there has to be run down. */
bool give_chase(struct player *player)
{
    const struct creature_view *foe = nearest_threat(player, 2 * CHASING_RANGE);
    return foe && player->hurt_on + CHASING_RANGE >= turn_now(player) && !player->touring &&
           head_for_square(player, foe->at, CAUTIOUS, 3 * CHASING_RANGE);
}

/* A floating eye in a corridor is given time to drift off, before a bold route is let loose on it. */
bool clear_the_way(struct player *player)
{
    EACH_CREATURE (foe, player) {
        if (distance(foe->at, player->scene.at) == 1 && !foe->peaceful && freezes_attackers(player, foe->species) &&
            player->notes->turns_lost < 4 * PATIENCE) {
            player->notes->shunned_until[square_index(foe->at)] = turn_now(player) + PATIENCE / 5;
        }
    }
    return false;
}
