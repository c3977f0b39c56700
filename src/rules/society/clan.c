/* Taking up a kinsman's quarrel. */
#include "rules/society/clan.h"

#include "sense/narrate.h"
#include "sense/sight.h"

static bool is_witness(const struct game *g, const struct creature *other)
{
    return creature_present(other) && !is_hero(g, other) && other->peaceful && !other->tameness &&
           !creature_has(g, other, PROP_HELPLESSNESS) && creature_sees(g, other, g->you);
}

void rally_clan(struct game *g, const struct creature *victim)
{
    if (!creature_is(victim, TRAIT_CLANNISH)) {
        return;
    }
    EACH (creature, other, &g->level->creatures) {
        if (other != victim && form_of(other)->symbol.symbol == form_of(victim)->symbol.symbol &&
            is_witness(g, other)) {
            other->peaceful = false;
            narrate(g, "{Who} {takes} it personally!", .who = other);
        }
    }
}
