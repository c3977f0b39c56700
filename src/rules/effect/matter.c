/* Effects that remake matter: digging it, cancelling it, changing it and bringing it to life. */
#include "rules/body/immortal.h"
#include "rules/body/polymorph.h"
#include "rules/body/stoning.h"
#include "rules/combat/engulf.h"
#include "rules/effect/handlers.h"
#include "rules/faith/deed.h"
#include "rules/item/handle.h"
#include "rules/item/reshape.h"
#include "rules/magic/cancel.h"
#include "rules/magic/transmute.h"
#include "rules/role/taboo.h"
#include "rules/society/watch.h"
#include "rules/spawn/revive.h"
#include "rules/terrain/dig.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/position.h"

/* A broken wand makes a hole when a roll of its charges is above this. */
enum { CHARGES_FOR_PITS = 3 };

enum outcome effect_dig(struct game *g, const struct effect *effect, struct creature *target)
{
    struct creature *digger = effect->origin->user;
    if (!digger || engulfer_of(g, digger) != target || creature_is(target, TRAIT_UNSOLID)) {
        return OUTCOME_NOTHING;
    }
    bool noticed = narrate(g, "{Who} {pierces} {whom} from within!", .who = digger, .whom = target);
    target->hp.now = 1;
    disgorge(g, target);
    return noticed_if(noticed);
}

static enum outcome bore(struct game *g, const struct creature *borer, struct pos at)
{
    bool masonry = square_is(g, at, FOOTING_WALL);
    bool door = square_is(g, at, FOOTING_DOOR);
    bool seen = hero_sees(g, at);
    enum deed breach = deed_of_digging(g, at);
    if (!is_airtight(g, at)) {
        return OUTCOME_NOTHING;
    }
    if (!dig_through(g, at)) {
        return noticed_if(narrate(g, "The {text} glows, then fades.", .at = at,
                                  .text = square_is(g, at, FOOTING_WALL) ? "wall" : "rock"));
    }
    if (door) {
        narrate(g, "The door is razed!", .at = at);
    }
    if (masonry) {
        watch_objects(g, borer, door ? OFFENSE_DOOR_BREAKING : OFFENSE_DIGGING);
    }
    deed(g, breach, borer);
    return noticed_if(seen);
}

enum outcome dig_square(struct game *g, const struct effect *effect, struct pos at)
{
    const struct origin *origin = effect->origin;
    bool on_stairs = link_at(g, at) && link_at(g, at)->by != BY_PORTAL;
    if (is_compass_point(origin->direction)) {
        return bore(g, effect->origin->user, at);
    }
    if (origin->direction == DIRECTION_SELF) {
        bool deep = origin->item && roll_die(g, origin->item->charges) > CHARGES_FOR_PITS;
        return can_dig_into(g, at) ? noticed_if(dig_down(g, origin->user, at, deep ? TRAP_HOLE : TRAP_PIT))
                                   : OUTCOME_NOTHING;
    }
    if (origin->direction == DIRECTION_DOWN && !on_stairs) {
        return noticed_if(dig_down(g, origin->user, at, TRAP_HOLE));
    }
    if (origin->direction == DIRECTION_DOWN) {
        narrate(g,
                has_ceiling(g) ? "The beam bounces off the {text} and hits the ceiling."
                               : "The beam bounces off the {text} and into the sky.",
                .at = at, .text = terrain_defs[terrain_at(g, at)].called);
    }
    return noticed_if(origin->user && loosen_rock(g, origin->user));
}

enum outcome effect_cancel(struct game *g, const struct effect *effect, struct creature *target)
{
    if (is_aimed_at_self(effect->origin, target)) {
        EACH (item, item, items_now(g, &target->pack)) {
            if (!spare_belonging(g, item)) {
                cancel_item(g, item);
            }
        }
    }
    return noticed_if(cancel_creature(g, target, effect->cause));
}

