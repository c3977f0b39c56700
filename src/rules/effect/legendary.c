/* Effects that artifacts have when they are invoked. */
#include "rules/effect/handlers.h"
#include "rules/item/handle.h"
#include "rules/magic/route.h"
#include "rules/society/market.h"
#include "rules/spawn/mkobj.h"
#include "rules/terrain/trap.h"
#include "sense/ask.h"
#include "sense/discovery.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

static int half_of_lack(struct health health)
{
    return (health.most - health.now + 1) / 2;
}

enum outcome effect_convalesce(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    if (half_of_lack(target->hp) <= 0 || healing_washes_away(g, target)) {
        return OUTCOME_NOTHING;
    }
    heal(target, half_of_lack(target->hp));
    return noticed_if(narrate(g, "{Who} {looks} better.", .who = target, .self = "You feel better."));
}

enum outcome effect_recoup_energy(struct game *g, const struct effect *effect, struct creature *target)
{
    if (half_of_lack(target->energy) <= 0) {
        return OUTCOME_NOTHING;
    }
    target->energy.now += min(half_of_lack(target->energy), effect->recipe->amount);
    return noticed_if(narrate(g, "", .who = target, .self = "You feel re-energized."));
}

enum outcome effect_conjure(struct game *g, const struct effect *effect, struct creature *target)
{
    struct item *stack = make_plain_item(g, effect->recipe->object);
    stack->count = roll(g, effect->dice);
    stack->blessing = (int8_t)effect->blessing;
    examine(g, stack);
    bool noticed = narrate(g, "Out of thin air, {who} {plucks} {an item}.", .who = target, .item = stack);
    if (is_hero(g, target) && pack_has_room(g, stack)) {
        hero_receives(g, stack, "");
    } else {
        let_fall(g, target, stack);
    }
    return noticed_if(noticed);
}

static bool untrap_locks(struct game *g, struct pos at)
{
    struct cell *cell = cell_at(g, at);
    bool any = cell->rigged && narrate(g, "You disarm a trap on the door.");
    cell->rigged = false;
    EACH (item, box, &cell->pile) {
        any |= box->trapped && narrate(g, "You disarm a trap on {the item}.", .item = box, .regardless = true);
        box->trapped = false;
    }
    return any;
}

enum outcome effect_untrap(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    if (!is_hero(g, target) || engulfer_of(g, target)) {
        return OUTCOME_NOTHING;
    }
    enum direction direction = ask_direction(g, NULL);
    struct pos at = step_toward(target->at, direction);
    if (!direction || !on_map(at)) {
        return OUTCOME_CANCELLED;
    }
    bool any = untrap_locks(g, at);
    const struct trap_def *trap = &trap_defs[cell_at(g, at)->trap];
    if (trap->disarm) {
        narrate(g, "You disarm {a text}.", .text = trap->name);
        remove_trap(g, at);
        feel_square(g, at);
    }
    return any || trap->disarm ? OUTCOME_NOTICED : OUTCOME_NOTHING;
}

static const struct place *ask_for_branch(struct game *g)
{
    struct menu_row rows[BRANCH_COUNT];
    const struct place *places[BRANCH_COUNT];
    int count = 0;
    for (enum branch branch = BRANCH_NONE + 1; branch < BRANCH_COUNT; branch++) {
        places[count] = way_into(g, branch);
        rows[count] = (struct menu_row){.text = branch_defs[branch].called, .key = pack_letters[count]};
        count += places[count] && places[count] != here(g);
    }
    if (count == 0) {
        narrate(g, "You know of nowhere else for a portal to lead.");
        return NULL;
    }
    char key = ask_menu(g, "Open a portal to where?", rows, count);
    return key ? places[strchr(pack_letters, key) - pack_letters] : NULL;
}

enum outcome effect_open_portal(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    if (stops_teleports(g, here(g))) {
        return strange_feeling(g, target, "You feel very disoriented for a moment.");
    }
    const struct place *place = is_hero(g, target) ? ask_for_branch(g) : NULL;
    if (!place) {
        return OUTCOME_CANCELLED;
    }
    if (debt_holds(g, target)) {
        return OUTCOME_NOTICED;
    }
    if (bears_amulet(target) || level_is(g, LEVEL_SEALED)) {
        return strange_feeling(g, target, "You feel very disoriented for a moment.");
    }
    narrate(g, "{seen}You are surrounded by a shimmering sphere!{else}You feel weightless for a moment.");
    teleport_to_place(g, target, place);
    return OUTCOME_NOTICED;
}
