/* Resting, and searching meanwhile, until the hero is whole. */
#include "ui/errand/errand.h"
#include "ui/messages.h"
#include "ui/walk.h"

/* Longer than the slowest natural gain of a point. */
enum { MOST_FRUITLESS_TURNS = 100 };

/* Why the rest is over, or NULL. */
static const char *reason_to_rise(struct errand *errand)
{
    const struct vitals_view *now = &errand->vitals;
    bool healed = now->hp >= now->max_hp;
    if (errand->wounded && healed) {
        return "Your hit points are full.";
    }
    if (errand->drained && now->energy >= now->max_energy) {
        return "Your energy is full.";
    }
    bool gained = now->hp > errand->rested.hp || now->energy > errand->rested.energy;
    bool wasting = healed && now->energy < errand->rested.energy;
    errand->fruitless = gained ? 0 : errand->fruitless + 1;
    errand->rested = *now;
    return wasting || errand->fruitless > MOST_FRUITLESS_TURNS ? "Resting is doing you no good." : NULL;
}

struct command recover_next(struct ui *ui)
{
    const char *reason = reason_to_rise(errand_of(ui));
    if (reason) {
        messages_note(ui, "%s", reason);
    }
    return (struct command){.kind = reason || refuses_for_company(ui) ? COMMAND_NONE : COMMAND_SEARCH};
}

void perform_recover(struct ui *ui)
{
    struct errand *errand = errand_of(ui);
    struct vitals_view now = view_vitals(ui->g);
    errand->wounded = now.hp < now.max_hp;
    errand->drained = now.energy < now.max_energy;
    errand->rested = now;
    errand->fruitless = 0;
    if (errand->wounded || errand->drained) {
        walk_start_errand(ui, PACE_REST);
    } else {
        messages_note(ui, "You are as rested as you can be.");
    }
}
