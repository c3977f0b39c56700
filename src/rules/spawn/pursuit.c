/* Making the monsters of the ascension run. */
#include "rules/spawn/pursuit.h"

#include "rules/ai/feud.h"
#include "rules/spawn/makemon.h"
#include "sense/sight.h"
#include "world/chance.h"

enum { PURSUER_ODDS = 30, STRAY_ODDS = 4, SMALLEST_AMBUSH = 3, LARGEST_AMBUSH = 6 };

static bool is_hunted(const struct game *g)
{
    return amulet_is_taken(g) && !level_is(g, LEVEL_BARREN) && link_upward(g);
}

/* None appears out of thin air while the hero is looking. */
static void send_pursuer(struct game *g)
{
    struct pos stairs = link_upward(g)->at;
    sight_refresh(g);
    bool posted = !hero_sees(g, stairs) && !one_in(g, STRAY_ODDS);
    makemon(g, (struct spawn){.at = posted ? stairs : NOWHERE, .out_of_sight = true, .hostile = true});
}

void pursuit_turn(struct game *g)
{
    if (is_hunted(g) && creature_present(g->you) && one_in(g, PURSUER_ODDS)) {
        send_pursuer(g);
    }
}

void lay_ambush(struct game *g)
{
    if (!is_hunted(g) || here(g)->ambushed) {
        return;
    }
    here(g)->ambushed = true;
    for (int count = random_between(g, SMALLEST_AMBUSH, LARGEST_AMBUSH); count > 0; count--) {
        send_pursuer(g);
    }
}
