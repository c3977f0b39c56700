/* Setting a trap that the hero carries. */
#include "play/occupation.h"
#include "play/things.h"
#include "rules/body/attributes.h"
#include "rules/faith/luck.h"
#include "rules/item/handle.h"
#include "rules/terrain/trap.h"
#include "sense/memory.h"
#include "sense/narrate.h"

enum { MISHAP_DIE = 10, MISHAP_ABOVE = 5 };

/* By an attribute: 0 at 18 or more, and one more below each of 18, 13 and 8. */
static int shortfall(int value)
{
    return (value < 18) + (value < 13) + (value < 8);
}

static int turns_to_set(const struct game *g, const struct item *tool)
{
    int turns = 2 + shortfall(attribute_of(g, g->you, ATTRIBUTE_DEXTERITY));
    turns *= creature_has(g, g->you, PROP_BLINDNESS) ? 2 : 1;
    bool sprung = dice_most(trap_defs[object_of(tool)->sets].holds) > 0;
    return turns + (sprung ? shortfall(attribute_of(g, g->you, ATTRIBUTE_STRENGTH)) : 0);
}

static bool has_room_for_trap(struct game *g)
{
    if (!can_reach_floor(g, g->you)) {
        narrate(g, "You cannot reach the floor.");
    } else if (!square_is(g, g->you->at, FOOTING_GROUND) || cell_at(g, g->you->at)->trap) {
        narrate(g, "You can't set a trap here!");
    } else {
        return true;
    }
    return false;
}

bool keep_setting_trap(struct game *g, struct item *item, bool last)
{
    if (!last) {
        return true;
    }
    if (!has_room_for_trap(g)) {
        return false;
    }
    bool clumsy = item_blessing(g, item) < 0 || creature_has(g, g->you, PROP_FUMBLING);
    set_trap(g, g->you->at, object_of(item)->sets);
    cell_at(g, g->you->at)->set_by_hero = true;
    reveal_trap(g, g->you->at);
    narrate(g, "You finish arming {item}.", .item = item);
    item_use_up(g, item);
    if (clumsy && luck_roll(g, MISHAP_DIE) > MISHAP_ABOVE) {
        trigger_trap(g, g->you);
    }
    return false;
}

bool use_trap(struct game *g, struct item *tool)
{
    if (!has_room_for_trap(g) || !can_let_go(g, tool, "set")) {
        return false;
    }
    narrate(g, "You begin setting {item}.", .item = tool);
    occupy_hero(g, OCCUPATION_SET_TRAP, turns_to_set(g, tool) - 1, tool);
    return true;
}
