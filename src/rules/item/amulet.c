/* The Amulet's warmth, and its call to the Wizard. */
#include "rules/item/amulet.h"

#include "rules/body/status.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { HINTING_ODDS = 15, WAKING_ODDS = 40 };

static void hint_at_portal(struct game *g, const struct item *amulet)
{
    static const struct {
        int within;
        const char *feel;
    } warmths[] = {{3, "hot!"}, {8, "very warm."}, {12, "warm."}};
    for (int i = 0; i < COUNT_OF(warmths); i++) {
        EACH (link, link, &here(g)->links) {
            if (link->by == BY_PORTAL && on_map(link->at) &&
                distance_squared(link->at, g->you->at) <= warmths[i].within * warmths[i].within) {
                narrate(g, "{The item} feels {text}", .item = amulet, .text = warmths[i].feel);
                return;
            }
        }
    }
}

void amulet_turn(struct game *g)
{
    const struct item *amulet = find_item(&g->you->pack, OBJECT_AMULET_OF_YENDOR);
    if (!amulet || !creature_present(g->you) || !magic_works(g)) {
        return;
    }
    if ((amulet->slot == SLOT_NECK || amulet->slot == SLOT_WEAPON) && one_in(g, HINTING_ODDS)) {
        hint_at_portal(g, amulet);
    }
    EACH (creature, wizard, &g->level->creatures) {
        if (creature_is(wizard, TRAIT_VENGEFUL) && (wizard->dozing || wizard->mind.waiting) && one_in(g, WAKING_ODDS)) {
            stir(g, wizard);
            wizard->mind.waiting = false;
            narrate(g, "You have the creepy feeling that somebody knows what you are carrying.");
        }
    }
}
