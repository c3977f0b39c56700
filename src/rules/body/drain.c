/* Draining an attribute. */
#include "rules/body/drain.h"

#include "rules/body/attributes.h"
#include "sense/narrate.h"

enum { HP_PER_STRENGTH = 6 };

bool drain_attribute(struct game *g, struct creature *creature, enum attribute attribute, int points,
                     struct cause cause)
{
    if (!is_hero(g, creature) || creature_has(g, creature, PROP_SUSTAIN_ABILITY)) {
        return false;
    }
    int wasting = HP_PER_STRENGTH * (points - (g->hero.attributes[attribute] - LOWEST_ATTRIBUTE));
    bool changed = change_attribute(g, creature, attribute, -points);
    if (attribute != ATTRIBUTE_STRENGTH || wasting <= 0) {
        return changed;
    }
    narrate(g, "You feel your very flesh wasting away!");
    enum species form = creature->form;
    if (!harm(g, creature, wasting, cause) && creature->form == form) {
        creature->hp.most = max(1, creature->hp.most - wasting);
        creature->hp.now = min(creature->hp.now, creature->hp.most);
    }
    return true;
}
