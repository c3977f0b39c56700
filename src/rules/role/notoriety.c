/* A known face, and a known shirt. */
#include "rules/role/notoriety.h"

#include "rules/item/gear.h"

bool is_wanted(const struct game *g)
{

    return creature_has(g, g->you, PROP_NOTORIETY) && in_own_form(g->you) &&
           !equipped_with(g->you, SLOT_FACE, QUALITY_MASKING);
}

bool looks_felonious(const struct game *g)
{
    return equipped_with(g->you, SLOT_SHIRT, QUALITY_FELONIOUS) && !worn_over(g->you, SLOT_SHIRT);
}
