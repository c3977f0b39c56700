/* Effects of a liquid on what is dipped in it. */
#include "rules/body/status.h"
#include "rules/body/vitality.h"
#include "rules/effect/handlers.h"
#include "rules/faith/deed.h"
#include "rules/item/erode.h"
#include "rules/item/light.h"
#include "rules/item/reshape.h"
#include "rules/item/wet.h"
#include "rules/magic/transmute.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { RUST_ODDS = 2, OIL_PER_POTION = 800, FULL_ENOUGH = 1000 };

static bool is_sighted(const struct game *g)
{
    return !creature_has(g, g->you, PROP_BLINDNESS);
}

enum outcome shift_blessing(struct game *g, const struct effect *effect, struct item *item)
{
    int after = item->blessing + effect->blessing;
    if (effect->blessing == 0 || abs(after) > 1 || item->kind == OBJECT_GOLD_PIECE) {
        return OUTCOME_NOTHING;
    }
    const char *toward_good = after ? "{Item} softly {glows} with a light blue aura." : "{Item} softly {glows} amber.";
    const char *toward_evil = after ? "{Item} {glows} with a black aura." : "{Item} {glows} brown.";
    bool seen = is_sighted(g) && narrate(g, effect->blessing > 0 ? toward_good : toward_evil, .item = item);
    if (!seen) {
        narrate(g, "{Item} {tingles}.", .item = item);
    }
    item->blessing = (int8_t)after;
    item->blessing_known = seen;
    return noticed_if(seen);
}

enum outcome drench_item(struct game *g, const struct effect *effect, struct item *item)
{
    bool explodes = item_is(item, QUALITY_VOLATILE);
    if (can_erode(g, item, EROSION_RUST) && !one_in(g, RUST_ODDS)) {
        return OUTCOME_NOTHING;
    }
    if (!wet_item(g, item)) {
        return OUTCOME_NOTHING;
    }
    if (explodes && !item_present(item) && effect->origin->user) {
        harm(g, effect->origin->user, roll(g, effect->dice), (struct cause){.what = "elementary chemistry"});
    }
    return OUTCOME_NOTICED;
}

enum outcome envenom_item(struct game *g, const struct effect *effect, struct item *item)
{
    bool *coat = effect->recipe->status == STATUS_ASLEEP ? &item->drugged : &item->poisoned;
    if (!object_takes_poison(item->kind) || *coat) {
        return OUTCOME_NOTHING;
    }
    narrate(g, "The potion forms a coating on {item}.", .item = item);
    *coat = true;
    return OUTCOME_NOTICED;
}

enum outcome cleanse_item(struct game *g, const struct effect *effect, struct item *item)
{
    (void)effect;
    if (!item->poisoned && !item->drugged) {
        return OUTCOME_NOTHING;
    }
    item->poisoned = item->drugged = false;
    narrate(g, "A coating wears off {item}.", .item = item);
    return OUTCOME_UNNOTICED;
}

static enum outcome fill_lamp(struct game *g, struct item *lamp)
{
    bool lit = lamp->lit;
    snuff(g, lamp);
    bool full = lamp->charges > FULL_ENOUGH;
    narrate(g, full ? "{Item} {is} full." : "You fill {item} with oil.", .item = lamp);
    if (!full) {
        lamp->charges = min(lamp->charges + OIL_PER_POTION, object_of(lamp)->refill.most);
    }
    if (lit) {
        kindle(g, lamp);
    }
    return full ? OUTCOME_RESISTED : OUTCOME_NOTICED;
}

static void oil_weapon(struct game *g, struct item *weapon)
{
    if (!is_metal(object_material(g, weapon->kind)) || (!weapon->erosion && !weapon->corrosion)) {
        narrate(g, "{Item} {is} left with an oily sheen.", .item = weapon);
        return;
    }
    const char *both = weapon->corrosion ? "corroded and rusty" : "rusty";
    narrate(g, "{Item} {is} less {text}.", .item = weapon, .text = weapon->erosion ? both : "corroded");
    weapon->erosion -= weapon->erosion > 0;
    weapon->corrosion -= weapon->corrosion > 0;
}

enum outcome oil_item(struct game *g, const struct effect *effect, struct item *item)
{
    struct creature *user = effect->origin->user;
    bool weapon = object_is_weapon(item->kind);
    if (!weapon && !item_is(item, QUALITY_OIL_FED)) {
        return OUTCOME_NOTHING;
    }
    if (effect->blessing < 0 && user) {
        narrate(g, "The potion spills and covers {who's} fingers with oil.", .who = user);
        status_extend(g, user, STATUS_SLIPPERY, roll(g, effect->dice));
        return OUTCOME_NOTICED;
    }
    if (!weapon) {
        return fill_lamp(g, item);
    }
    oil_weapon(g, item);
    return OUTCOME_NOTICED;
}

enum outcome remake_item(struct game *g, const struct effect *effect, struct item *item)
{
    if (resists_polymorph(g, item)) {
        return OUTCOME_RESISTED;
    }
    enum object was = item->kind;
    const char *before = phrase(g, "{Item} {turns}", .item = item);
    deed(g, DEED_POLYMORPH_ITEM, effect->origin->user);
    polymorph_item(g, item);
    if (item->kind == was || !item_present(item)) {
        narrate(g, "Nothing seems to happen.");
        return OUTCOME_UNNOTICED;
    }
    return noticed_if(narrate(g, "{text} into {an item}!", .item = item, .text = before));
}

enum outcome upgrade_item(struct game *g, const struct effect *effect, struct item *item)
{
    const struct object_def *def = object_of(item);
    if (def->upgrades_to_count == 0) {
        return OUTCOME_NOTHING;
    }
    if (item_endures(item)) {
        return OUTCOME_RESISTED;
    }
    if (!chance(g, effect->recipe->amount, 100)) {
        narrate(g, "{Item} {soaks} up the potion, and {is} none the better for it.", .item = item);
        return OUTCOME_UNNOTICED;
    }
    narrate(g, "{Item} {hums} in a new key.", .item = item);
    refashion_item(g, item, def->upgrades[random_below(g, def->upgrades_to_count)]);
    return OUTCOME_NOTICED;
}

static enum object dulled_kind(const struct item *item)
{
    const struct object_def *def = object_of(item);
    enum object kind = def->dulls_to ? def->dulls_to : object_class_defs[def->class].washes_to;
    return kind && !item_endures(item) ? kind : item->kind;
}

enum outcome dull_item(struct game *g, const struct effect *effect, struct item *item)
{
    enum object kind = item->kind == effect->origin->item->kind ? item->kind : dulled_kind(item);
    bool charged = object_is_charged(item->kind) && item->charges > 0;
    if (kind == item->kind && !item->blessing && item->enchantment <= 0 && !charged) {
        return OUTCOME_NOTHING;
    }
    narrate(g, "{Item} {seems} to have forgotten something.", .item = item);
    item->blessing = 0;
    item->enchantment = (int8_t)(item->enchantment - (item->enchantment > 0));
    if (charged) {
        item->charges = max(item->charges - max(1, roll(g, object_of(item)->dulls_by)), 0);
    }
    if (kind != item->kind) {
        deaden_item(g, item, kind);
    }
    settle_vigor(g);
    return OUTCOME_NOTICED;
}
