/* The muscle of the Black Market: blocking the stairs, melting the floor, and standing up for a good customer. */
#include "rules/ai/behaviors.h"
#include "rules/ai/feud.h"
#include "rules/ai/step.h"
#include "rules/body/changes.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/society/market.h"
#include "rules/terrain/flood.h"
#include "rules/terrain/trap.h"
#include "sense/field.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/position.h"

enum { MELTING_RADIUS = 2, MELTING_ODDS = 3, WARMING_TICKS = 2, SHORTEST_REST = 8, LONGEST_REST = 16 };

bool guard_exit(struct game *g, struct creature *monster)
{
    if (!is_enforcer(g, monster)) {
        return false;
    }
    struct pos stairs = monster->post.at;
    if (distance(monster->at, stairs) > 1) {
        make_for(g, monster, stairs);
    } else if (owes_market(g)) {
        step_onto(g, monster, stairs);
    } else if (same_pos(monster->at, stairs)) {
        step_at_random(g, monster);
    }
    return true;
}

static bool can_melt(const struct game *g, const struct creature *monster, struct pos at)
{
    return creature_is(monster, TRAIT_SMELTS) && !is_cancelled(g, monster) && !has_status(monster, STATUS_WINDED) &&
           distance(monster->at, at) <= MISSILE_RANGE && clear_line(g, monster->at, at);
}

static bool is_meltable(const struct game *g, struct pos at)
{
    return square_is(g, at, FOOTING_GROUND) && !link_at(g, at) && !has_fixed_trap(g, at);
}

static void melt(struct game *g, struct creature *monster, const struct area *squares)
{
    status_set(g, monster, STATUS_WINDED, random_between(g, SHORTEST_REST, LONGEST_REST));
    /* All is lava before anybody falls in, so that whoever is saved from it is not set down on what melts next. */
    struct area molten = {0};
    EACH_SQUARE_IN (at, squares) {
        if (is_meltable(g, at)) {
            area_add(&molten, at);
            set_terrain(g, at, TERRAIN_LAVA);
        }
    }
    EACH_SQUARE_IN (at, &molten) {
        flood_square(g, at, TERRAIN_LAVA);
    }
}

/* The floor glows first, for long enough that the hero can get off the ground or out of sight. */
bool melt_floor(struct game *g, struct creature *monster)
{
    struct pos at = g->you->at;
    struct mind *mind = &monster->mind;
    if (!can_melt(g, monster, at) || !is_meltable(g, at)) {
        mind->melts_on = 0;
        return false;
    }
    if (!mind->melts_on && one_in(g, MELTING_ODDS)) {
        mind->melts_on = g->tick + WARMING_TICKS;
        narrate(g, "{Who} {points} at your feet.  The floor is getting very hot!", .who = monster, .regardless = true);
        disturb(g);
        return true;
    }
    if (!mind->melts_on || g->tick < mind->melts_on) {
        return false;
    }
    mind->melts_on = 0;
    narrate(g, "The floor beneath you melts into lava!");
    struct area around = {0};
    add_field_of_view(g, at, MELTING_RADIUS, &around);
    melt(g, monster, &around);
    return true;
}

static struct creature *nearest_attacker(const struct game *g, const struct creature *defender)
{
    struct creature *nearest = NULL;
    EACH (creature, foe, &g->level->creatures) {
        bool attacker = !is_hero(g, foe) && creature_present(foe) && !foe->peaceful && !foe->host.id &&
                        (foe->drew_blood || within_reach(foe, g->you));
        if (attacker && (!nearest || distance(foe->at, defender->at) < distance(nearest->at, defender->at))) {
            nearest = foe;
        }
    }
    return nearest;
}

/* He melts only the square under the foe, and not that if the hero is inside it or in its grip. */
bool defend_customer(struct game *g, struct creature *monster)
{
    bool obliged = is_proprietor(monster) && monster->account.patronized && !monster->account.gouging;
    struct creature *foe = obliged && amulet_is_taken(g) ? nearest_attacker(g, monster) : NULL;
    if (!foe) {
        return false;
    }
    bool entangled = same_pos(foe->at, g->you->at) || holder_of(g, g->you) == foe;
    if (can_melt(g, monster, foe->at) && is_meltable(g, foe->at) && !is_aloft(g, foe) && !entangled) {
        narrate(g, "{Who} {points} at {whom}.  \"Not my customers!\"", .who = monster, .whom = foe);
        struct area under = area_at(foe->at);
        melt(g, monster, &under);
    } else if (within_reach(monster, foe)) {
        attack(g, monster, foe);
    } else {
        make_for(g, monster, foe->at);
    }
    return true;
}
