/* Effects that the Binder's spirits have made their own. */
#include "rules/body/status.h"
#include "rules/combat/armor.h"
#include "rules/combat/attack.h"
#include "rules/effect/handlers.h"
#include "rules/faith/deed.h"
#include "rules/item/handle.h"
#include "rules/item/light.h"
#include "rules/item/throw.h"
#include "rules/role/taboo.h"
#include "rules/society/watch.h"
#include "rules/terrain/dig.h"
#include "rules/terrain/trap.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { FOR_GOOD = 1000000 };

enum outcome effect_amuse(struct game *g, const struct effect *effect, struct creature *target)
{
    const struct creature *jester = effect->origin->user;
    int turns = saves_against(g, target, jester ? jester->level : 1) ? 1 : roll(g, effect->dice);
    return noticed_if(status_extend(g, target, effect->recipe->status, turns));
}

enum outcome effect_peck(struct game *g, const struct effect *effect, struct creature *target)
{
    if (creature_has(g, target, PROP_BLINDNESS) || resists_status(g, target, STATUS_BLIND)) {
        return OUTCOME_NOTHING;
    }
    bool noticed = status_extend(g, target, STATUS_BLIND, FOR_GOOD);
    harm(g, target, roll(g, DICE(effect->recipe->amount, effect->dice.sides)), effect->cause);
    return noticed_if(noticed);
}

enum outcome effect_hurl(struct game *g, const struct effect *effect, struct creature *target)
{
    const struct creature *user = effect->origin->user;
    struct pos from = target->at;
    for (int i = 0; user && i < effect->recipe->amount && creature_present(target) && !user->host.id; i++) {
        drive_back(g, user, target);
    }
    return same_pos(from, target->at) ? OUTCOME_NOTHING : OUTCOME_UNNOTICED;
}

/* The commonest that the launcher takes, or none. */
static enum object usual_ammo(const struct item *launcher)
{
    enum object best = OBJECT_NONE;
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        bool commoner = !best || object_defs[kind].odds > object_defs[best].odds;
        best = commoner && is_ammo_for(&(struct item){.kind = kind}, launcher) ? kind : best;
    }
    return best;
}

enum outcome effect_fletch(struct game *g, const struct effect *effect, struct creature *target)
{
    enum object kind = is_hero(g, target) ? usual_ammo(equipped(target, SLOT_WEAPON)) : OBJECT_NONE;
    if (!kind) {
        narrate(g, "", .who = target, .self = "But you have no launcher in hand.");
        return OUTCOME_NOTHING;
    }
    struct item *ammo = item_new(g, kind);
    ammo->count = roll(g, effect->dice);
    hand_to_hero(g, ammo);
    return OUTCOME_NOTICED;
}

enum outcome effect_refuel(struct game *g, const struct effect *effect, struct creature *target)
{
    struct item *lamp = equipped(target, SLOT_WEAPON);
    if (!lamp || !item_is(lamp, QUALITY_OIL_FED)) {
        narrate(g, "", .who = target, .self = "But you have no oil lamp in hand.");
        return OUTCOME_NOTHING;
    }
    bool lit = lamp->lit;
    snuff(g, lamp);
    lamp->charges = min(lamp->charges + effect->recipe->amount * roll(g, effect->dice), object_of(lamp)->refill.most);
    if (lit) {
        kindle(g, lamp);
    }
    return noticed_if(narrate(g, "{Item} {gurgles}.", .item = lamp));
}

static bool gouge_solid(struct game *g, const struct creature *digger, struct pos at)
{
    const struct terrain_def *def = &terrain_defs[terrain_at(g, at)];
    enum deed breach = deed_of_digging(g, at);
    bool masonry = square_is(g, at, FOOTING_WALL);
    if (!dig_through(g, at)) {
        return narrate(g, "The {text} is too hard to dig.", .at = at, .text = seeming_terrain_name(terrain_at(g, at)));
    }
    narrate(g, def->breached);
    if (masonry) {
        watch_objects(g, digger, OFFENSE_DIGGING);
    }
    deed(g, breach, digger);
    return true;
}

enum outcome gouge_square(struct game *g, const struct effect *effect, struct pos at)
{
    const struct trap_def *trap = &trap_defs[cell_at(g, at)->trap];
    struct item *boulder = boulder_at(g, at);
    bool noticed = square_is(g, at, FOOTING_SOLID) && gouge_solid(g, effect->origin->user, at);
    if (boulder) {
        noticed |= narrate(g, "{The item} {falls} apart.", .item = boulder);
        reduce_to_rubble(g, effect->origin->user, boulder);
    }
    if (cell_at(g, at)->trap && !trap->fixed) {
        noticed |= narrate(g, "{A text} is wrecked.", .at = at, .text = trap->name);
        remove_trap(g, at);
    }
    if (is_hero(g, effect->origin->user)) {
        feel_square(g, at);
    }
    return noticed_if(noticed);
}
