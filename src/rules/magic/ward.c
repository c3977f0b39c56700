/* The spell of protection. */
#include "rules/magic/ward.h"

#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/combat/armor.h"
#include "sense/narrate.h"

enum { TURNS_PER_POINT = 10, EXPERT_TURNS_PER_POINT = 20 };

static void restart(struct game *g, struct creature *creature)
{
    bool expert = skill_grade(g, creature, SKILL_CLERICAL) >= GRADE_EXPERT;
    status_set(g, creature, STATUS_WARDED, expert ? EXPERT_TURNS_PER_POINT : TURNS_PER_POINT);
}

bool raise_ward(struct game *g, struct creature *creature)
{
    int gain = 0;
    for (int level = creature->level; level > 0; level /= 2) {
        gain++;
    }
    int own_armor = 10 - armor_class(g, creature) - creature->ward;
    gain -= creature->ward / (4 - clamp(own_armor / 10, 0, 3));
    if (gain <= 0) {
        return narrate(g, "", .who = creature, .self = "Your skin feels warm for a moment.");
    }
    bool fresh = creature->ward == 0;
    creature->ward += gain;
    if (fresh) {
        restart(g, creature);
        return narrate(g,
                       "{seen}The air around {who} begins to shimmer with a golden haze.{else}The air around {who} "
                       "begins to thicken.",
                       .who = creature);
    }
    return narrate(g, "The golden haze around {who} becomes more dense.", .who = creature);
}

void fade_ward(struct game *g, struct creature *creature)
{
    if (has_status(creature, STATUS_WARDED)) {
        return;
    }
    if (--creature->ward > 0) {
        restart(g, creature);
    }
    narrate(g, "The golden haze around {who} {text}.", .who = creature,
            .text = creature->ward ? "becomes less dense" : "disappears");
}
