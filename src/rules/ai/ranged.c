/* Attacks from a distance that need no item. */
#include "rules/ai/behaviors.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/combat/breath.h"
#include "rules/combat/hex.h"
#include "rules/combat/psychic.h"
#include "rules/magic/bolt.h"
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

/* The way in which its breath would soonest come to the hero, straight or off the walls; or none. */
static enum direction bank_shot(const struct game *g, const struct creature *monster)
{
    enum direction best = DIRECTION_NONE;
    int range = distance(monster->at, monster->mind.quarry) > 1 ? form_of(monster)->carry : 0;
    EACH_COMPASS_POINT (way) {
        int course = ray_course_to(g, monster->at, way, range, monster->mind.quarry);
        best = course ? way : best;
        range = course ? course : range;
    }
    return best;
}

static enum direction aim_breath(struct game *g, const struct creature *monster)
{
    if (form_of(monster)->carry) {
        return bank_shot(g, monster);
    }
    return has_long_shot(g, monster) ? direction_between(monster->at, monster->mind.quarry) : DIRECTION_NONE;
}

bool breathe_on_hero(struct game *g, struct creature *monster)
{
    bool able = attack_by(monster, DELIVERY_BREATH) && !has_status(monster, STATUS_WINDED);
    enum direction aim = able ? aim_breath(g, monster) : DIRECTION_NONE;
    if (!aim || one_in(g, HOLDING_ODDS)) {
        return false;
    }
    if (one_in(g, TIRING_ODDS)) {
        status_extend(g, monster, STATUS_WINDED, random_between(g, SHORTEST_REST, LONGEST_REST));
    }
    bool was_awake = !has_status(g->you, STATUS_ASLEEP);
    breathe(g, monster, aim);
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
