/* Effects that only traps have. */
#include "rules/effect/handlers.h"
#include "rules/item/gear.h"
#include "rules/item/light.h"
#include "rules/item/throw.h"
#include "rules/item/wet.h"
#include "rules/spawn/divide.h"
#include "rules/terrain/boulder.h"
#include "rules/terrain/statue.h"
#include "rules/terrain/trap.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum soaked { SOAKED_HEAD, SOAKED_LEFT, SOAKED_RIGHT, SOAKED_BODY, SOAKING_LOTS = 5 };

enum outcome effect_imitate(struct game *g, const struct effect *effect, struct creature *target)
{
    const struct trap_def *def = &trap_defs[effect->recipe->trap];
    bool noticed = tell(g, def->springs, target);
    apply_trap_effects(g, def, effect->origin, target);
    return noticed_if(noticed);
}

enum outcome effect_scorch(struct game *g, const struct effect *effect, struct creature *target)
{
    enum species form = target->form;
    int amount = roll_harm(g, effect);
    enum outcome outcome = hurt_with(g, target, effect->recipe->element, amount, effect->cause);
    if (outcome == OUTCOME_RESISTED) {
        harm(g, target, random_below(g, 2), effect->cause);
    } else if (creature_present(target) && target->form == form &&
               !creature_has(g, target, element_defs[effect->recipe->element].resisted_by)) {
        target->hp.most = max(1, target->hp.most - random_between(g, 0, amount));
        target->hp.now = min(target->hp.now, target->hp.most);
    }
    return outcome;
}

static void wet_slot(struct game *g, const struct creature *creature, enum slot slot)
{
    struct item *cover = worn_over(creature, slot);
    struct item *item = cover ? cover : equipped(creature, slot);
    if (item) {
        wet_item(g, item);
    }
}

static void soak_arm(struct game *g, const struct creature *creature, const char *side, enum slot held)
{
    narrate(g, "A gush of water hits {who's} {text} {hand}!", .who = creature, .text = side);
    if (equipped(creature, held)) {
        wet_item(g, equipped(creature, held));
    }
    if (held != SLOT_SHIELD || !equipped(creature, held)) {
        wet_slot(g, creature, SLOT_GLOVES);
    }
}

static void soak_body(struct game *g, const struct creature *creature)
{
    narrate(g, "A gush of water hits {who}!", .who = creature);
    EACH (item, item, items_now(g, &creature->pack)) {
        if (item->lit && can_burn(item)) {
            narrate(g, "{Item} {goes} out.", .item = item);
            snuff(g, item);
        }
    }
    wet_slot(g, creature, SLOT_SHIRT);
}

enum outcome effect_douse(struct game *g, const struct effect *effect, struct creature *target)
{
    switch (min(random_below(g, SOAKING_LOTS), SOAKED_BODY)) {
    case SOAKED_HEAD:
        narrate(g, "A gush of water hits {who} on the {head}!", .who = target);
        wet_slot(g, target, SLOT_HELM);
        break;
    case SOAKED_LEFT:
        soak_arm(g, target, "left", target->two_weapons ? SLOT_ALTERNATE : SLOT_SHIELD);
        break;
    case SOAKED_RIGHT:
        soak_arm(g, target, "right", SLOT_WEAPON);
        break;
    default:
        soak_body(g, target);
    }
    if (form_of(target)->ruined_by == EROSION_RUST) {
        narrate(g, "{Who} {rusts} through!", .who = target);
        harm(g, target, target->hp.now, effect->cause);
    } else if (creature_is(target, TRAIT_WATER_BRED)) {
        multiply_in_water(g, target);
    }
    return OUTCOME_NOTICED;
}

enum outcome effect_bowl(struct game *g, const struct effect *effect, struct creature *target)
{
    struct pos at = effect->origin->at;
    struct pos ends[] = {cell_at(g, at)->partner, mirrored(cell_at(g, at)->partner, at)};
    for (int i = 0; i < COUNT_OF(ends) && on_map(ends[0]); i++) {
        if (boulder_at(g, ends[i])) {
            roll_boulder(g, boulder_at(g, ends[i]), ends[1 - i]);
            return OUTCOME_NOTICED;
        }
    }
    return strange_feeling(g, target, "Fortunately for you, no boulder was released.");
}

enum outcome effect_animate(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)target;
    return noticed_if(wake_statue(g, effect->origin->at));
}

enum outcome scatter_item(struct game *g, const struct effect *effect, struct item *item)
{
    if (object_of(item)->class == CLASS_ROCK || is_fetter(g, item)) {
        return OUTCOME_NOTHING;
    }
    struct pos from = item->at;
    enum direction direction = random_compass_point(g);
    item_detach(g, item);
    launch(g, NULL, item, from, direction, roll(g, effect->dice));
    return OUTCOME_UNNOTICED;
}
