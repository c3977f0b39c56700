/* Time essence, and the moment that it freezes. */
#include "rules/tool/essence.h"

#include "rules/tool/services.h"
#include "sense/discovery.h"
#include "sense/narrate.h"

enum { ACTIONS_IN_A_MOMENT = 5 };

/* The moment begins at once, so the crushing takes no action. */
bool use_essence(struct game *g, struct item *tool)
{
    if (is_inert(g, tool->kind)) {
        narrate(g, "Nothing happens.");
        return true;
    }
    narrate(g, "The gem crumbles between your fingers, and its dust forgets to fall.");
    discover(g, tool);
    item_use_up(g, tool);
    g->hero.stolen_actions += ACTIONS_IN_A_MOMENT;
    return false;
}

bool spend_stolen_action(struct game *g)
{
    if (g->hero.stolen_actions <= 0) {
        return false;
    }
    if (--g->hero.stolen_actions == 0) {
        narrate(g, "The dust settles.  The moment has passed.");
    }
    return true;
}
