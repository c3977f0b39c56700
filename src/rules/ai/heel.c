/* A pet at the hero's side: whom it fights, and how it keeps up. */
#include "rules/ai/appraise.h"
#include "rules/ai/behaviors.h"
#include "rules/ai/diet.h"
#include "rules/ai/step.h"
#include "rules/combat/attack.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"

enum { DAUNTING_LEVELS = 2, RASHNESS_ODDS = 10, LEASH = 3, AFFECTION_ODDS = 4, TOO_HURT_TO_BULLY = 4 };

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
    if (is_hero(g, foe) || foe->tameness || foe->hiding || foe->level >= pet->level + DAUNTING_LEVELS ||
        (foe->peaceful && pet->hp.now * TOO_HURT_TO_BULLY < pet->hp.most)) {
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

static bool is_walkable(const void *game, struct pos from, struct pos to)
{
    const struct game *g = game;
    return !square_is(g, from, FOOTING_SOLID) && !square_is(g, from, FOOTING_LIQUID) && !boulder_at(g, from) &&
           !cuts_doorway(g, from, to);
}

/* The next square on the way to a hero who is out of sight. */
static struct pos way_home(struct game *g, const struct creature *pet)
{
    struct pos scent = scent_near(g, pet);
    if (on_map(scent)) {
        return scent;
    }
    struct homing *homing = &g->homing;
    if (!same_pos(homing->to, g->you->at) || homing->terrain_revision != g->terrain_revision) {
        struct area goal = {0};
        area_add(&goal, g->you->at);
        distances_measure(&homing->map, &goal, MAP_SQUARES, is_walkable, g);
        homing->to = g->you->at;
        homing->terrain_revision = g->terrain_revision;
    }
    enum direction way = distances_descend(&homing->map, pet->at, is_walkable, g);
    return way ? step_toward(pet->at, way) : g->you->at;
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

static bool wants_company(struct game *g, const struct creature *pet)
{

    return distance(pet->at, g->you->at) >= LEASH || terrain_at(g, g->you->at) != TERRAIN_FLOOR ||
           !clear_line(g, pet->at, g->you->at) || smells_treat(g, pet) || one_in(g, AFFECTION_ODDS);
}

bool heel(struct game *g, struct creature *pet)
{
    if (!wants_company(g, pet)) {
        return step_at_random(g, pet);
    }
    if (distance(pet->at, g->you->at) <= 1 && !creature_has(g, pet, PROP_CONFUSION)) {
        return true;
    }
    return step_nearer(g, pet, clear_line(g, pet->at, g->you->at) ? g->you->at : way_home(g, pet));
}
