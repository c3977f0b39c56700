/* A pet at the hero's side: whom it fights, and how it keeps up. */
#include "rules/ai/appraise.h"
#include "rules/ai/behaviors.h"
#include "rules/ai/diet.h"
#include "rules/ai/homing.h"
#include "rules/ai/leash.h"
#include "rules/ai/step.h"
#include "rules/body/riding.h"
#include "rules/body/status.h"
#include "rules/combat/armor.h"
#include "rules/combat/attack.h"
#include "rules/item/use.h"
#include "rules/role/retinue.h"
#include "rules/society/quest.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"

enum { DAUNTING_LEVELS = 2, RASHNESS_ODDS = 10, TOO_FAR = 3, AFFECTION_ODDS = 4, TOO_HURT_TO_BULLY = 4 };

static bool paralyzes(const struct damage_def *damage)
{
    return damage->effect_count > 0 && damage->effects[0].status == STATUS_PARALYZED;
}

static bool deters(struct game *g, const struct creature *pet, const struct creature *foe, const struct attack *answer)
{
    enum delivery delivery = attack_kind_defs[answer->kind].delivery;
    const struct damage_def *damage = &damage_defs[answer->damage];
    if (delivery != DELIVERY_PASSIVE && delivery != DELIVERY_DEATH) {
        return false;
    }
    if (paralyzes(damage)) {
        return !one_in(g, RASHNESS_ODDS);
    }
    int worst = (answer->dice.count ? answer->dice.count : foe->level + 1) * answer->dice.sides;
    return !damage->harmless && !creature_has(g, pet, element_defs[damage->element].resisted_by) &&
           worst >= pet->hp.now;
}

static bool would_fight(struct game *g, const struct creature *pet, const struct creature *foe)
{
    if (is_hero(g, foe) || foe->tameness || foe->hiding || is_loyal_subject(g, foe) || has_status(foe, STATUS_RAPT) ||
        foe->level >= pet->level + DAUNTING_LEVELS ||
        (foe->peaceful && (is_quest_friend(g, foe) || pet->hp.now * TOO_HURT_TO_BULLY < pet->hp.most))) {
        return false;
    }
    if (creature_is(foe, TRAIT_PETRIFIES) && !creature_has(g, pet, PROP_STONE_RESISTANCE)) {
        return false;
    }
    for (int i = 0; i < form_of(foe)->attack_count; i++) {
        if (deters(g, pet, foe, &form_of(foe)->attacks[i])) {
            return false;
        }
    }
    return true;
}

bool pick_fight(struct game *g, struct creature *pet)
{
    EACH_COMPASS_POINT (direction) {
        struct pos at = step_toward(pet->at, direction);
        struct creature *foe = creature_at(g, at);
        if (!foe || !can_strike(pet, at) || !can_attack(pet) || !would_fight(g, pet, foe)) {
            continue;
        }
        if (!uses_weapons(pet) || !take_in_hand(g, pet, best_weapon(g, pet))) {
            attack(g, pet, foe);
        }
        return true;
    }
    return false;
}

/* Footprints that end in a teleportation would lead a pet to their end, and back there whenever it left. */
static bool leads_to_hero(const struct game *g, struct pos print)
{
    struct pos later = g->you->at;
    for (int age = 0; age < FOOTPRINTS && distance(later, g->hero.footprints[age]) <= 1; age++) {
        later = g->hero.footprints[age];
        if (same_pos(later, print)) {
            return true;
        }
    }
    return false;
}

/* The next square on a roundabout way to the hero. */
static struct pos way_home(struct game *g, const struct creature *pet)
{
    struct pos scent = scent_near(g, pet);
    if (on_map(scent) && leads_to_hero(g, scent)) {
        return scent;
    }
    struct pos next = way_to_hero(g, pet->at, MAP_SQUARES);
    return on_map(next) ? next : g->you->at;
}

static bool smells_treat(const struct game *g, const struct creature *pet)
{
    EACH (item, item, &g->you->pack) {
        if (object_of(item)->class == CLASS_FOOD && taste_of(g, pet, item) == TASTE_TREAT) {
            return true;
        }
    }
    return false;
}

/* Only a room has space to idle in. In a passage, any step but toward the hero is a step toward being lost. */
static bool is_roomy(const struct game *g, struct pos at)
{
    return terrain_at(g, at) != TERRAIN_CORRIDOR && terrain_at(g, at) != TERRAIN_DOORWAY &&
           !square_is(g, at, FOOTING_DOOR) && !square_is(g, at, FOOTING_SOLID);
}

static bool wants_company(struct game *g, const struct creature *pet)
{
    return distance(pet->at, g->you->at) >= TOO_FAR || terrain_at(g, g->you->at) != TERRAIN_FLOOR ||
           !is_roomy(g, pet->at) || !clear_line(g, pet->at, g->you->at) || smells_treat(g, pet) ||
           one_in(g, AFFECTION_ODDS);
}

static bool amble(struct game *g, struct creature *pet)
{
    struct pos to = step_toward(pet->at, random_compass_point(g));
    return !is_roomy(g, to) || creature_at(g, to) || step_nearer(g, pet, to);
}

static bool close_in(struct game *g, struct creature *pet)
{
    if (distance(pet->at, g->you->at) <= 1 && !creature_has(g, pet, PROP_CONFUSION)) {
        return true;
    }
    return step_nearer(g, pet, has_clear_run(g, pet) ? g->you->at : way_home(g, pet));
}

bool heel(struct game *g, struct creature *pet)
{
    return wants_company(g, pet) ? close_in(g, pet) : amble(g, pet);
}

bool answer_call(struct game *g, struct creature *pet)
{
    int span = distance(pet->at, g->you->at);
    bool called = (g->turn < pet->pet.called_until && span > 1) || (span > LEASH_SLACK && leash_of(g, pet));
    return called && close_in(g, pet);
}

bool bear_rider(struct game *g, struct creature *steed)
{
    if (steed->bond != BOND_STEED) {
        return false;
    }
    if (creature_has(g, g->you, PROP_CONFLICT) && !saves_against(g, steed, RING_POWER)) {
        dismount(g, g->you, FALL_THROWN);
    }
    return true;
}
