/* Effects that open and lock: on doors, on boxes and on whatever has the user in its grip. */
#include "rules/combat/engulf.h"
#include "rules/effect/handlers.h"
#include "rules/item/handle.h"
#include "rules/item/punishment.h"
#include "rules/terrain/door.h"
#include "rules/terrain/drawbridge.h"
#include "sense/field.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/position.h"

enum outcome effect_unlock(struct game *g, const struct effect *effect, struct creature *target)
{
    struct creature *user = effect->origin->user;
    if (user && engulfer_of(g, user) == target) {
        bool noticed = narrate(g, "{Who} {opens} wide, and {lets} {whom} out!", .who = target, .whom = user);
        disgorge(g, target);
        return noticed_if(noticed);
    }
    struct creature *holder = user ? holder_of(g, user) : NULL;
    if (!holder || (target != holder && target != user)) {
        return OUTCOME_NOTHING;
    }
    user->held_by.id = 0;
    return noticed_if(narrate(g, "{Who} {releases} {whom}.", .who = holder, .whom = user));
}

static enum outcome turn_lock(struct game *g, struct pos at, bool locked, const char *words)
{
    cell_at(g, at)->locked = locked;
    bool noticed = narrate(g, words, .at = at);
    if (noticed) {
        remember_lock(g, at, locked);
    }
    return noticed_if(noticed);
}

enum outcome unlock_square(struct game *g, const struct effect *effect, struct pos at)
{
    if (lower_bridge(g, effect->origin->user, at)) {
        return noticed_if(hero_sees(g, at));
    }
    if (terrain_at(g, at) == TERRAIN_SECRET_DOOR) {
        set_terrain(g, at, TERRAIN_CLOSED_DOOR);
        return turn_lock(g, at, false, "A door appears in the wall!");
    }
    bool locked = terrain_at(g, at) == TERRAIN_CLOSED_DOOR && cell_at(g, at)->locked;
    return locked ? turn_lock(g, at, false, "The door unlocks!") : OUTCOME_NOTHING;
}

enum outcome lock_square(struct game *g, const struct effect *effect, struct pos at)
{
    static const char *const words[TERRAIN_COUNT] = {
        [TERRAIN_CLOSED_DOOR] = "The door locks!",
        [TERRAIN_OPEN_DOOR] = "The door swings shut, and locks!",
        [TERRAIN_BROKEN_DOOR] = "The broken door reassembles and locks!",
        [TERRAIN_DOORWAY] = "A cloud of dust springs up and assembles itself into a door!",
    };
    if (raise_bridge(g, effect->origin->user, at)) {
        return noticed_if(hero_sees(g, at));
    }
    enum terrain terrain = terrain_at(g, at);
    const struct cell *cell = cell_at(g, at);
    if (!words[terrain] || (terrain == TERRAIN_CLOSED_DOOR && cell->locked)) {
        return OUTCOME_NOTHING;
    }
    if (terrain != TERRAIN_CLOSED_DOOR && (creature_at(g, at) || cell->pile.count > 0 || cell->trap)) {
        narrate(g, "Something's in the way.", .at = at);
        return OUTCOME_RESISTED;
    }
    if (level_is(g, LEVEL_DOORLESS)) {
        set_terrain(g, at, TERRAIN_SECRET_DOOR);
        return noticed_if(narrate(g, "The doorway vanishes!", .at = at));
    }
    set_terrain(g, at, TERRAIN_CLOSED_DOOR);
    return turn_lock(g, at, true, words[terrain]);
}

static enum outcome turn_box_lock(struct game *g, struct item *box, bool locked)
{
    if (!item_is(box, QUALITY_BOX) || box->locked == locked) {
        return OUTCOME_NOTHING;
    }
    box->locked = locked;
    box->lock_broken = false;
    return noticed_if(narrate(g, locked ? "{heard}Klunk!" : "{heard}Klick!", .item = box));
}

enum outcome unlock_item(struct game *g, const struct effect *effect, struct item *item)
{
    (void)effect;
    if (item->self.id == g->hero.chain.id && unpunish(g)) {
        return noticed_if(narrate(g, "The chain springs open, and is gone."));
    }
    return turn_box_lock(g, item, false);
}

enum outcome lock_item(struct game *g, const struct effect *effect, struct item *item)
{
    (void)effect;
    return turn_box_lock(g, item, true);
}

static enum outcome unlock_all(struct game *g, const struct effect *effect, const struct item_list *items)
{
    enum outcome best = OUTCOME_NOTHING;
    EACH (item, item, items_now(g, items)) {
        best = item_present(item) ? best_outcome(best, unlock_item(g, effect, item)) : best;
    }
    return best;
}

enum outcome effect_unlock_around(struct game *g, const struct effect *effect, struct creature *target)
{
    struct area field = {0};
    add_field_of_view(g, target->at, effect->recipe->amount, &field);
    enum outcome best = unlock_all(g, effect, &target->pack);
    EACH_SQUARE_IN (at, &field) {
        best = best_outcome(best, unlock_all(g, effect, &cell_at(g, at)->pile));
        if (terrain_at(g, at) == TERRAIN_CLOSED_DOOR || terrain_at(g, at) == TERRAIN_SECRET_DOOR) {
            wreck_door(g, at, TERRAIN_OPEN_DOOR);
            best = best_outcome(best, noticed_if(narrate(g, "A door swings open.", .at = at)));
        } else if (lower_bridge(g, effect->origin->user, at)) {
            best = OUTCOME_NOTICED;
        }
    }
    return best;
}
