/* Creatures that explode, on purpose or by dying. */
#include "rules/body/attributes.h"
#include "rules/body/harm.h"
#include "rules/combat/attack.h"
#include "rules/combat/blow.h"
#include "rules/spawn/remains.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

enum { DODGE_DIE = 20 };

/* For an attack that cannot miss. */
static void inflict(struct game *g, struct creature *attacker, const struct attack *attack, struct creature *target,
                    int divisor)
{
    struct blow blow = {.attacker = attacker, .target = target, .attack = attack};
    land(g, &blow, (roll(g, attack_dice(attacker, attack)) + divisor - 1) / divisor);
}

void explode_at(struct game *g, struct creature *attacker, const struct attack *attack, struct creature *target)
{
    if (is_cancelled(g, attacker)) {
        narrate(g, "{Who} {fizzles}.", .who = attacker);
        return;
    }
    provoke(g, attacker, target);
    narrate(g, "{Who} {explodes}!", .who = attacker, .whom = target);
    bool ducks = roll_die(g, DODGE_DIE) < attribute_of(g, target, ATTRIBUTE_DEXTERITY);
    inflict(g, attacker, attack, target, ducks ? 2 : 1);
    if (is_hero(g, attacker)) {
        harm(g, attacker, attacker->hp.now, (struct cause){.what = "exploding"});
        return;
    }
    leave_remains(g, attacker, NULL);
    creature_remove(g, attacker);
}

void death_throes(struct game *g, struct creature *victim)
{
    struct attacks attacks = attacks_of(victim);
    for (int i = 0; i < attacks.count; i++) {
        if (delivery_of(&attacks.list[i]) != DELIVERY_DEATH) {
            continue;
        }
        narrate(g, "Boom!", .at = victim->at, .unseen = "You hear a blast.");
        EACH_COMPASS_POINT (direction) {
            struct creature *bystander = creature_at(g, step_toward(victim->at, direction));
            if (bystander && creature_present(bystander)) {
                narrate(g, "{Who} {is} caught in the explosion!", .who = bystander);
                provoke(g, victim, bystander);
                inflict(g, victim, &attacks.list[i], bystander, 1);
            }
        }
    }
}
