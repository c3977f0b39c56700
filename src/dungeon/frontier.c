/* What the hero notices on coming to where time or magic stops, or starts again. */
#include "dungeon/frontier.h"

#include "rules/body/vitality.h"
#include "sense/narrate.h"

static const struct {
    enum level_trait trait;
    const char *entering, *leaving;
} frontiers[] = {
    {LEVEL_TIMELESS, "Nothing has ever happened here.  Your pulse waits politely for its next beat.",
     "Time takes up where it left off."},
    {LEVEL_SILENT, "A hush falls over everything that you own.  There is no magic here.",
     "Your belongings clear their throats.  Magic has returned."},
};

void cross_frontier(struct game *g, const struct place *origin)
{
    for (int i = 0; i < COUNT_OF(frontiers); i++) {
        bool inside = level_is(g, frontiers[i].trait);
        if (inside != set_has(origin->traits, frontiers[i].trait)) {
            narrate(g, inside ? frontiers[i].entering : frontiers[i].leaving);
            /* Whatever lent Constitution or Intelligence may have stopped, or begun again. */
            settle_vigor(g);
        }
    }
}
