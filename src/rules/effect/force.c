/* Effects of force and of the elements: on creatures, on squares and on what lies about. */
#include "rules/body/status.h"
#include "rules/combat/armor.h"
#include "rules/combat/attack.h"
#include "rules/effect/handlers.h"
#include "rules/item/erode.h"
#include "rules/item/shatter.h"
#include "rules/item/smash.h"
#include "rules/society/watch.h"
#include "rules/terrain/arrive.h"
#include "rules/terrain/dig.h"
#include "rules/terrain/door.h"
#include "rules/terrain/drawbridge.h"
#include "rules/terrain/statue.h"
#include "rules/terrain/trap.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/position.h"

enum { STRIKE_DIE = 20, STRIKE_EDGE = 10, SOUND_CEILING_ODDS = 3, CRASH_RADIUS = 7 };

enum outcome effect_strike(struct game *g, const struct effect *effect, struct creature *target)
{
    if (creature_has(g, target, PROP_MAGIC_RESISTANCE)) {
        return noticed_if(narrate(g, "Boing!", .who = target));
    }
    const char *means = effect->origin->item ? "wand" : "spell";
    bool point_blank = is_aimed_at_self(effect->origin, target);
    if (!point_blank && roll_die(g, STRIKE_DIE) >= STRIKE_EDGE + armor_class(g, target)) {
        return noticed_if(narrate(g, "The {text} misses {who}.", .who = target, .text = means));
    }
    bool noticed =
        narrate(g, point_blank ? "{Who} {bashes} {himself}!" : "The {text} hits {who}!", .who = target, .text = means);
    harm(g, target, roll_harm(g, effect), effect->cause);
    return noticed_if(noticed);
}

enum outcome strike_square(struct game *g, const struct effect *effect, struct pos at)
{
    if (effect->origin->direction == DIRECTION_UP) {
        return noticed_if(!one_in(g, SOUND_CEILING_ODDS) && loosen_rock(g, effect->origin->user));
    }
    if (wreck_bridge(g, effect->origin->user, at)) {
        return noticed_if(hero_sees(g, at));
    }
    if (terrain_at(g, at) != TERRAIN_CLOSED_DOOR && terrain_at(g, at) != TERRAIN_SECRET_DOOR) {
        return OUTCOME_NOTHING;
    }
    wreck_door(g, at, TERRAIN_BROKEN_DOOR);
    make_noise(g, at, CRASH_RADIUS);
    bool noticed = narrate(g, "The door crashes open!", .at = at, .unseen = "You hear a crashing sound.");
    watch_objects(g, effect->origin->user, OFFENSE_DOOR_BREAKING);
    return noticed_if(noticed);
}

enum outcome strike_item(struct game *g, const struct effect *effect, struct item *item)
{
    if (wakes_if_struck(g, item)) {
        return OUTCOME_UNNOTICED;
    }
    if (object_of(item)->class == CLASS_ROCK) {
        bool noticed = narrate(g, "{The item} {falls} apart.", .item = item, .unseen = "You hear a crumbling sound.");
        reduce_to_rubble(g, effect->origin->user, item);
        return noticed_if(noticed);
    }
    if (object_of(item)->class == CLASS_POTION) {
        shatter_potion(g, effect->origin->user, item, item->at, NULL);
    } else if (is_fragile(g, item)) {
        narrate(g, "{The item} {is} smashed to pieces!", .item = item);
    } else {
        return OUTCOME_NOTHING;
    }
    smash(g, effect->origin->user, item);
    return OUTCOME_UNNOTICED;
}

enum outcome effect_ravage(struct game *g, const struct effect *effect, struct creature *target)
{
    enum erosion erosion = element_defs[effect->recipe->element].erodes;
    if (erosion) {
        erode_armor(g, target, erosion);
    }
    damage_pack(g, target, effect->recipe->element);
    return OUTCOME_UNNOTICED;
}

static enum outcome transform(struct game *g, const struct alteration *alteration, struct pos at)
{
    set_terrain(g, at, alteration->to);
    set_trap(g, at, alteration->leaves);
    cell_at(g, at)->locked = false;
    bool noticed = narrate(g, alteration->says, .at = at, .unseen = alteration->heard);
    struct item *boulder = boulder_at(g, at);
    if (boulder) {
        item_lands(g, boulder, at);
    }
    if (creature_at(g, at)) {
        arrive(g, creature_at(g, at));
    }
    return noticed_if(noticed);
}

enum outcome alter_square(struct game *g, const struct effect *effect, struct pos at)
{
    const struct element_def *def = &element_defs[effect->recipe->element];
    const struct trap_def *trap = &trap_defs[cell_at(g, at)->trap];
    if (trap->consumed_by && trap->consumed_by == effect->recipe->element) {
        remove_trap(g, at);
        return noticed_if(narrate(g, "{A text} is consumed!", .at = at, .text = trap->name));
    }
    for (int i = 0; i < def->alteration_count && !is_deep(g, at) && !has_fixed_trap(g, at); i++) {
        if (def->alterations[i].from == terrain_at(g, at) && one_in(g, def->alterations[i].one_in)) {
            return transform(g, &def->alterations[i], at);
        }
    }
    return OUTCOME_NOTHING;
}

enum outcome alter_item(struct game *g, const struct effect *effect, struct item *item)
{
    const struct ruin *ruin = ruin_by(item, effect->recipe->element);
    if (!ruin || !ruin->floor || square_is(g, item->at, FOOTING_LIQUID)) {
        return OUTCOME_NOTHING;
    }
    bool noticed = narrate(g, scratch_format(g, "{The item} %s!", ruin->says), .item = item);
    item_destroy(g, item);
    return noticed_if(noticed);
}

enum outcome effect_shoot(struct game *g, const struct effect *effect, struct creature *target)
{
    struct pos at = target->at;
    struct item *missile = item_new(g, effect->recipe->object);
    missile->seen = is_hero(g, target) && !creature_has(g, target, PROP_BLINDNESS);
    if (!missile_attack(g, NULL, missile, NULL, target)) {
        item_lands(g, missile, at);
        return OUTCOME_UNNOTICED;
    }
    item_destroy(g, missile);
    if (effect->recipe->amount && creature_present(target) && one_in(g, effect->recipe->amount)) {
        struct recipe venom = {.kind = EFFECT_POISON, .attribute = effect->recipe->attribute, .dice = effect->dice};
        apply_recipe(g, &venom, 1, effect->origin, target);
    }
    return OUTCOME_UNNOTICED;
}

enum outcome effect_drop(struct game *g, const struct effect *effect, struct creature *target)
{
    item_lands(g, item_new(g, effect->recipe->object), target->at);
    return OUTCOME_UNNOTICED;
}
