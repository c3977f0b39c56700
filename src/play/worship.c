/* The commands that call on a god. */
#include "play/commands.h"
#include "play/things.h"
#include "rules/body/prudence.h"
#include "rules/body/stoning.h"
#include "rules/faith/altar.h"
#include "rules/faith/pray.h"
#include "rules/faith/sacrifice.h"
#include "rules/faith/turning.h"
#include "rules/faith/vows.h"
#include "rules/item/handle.h"
#include "rules/role/anachrononaut.h"
#include "rules/role/taboo.h"
#include "rules/spawn/revive.h"
#include "sense/ask.h"
#include "sense/narrate.h"

static bool finds_nobody(struct game *g)
{
    if (level_is(g, LEVEL_FORSAKEN)) {
        narrate(g, "Nobody answered...");
    }
    return level_is(g, LEVEL_FORSAKEN);
}

bool command_pray(struct game *g, const struct command *command)
{
    (void)command;
    if (finds_nobody(g) || refuses_worship(g) || !confirm(g, TOPIC_PRAY, "Are you sure you want to pray?") ||
        !braves_taboo(g, DEED_HONOR_GODS) || !braves_conduct(g, DEED_WORSHIP)) {
        return false;
    }
    begin_prayer(g);
    return true;
}

bool command_offer(struct game *g, const struct command *command)
{
    if (!is_on_altar(g)) {
        narrate(g, is_over_altar(g) ? "You cannot reach the altar." : "You are not standing on an altar.");
        return false;
    }
    struct item *item = ask_here_or_carried(g, "sacrifice", is_offering, command->no_pickup);
    if (!item || (item->place == ITEM_CARRIED && !can_let_go(g, item, "sacrifice"))) {
        return false;
    }
    if (!item_is(item, QUALITY_DECEPTIVE) && refuses_worship(g)) {
        return false;
    }
    if (item->kind == OBJECT_CORPSE && !(braves_taboo(g, DEED_HONOR_GODS) && braves_meal(g, item))) {
        return false;
    }
    if (!braves_conduct(g, DEED_WORSHIP) || !braves_handling(g, item)) {
        return false;
    }
    if (!touch_item(g, g->you, item, SLOT_GLOVES) && !rises_if_disturbed(g, item)) {
        sacrifice(g, item);
    }
    return true;
}

bool command_turn(struct game *g, const struct command *command)
{
    (void)command;
    if (!creature_has(g, g->you, PROP_TURNING)) {
        narrate(g, "You don't know how to turn undead!");
        return false;
    }
    if (creature_has(g, g->you, PROP_MUTENESS)) {
        narrate(g, "You are in no state to chant.");
        return false;
    }
    if (finds_nobody(g) || !braves_conduct(g, DEED_WORSHIP)) {
        return false;
    }
    turn_undead(g);
    return true;
}
