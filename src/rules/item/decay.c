/* Running the timers of items. */
#include "rules/item/decay.h"

#include "rules/item/grenade.h"
#include "rules/item/light.h"
#include "rules/magic/transmute.h"
#include "rules/spawn/revive.h"
#include "rules/tool/quicken.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/timer.h"

enum {
    ROT_TURNS = 250,
    ROT_SPREAD = 15,
    LONGEST_STRIDE = 100 /* an absence is made up in strides, since a timer that ends may start another */
};

void start_rotting(struct game *g, struct item *corpse)
{
    plan_revival(g, corpse);
    if (!species_is(corpse->species, TRAIT_KEEPS)) {
        timer_set(g, corpse, TIMER_ROT, random_between(g, ROT_TURNS - ROT_SPREAD, ROT_TURNS + ROT_SPREAD));
    }
}

static void rot_away(struct game *g, struct item *item)
{
    if (item->place == ITEM_CARRIED && is_hero(g, item_carrier(g, item))) {
        narrate(g, "{Item} {rots} away.", .item = item);
        disturb(g);
    }
    item_destroy(g, item);
}

static void churn(struct game *g, struct item *container)
{
    timer_set(g, container, TIMER_CHURN, roll(g, artifact_defs[container->artifact].churns));
    if (dice_most(item_artifact(g, container)->churns) == 0) {
        return;
    }
    EACH (item, item, items_now(g, &container->contents)) {
        if (!resists_polymorph(g, item)) {
            polymorph_item(g, item);
        }
    }
}

static void expire(struct game *g, struct item *item, enum timer timer)
{
    if (timer == TIMER_ROT) {
        rot_away(g, item);
    } else if (timer == TIMER_REVIVE) {
        revive_on_time(g, item);
    } else if (timer == TIMER_BURN) {
        burn_down(g, item);
    } else if (timer == TIMER_QUICKEN) {
        quicken(g, item);
    } else if (timer == TIMER_FUSE) {
        detonate(g, item);
    } else if (timer == TIMER_CHURN) {
        churn(g, item);
    }
}

/* A blast does not wait for the hero to come back and stand in it. */
static void expire_unwatched(struct game *g, struct item *item, enum timer timer)
{
    if (timer == TIMER_FUSE) {
        item_destroy(g, item);
    } else {
        expire(g, item, timer);
    }
}

void items_age(struct game *g, int turns, bool left_behind)
{
    for (; turns > 0 && g->active.count > 0; turns -= LONGEST_STRIDE) {
        timers_advance(g, min(turns, LONGEST_STRIDE), left_behind, left_behind ? expire_unwatched : expire);
    }
    if (!left_behind && time_passes_here(g)) {
        warn_of_low_fuel(g);
        stir_figurines(g);
    }
}
