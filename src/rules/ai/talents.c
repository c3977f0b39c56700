/* Behaviors that only a few kinds of monster have. */
#include "rules/ai/talents.h"

#include "rules/ai/behaviors.h"
#include "rules/ai/step.h"
#include "rules/body/shifting.h"
#include "rules/body/status.h"
#include "rules/magic/teleport.h"
#include "rules/spawn/divide.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/species.h"
#include "rules/terrain/arrive.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"

enum { SUMMONING_ODDS = 10, PREDATOR_ODDS = 13, BLINK_ODDS = 5, MOST_HELPERS = 4, WIND_RANGE = 6 };

void raise_alarm(struct game *g, struct creature *shrieker)
{
    narrate(g, "{heard}{Who} {shrieks}.", .who = shrieker, .regardless = true);
    make_noise(g, shrieker->at, MAP_WIDTH);
    if (one_in(g, SUMMONING_ODDS)) {
        makemon(g, (struct spawn){.species = one_in(g, PREDATOR_ODDS) ? form_of(shrieker)->attracts : SPECIES_NONE});
    }
}

bool shriek(struct game *g, struct creature *monster)
{
    if (distance(monster->at, g->you->at) > 1) {
        return false;
    }
    raise_alarm(g, monster);
    return true;
}

/* The call comes on top of its attack. */
bool summon_pack(struct game *g, struct creature *were)
{
    if (!is_cancelled(g, were) && can_strike(were, g->you->at) && one_in(g, SUMMONING_ODDS)) {
        narrate(g, "{Who} {summons} help!", .who = were, .regardless = true);
        narrate(g, call_pack(g, were) > 0 ? "You feel hemmed in." : "But none comes.");
    }
    return false;
}

/* Likewise. */
bool summon_helper(struct game *g, struct creature *monster)
{
    enum species kind = form_of(monster)->sheds;
    if (!kind || is_cancelled(g, monster) || is_extinct(g, kind) || !one_in(g, SUMMONING_ODDS) ||
        count_present(g, kind) >= MOST_HELPERS) {
        return false;
    }
    const struct creature *helper = makemon(g, (struct spawn){.species = kind, .at = monster->at, .hostile = true});
    if (helper) {
        narrate(g, "{A who} {peels} away from {whom}.", .who = helper, .whom = monster);
    }
    return false;
}

static bool restores_wind(enum trap trap)
{
    for (int i = 0; i < trap_defs[trap].effect_count; i++) {
        if (trap_defs[trap].effects[i].kind == EFFECT_SECOND_WIND) {
            return true;
        }
    }
    return false;
}

/* One whom no rest will give its breath back makes for a trap that may. */
bool seek_wind(struct game *g, struct creature *monster)
{
    if (!has_status(monster, STATUS_WINDED) || time_passes_for(g, monster)) {
        return false;
    }
    struct pos goal = NOWHERE;
    int nearest = WIND_RANGE + 1;
    EACH_SQUARE (at) {
        int span = distance(at, monster->at);
        if (span < nearest && restores_wind(cell_at(g, at)->trap) && !creature_at(g, at)) {
            nearest = span;
            goal = at;
        }
    }
    return on_map(goal) && (step_onto(g, monster, goal) || make_for(g, monster, goal));
}

bool blink(struct game *g, struct creature *monster)
{
    if (is_cancelled(g, monster) || can_strike(monster, g->you->at) || !one_in(g, BLINK_ODDS)) {
        return false;
    }
    bool bold = !monster->peaceful && monster->hp.now * 2 >= monster->hp.most;
    if (!bold || one_in(g, 2)) {
        return teleport(g, monster);
    }
    struct pos at = free_square_near(g, monster, g->you->at);
    if (on_map(at)) {
        creature_move(g, monster, at);
        narrate(g, "{A who} suddenly {appears}!", .who = monster);
        arrive(g, monster);
    }
    return true;
}

bool breed(struct game *g, struct creature *monster)
{
    enum { BREEDING_THIRDS = 2 };
    return is_in_nursery(g, monster) && chance(g, BREEDING_THIRDS, 3) && multiply_in_water(g, monster);
}