enum outcome cancel_lying_item(struct game *g, const struct effect *effect, struct item *item)
{
    (void)effect;
    cancel_item(g, item);
    return OUTCOME_UNNOTICED;
}

enum outcome transmute_item(struct game *g, const struct effect *effect, struct item *item)
{
    return noticed_if(polymorph_lying_item(g, item, effect->origin->user));
}

enum outcome drain_item(struct game *g, const struct effect *effect, struct item *item)
{
    (void)g;
    (void)effect;
    if (item_is(item, QUALITY_INDESTRUCTIBLE)) {
        return OUTCOME_RESISTED;
    }
    if (item->enchantment > 0) {
        item->enchantment--;
    } else if (object_is_charged(item->kind) && item->charges > 0) {
        item->charges--;
    }
    return OUTCOME_UNNOTICED;
}

enum outcome revive_item(struct game *g, const struct effect *effect, struct item *item)
{
    (void)effect;
    if (item->kind != OBJECT_CORPSE) {
        return OUTCOME_NOTHING;
    }
    bool noticed = false;
    for (int left = item->count; left > 0; left--) {
        const struct creature *risen = raise_corpse(g, item);
        noticed |= risen && hero_perceives(g, risen);
    }
    return noticed_if(noticed);
}

static enum outcome apply_to_pack(struct game *g, const struct effect *effect, struct creature *holder,
                                  item_handler *handler)
{
    enum outcome best = OUTCOME_NOTHING;
    EACH (item, item, items_now(g, &holder->pack)) {
        best = item_present(item) ? best_outcome(best, handler(g, effect, item)) : best;
    }
    return best;
}

enum outcome effect_revive(struct game *g, const struct effect *effect, struct creature *target)
{
    return apply_to_pack(g, effect, target, revive_item);
}

static enum outcome soften_likeness(struct game *g, const struct creature *user, struct item *likeness)
{
    const char *was = phrase(g, "{The item}", .item = likeness);
    struct pos at = item_pos(g, likeness);
    bool fleshy = !species_is(likeness->species, TRAIT_NO_CORPSE) && !species_is(likeness->species, TRAIT_MEATLESS);
    if (!fleshy || !revive_remains(g, likeness)) {
        return OUTCOME_RESISTED;
    }
    bool noticed = narrate(g, "{text} comes to life!", .at = at, .text = was);
    if (likeness->historic) {
        deed(g, DEED_DEFACE_HISTORY, user);
    }
    return noticed_if(noticed);
}

enum outcome soften_item(struct game *g, const struct effect *effect, struct item *item)
{
    enum material material = object_material(g, item->kind);
    enum object meat = object_class_defs[object_of(item)->class].softens_to;
    if ((material != MATERIAL_MINERAL && material != MATERIAL_GEMSTONE) || item_is(item, QUALITY_INDESTRUCTIBLE)) {
        return OUTCOME_NOTHING;
    }
    if (item->species) {
        return soften_likeness(g, effect->origin->user, item);
    }
    if (!meat) {
        return OUTCOME_NOTHING;
    }
    bool noticed = narrate(g, "{Item} {turns} to meat.", .item = item);
    item->charges = 0;
    reshape_item(g, item, meat);
    return noticed_if(noticed);
}

enum outcome effect_soften(struct game *g, const struct effect *effect, struct creature *target)
{
    enum outcome outcome = cure_stoning(g, target) ? noticed_if(is_hero(g, target)) : OUTCOME_NOTHING;
    if (target->form == material_defs[MATERIAL_MINERAL].golem) {
        outcome = noticed_if(narrate(g, "{Who} {turns} to flesh!", .who = target));
        take_form(g, target, material_defs[MATERIAL_FLESH].golem);
    }
    if (creature_present(target) && is_aimed_at_self(effect->origin, target)) {
        outcome = best_outcome(outcome, apply_to_pack(g, effect, target, soften_item));
    }
    return outcome;
}
