/* Working a weapon that has a mechanism, and fighting with blasters and grenades. */
#include "rules/ai/appraise.h"
#include "rules/ai/behaviors.h"
#include "rules/item/grenade.h"
#include "rules/item/power.h"
#include "rules/item/throw.h"
#include "rules/item/trick.h"
#include "world/chance.h"

#include <limits.h>

enum { CLOSE_QUARTERS = 2, GRENADE_ODDS = 3 };

static bool has_ammo_for(const struct creature *monster, enum object launcher)
{
    EACH (item, item, &monster->pack) {
        if (fits_launcher(item->kind, launcher)) {
            return true;
        }
    }
    return false;
}

static bool prefers_other_form(struct game *g, const struct creature *monster, const struct item *weapon)
{
    const struct object_def *now = object_of(weapon);
    const struct object_def *other = &object_defs[now->becomes];
    int range = distance(monster->at, monster->mind.quarry);
    if (other->use == USE_LAUNCHER) {
        return range > 1 && has_ammo_for(monster, now->becomes) && has_shot(g, monster);
    }
    if (now->use == USE_LAUNCHER) {
        return range <= 1;
    }
    return range <= 1 && !now->joins && dice_most(other->damage.small) > dice_most(now->damage.small);
}

/* As for the hero, only lighting a blade takes the action. */
bool work_weapon(struct game *g, struct creature *monster)
{
    struct item *weapon = equipped(monster, SLOT_WEAPON);
    if (!weapon) {
        return false;
    }
    enum service service = object_of(weapon)->service;
    bool engaged = !monster->peaceful && distance(monster->at, monster->mind.quarry) <= CLOSE_QUARTERS;
    if (service == SERVICE_TRANSFORM && !monster->peaceful && !bar_to_transforming(g, monster, weapon) &&
        prefers_other_form(g, monster, weapon)) {
        transform(g, monster, weapon);
    }
    bool can_bleed = engaged && 2 * monster->hp.now > monster->hp.most;
    if (service == SERVICE_BLOODY && weapon->bloodied != can_bleed) {
        set_bloodied(g, monster, weapon, can_bleed);
    }
    return is_beam_blade(weapon) && !weapon->lit && (engaged || monster->tameness) && ignite(g, monster, weapon);
}

static bool has_clear_field(struct game *g, const struct creature *monster, int nearest)
{
    return distance(monster->at, monster->mind.quarry) >= nearest && uses_weapons(monster) && has_shot(g, monster);
}

bool lob_grenade(struct game *g, struct creature *monster)
{
    EACH (item, item, &monster->pack) {
        if (object_of(item)->fuse && has_clear_field(g, monster, CLOSE_QUARTERS + 1) &&
            (is_armed(item) || one_in(g, GRENADE_ODDS))) {
            throw_item(g, monster, item, direction_between(monster->at, monster->mind.quarry));
            return true;
        }
    }
    return false;
}

bool fire_blaster(struct game *g, struct creature *monster)
{
    struct item *best = NULL;
    EACH (item, item, &monster->pack) {
        if (object_of(item)->discharges && item_charges(g, item) > 0 &&
            (!best || object_of(item)->rate > object_of(best)->rate)) {
            best = item;
        }
    }
    if (!best || !has_clear_field(g, monster, CLOSE_QUARTERS)) {
        return false;
    }
    if (best->slot != SLOT_WEAPON) {
        return take_in_hand(g, monster, best);
    }
    discharge(g, monster, best, direction_between(monster->at, monster->mind.quarry), INT_MAX);
    return true;
}
