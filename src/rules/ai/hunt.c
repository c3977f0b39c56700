/* Finding the hero, closing in and striking. */
#include "rules/ai/behaviors.h"
#include "rules/ai/homing.h"
#include "rules/ai/step.h"
#include "rules/body/status.h"
#include "rules/combat/armor.h"
#include "rules/combat/attack.h"
#include "rules/combat/engulf.h"
#include "rules/item/handle.h"
#include "rules/item/use.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/position.h"

enum { UNSEEN_ODDS = 3, UNSEEN_ERROR = 1, DISPLACED_ODDS = 4, DISPLACED_ERROR = 2, GUESSES = 8 };
enum { DISTRACTION_ODDS = 4, CONFLICT_RANGE = 8, DISCIPLINE_ODDS = 2, DISSENT_ODDS = 50, EARSHOT = 12 };

bool can_strike(const struct creature *monster, struct pos at)
{
    return distance(monster->at, at) <= 1 &&
           (!creature_is(monster, TRAIT_ORTHOGONAL) || distance_squared(monster->at, at) <= 1);
}

static bool cannot_see_hero(const struct game *g, const struct creature *monster)
{
    return creature_has(g, monster, PROP_BLINDNESS) ||
           (creature_has(g, g->you, PROP_INVISIBILITY) && !creature_has(g, monster, PROP_SEE_INVISIBLE));
}

static struct pos wrong_guess(struct game *g, const struct creature *monster, int error)
{
    for (int tries = 0; tries < GUESSES; tries++) {
        int x = g->you->at.x + random_between(g, -error, error);
        struct pos at = pos_at(x, g->you->at.y + random_between(g, -error, error));
        if (!square_is(g, at, FOOTING_SOLID) && !same_pos(at, monster->at) && !same_pos(at, g->you->at)) {
            return at;
        }
    }
    return g->you->at;
}

bool is_misled(const struct game *g, const struct creature *monster)
{
    return cannot_see_hero(g, monster) || creature_has(g, g->you, PROP_DISPLACEMENT);
}

/* It takes eyes to be sure of the very square. */
bool misplace_hero(struct game *g, struct creature *monster)
{
    if (!is_misled(g, monster) || monster->tameness || g->you->held_by.id == monster->self.id || g->you->host.id ||
        item_has_power(g, equipped(g->you, SLOT_WEAPON), POWER_CONSPICUOUS)) {
        return false;
    }
    if (cannot_see_hero(g, monster)) {
        monster->mind.quarry = one_in(g, UNSEEN_ODDS) ? g->you->at : wrong_guess(g, monster, UNSEEN_ERROR);
    } else if (!one_in(g, DISPLACED_ODDS)) {
        monster->mind.quarry = wrong_guess(g, monster, DISPLACED_ERROR);
    }
    return false;
}

static bool keeps_discipline(struct game *g)
{
    if (level_is(g, LEVEL_UNITED)) {
        return !one_in(g, DISSENT_ODDS);
    }
    return level_is(g, LEVEL_DISCIPLINED) && one_in(g, DISCIPLINE_ODDS);
}

bool run_riot(struct game *g, struct creature *monster)
{
    if (!creature_has(g, g->you, PROP_CONFLICT) || distance(monster->at, g->you->at) > CONFLICT_RANGE ||
        !can_attack(monster) || !clear_line(g, monster->at, g->you->at) || turns_on_ward(g, monster) ||
        saves_against(g, monster, RING_POWER) || keeps_discipline(g)) {
        return false;
    }
    enum direction first = random_compass_point(g);
    for (int turn = 0; turn < COMPASS_POINTS; turn++) {
        struct pos at = step_toward(monster->at, direction_turned(first, turn));
        struct creature *neighbor = creature_at(g, at);
        if (neighbor && neighbor != monster && can_strike(monster, at)) {
            attack(g, monster, neighbor);
            return true;
        }
    }
    return false;
}

