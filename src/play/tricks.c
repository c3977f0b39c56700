/* Applying the weapons that have a mechanism. */
#include "play/things.h"
#include "rules/item/power.h"
#include "rules/item/trick.h"
#include "sense/narrate.h"
#include "world/timer.h"

/* The half that a lesser one fits onto, or else the item itself. */
static struct item *greater_half(const struct game *g, struct item *item)
{
    EACH (item, other, &g->you->pack) {
        if (object_of(other)->joins == item->kind) {
            return other;
        }
    }
    return item;
}

bool transform_weapon(struct game *g, struct item *tool)
{
    if (lacks_free_hand(g, "work that")) {
        return false;
    }
    struct item *weapon = greater_half(g, tool);
    const char *excuse = bar_to_transforming(g, g->you, weapon);
    if (excuse) {
        narrate(g, excuse, .who = g->you, .item = weapon);
    } else {
        transform(g, g->you, weapon);
    }
    return false;
}

bool bloody_weapon(struct game *g, struct item *tool)
{
    if (tool->slot != SLOT_WEAPON) {
        return hero_wields(g, tool);
    }
    set_bloodied(g, g->you, tool, !tool->bloodied);
    return false;
}

bool ignite_weapon(struct game *g, struct item *tool)
{
    if (tool->slot != SLOT_WEAPON && !(tool->slot == SLOT_ALTERNATE && g->you->two_weapons)) {
        return hero_wields(g, tool);
    }
    if (tool->lit) {
        narrate(g, "You switch off {item}.", .item = tool);
        item_set_lit(g, tool, false);
    } else if (!ignite(g, g->you, tool)) {
        narrate(g, "{heard}{Item} {clicks}, and {does} nothing more.{else}{Item} {does} nothing.", .item = tool);
    }
    return true;
}

bool select_fire(struct game *g, struct item *tool)
{
    tool->single_shot = !tool->single_shot;
    narrate(g, tool->single_shot ? "You set {item} to single shots." : "You set {item} to full automatic.",
            .item = tool);
    return false;
}
