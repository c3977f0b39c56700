/* The swing that carries on into whoever stands beside its target. */
#include "rules/combat/blow.h"
#include "rules/combat/living.h"
#include "world/position.h"

void sweep(struct game *g, const struct blow *blow, struct pos aimed_at)
{
    struct creature *attacker = blow->attacker;
    struct item *weapon = blow->weapon;
    if (!weapon || !item_is(weapon, QUALITY_SWEEPING) || distance(attacker->at, aimed_at) != 1) {
        return;
    }
    enum direction aim = direction_between(attacker->at, aimed_at);
    for (int side = -1; side <= 1; side += 2) {
        bool able = creature_present(attacker) && !creature_has(g, attacker, PROP_HELPLESSNESS) &&
                    equipped(attacker, SLOT_WEAPON) == weapon;
        struct creature *other = able ? creature_at(g, step_toward(attacker->at, direction_turned(aim, side))) : NULL;
        if (other && other != blow->target && is_fair_game(g, attacker, other)) {
            strike_with(g, attacker, weapon, other);
        }
    }
}
