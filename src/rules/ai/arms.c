/* Wielding, shooting and dressing. */
#include "rules/ai/appraise.h"
#include "rules/ai/behaviors.h"
#include "rules/combat/attack.h"
#include "rules/item/gear.h"
#include "rules/item/handle.h"
#include "rules/item/throw.h"
#include "rules/role/madness.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/position.h"
#include "world/stack.h"

enum { DRAWING_RANGE = 2, SAFE_TO_DRESS = 4, WHIP_ODDS = 5 };
/* The square of a knight's move. */
enum { POLEARM_SPAN = 5 };

bool take_in_hand(struct game *g, struct creature *monster, struct item *item)
{
    const struct item *wielded = equipped(monster, SLOT_WEAPON);
    if (!item || item == wielded || (wielded && is_stuck(g, wielded))) {
        return false;
    }
    equip(g, monster, item, SLOT_WEAPON);
    return true;
}

bool ready_weapon(struct game *g, struct creature *monster)
{
    return distance(monster->at, monster->mind.quarry) <= DRAWING_RANGE && uses_weapons(monster) &&
           take_in_hand(g, monster, best_weapon(g, monster));
}

bool has_shot(struct game *g, const struct creature *monster)
{
    struct pos mark = monster->mind.quarry;
    if (g->you->host.id || !lined_up(monster->at, mark) || distance(monster->at, mark) > MISSILE_RANGE) {
        return false;
    }
    enum direction aim = direction_between(monster->at, mark);
    for (struct pos at = step_toward(monster->at, aim); !same_pos(at, mark); at = step_toward(at, aim)) {
        const struct creature *between = creature_at(g, at);
        if (is_airtight(g, at) || boulder_at(g, at) || (between && !between->peaceful && between != g->you)) {
            return false;
        }
    }
    return true;
}

bool shoot(struct game *g, struct creature *monster)
{
    if (distance(monster->at, monster->mind.quarry) <= 1 || !uses_weapons(monster) || !has_shot(g, monster)) {
        return false;
    }
    struct item *missile = best_missile(g, monster);
    if (!missile) {
        return false;
    }
    enum direction aim = direction_between(monster->at, monster->mind.quarry);
    if (item_is(missile, QUALITY_BOULDER)) {
        narrate(g, "{Who} {hurls} {an item}!", .who = monster, .item = missile);
        launch(g, monster, stack_split(g, missile, 1), monster->at, aim, distance(monster->at, monster->mind.quarry));
    } else if (!take_in_hand(g, monster, launcher_for(g, monster, missile))) {
        throw_item(g, monster, missile, aim);
    }
    return true;
}

bool thrust(struct game *g, struct creature *monster)
{
    struct pos mark = monster->mind.quarry;
    bool spanned = distance(monster->at, mark) > 1 && distance_squared(monster->at, mark) <= POLEARM_SPAN;
    struct item *polearm = spanned && uses_weapons(monster) ? best_polearm(g, monster) : NULL;
    if (!polearm || engulfer_of(g, g->you) || !clear_line(g, monster->at, mark)) {
        return false;
    }
    if (polearm != equipped(monster, SLOT_WEAPON)) {
        return take_in_hand(g, monster, polearm);
    }
    narrate(g, "{Who} {thrusts} {an item}.", .who = monster, .item = polearm);
    if (same_pos(mark, g->you->at)) {
        missile_attack(g, monster, polearm, NULL, g->you);
    }
    return true;
}

static void yank(struct game *g, struct creature *monster, struct item *weapon)
{
    enum { SLIPS, AT_HEROS_FEET, AT_ITS_FEET, SNATCHED, OUTCOMES };
    int outcome = is_stuck(g, weapon) ? SLIPS : random_below(g, OUTCOMES);
    if (outcome == SLIPS) {
        narrate(g, "The whip slips free.");
        return;
    }
    unequip(g, g->you, weapon);
    narrate(g, outcome == SNATCHED ? "{Who} {snatches} {the item}!" : "{Who} {yanks} {the item} from your {hand}!",
            .who = monster, .whom = g->you, .item = weapon);
    if (outcome == SNATCHED && can_carry(g, monster, weapon)) {
        item_put_in_pack(g, weapon, monster);
    } else {
        let_fall(g, outcome == AT_HEROS_FEET ? g->you : monster, weapon);
    }
    be_upset(g, g->you, UPSET_LOSS);
}

bool crack_whip(struct game *g, struct creature *monster)
{
    const struct item *whip = equipped(monster, SLOT_WEAPON);
    struct item *weapon = equipped(g->you, SLOT_WEAPON);
    if (!whip || object_of(whip)->service != SERVICE_LASH || !weapon || is_fetter(g, weapon) ||
        !can_strike(monster, g->you->at) || creature_has(g, g->you, PROP_INVULNERABILITY) || !one_in(g, WHIP_ODDS)) {
        return false;
    }
    narrate(g, "{Who} {wraps} a whip around {item}!", .who = monster, .whom = g->you, .item = weapon);
    yank(g, monster, weapon);
    disturb(g);
    return true;
}

bool change_armor(struct game *g, struct creature *monster)
{
    if (!uses_items(monster) || (!monster->peaceful && distance(monster->at, monster->mind.quarry) < SAFE_TO_DRESS)) {
        return false;
    }
    struct item *armor = better_armor(g, monster);
    if (!armor) {
        return false;
    }
    monster->mind.busy = object_of(armor)->delay;
    equip(g, monster, armor, wearing_slot(monster, armor));
    return true;
}
