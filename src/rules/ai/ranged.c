/* Attacks from a distance that need no item. */
#include "rules/ai/behaviors.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/combat/breath.h"
#include "rules/combat/hex.h"
#include "rules/combat/psychic.h"
#include "sense/sight.h"
#include "world/chance.h"

enum { HOLDING_ODDS = 3, TIRING_ODDS = 3, SHORTEST_REST = 10, LONGEST_REST = 29, SLEEPERS_GRACE = 20, BLAST_ODDS = 20 };

static bool has_long_shot(struct game *g, const struct creature *monster)
{
    return distance(monster->at, monster->mind.quarry) > 1 && has_shot(g, monster);
}

bool conjure(struct game *g, struct creature *monster)
{
    int range = distance(monster->at, monster->mind.quarry);
    if (range <= 1 || range > MISSILE_RANGE || !attack_by(monster, DELIVERY_CAST)) {
        return false;
    }
    if (casts_rays(monster) && has_shot(g, monster) && !one_in(g, HOLDING_ODDS)) {
        cast_ray(g, monster, direction_between(monster->at, monster->mind.quarry));
        return true;
    }
    return clear_line(g, monster->at, g->you->at) && cast_from_afar(g, monster);
}

bool breathe_on_hero(struct game *g, struct creature *monster)
{
    if (!attack_by(monster, DELIVERY_BREATH) || has_status(monster, STATUS_WINDED) || !has_long_shot(g, monster) ||
        one_in(g, HOLDING_ODDS)) {
        return false;
    }
    if (one_in(g, TIRING_ODDS)) {
        status_extend(g, monster, STATUS_WINDED, random_between(g, SHORTEST_REST, LONGEST_REST));
    }
    bool was_awake = !has_status(g->you, STATUS_ASLEEP);
    breathe(g, monster, direction_between(monster->at, monster->mind.quarry));
    if (was_awake && has_status(g->you, STATUS_ASLEEP) && creature_present(monster)) {
        status_extend(g, monster, STATUS_WINDED, roll_die(g, SLEEPERS_GRACE));
    }
    return true;
}

bool spit_at_hero(struct game *g, struct creature *monster)
{
    int range = distance(monster->at, monster->mind.quarry);
    if (!attack_by(monster, DELIVERY_SPIT) || has_status(monster, STATUS_WINDED) || !has_long_shot(g, monster) ||
        !one_in(g, range)) {
        return false;
    }
    spit(g, monster, direction_between(monster->at, monster->mind.quarry));
    return true;
}

/* It takes no time, so it ends the action only if it is the end of somebody. */
bool blast_minds(struct game *g, struct creature *monster)
{
    if (one_in(g, BLAST_ODDS)) {
        mind_blast(g, monster);
    }
    return !creature_present(monster) || !creature_present(g->you);
}