static bool is_distracted(struct game *g, struct creature *monster)
{
    bool reeling = creature_has(g, monster, PROP_CONFUSION) || creature_has(g, monster, PROP_STUNNING);
    return (reeling || creature_is(monster, TRAIT_WANDER)) && one_in(g, DISTRACTION_ODDS) && step_at_random(g, monster);
}

bool strike_hero(struct game *g, struct creature *monster)
{
    if (!can_strike(monster, monster->mind.quarry) || !can_attack(monster) || engulfer_of(g, g->you)) {
        return false;
    }
    if (is_distracted(g, monster)) {
        return true;
    }
    if (same_pos(monster->mind.quarry, g->you->at)) {
        attack(g, monster, g->you);
    } else if (cannot_see_hero(g, monster)) {
        narrate(g, "{Who} {attacks} a spot beside you.", .who = monster);
    } else {
        narrate(g, "{Who} {strikes} at your displaced image and {misses} you!", .who = monster);
    }
    return true;
}

struct pos scent_near(const struct game *g, const struct creature *monster)
{
    struct pos at = monster->at;
    const struct pos *end = g->hero.footprints + (on_map(g->hero.footprints[0]) ? FOOTPRINTS : 0);
    for (const struct pos *print = g->hero.footprints; print < end; print++) {
        if ((unsigned)(print->x - at.x + 1) <= 2 && abs(print->y - at.y) <= 1) {
            return same_pos(*print, at) ? NOWHERE : *print;
        }
    }
    return NOWHERE;
}

static bool makes_its_own_way(const struct game *g, const struct creature *monster)
{
    return creature_has(g, monster, PROP_PHASING) ||
           (creature_is(monster, TRAIT_TUNNEL) && !creature_is(monster, TRAIT_NEEDS_PICK));
}

/* From how far off a monster can tell the way to the hero. */
static int earshot(const struct game *g)
{
    if (level_is(g, LEVEL_RELENTLESS)) {
        return MAP_SQUARES;
    }
    return creature_has(g, g->you, PROP_STEALTH) ? 0 : EARSHOT;
}

/* It goes round obstacles if the hero is within earshot, follows a trail if not, and else has only a bearing. */
static struct pos lead_for(struct game *g, const struct creature *monster)
{
    if (makes_its_own_way(g, monster)) {
        return NOWHERE;
    }
    int range = earshot(g);
    bool near = distance(monster->at, g->you->at) <= range;
    struct pos next = near && !has_clear_run(g, monster) ? way_to_hero(g, monster->at, range) : NOWHERE;
    if (on_map(next) || creature_is(monster, TRAIT_EYELESS)) {
        return next;
    }
    struct pos scent = scent_near(g, monster);
    return on_map(scent) && !clear_line(g, monster->at, g->you->at) ? scent : NOWHERE;
}

static bool has_lost_track(const struct game *g, const struct creature *monster)
{
    enum { RANGE_IN_SIGHT = 12, RANGE_UNSEEN = 6 };
    if (!level_is(g, LEVEL_SHORT_SIGHTED)) {
        return false;
    }
    int range = clear_line(g, monster->at, g->you->at) ? RANGE_IN_SIGHT : RANGE_UNSEEN;
    return distance_squared(monster->at, g->you->at) > range * range;
}

bool hunt(struct game *g, struct creature *monster)
{
    if (has_lost_track(g, monster)) {
        return step_at_random(g, monster);
    }
    struct pos lead = lead_for(g, monster);
    return step_nearer(g, monster, on_map(lead) ? lead : monster->mind.quarry);
}

/* One that has swallowed the hero attends to nothing else, for as long as it has the body and the mind for it. */
bool hold_prey(struct game *g, struct creature *monster)
{
    if (engulfer_of(g, g->you) != monster) {
        return false;
    }
    bool willing = !monster->peaceful || creature_has(g, g->you, PROP_CONFLICT);
    if (willing && attack_by(monster, DELIVERY_ENGULF) && !has_status(monster, STATUS_FLEEING)) {
        attack(g, monster, g->you);
    } else {
        disgorge(g, monster);
    }
    return true;
}

bool wander(struct game *g, struct creature *monster)
{
    return step_at_random(g, monster);
}
