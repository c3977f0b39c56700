/* Carrying on with a long action. */
#include "play/occupation.h"

/* Waiting needs no function. */
static occupation_handler *const handlers[OCCUPATION_COUNT] = {
    [OCCUPATION_OPEN_TIN] = keep_opening_tin,
    [OCCUPATION_SEARCH] = keep_searching,
    [OCCUPATION_EAT] = keep_eating,
    [OCCUPATION_CHEW] = keep_chewing,
    [OCCUPATION_WIND_SELF] = keep_winding_self,
    [OCCUPATION_BE_WOUND] = keep_being_wound,
    [OCCUPATION_DRESS] = keep_dressing,
    [OCCUPATION_UNDRESS] = keep_undressing,
    [OCCUPATION_STUDY] = keep_studying,
    [OCCUPATION_WRIGGLE] = keep_wriggling,
    [OCCUPATION_DRAW_SEAL] = keep_drawing_seal,
    [OCCUPATION_SING] = keep_singing,
    [OCCUPATION_DIG] = keep_digging,
    [OCCUPATION_LOCK] = keep_working_lock,
    [OCCUPATION_FORCE] = keep_forcing,
    [OCCUPATION_SET_TRAP] = keep_setting_trap,
};

void occupy_hero(struct game *g, enum occupation kind, int actions, const struct item *item)
{
    if (actions > 0) {
        g->hero.task = (struct task){.kind = kind, .actions = actions, .item = {item ? item->self.id : 0}};
    }
}

/* What is being worked on may have been stolen or destroyed, or the hero moved away from it. */
static bool is_at_hand(const struct game *g, const struct item *item)
{
    return item && same_pos(item_pos(g, item), g->you->at);
}

void continue_occupation(struct game *g)
{
    struct task task = g->hero.task;
    struct item *item = item_of(g, task.item);
    bool last = --g->hero.task.actions <= 0;
    bool lost = task.item.id && !is_at_hand(g, item);
    if (last || lost) {
        g->hero.task = (struct task){0};
    }
    if (!lost && handlers[task.kind] && !handlers[task.kind](g, item, last) && !last) {
        g->hero.task = (struct task){0};
    }
}
