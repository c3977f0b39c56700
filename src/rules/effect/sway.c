/* Effects on the temper of the monsters around the target. */
#include "rules/ai/pet.h"
#include "rules/combat/armor.h"
#include "rules/combat/attack.h"
#include "rules/effect/handlers.h"
#include "sense/narrate.h"
#include "sense/sight.h"

static bool holds_out(struct game *g, const struct effect *effect, const struct creature *monster)
{
    return effect->origin->power && saves_against(g, monster, effect->origin->power);
}

/* One that will be nobody's pet may still be calmed. True if the hero sees a change. */
static bool charm(struct game *g, const struct effect *effect, struct creature *monster)
{
    if (monster->tameness || holds_out(g, effect, monster)) {
        return false;
    }
    if (tame(g, monster)) {
        return narrate(g, "{Who} {seems} quite taken with you.", .who = monster);
    }
    bool calmed = !monster->peaceful && !creature_is(monster, TRAIT_HOSTILE);
    monster->peaceful |= calmed;
    return calmed && narrate(g, "{Who} {calms} down.", .who = monster);
}

static bool affront(struct game *g, struct creature *monster)
{
    if (!monster->peaceful || monster->tameness) {
        return false;
    }
    provoke(g, g->you, monster);
    return hero_perceives(g, monster);
}

enum outcome effect_tame(struct game *g, const struct effect *effect, struct creature *target)
{
    if (!is_hero(g, target)) {
        return OUTCOME_NOTHING;
    }
    bool noticed = false;
    EACH (creature, monster, creatures_now(g)) {
        bool near = target->bond == BOND_SWALLOWED ? same_pos(monster->at, target->at)
                                                   : distance(monster->at, target->at) <= effect->recipe->amount;
        if (near && monster != target && creature_present(monster)) {
            noticed |= effect->blessing < 0 ? affront(g, monster) : charm(g, effect, monster);
        }
    }
    return noticed ? OUTCOME_NOTICED : strange_feeling(g, target, "Nothing interesting seems to happen.");
}
