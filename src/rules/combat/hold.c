/* Grabs, hugs, and armor that sheds them. */
#include "rules/combat/hold.h"

#include "rules/body/stoning.h"
#include "rules/combat/blow.h"
#include "rules/item/erode.h"
#include "rules/item/gear.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

enum { CURSED_FAILURE_ODDS = 3, GRAB_ODDS = 2 };

bool slips_off(struct game *g, const struct creature *attacker, const struct creature *wearer, struct item *armor)
{
    if (!armor || !(armor->greased || item_is(armor, QUALITY_SLICK)) ||
        (item_blessing(g, armor) < 0 && one_in(g, CURSED_FAILURE_ODDS))) {
        return false;
    }
    bool noticed = narrate(g, "{Who} {slips} off {item}!", .who = attacker, .whom = wearer, .item = armor);
    if (!armor->greased && noticed) {
        discover(g, armor);
    } else if (armor->greased) {
        wear_grease(g, armor);
    }
    return true;
}

bool grab(struct game *g, struct creature *holder, struct creature *target)
{
    struct item *outermost = worn_over(target, SLOT_SHIRT);
    if (holder_of(g, target) || holder_of(g, holder) == target ||
        slips_off(g, holder, target, outermost ? outermost : equipped(target, SLOT_SHIRT))) {
        return false;
    }
    target->held_by = holder->self;
    return true;
}

bool hug(struct game *g, const struct blow *blow, bool has_opening)
{
    struct creature *attacker = blow->attacker;
    struct creature *target = blow->target;
    bool holds = holder_of(g, target) == attacker;
    if (!holds && !has_opening) {
        return false;
    }
    /* A quiet attack takes its own hold, in its own words. */
    if (damage_defs[blow->attack->damage].quiet) {
        land(g, blow, 0);
        return true;
    }
    if (!holds && !(one_in(g, GRAB_ODDS) && grab(g, attacker, target))) {
        return false;
    }
    narrate(g, holds ? "{Whom} {is} being crushed." : "{Who} {grabs} {whom}!", .who = attacker, .whom = target);
    land(g, blow, roll_damage(g, blow));
    touch_creature(g, attacker, target, attack_kind_defs[blow->attack->kind].guard);
    return true;
}
