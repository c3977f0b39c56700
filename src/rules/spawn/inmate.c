/* Settling the fate of the cat in the box. */
#include "rules/spawn/inmate.h"

#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "sense/narrate.h"
#include "world/chance.h"

static const char inmates_name[] = "Schroedinger's Cat";

bool observe_inmate(struct game *g, struct item *box)
{
    enum species species = box->inmate;
    if (!species) {
        return false;
    }
    box->inmate = SPECIES_NONE;
    struct creature *survivor =
        one_in(g, 2) ? makemon(g, (struct spawn){species, item_pos(g, box), .peaceful = true}) : NULL;
    if (survivor) {
        narrate(g, "{A who} climbs out of {the item}, very much alive.", .who = survivor, .item = box,
                .regardless = true);
        replace_string(&survivor->name, inmates_name);
        return true;
    }
    struct item *corpse = make_corpse(g, species);
    replace_string(&corpse->name, inmates_name);
    item_put_inside(g, corpse, box);
    narrate(g, "The {text} inside {the item} is dead, now that you look.", .text = species_defs[species].name,
            .item = box, .regardless = true);
    return true;
}
