/* The kiai. */
#include "rules/role/kiai.h"

#include "rules/body/attributes.h"
#include "rules/body/status.h"
#include "rules/body/vitality.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { PLAIN_CHARISMA = 13, TURNS_PER_POINT = 8, SHORTEST_REST = 90, LONGEST_REST = 110, EARSHOT = 8 };

bool shout_kiai(struct game *g)
{
    struct creature *you = g->you;
    if (creature_has(g, you, PROP_MUTENESS) || has_status(you, STATUS_HOARSE)) {
        narrate(g, has_status(you, STATUS_HOARSE) ? "You are still too hoarse." : "You cannot make a sound.");
        return false;
    }
    int presence = attribute_of(g, you, ATTRIBUTE_CHARISMA) - PLAIN_CHARISMA;
    g->hero.kiai = rank_at(you->level) + (presence > 0 ? roll_die(g, presence) : 0);
    narrate(g, g->hero.kiai > 0 ? "Kiai!  Your spirit fills your arms." : "Kiai!  It needs work.");
    make_noise(g, you->at, EARSHOT);
    status_set(g, you, STATUS_HOARSE, TURNS_PER_POINT * g->hero.kiai + random_between(g, SHORTEST_REST, LONGEST_REST));
    return !claim_free_action(g);
}

void kiai_turn(struct game *g)
{
    if (g->hero.kiai > 0 && one_in(g, TURNS_PER_POINT) && --g->hero.kiai == 0) {
        narrate(g, "The force of your kiai is spent.");
    }
}
