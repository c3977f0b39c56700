/* Behaviors of those that fight with something other than blows. */
#include "rules/ai/behaviors.h"
#include "rules/ai/speech.h"
#include "rules/ai/step.h"
#include "rules/combat/gaze.h"
#include "sense/sight.h"
#include "world/chance.h"

enum { TAUNT_ODDS = 5 };

/* A look takes no time, so it ends the action only if it is the end of somebody. */
bool cast_glance(struct game *g, struct creature *monster)
{
    return gaze_at(g, monster, g->you) && !(creature_present(monster) && creature_present(g->you));
}

bool shun_the_poor(struct game *g, struct creature *monster)
{
    return !level_is(g, LEVEL_FINAL) &&
           count_items(&monster->pack, OBJECT_GOLD_PIECE) > count_items(&g->you->pack, OBJECT_GOLD_PIECE) &&
           step_away(g, monster, monster->mind.quarry);
}

/* Talk is cheap, and costs no action. */
bool taunt(struct game *g, struct creature *monster)
{
    bool in_earshot = distance(monster->at, g->you->at) <= MISSILE_RANGE && clear_line(g, monster->at, g->you->at);
    if (in_earshot && one_in(g, TAUNT_ODDS)) {
        speak(g, monster);
    }
    return false;
}
