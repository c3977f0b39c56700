/* Gazes. */
#include "rules/combat/gaze.h"

#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/combat/blow.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"

enum { SHORTEST_REST = 3, LONGEST_REST = 8 };

bool eyes_meet(struct game *g, const struct creature *gazer, const struct creature *target)
{
    if (is_hero(g, target) && !surely_unperceived(g, gazer)) {
        sight_refresh(g);
    }
    return !creature_has(g, gazer, PROP_BLINDNESS) && creature_sees(g, target, gazer);
}

bool gaze_with(struct game *g, const struct blow *blow)
{
    const struct damage_def *damage = &damage_defs[blow->attack->damage];
    struct creature *gazer = blow->attacker;
    struct creature *target = blow->target;
    bool too_far = damage->range && distance(gazer->at, target->at) > damage->range;
    if (too_far || has_status(gazer, STATUS_GAZED_OUT) || creature_has(g, target, PROP_GAZE_RESISTANCE) ||
        !eyes_meet(g, gazer, target)) {
        return false;
    }
    if (!is_hero(g, gazer)) {
        status_set(g, gazer, STATUS_GAZED_OUT, random_between(g, SHORTEST_REST, LONGEST_REST));
    }
    if (is_cancelled(g, gazer)) {
        narrate(g, "{Who} {stares} at {whom}, to no effect.", .who = gazer, .whom = target);
        return false;
    }
    if (!damage->quiet) {
        narrate(g, *damage->glare ? damage->glare : "{Who} {gazes} at {whom}!", .who = gazer, .whom = target);
    }
    land(g, blow, roll(g, attack_dice(gazer, blow->attack)));
    provoke(g, gazer, target);
    return true;
}

bool gaze_at(struct game *g, struct creature *gazer, struct creature *target)
{
    const struct species_def *form = form_of(gazer);
    bool met = false;
    for (int i = 0; i < form->attack_count && creature_present(gazer) && creature_present(target); i++) {
        if (delivery_of(&form->attacks[i]) == DELIVERY_GAZE) {
            met |= gaze_with(g, &(struct blow){.attacker = gazer, .target = target, .attack = &form->attacks[i]});
        }
    }
    return met;
}
