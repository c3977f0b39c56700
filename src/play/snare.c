/* Setting a trap that the hero carries. */
#include "play/occupation.h"
#include "play/things.h"
#include "rules/body/attributes.h"
#include "rules/faith/luck.h"
#include "rules/item/handle.h"
#include "rules/terrain/trap.h"
#include "sense/memory.h"
#include "sense/narrate.h"

enum { LEAST_TURNS = 2, MISHAP_DIE = 10, MISHAP_ABOVE = 5 };

/* The turns that a want of Strength or Dexterity adds. */
static int shortfall(int value)
{
    enum { SUPERB = 18, GOOD = 13, FAIR = 8 };
    return (value < SUPERB) + (value < GOOD) + (value < FAIR);
}

static int turns_to_set(const struct game *g, const struct item *tool)
{
    int turns = LEAST_TURNS + shortfall(attribute_of(g, g->you, ATTRIBUTE_DEXTERITY));
    turns *= creature_has(g, g->you, PROP_BLINDNESS) ? 2 : 1;
    bool sprung = dice_most(trap_defs[object_of(tool)->sets].holds) > 0;
    return turns + (sprung ? shortfall(attribute_of(g, g->you, ATTRIBUTE_STRENGTH)) : 0);
}

static bool has_room_for_trap(struct game *g)
{
    if (floor_is_out_of_reach(g)) {
        return false;
    }
    bool clear = square_is(g, g->you->at, FOOTING_GROUND) && !cell_at(g, g->you->at)->trap;
    if (!clear) {
        narrate(g, "You can't set a trap here!");
    }
    return clear;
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
