/* Behaviors of those that fight with something other than blows. */
#include "rules/ai/behaviors.h"
#include "rules/ai/step.h"
#include "rules/combat/gaze.h"

/* A look takes no time, so it ends the action only if it is the end of somebody. */
bool cast_glance(struct game *g, struct creature *monster)
{
    return gaze_at(g, monster, g->you) && !(creature_present(monster) && creature_present(g->you));
}

bool shun_the_poor(struct game *g, struct creature *monster)
{
    return count_items(&monster->pack, OBJECT_GOLD_PIECE) > count_items(&g->you->pack, OBJECT_GOLD_PIECE) &&
           step_away(g, monster, monster->mind.quarry);
}
