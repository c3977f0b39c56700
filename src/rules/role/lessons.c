/* The lessons of travel, of medicine and of good company. */
#include "rules/role/lessons.h"

#include "rules/body/experience.h"
#include "sense/narrate.h"
#include "sense/sight.h"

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

void learn_from_growth(struct game *g, const struct creature *monster)
{
    if (!monster->tameness || !creature_has(g, g->you, PROP_MINSTRELSY) || g->hero.inspired_on == g->tick + 1) {
        return;
    }
    sight_refresh(g);
    if (hero_sees_creature(g, monster)) {
        g->hero.inspired_on = g->tick + 1;
        gain_experience(g, g->you->level);
    }
}
