/* What polymorph makes of items. */
#include "rules/magic/transmute.h"

#include "rules/faith/deed.h"
#include "rules/faith/luck.h"
#include "rules/faith/vows.h"
#include "rules/item/decay.h"
#include "rules/item/reshape.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/stack.h"

enum { RESISTING_PERCENT = 5, ARTIFACT_PERCENT = 95, ROLLS_TO_MATCH = 3, FUSING_SCALE = 1000, WAND_WEAR_SCALE = 7 };
enum { CURSED_SHUDDER_ODDS = 3, UNCURSED_SHUDDER_ODDS = 8, BLESSED_SHUDDER_ODDS = 12, LARGE_STACK = 4 };
enum { GOLEM_ODDS = 45, GOLEM_APPETITE = 2 };

bool resists_polymorph(struct game *g, const struct item *item)
{
    bool undying = item->kind == OBJECT_CORPSE && species_is(item->species, TRAIT_RIDER);
    return undying || is_forsworn(g, DEED_POLYMORPH_ITEM) || item_is_immutable(item) ||
           object_has_effect(item->kind, EFFECT_POLYMORPH) || object_of(item)->class == CLASS_COIN ||
           chance(g, item->artifact ? ARTIFACT_PERCENT : RESISTING_PERCENT, 100);
}

static enum object permitted_kind(struct game *g, enum object_class class)
{
    for (;;) {
        enum object kind = random_object(g, class);
        if (!object_is(kind, QUALITY_WISHFUL) && !object_has_effect(kind, EFFECT_POLYMORPH)) {
            return kind;
        }
    }
}

static enum object new_kind(struct game *g, const struct item *item)
{
    enum object kind = OBJECT_NONE;
    for (int rolls = 0; rolls < ROLLS_TO_MATCH; rolls++) {
        kind = permitted_kind(g, object_of(item)->class);
        if (object_is(kind, QUALITY_MAGICAL) == item_is(item, QUALITY_MAGICAL)) {
            break;
        }
    }
    return kind ? kind : item->kind;
}

/* What a new one of its kind would have, and the old kind could not hand down. */
static void take_after(struct game *g, struct item *item, struct item *model)
{
    item->species = model->species;
    item->age = model->age;
    item->charges = object_of(item)->class == CLASS_WAND ? item->charges : model->charges;
    if (item->kind == OBJECT_CORPSE) {
        start_rotting(g, item);
    }
    item_destroy(g, model);
}

static void wear_by_changing(struct game *g, struct item *item, enum object kind)
{
    if (object_defs[kind].class == CLASS_SPELLBOOK) {
        item->readings += item->readings < UINT8_MAX;
    } else if (object_defs[kind].class == CLASS_WAND) {
        item->recharges += chance(g, item->recharges, WAND_WEAR_SCALE) && item->recharges < WAND_WEAR_SCALE;
    } else if (object_defs[kind].refill.times == 1) {
        item->recharges = 1;
    }
}

void polymorph_item(struct game *g, struct item *item)
{
    enum object kind = new_kind(g, item);
    if (item->kind == OBJECT_ROCK && item->count > roll_die(g, LARGE_STACK)) {
        item->count /= 2;
        return;
    }
    if (chance(g, item->count, FUSING_SCALE)) {
        item->count = 1;
    }
    wear_by_changing(g, item, kind);
    replace_string(&item->name, NULL);
    item->blessing_known = item->power_known = item->proofing_known = false;
    item->diluted &= kind != OBJECT_POTION_OF_WATER;
    struct pos lying_at = item->place == ITEM_ON_FLOOR ? item->at : NOWHERE;
    if (on_map(lying_at)) {
        item_detach(g, item);
    }
    reshape_item(g, item, kind);
    take_after(g, item, make_plain_item(g, kind));
    if (on_map(lying_at)) {
        item_put_on_floor(g, item, lying_at);
    }
}

static bool shudders(struct game *g, const struct item *item)
{
    static const int by_blessing[] = {CURSED_SHUDDER_ODDS, UNCURSED_SHUDDER_ODDS, BLESSED_SHUDDER_ODDS};
    int odds = object_of(item)->class == CLASS_WAND ? CURSED_SHUDDER_ODDS : by_blessing[item_blessing(g, item) + 1];
    return one_in(g, item->count > LARGE_STACK ? odds / 2 : odds);
}

/* It takes up to twice its weight from whatever is of its material. */
static void raise_golem(struct game *g, enum material material, struct pos at)
{
    enum species species = material_defs[material].golem;
    struct creature *golem = species ? makemon(g, (struct spawn){species, at, .no_gear = true}) : NULL;
    if (!golem) {
        return;
    }
    int wanted = GOLEM_APPETITE * form_of(golem)->weight;
    EACH (item, item, items_now(g, &cell_at(g, at)->pile)) {
        if (wanted > 0 && object_material(g, item->kind) == material && !resists_polymorph(g, item)) {
            wanted -= item_weight(g, item);
            item_destroy(g, item);
        }
    }
    narrate(g, "Some objects meld, and {a who} {arises} from the pile!", .who = golem);
}

static void fall_to_pieces(struct game *g, struct item *item)
{
    struct pos at = item->at;
    enum material material = object_material(g, item->kind);
    bool stirs = false;
    for (int left = item->count; left > 0 && !stirs; left--) {
        stirs = one_in(g, luck(g) + GOLEM_ODDS);
    }
    narrate(g, "{The item} {shudders}!", .item = item);
    item_destroy(g, stack_split(g, item, item->count > 1 ? roll_die(g, item->count - 1) : 1));
    if (stirs) {
        raise_golem(g, material, at);
    }
}

bool polymorph_lying_item(struct game *g, struct item *item, const struct creature *doer)
{
    if (resists_polymorph(g, item)) {
        return false;
    }
    bool seen = hero_sees(g, item->at);
    deed(g, DEED_POLYMORPH_ITEM, doer);
    if (shudders(g, item)) {
        fall_to_pieces(g, item);
    } else {
        polymorph_item(g, item);
    }
    return seen;
}
