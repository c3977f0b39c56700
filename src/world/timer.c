/* Timers on items. */
#include "world/timer.h"

#include "world/state.h"

bool item_is_active(const struct item *item)
{
    bool active = item->lit;
    for (enum timer timer = TIMER_NONE; timer < TIMER_COUNT; timer++) {
        active |= item->timers[timer] > 0;
    }
    return active && item_present(item);
}

/* The list is in order of handles, so that it comes out the same after loading. */
static int rank_among_active(const struct game *g, const struct item *item)
{
    int low = 0;
    for (int high = g->active.count; low < high;) {
        int middle = (low + high) / 2;
        if (g->active.at[middle]->self.id < item->self.id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void timers_forget(struct game *g, const struct item *item)
{
    int rank = rank_among_active(g, item);
    if (rank < g->active.count && g->active.at[rank] == item) {
        list_remove_at(&g->active.any, rank);
    }
}

void timers_notice(struct game *g, struct item *item)
{
    timers_forget(g, item);
    if (item_is_active(item)) {
        list_insert(&g->active.any, rank_among_active(g, item), item);
    }
}

void timer_set(struct game *g, struct item *item, enum timer timer, int turns)
{
    item->timers[timer] = turns;
    timers_notice(g, item);
}

void item_set_lit(struct game *g, struct item *item, bool lit)
{
    item->lit = lit;
    timers_notice(g, item);
}

static bool timers_run(const struct game *g, const struct item *item, bool left_behind)
{
    const struct creature *carrier = item_carrier(g, item);
    if (!carrier) {
        return time_passes_here(g);
    }
    return creature_present(carrier) && time_passes_for(g, carrier) && !(left_behind && carrier->just_arrived);
}

/* How many of so many turns tell on it. Cold keeps a corpse young. */
static int turns_felt(const struct game *g, const struct item *item, enum timer timer, int turns)
{
    if (item->place == ITEM_CONTAINED && item_is(item_of(g, item->container), QUALITY_CHILLING)) {
        return 0;
    }
    bool on_ice = item->place == ITEM_ON_FLOOR && terrain_at(g, item->at) == TERRAIN_ICE;
    return on_ice && timer == TIMER_ROT ? (turns + g->turn % 2) / 2 : turns;
}

void timers_advance(struct game *g, int turns, bool left_behind, timer_handler *expired)
{
    EACH (item, item, items_now(g, &g->active)) {
        for (enum timer timer = TIMER_NONE; timer < TIMER_COUNT; timer++) {
            if (item->timers[timer] <= 0 || !item_present(item) || !timers_run(g, item, left_behind)) {
                continue;
            }
            int felt = turns_felt(g, item, timer, turns);
            item->age += timer == TIMER_ROT ? turns - felt : 0;
            item->timers[timer] -= felt;
            if (item->timers[timer] <= 0) {
                timer_set(g, item, timer, 0);
                expired(g, item, timer);
            }
        }
    }
}

static void postdate(const struct item_list *items, int turns)
{
    EACH (item, item, items) {
        item->age += turns;
        item->rests_until += item->rests_until ? turns : 0;
        postdate(&item->contents, turns);
    }
}

void strike_out_turns(struct game *g, int turns)
{
    EACH_SQUARE_IN (at, &g->level->piles) {
        postdate(&cell_at(g, at)->pile, turns);
    }
    postdate(&g->level->buried, turns);
    EACH (creature, monster, &g->level->creatures) {
        postdate(&monster->pack, turns);
        monster->pet.fed_until += monster->tameness ? turns : 0;
    }
}
