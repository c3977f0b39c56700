/* Springing a statue trap. */
#include "rules/terrain/statue.h"

#include "rules/spawn/revive.h"
#include "rules/terrain/trap.h"
#include "sense/memory.h"
#include "sense/narrate.h"

static struct item *poser_at(const struct game *g, struct pos at)
{
    enum object guise = trap_defs[cell_at(g, at)->trap].poses_as;
    return guise ? find_item(&cell_at(g, at)->pile, guise) : NULL;
}

bool wake_statue(struct game *g, struct pos at)
{
    struct item *statue = poser_at(g, at);
    if (!trap_defs[cell_at(g, at)->trap].poses_as) {
        return false;
    }
    remove_trap(g, at);
    const char *was = statue ? phrase(g, "{The item}", .item = statue) : NULL;
    struct creature *monster = statue ? revive_remains(g, statue) : NULL;
    if (distance(g->you->at, at) <= 1) {
        feel_square(g, at);
    }
    if (!monster) {
        return false;
    }
    monster->peaceful = monster->dozing = monster->hiding = false;
    properties_refresh(g, monster);
    narrate(g, "{text} comes to life!", .at = at, .text = was, .unseen = "You hear stone stretch and yawn.");
    disturb(g);
    return true;
}

bool wakes_if_struck(struct game *g, const struct item *item)
{
    return item == poser_at(g, item->at) && wake_statue(g, item->at);
}
