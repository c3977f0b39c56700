/* What the status lines and the message history show. */
#include "view.h"

#include "rules/body/attributes.h"
#include "rules/body/load.h"
#include "rules/body/status.h"
#include "rules/combat/armor.h"
#include "rules/role/sanity.h"
#include "rules/role/style.h"
#include "view/score.h"
#include "world/position.h"

static struct condition_set conditions_of(const struct game *g)
{
    struct condition_set conditions = {0};
    for (int condition = CONDITION_NONE + 1; condition < CONDITION_COUNT; condition++) {
        const struct condition_def *def = &condition_defs[condition];
        if ((def->shows && creature_has(g, g->you, def->shows)) || has_status(g->you, def->during) ||
            has_status(g->you, def->or_during)) {
            set_add(conditions, condition);
        }
    }
    if (creature_of(g, g->you->held_by) || g->you->bond == BOND_SWALLOWED) {
        set_add(conditions, CONDITION_HELD);
    }
    if (steed_of(g, g->you)) {
        set_add(conditions, CONDITION_RIDING);
    }
    if (g->you->trapped > 0) {
        set_add(conditions, CONDITION_TRAPPED);
    }
    return conditions;
}

void view_status(const struct game *g, struct status_view *status)
{
    const struct creature *you = g->you;
    bool changed_form = !in_own_form(you);
    const char *label = branch_defs[here(g)->branch].label;
    const char *name = special_defs[special_of(here(g))].label;
    *status = (struct status_view){
        .name = g->birth.name,
        .title = changed_form ? form_of(you)->name : rank_title(you->role, you->gender, you->level),
        .character = {you->role, you->race, you->gender, you->alignment},
        .place = g->place,
        .branch = here(g)->branch,
        .depth = here(g)->depth,
        .place_label = *name    ? name
                       : *label ? label
                                : "Dlvl",
        .place_named = *name != 0,
        .place_number = *label ? rung_of(g, here(g)) : here(g)->depth,
        .gold = count_items(&you->pack, OBJECT_GOLD_PIECE),
        .experience = g->hero.experience,
        .score = score_of(g),
        .hp = max(you->hp.now, 0),
        .max_hp = you->hp.most,
        .energy = energy_at_hand(g, you),
        .max_energy = you->energy.most,
        .armor_class = armor_class(g, you),
        .level = changed_form ? form_of(you)->level : you->level,
        .has_sanity = tracks_sanity(g),
        .sanity = g->hero.psyche.sanity,
        .insight = g->hero.psyche.insight,
        .turn = g->turn,
        .time_stands_still = !time_passes_here(g) || g->hero.stolen_actions > 0,
        .hunger = g->hero.hunger,
        .load = load_with(g, you, 0),
        .conditions = conditions_of(g),
        .chain = is_compass_point(g->hero.last_motion) && has_style(g) ? g->hero.last_motion : DIRECTION_NONE,
        .changed_form = changed_form,
        .debugging = g->birth.debugging,
        .exploring = g->birth.exploring,
        .fate = g->ending.fate,
        .cause = g->ending.cause,
    };
    for (int attribute = ATTRIBUTE_NONE + 1; attribute < ATTRIBUTE_COUNT; attribute++) {
        status->attributes[attribute] = attribute_of(g, you, attribute);
    }
}

struct vitals_view view_vitals(const struct game *g)
{
    return (struct vitals_view){
        .place = g->place,
        .turn = g->turn,
        .hp = max(g->you->hp.now, 0),
        .max_hp = g->you->hp.most,
        .energy = energy_at_hand(g, g->you),
        .max_energy = g->you->energy.most,
        .hunger = g->hero.hunger,
        .load = g->hero.load,
        .conditions = conditions_of(g),
    };
}

const char *view_messages(const struct game *g)
{
    return text_string(&g->messages);
}

const char *view_advice(const struct game *g)
{
    return g->schooling.advice;
}
