/* Taking hold of items, and letting go. */
#include "rules/item/handle.h"

#include "rules/body/skills.h"
#include "rules/faith/altar.h"
#include "rules/faith/chronicle.h"
#include "rules/faith/deed.h"
#include "rules/item/gear.h"
#include "rules/item/throw.h"
#include "rules/role/swim.h"
#include "rules/society/shop.h"
#include "rules/terrain/arrive.h"
#include "sense/discovery.h"
#include "sense/item_names.h"
#include "sense/narrate.h"
#include "world/path.h"
#include "world/position.h"
#include "world/stack.h"

bool can_reach_floor(const struct game *g, const struct creature *creature)
{
    if (steed_of(g, creature) && skill_grade(g, creature, SKILL_RIDING) < GRADE_BASIC) {
        return false;
    }
    return !creature_has(g, creature, PROP_LEVITATION) && !engulfer_of(g, creature) && !treads_water(g, creature);
}

static const char *pack_line(struct game *g, const struct item *item)
{
    return scratch_format(g, "%c - %s", item->letter, item_name(g, item, NAME_FULL | NAME_USE));
}

void announce_item(struct game *g, const struct item *item)
{
    narrate(g, "{text}.", .text = pack_line(g, item));
}

bool has_spare_letter(const struct game *g)
{
    int letters = 0;
    EACH (item, carried, &g->you->pack) {
        letters += carried->kind != OBJECT_GOLD_PIECE;
    }
    return letters < PACK_LETTERS;
}

bool pack_has_room(const struct game *g, const struct item *item)
{
    EACH (item, carried, &g->you->pack) {
        if (stacks_match(carried, item)) {
            return true;
        }
    }
    return item->kind == OBJECT_GOLD_PIECE || has_spare_letter(g);
}

struct item *hero_receives(struct game *g, struct item *item, const char *preface)
{
    deed(g, object_of(item)->feat, g->you);
    deed(g, item->feat, g->you);
    item->feat = DEED_NONE;
    examine(g, item);
    chronicle_artifact(g, item->seen ? item->artifact : ARTIFACT_NONE, NULL);
    quote_price(g, item);
    int count = item->count;
    struct item *stack = item_put_in_pack(g, item, g->you);
    struct item part = *stack;
    part.count = count;
    narrate(g, count == stack->count ? "{text}." : "{text} ({number} in total).",
            .text = scratch_format(g, "%s%s", preface, pack_line(g, &part)), .number = stack->count);
    return stack;
}

bool weld_is_felt(struct game *g, struct item *weapon)
{
    if (!is_stuck(g, weapon) || weapon->slot != SLOT_WEAPON) {
        return false;
    }
    weapon->blessing_known = true;
    bool both = item_is(weapon, QUALITY_TWO_HANDED);
    narrate(g, both ? "{Item} {is} welded to your {hands}!" : "{Item} {is} welded to your {hand}!", .item = weapon);
    return true;
}

bool can_let_go(struct game *g, struct item *item, const char *verb)
{
    if (item_is_worn(item)) {
        narrate(g, "You cannot {text} something you are wearing.", .text = verb);
        return false;
    }
    if (leashed_by(g, item)) {
        narrate(g, "The leash is tied around your {hand}.");
        return false;
    }
    if (item_is(item, QUALITY_CLINGING) && item_blessing(g, item) < 0) {
        narrate(g, "For some reason, you cannot {text} {the item}!", .text = verb, .item = item);
        item->blessing_known = true;
        return false;
    }
    return !weld_is_felt(g, item);
}

void let_fall(struct game *g, struct creature *creature, struct item *item)
{
    struct creature *engulfer = engulfer_of(g, creature);
    item_detach(g, item);
    if (engulfer) {
        item_put_in_pack(g, item, engulfer);
        return;
    }
    if (terrain_at(g, creature->at) == TERRAIN_ALTAR && is_hero(g, creature)) {
        test_on_altar(g, item);
    }
    if (can_reach_floor(g, creature)) {
        item_lands(g, item, creature->at);
    } else {
        item_falls(g, creature, item, creature->at);
    }
}

void hand_to_hero(struct game *g, struct item *item)
{
    if (pack_has_room(g, item)) {
        hero_receives(g, item, "");
        return;
    }
    examine(g, item);
    narrate(g, "You have no room for {the item}.", .item = item, .regardless = true);
    let_fall(g, g->you, item);
}
