/* Dropping things. */
#include "play/commands.h"
#include "rules/body/prudence.h"
#include "rules/item/handle.h"
#include "rules/role/madness.h"
#include "rules/role/taboo.h"
#include "rules/terrain/sink.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "world/stack.h"

static bool drop(struct game *g, struct chosen chosen)
{
    if (!chosen.item || !can_let_go(g, chosen.item, "drop") || !braves_parting(g, chosen.item, chosen.count) ||
        !braves_quelling(g, chosen.item)) {
        return false;
    }
    if (chosen.item->kind != OBJECT_GOLD_PIECE && !braves_altar(g)) {
        return false;
    }
    struct item *item = stack_split(g, chosen.item, chosen.count);
    item->dropped = true;
    item->just_taken = false;
    if (!drop_down_sink(g, item)) {
        narrate(g, "You drop {an item}.", .item = item);
        let_fall(g, g->you, item);
    }
    be_upset(g, g->you, UPSET_LOSS);
    return true;
}

bool command_drop(struct game *g, const struct command *command)
{
    (void)command;
    return drop(g, ask_item(g, "drop", .allow_count = true));
}

bool command_drop_many(struct game *g, const struct command *command)
{
    (void)command;
    if (g->you->pack.count == 0) {
        narrate(g, "You don't have anything to drop.");
        return false;
    }
    bool dropped = false;
    const struct chosen *chosen = ask_items(g, TOPIC_DROP, "What would you like to drop?", &g->you->pack, NULL);
    for (; chosen->item && creature_present(g->you); chosen++) {
        dropped |= is_hero(g, item_carrier(g, chosen->item)) && drop(g, *chosen);
    }
    return dropped;
}
