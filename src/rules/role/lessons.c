/* The lessons of travel and of medicine. */
#include "rules/role/lessons.h"

#include "rules/body/experience.h"
#include "sense/narrate.h"

void see_the_sights(struct game *g)
{
    if (creature_has(g, g->you, PROP_SIGHTSEEING)) {
        narrate(g, "You take in the sights.");
        gain_experience(g, g->you->level * max(1, here(g)->depth));
    }
}

void learn_by_healing(struct game *g, const struct creature *healer, const struct creature *patient, int restored)
{
    if (is_hero(g, healer) && patient->tameness && creature_has(g, healer, PROP_BEDSIDE_MANNER)) {
        gain_experience(g, experience_worth(g, patient) * restored / patient->hp.most);
    }
}
