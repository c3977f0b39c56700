/* What sets a kick apart from other blows: it can be seen coming, and it can send its target reeling. */
#include "rules/body/load.h"
#include "rules/body/skills.h"
#include "rules/combat/attack.h"
#include "rules/combat/blow.h"
#include "rules/terrain/arrive.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"

enum { EVASION_ODDS = 4, BLOCK_ODDS = 3, MARTIAL_BLOCK_ODDS = 5, REELING_ODDS = 3 };

bool kicks_martially(const struct game *g, const struct creature *kicker)
{
    return fighting_skill(kicker, NULL) == SKILL_MARTIAL_ARTS || creature_has(g, kicker, PROP_STRONG_KICK);
}

bool load_spoils_kick(struct game *g)
{
    enum { TENTHS = 10, ENOUGH_TO_SPARE = 3 };
    int capacity = capacity_of(g, g->you);
    int spare = max(0, capacity - carried_weight(g, g->you)) * TENTHS / max(1, capacity);
    bool clumsy = spare < ENOUGH_TO_SPARE && one_in(g, 2 + spare) && !(kicks_martially(g, g->you) && one_in(g, 2));
    return (clumsy || load_with(g, g->you, 0) >= LOAD_STRESSED) &&
           narrate(g, "Your load throws you off balance, and your clumsy kick does no damage.");
}

static bool is_light_on_its_feet(const struct game *g, const struct creature *creature)
{
    return form_of(creature)->size < SIZE_LARGE && !creature->trapped && !guest_of(g, creature, BOND_SWALLOWED) &&
           !creature_has(g, creature, PROP_HELPLESSNESS);
}

static bool is_nimble(const struct game *g, const struct creature *creature)
{
    return is_light_on_its_feet(g, creature) && form_of(creature)->speed >= ACTION_COST &&
           !creature_is(creature, TRAIT_THICK_HIDE) && can_see(g, creature) &&
           !creature_has(g, creature, PROP_STUNNING) && !creature_has(g, creature, PROP_CONFUSION);
}

bool evades_kick(struct game *g, const struct blow *blow)
{
    struct creature *target = blow->target;
    if (!is_nimble(g, target) || !one_in(g, EVASION_ODDS)) {
        return false;
    }
    if (!creature_is(target, TRAIT_HANDLESS) &&
        one_in(g, kicks_martially(g, blow->attacker) ? MARTIAL_BLOCK_ODDS : BLOCK_ODDS)) {
        narrate(g, "{Who} {blocks} {whom's} kick.", .who = target, .whom = blow->attacker);
        return true;
    }
    struct pos aside = free_square_near(g, target, blow->attacker->at);
    if (!on_map(aside) || distance(aside, blow->attacker->at) > 1) {
        return false;
    }
    narrate(g, "{Who} {dodges} {whom's} kick.", .who = target, .whom = blow->attacker);
    creature_move(g, target, aside);
    arrive(g, target);
    return true;
}

void send_reeling(struct game *g, const struct blow *blow)
{
    struct creature *target = blow->target;
    if (creature_present(target) && creature_present(blow->attacker) && kicks_martially(g, blow->attacker) &&
        is_light_on_its_feet(g, target) && one_in(g, REELING_ODDS)) {
        narrate(g, "{Who} {reels} from the blow.", .who = target);
        drive_back(g, blow->attacker, target);
    }
}
