/* A known face, and a known shirt. */
#include "rules/role/notoriety.h"

#include "rules/item/gear.h"

bool is_wanted(const struct game *g)
{
    const struct item *cover = equipped(g->you, SLOT_FACE);
    return creature_has(g, g->you, PROP_NOTORIETY) && g->you->form == g->you->species &&
           !(cover && item_is(cover, QUALITY_MASKING));
}

bool looks_felonious(const struct game *g)
{
    const struct item *shirt = equipped(g->you, SLOT_SHIRT);
    return shirt && item_is(shirt, QUALITY_FELONIOUS) && !worn_over(g->you, SLOT_SHIRT);
}
