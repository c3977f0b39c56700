/* Arming a grenade, and what comes of it. */
#include "rules/item/grenade.h"

#include "rules/body/status.h"
#include "rules/effect/effect.h"
#include "rules/item/handle.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/stack.h"
#include "world/timer.h"

enum { BLAST_NOISE = 10 };

void arm(struct game *g, const struct creature *creature, struct item *item)
{
    if (object_of(item)->fuse && !is_armed(item)) {
        item->armed_by = creature->self;
        timer_set(g, item, TIMER_FUSE, object_of(item)->fuse);
    }
}

void detonate(struct game *g, struct item *grenade)
{
    const struct object_def *def = object_of(grenade);
    struct creature *culprit = creature_of(g, grenade->armed_by);
    struct origin origin = {.user = culprit && creature_present(culprit) ? culprit : NULL, .at = item_pos(g, grenade)};
    if (narrate(g, "{Item} {explodes}!", .item = grenade, .unseen = "You hear an explosion.")) {
        discover(g, grenade);
    }
    item_destroy(g, grenade);
    make_noise(g, origin.at, BLAST_NOISE);
    apply_recipe_at(g, def->spills, def->spill_count, &origin, origin.at);
}

bool use_grenade(struct game *g, struct item *tool)
{
    if (is_armed(tool)) {
        narrate(g, "The pin will not go back in.");
        return false;
    }
    struct item *one = tool->count > 1 ? stack_split(g, tool, 1) : tool;
    arm(g, g->you, one);
    narrate(g, "You pull the pin.");
    if (one != tool) {
        hand_to_hero(g, one);
    }
    return true;
}
