/* Soft words for rats. */
#include "rules/role/charm.h"

#include "rules/ai/pet.h"
#include "rules/faith/luck.h"
#include "sense/narrate.h"

enum { COAXING_DIE = 10, TAMED_BELOW = 2 };

bool has_way_with(const struct game *g, const struct creature *monster)
{
    enum trait kind = role_defs[g->you->role].charms;
    return kind && creature_is(monster, kind);
}

bool coax(struct game *g, struct creature *monster)
{
    if (monster->peaceful || !has_way_with(g, monster)) {
        return false;
    }
    narrate(g, "You make small, confiding noises at {whom}.", .who = g->you, .whom = monster);
    if (luck_roll(g, COAXING_DIE) < TAMED_BELOW && tame(g, monster)) {
        narrate(g, "{Who} {decides} that you are family.", .who = monster);
    } else if (luck_roll(g, COAXING_DIE) < COAXING_DIE - 1) {
        monster->peaceful = true;
        narrate(g, "{Who} {calms} down.", .who = monster);
    } else {
        narrate(g, "{Who} {has} heard that one before.", .who = monster);
    }
    return true;
}
