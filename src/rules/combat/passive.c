/* What comes of attacking a creature: its passive answers, and the peril of touching it. */
#include "rules/body/status.h"
#include "rules/body/stoning.h"
#include "rules/combat/attack.h"
#include "rules/combat/blow.h"
#include "rules/effect/effect.h"
#include "rules/spawn/divide.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

enum { FULLEST_HP_PER_LEVEL = 8 };

/* The weapon, or else the glove or boot, that met the target. */
static struct item *implement_of(const struct blow *blow)
{
    enum slot guard = attack_kind_defs[blow->attack->kind].guard;
    return blow->weapon || !guard ? blow->weapon : equipped(blow->attacker, guard);
}

static void tarnish(struct game *g, const struct blow *blow, const struct damage_def *damage)
{
    struct item *implement = implement_of(blow);
    if (implement && item_present(implement) && (!is_cancelled(g, blow->target) || damage->splashes)) {
        apply_recipe_to_item(g, damage->tarnishes, damage->tarnish_count, &(struct origin){.user = blow->target},
                             implement);
    }
}

static void thrive(struct game *g, struct creature *creature, int amount)
{
    creature->hp.now += amount / 2;
    creature->hp.most = max(creature->hp.most, creature->hp.now);
    if (creature->hp.most > FULLEST_HP_PER_LEVEL * (creature->level + 1) && divide(g, creature)) {
        narrate(g, "{Who} {multiplies} from the heat!", .who = creature);
    }
}

static bool is_set_off(struct game *g, const struct creature *defender, const struct attack *passive, bool was_hit)
{
    if (!passive->dice.sides) {
        return false;
    }
    if (bodily_race(defender)->species) {
        return was_hit && creature_present(defender);
    }
    if (damage_defs[passive->damage].splashes) {
        return was_hit && chance(g, 1, 2);
    }
    return creature_present(defender) && !is_cancelled(g, defender) && chance(g, 2, 3);
}

static void answer_with(struct game *g, struct creature *defender, const struct attack *passive,
                        struct creature *attacker)
{
    int amount = roll(g, attack_dice(defender, passive));
    narrate(g, damage_defs[passive->damage].retort, .who = defender, .whom = attacker);
    bool hurt = land(g, &(struct blow){.attacker = defender, .target = attacker, .attack = passive}, amount);
    if (hurt && creature_is(defender, TRAIT_HEAT_EATER) && creature_present(defender) && !game_is_over(g)) {
        thrive(g, defender, amount);
    }
}

void answer_passively(struct game *g, const struct blow *blow, bool was_hit)
{
    struct creature *defender = blow->target;
    struct creature *attacker = blow->attacker;
    if (was_hit && !blow->weapon) {
        touch_creature(g, attacker, defender, attack_kind_defs[blow->attack->kind].guard);
    }
    struct attacks attacks = attacks_of(defender);
    for (int i = 0; i < attacks.count && creature_present(attacker); i++) {
        const struct attack *passive = &attacks.list[i];
        if (delivery_of(passive) != DELIVERY_PASSIVE) {
            continue;
        }
        if (was_hit) {
            tarnish(g, blow, &damage_defs[passive->damage]);
        }
        if (within_reach(attacker, defender) && is_set_off(g, defender, passive, was_hit)) {
            answer_with(g, defender, passive, attacker);
        }
    }
}

static bool may_freeze(const struct game *g, const struct damage_def *damage, const struct creature *attacker)
{
    for (const struct recipe *step = damage->effects; step < damage->effects + damage->effect_count; step++) {
        bool unmet = step->kind == EFFECT_TRANSFIX &&
                     (creature_has(g, attacker, PROP_BLINDNESS) || creature_has(g, attacker, PROP_GAZE_RESISTANCE));
        if (step->status == STATUS_PARALYZED && !resists_status(g, attacker, step->status) && !unmet) {
            return true;
        }
    }
    return false;
}

bool reprisal_may_kill(const struct game *g, const struct creature *attacker, const struct creature *target, int blows)
{
    struct attacks attacks = attacks_of(target);
    int worst = 0;
    for (const struct attack *answer = attacks.list; answer < attacks.list + attacks.count; answer++) {
        const struct damage_def *damage = &damage_defs[answer->damage];
        enum property resistance = element_defs[damage->element].resisted_by;
        int times = delivery_of(answer) == DELIVERY_PASSIVE ? blows : delivery_of(answer) == DELIVERY_DEATH;
        if (times > 0 && may_freeze(g, damage, attacker)) {
            return true;
        }
        if (!damage->harmless && !(resistance && creature_has(g, attacker, resistance))) {
            worst += times * dice_most(attack_dice(target, answer));
        }
    }
    return worst >= attacker->hp.now;
}
