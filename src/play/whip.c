/* Cracking a bullwhip: at a weapon, at the floor, or at a way out of a pit. A nunchaku does only the first. */
#include "play/step.h"
#include "play/things.h"
#include "rules/body/attributes.h"
#include "rules/body/bearings.h"
#include "rules/body/harm.h"
#include "rules/body/skills.h"
#include "rules/body/vitality.h"
#include "rules/combat/attack.h"
#include "rules/faith/luck.h"
#include "rules/item/gear.h"
#include "rules/item/handle.h"
#include "rules/role/monk.h"
#include "rules/terrain/arrive.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"

enum { DEFT_ABOVE = 14, CLUMSY_BELOW = 6, MOST_KNACK = 3, SNAG_ODDS = 6 };

/* Where a weapon that is yanked away ends up, each taking one more point of knack. */
enum catch { AT_ITS_FEET, AT_YOUR_FEET, IN_YOUR_PACK };

static int knack(const struct game *g)
{
    int dexterity = attribute_of(g, g->you, ATTRIBUTE_DEXTERITY);
    int points = role_defs[g->you->role].cracks_whips + max(0, dexterity - DEFT_ABOVE) - (dexterity < CLUMSY_BELOW);
    return clamp(points - creature_has(g, g->you, PROP_FUMBLING), 0, MOST_KNACK);
}

static void lash_downward(struct game *g, const struct item *whip)
{
    struct item *item = top_item_at(g, g->you->at);
    bool raised = creature_has(g, g->you, PROP_LEVITATION) || steed_of(g, g->you);
    if (!item || !raised || !knack(g)) {
        narrate(g, "You hit your {foot} with {item}.", .who = g->you, .item = whip);
        harm(g, g->you, roll_die(g, 2), (struct cause){.what = item_as_killer(g, whip)});
        return;
    }
    narrate(g, "You wrap your whip around {an item}.", .who = g->you, .item = item);
    if (luck_roll(g, SNAG_ODDS) == 0) {
        take_item(g, item, item->count);
    } else {
        narrate(g, "The whip slips free.");
    }
}

/* False if there is nothing there to pull on. */
static bool haul_out(struct game *g, struct pos at)
{
    if (!boulder_at(g, at) && !square_is(g, at, FOOTING_FEATURE)) {
        return false;
    }
    narrate(g, "You wrap your whip around the {text}.",
            .text = boulder_at(g, at) ? object_of(boulder_at(g, at))->name : terrain_defs[terrain_at(g, at)].called);
    struct pos brink = free_square_near(g, g->you, at);
    if (!on_map(brink) || random_below(g, knack(g) + 1) == 0) {
        narrate(g, "The whip slips free.");
        return true;
    }
    narrate(g, "You yank yourself out of the pit!");
    creature_move(g, g->you, brink);
    g->landed = true;
    arrive(g, g->you);
    return true;
}

static void disarm(struct game *g, struct creature *target, struct item *weapon, const char *snare, int points)
{
    narrate(g, "You wrap your {text} around {item}.", .who = g->you, .item = weapon, .text = snare);
    if (is_stuck(g, weapon)) {
        weapon->blessing_known = true;
        narrate(g, "{It} {is} welded to {who's} {hand}!", .who = target, .item = weapon);
    }
    if (is_stuck(g, weapon) || !points) {
        narrate(g, "The {text} slips free.", .text = snare);
        return;
    }
    enum catch catch = (enum catch)max(0, random_below(g, points + 1) - 1);
    narrate(g, catch == AT_ITS_FEET ? "You yank {the item} from {whom's} grasp!" : "You yank {the item} over to you!",
            .who = g->you, .whom = target, .item = weapon);
    let_fall(g, catch == AT_ITS_FEET ? target : g->you, weapon);
    if (catch == IN_YOUR_PACK && weapon->place == ITEM_ON_FLOOR) {
        take_item(g, weapon, weapon->count);
    }
}

static void lash_at(struct game *g, struct creature *target, struct pos at)
{
    struct item *weapon = equipped(target, SLOT_WEAPON);
    if (weapon && hero_sees_creature(g, target)) {
        disarm(g, target, weapon, "whip", knack(g));
        provoke(g, g->you, target);
    } else if (!knack(g)) {
        narrate(g, "{heard}You flick your whip toward {whom}.  Snap!{else}You flick your whip toward {whom}.",
                .who = g->you, .whom = target);
    } else if (means_to_attack(g, target)) {
        strike_at(g, at);
    }
}

/* Taking it in hand is an action of its own. */
bool use_whip(struct game *g, struct item *tool)
{
    if (tool->slot != SLOT_WEAPON) {
        return hero_wields(g, tool);
    }
    enum direction direction = muddled(g, g->you, ask_direction(g, NULL));
    if (!direction) {
        return false;
    }
    struct pos at = step_toward(g->you->at, direction);
    if (engulfer_of(g, g->you)) {
        narrate(g, "There is not enough room to flick your whip.");
    } else if (direction == DIRECTION_UP) {
        narrate(g, has_ceiling(g) ? "You flick a bug off the ceiling." : "You flick a bug out of the sky.");
    } else if (!is_compass_point(direction)) {
        lash_downward(g, tool);
    } else if (creature_at(g, at)) {
        lash_at(g, creature_at(g, at), at);
    } else if (!is_in_pit(g, g->you) || !haul_out(g, at)) {
        narrate(g, "{heard}Snap!{else}You flick your whip.");
    }
    return true;
}

bool use_chain_sticks(struct game *g, struct item *tool)
{
    if (tool->slot != SLOT_WEAPON) {
        return hero_wields(g, tool);
    }
    enum direction direction = muddled(g, g->you, ask_direction(g, "Disarm in what direction?"));
    if (!direction) {
        return false;
    }
    bool quick = has_sleight_with(g, g->you, tool);
    bool outward = is_compass_point(direction) && !engulfer_of(g, g->you);
    struct creature *target = outward ? creature_at(g, step_toward(g->you->at, direction)) : NULL;
    struct item *weapon = target && hero_sees_creature(g, target) ? equipped(target, SLOT_WEAPON) : NULL;
    if (!weapon) {
        narrate(g, "{seen}You see no weapon there to snare.{else}You find no weapon there to snare.");
        return false;
    }
    if (!means_to_attack(g, target)) {
        return false;
    }
    int points = knack(g) + quick + ranks_above_unskilled(g, g->you, object_of(tool)->skill);
    disarm(g, target, weapon, "chain", min(points, MOST_KNACK));
    provoke(g, g->you, target);
    return !(quick && claim_free_action(g));
}
