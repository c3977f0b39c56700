/* Bringing a creature's circumstances into line with its new body. */
#include "rules/body/refit.h"

#include "rules/body/changes.h"
#include "rules/body/riding.h"
#include "rules/body/status.h"
#include "rules/body/vitality.h"
#include "rules/effect/effect.h"
#include "rules/item/gear.h"
#include "rules/item/handle.h"
#include "rules/item/smash.h"
#include "rules/role/madness.h"
#include "rules/terrain/arrive.h"
#include "sense/narrate.h"
#include "world/path.h"
#include "world/position.h"

/* From the outside in. Rings and amulets find somewhere to stay on any body. */
static const struct {
    enum slot slot;
    const char *falls;
    const char *bursts; /* on a body that is too big for it */
} fittings[] = {
    {SLOT_CLOAK, "{Who} {slips} out of {his item}!", "{Item} {tears} apart!"},
    {SLOT_SUIT, "{Item} {falls} around {him}!", "{Who} {breaks} out of {his item}!"},
    {SLOT_SHIRT, "{Item} {hangs} empty, and {falls}.", "{Item} {rips} to shreds!"},
    {SLOT_WEAPON, "{Who} {drops} {his item}!", NULL},
    {SLOT_GLOVES, "{Item} {slips} off!", NULL},
    {SLOT_SHIELD, "{Who} can no longer hold {his item}!", NULL},
    {SLOT_HELM, "{Item} {falls} to the ground!", NULL},
    {SLOT_BOOTS, "{Item} {falls} away!", NULL},
    {SLOT_FACE, "{Item} {falls} off!", NULL},
    {SLOT_SADDLE, "{Item} {falls} off!", NULL},
};

static bool still_fits(const struct creature *creature, const struct item *item)
{
    if (item->slot == SLOT_WEAPON) {
        return !creature_is(creature, TRAIT_HANDLESS);
    }
    if (item->slot == SLOT_SADDLE) {
        return can_be_saddled(creature);
    }
    if (item->slot == SLOT_CLOAK && !body_has_place(creature, SLOT_SUIT)) {
        return false;
    }
    return is_embedded(creature, item) || wearing_slot(creature, item);
}

static void shed_gear(struct game *g, struct creature *creature)
{
    for (int i = 0; i < COUNT_OF(fittings) && creature_present(creature); i++) {
        struct item *item = equipped(creature, fittings[i].slot);
        if (!item || still_fits(creature, item)) {
            continue;
        }
        bool bursts = fittings[i].bursts && !is_of_sort(g, creature, SORT_SLIGHT);
        narrate(g, bursts ? fittings[i].bursts : fittings[i].falls, .who = creature, .item = item);
        if (bursts) {
            lose_to_mishap(g, item);
        } else {
            let_fall(g, creature, item);
            be_upset(g, creature, UPSET_LOSS);
        }
    }
}

static void shake_off_statuses(struct game *g, struct creature *creature)
{
    for (int status = STATUS_NONE; status < STATUS_COUNT; status++) {
        if (status_defs[status].kills && resists_status(g, creature, (enum status)status)) {
            status_end(g, creature, (enum status)status);
        }
    }
}

static void let_go(struct game *g, const struct creature *holder)
{
    EACH (creature, other, &g->level->creatures) {
        if (other->held_by.id == holder->self.id) {
            other->held_by.id = 0;
        }
    }
}

static void slip_trap(struct game *g, struct creature *creature)
{
    const struct trap_def *trap = &trap_defs[cell_at(g, creature->at)->trap];
    bool spared = (trap->spares && is_of_sort(g, creature, trap->spares)) || (trap->sunken && is_aloft(g, creature));
    if (creature->trapped && spared) {
        creature->trapped = 0;
        narrate(g, "{Who} {is} no longer stuck in the {text}.", .who = creature, .text = trap->name);
    }
}

/* Rock has no room for what cannot pass through it. */
static void find_footing(struct game *g, struct creature *creature)
{
    if (creature->host.id || can_stand(g, creature, creature->at)) {
        return;
    }
    if (square_is(g, creature->at, FOOTING_LIQUID)) {
        arrive(g, creature);
        return;
    }
    struct pos clear =
        square_is(g, creature->at, FOOTING_SOLID) ? free_square_near(g, creature, creature->at) : NOWHERE;
    if (on_map(clear)) {
        creature_move(g, creature, clear);
        narrate(g, "{Who} {is} squeezed out into the open.", .who = creature);
        arrive(g, creature);
    }
}

void refit(struct game *g, struct creature *creature)
{
    creature->hiding = false;
    creature_shed_tail(g, creature);
    let_go(g, creature);
    shed_gear(g, creature);
    check_seat(g, creature);
    if (is_hero(g, creature)) {
        settle_vigor(g);
    }
    shake_off_statuses(g, creature);
    slip_trap(g, creature);
    if (creature_present(creature)) {
        settle_properties(g, creature);
    }
    if (creature_present(creature)) {
        find_footing(g, creature);
    }
}
