/* Statuses, sleep and noise. */
#include "rules/body/status.h"

#include "rules/ai/pet.h"
#include "rules/effect/effect.h"
#include "sense/creature_names.h"
#include "sense/narrate.h"

#include <string.h>

/* So that no amount of lengthening can overflow. */
enum { LONGEST_STATUS = 1000000 };

bool resists_status(const struct game *g, const struct creature *creature, enum status status)
{
    const struct status_def *def = &status_defs[status];
    return sets_overlap(form_of(creature)->traits, def->spares) ||
           (def->resisted_by && creature_has(g, creature, def->resisted_by)) ||
           (def->or_by && creature_has(g, creature, def->or_by));
}

void status_set(struct game *g, struct creature *creature, enum status status, int turns)
{
    bool had = has_status(creature, status);
    creature->statuses[status] = clamp(turns, 0, LONGEST_STATUS);
    if (had == has_status(creature, status)) {
        return;
    }
    properties_refresh(g, creature);
    if (is_hero(g, creature) && !status_defs[status].silent) {
        disturb(g);
    }
}

/* A change goes untold when something else grants all that the status does: a blindfolded hero stays blind. */
static bool change(struct game *g, struct creature *creature, enum status status, int turns)
{
    const struct status_def *def = &status_defs[status];
    struct property_set before = creature->properties;
    status_set(g, creature, status, turns);
    if (set_has_any(def->grants) && memcmp(&before, &creature->properties, sizeof before) == 0) {
        return false;
    }
    return turns > 0 ? tell(g, def->begins, creature) : tell(g, def->ends, creature);
}

bool status_extend(struct game *g, struct creature *creature, enum status status, int turns)
{
    if (has_status(creature, status) || turns <= 0) {
        status_set(g, creature, status, creature->statuses[status] + max(0, turns));
        return false;
    }
    return change(g, creature, status, turns);
}

bool status_end(struct game *g, struct creature *creature, enum status status)
{
    return has_status(creature, status) && change(g, creature, status, 0);
}

static struct affliction *affliction_of(struct creature *creature, enum status status)
{
    EACH (affliction, affliction, &creature->afflictions) {
        if (affliction->status == status) {
            return affliction;
        }
    }
    struct affliction *affliction = allocate(1, sizeof *affliction);
    affliction->status = status;
    list_append(&creature->afflictions.any, affliction);
    return affliction;
}

bool afflict(struct game *g, struct creature *creature, enum status status, int turns, struct cause cause)
{
    enum { WORSENING_DIVISOR = 3 };
    const struct status_def *def = &status_defs[status];
    if (has_status(creature, status)) {
        if (*def->worsens.self) {
            status_set(g, creature, status, max(1, creature->statuses[status] / WORSENING_DIVISOR));
        }
        return tell(g, def->worsens, creature);
    }
    struct affliction *affliction = affliction_of(creature, status);
    struct text culprit = {0};
    if (cause.by) {
        add_true_creature_name(cause.by, &culprit);
    }
    replace_string(&affliction->what, cause.what ? cause.what : culprit.bytes);
    text_free(&culprit);
    affliction->by = cause.by ? cause.by->self : (struct creature_ref){0};
    return status_extend(g, creature, status, turns ? turns : def->course);
}

static void reach_stage(struct game *g, struct creature *creature, enum status status)
{
    enum { AFTERMATH_TURNS = 3 };
    const struct status_def *def = &status_defs[status];
    for (const struct stage *stage = def->stages; stage < def->stages + def->stage_count; stage++) {
        if (stage->left != creature->statuses[status]) {
            continue;
        }
        if (narrate(g, "", .who = creature, .self = stage->says)) {
            disturb(g);
        }
        if (stage->brings) {
            status_set(g, creature, stage->brings, creature->statuses[stage->brings] + stage->left + AFTERMATH_TURNS);
        }
        if (stage->takes) {
            set_intrinsic(g, creature, stage->takes, false);
        }
    }
}

static void run_out(struct game *g, struct creature *creature, enum status status)
{
    const struct status_def *def = &status_defs[status];
    if (!def->kills && def->effect_count == 0) {
        status_end(g, creature, status);
        return;
    }
    status_set(g, creature, status, 0);
    apply_effects(g, def, &(struct origin){0}, creature);
    if (def->kills) {
        const struct affliction *affliction = affliction_of(creature, status);
        const char *what = affliction->what ? affliction->what : "an affliction";
        slay(g, creature, (struct cause){creature_of(g, affliction->by), what, def->kills});
    }
}

void statuses_advance(struct game *g, struct creature *creature, int turns)
{
    if (!creature->any_status) {
        return;
    }
    for (enum status status = STATUS_NONE; status < STATUS_COUNT; status++) {
        if (!has_status(creature, status) || !(status_defs[status].by_ticks || time_passes_for(g, creature))) {
            continue;
        }
        if (status_defs[status].kills && resists_status(g, creature, status)) {
            status_end(g, creature, status);
        } else if (creature->statuses[status] > turns) {
            creature->statuses[status] -= turns;
            reach_stage(g, creature, status);
        } else if (creature_present(creature)) {
            run_out(g, creature, status);
        }
    }
}

void stir(struct game *g, struct creature *creature)
{
    if (creature->dozing) {
        creature->dozing = false;
        properties_refresh(g, creature);
    }
}

void wake(struct game *g, struct creature *creature)
{
    stir(g, creature);
    status_end(g, creature, STATUS_ASLEEP);
}

void make_noise(struct game *g, struct pos at, int radius)
{
    EACH (creature, creature, &g->level->creatures) {
        if (distance_squared(at, creature->at) <= radius * radius) {
            stir(g, creature);
        }
        if (creature->tameness && g->you && same_pos(at, g->you->at)) {
            call_pet(g, creature);
        }
    }
}
