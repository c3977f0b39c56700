/* Effects of tempting fate: what comes out of a fountain, a sink, a tree or a grave. */
#include "rules/ai/fear.h"
#include "rules/effect/handlers.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "rules/spawn/species.h"
#include "rules/spawn/wish.h"
#include "rules/terrain/arrive.h"
#include "rules/terrain/feature.h"
#include "rules/terrain/flood.h"
#include "rules/terrain/kick.h"
#include "rules/terrain/trap.h"
#include "sense/discovery.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "world/chance.h"

static struct pos site_of(const struct effect *effect, const struct creature *target)
{
    return on_map(effect->origin->at) ? effect->origin->at : target->at;
}

enum outcome effect_draw(struct game *g, const struct effect *effect, struct creature *target)
{
    draw_lot(g, effect->recipe->lottery, target, site_of(effect, target), NULL);
    return noticed_if(is_hero(g, target));
}

/* Returns the last that came, or NULL. */
static struct creature *call_forth(struct game *g, const struct effect *effect, struct creature *target, int count)
{
    const struct recipe *step = effect->recipe;
    struct creature *last = NULL;
    for (; count > 0; count--) {
        enum species species = step->fauna ? random_denizen(g, step->fauna) : step->species;
        struct spawn spawn = {.species = species, .at = site_of(effect, target), .hostile = true};
        struct creature *made = species && !is_extinct(g, species) ? makemon(g, spawn) : NULL;
        last = made ? made : last;
    }
    if (!last) {
        strange_feeling(g, target, "Something stirs, and thinks better of it.");
    } else if (step->remark) {
        narrate(g, remark_defs[step->remark].says.other, .who = last, .regardless = is_hero(g, target));
    }
    return last;
}

enum outcome effect_call_forth(struct game *g, const struct effect *effect, struct creature *target)
{
    return noticed_if(call_forth(g, effect, target, roll(g, effect->dice)));
}

enum outcome effect_unbind(struct game *g, const struct effect *effect, struct creature *target)
{
    struct creature *spirit = call_forth(g, effect, target, 1);
    if (spirit && is_hero(g, target) && chance(g, effect->recipe->amount - here(g)->depth, 100)) {
        narrate(g, "Grateful for {his} release, {who} {grants} you a wish!", .who = spirit, .regardless = true);
        creature_remove(g, spirit);
        grant_wish(g);
    }
    return noticed_if(spirit);
}

/* Nobody would call a rock or a gray stone a find. */
static enum object random_find(struct game *g, enum object_class class)
{
    enum object kind = random_object(g, class);
    while (class == CLASS_GEM && object_defs[kind].material == MATERIAL_MINERAL) {
        kind = random_object(g, class);
    }
    return kind;
}

enum outcome effect_yield(struct game *g, const struct effect *effect, struct creature *target)
{
    const struct recipe *step = effect->recipe;
    enum object kind = step->object ? step->object : random_find(g, step->class);
    struct item *item = step->species ? make_of_species(g, kind, step->species) : make_item(g, kind);
    item->count = max(1, roll(g, effect->dice));
    item->age -= step->amount;
    item_lands(g, item, site_of(effect, target));
    return noticed_if(is_hero(g, target));
}

enum outcome effect_windfall(struct game *g, const struct effect *effect, struct creature *target)
{
    const struct terrain_def *def = &terrain_defs[terrain_at(g, site_of(effect, target))];
    if (def->windfall_count == 0) {
        return OUTCOME_NOTHING;
    }
    struct item *crop = make_plain_item(g, def->windfalls[random_below(g, def->windfall_count)]);
    crop->count = roll(g, effect->dice);
    examine(g, crop);
    bool noticed = narrate(g, "{An item} {falls} from the {text}!", .item = crop, .text = def->called, .at = target->at,
                           .regardless = is_hero(g, target));
    item_lands(g, crop, target->at);
    return noticed_if(noticed);
}

enum outcome effect_sample(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    enum object kind = OBJECT_POTION_OF_WATER;
    while (kind == OBJECT_POTION_OF_WATER) {
        kind = random_object(g, CLASS_POTION);
    }
    struct item *potion = make_plain_item(g, kind);
    examine(g, potion);
    enum outcome outcome = apply_effects(g, object_of(potion), (&(struct origin){target, potion, .power = 0}), target);
    if (outcome == OUTCOME_NOTICED) {
        discover(g, potion);
    }
    item_destroy(g, potion);
    return outcome;
}

enum outcome effect_overflow(struct game *g, const struct effect *effect, struct creature *target)
{
    flood_around(g, site_of(effect, target));
    return OUTCOME_UNNOTICED;
}

enum outcome effect_remodel(struct game *g, const struct effect *effect, struct creature *target)
{
    struct pos at = site_of(effect, target);
    remove_trap(g, at);
    if (effect->recipe->terrain) {
        set_terrain(g, at, effect->recipe->terrain);
    }
    if (is_hero(g, target)) {
        map_square(g, at);
    }
    return OUTCOME_UNNOTICED;
}

enum outcome effect_stub(struct game *g, const struct effect *effect, struct creature *target)
{
    if (!is_hero(g, target)) {
        return OUTCOME_NOTHING;
    }
    stub_toe(g, effect->cause.what);
    return OUTCOME_NOTICED;
}

enum outcome effect_rout(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    EACH (creature, monster, creatures_now(g)) {
        if (monster != target && !is_hero(g, monster) && creature_present(monster)) {
            frighten(g, monster, 0);
        }
    }
    return OUTCOME_UNNOTICED;
}
