/* What comes of attacking a creature: its passive answers, and the peril of touching it. */
#include "rules/body/stoning.h"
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
    if (implement && item_present(implement) && (!blow->target->cancelled || damage->splashes)) {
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
    return creature_present(defender) && !defender->cancelled && chance(g, 2, 3);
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
