/* Getting out of a garment that binds the arms. */
#include "play/occupation.h"
#include "play/undress.h"
#include "rules/body/attributes.h"
#include "rules/item/gear.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { MOST_TRIES = 50 };

bool keep_wriggling(struct game *g, struct item *item, bool last)
{
    if (item != confinement_of(g, g->you)) {
        return false;
    }
    if (!chance(g, attribute_of(g, g->you, ATTRIBUTE_DEXTERITY), 100)) {
        if (last) {
            narrate(g, "You stop for breath, no freer than before.");
        }
        return true;
    }
    narrate(g, "You put a shoulder out, and wriggle free of {item}!", .item = item);
    unequip(g, g->you, item);
    return false;
}

bool start_wriggling(struct game *g, struct item *garment)
{
    garment->blessing_known = true;
    narrate(g, "You struggle with {item}.", .item = garment);
    if (keep_wriggling(g, garment, false)) {
        occupy_hero(g, OCCUPATION_WRIGGLE, MOST_TRIES - 1, garment);
    }
    return true;
}
