/* Effects on the temper of the monsters around the target. */
#include "rules/ai/fear.h"
#include "rules/ai/pet.h"
#include "rules/body/status.h"
#include "rules/combat/armor.h"
#include "rules/combat/attack.h"
#include "rules/effect/handlers.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"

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

static bool is_in_view(const struct game *g, const struct creature *user, const struct creature *monster)
{
    return monster != user && !is_hero(g, monster) && creature_present(monster) && clear_line(g, user->at, monster->at);
}

enum outcome effect_scare(struct game *g, const struct effect *effect, struct creature *target)
{
    bool noticed = false;
    EACH (creature, monster, creatures_now(g)) {
        if (is_in_view(g, target, monster) && !holds_out(g, effect, monster)) {
            frighten(g, monster, 0);
            noticed |= hero_perceives(g, monster) && !monster->tameness;
        }
    }
    return noticed_if(noticed);
}

enum outcome effect_embolden(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    EACH (creature, monster, creatures_now(g)) {
        if (is_in_view(g, target, monster)) {
            status_end(g, monster, STATUS_FLEEING);
            status_end(g, monster, STATUS_PARALYZED);
            wake(g, monster);
        }
    }
    return OUTCOME_UNNOTICED;
}

enum outcome effect_charge_hands(struct game *g, const struct effect *effect, struct creature *target)
{
    const char *glow =
        target->bewildering ? "The red glow of {who's} {hands} intensifies." : "{Who's} {hands} begin to glow red.";
    target->bewildering += roll(g, effect->dice);
    if (creature_has(g, g->you, PROP_BLINDNESS)) {
        return strange_feeling(g, target, "Your hands tingle.");
    }
    return noticed_if(narrate(g, glow, .who = target));
}
