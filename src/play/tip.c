/* Emptying a container onto the floor. */
#include "play/commands.h"
#include "play/things.h"
#include "rules/body/load.h"
#include "rules/body/prudence.h"
#include "rules/item/handle.h"
#include "rules/tool/charge.h"
#include "sense/discovery.h"
#include "sense/narrate.h"

static bool is_container(const struct game *g, const struct item *item)
{
    (void)g;
    return object_of(item)->service == SERVICE_CONTAIN || item_is(item, QUALITY_BOTTOMLESS);
}

/* What is not known for a horn of plenty must not be offered as one. */
static bool seems_container(const struct game *g, const struct item *item)
{
    return object_of(item)->service == SERVICE_CONTAIN || item_is(item, QUALITY_BITES) ||
           (is_container(g, item) && item->seen && object_known(g, item->kind));
}

static const char *tip_question(struct game *g, const struct item *item)
{
    return seems_container(g, item) ? phrase(g, "There is {an item} here, tip it?", .item = item) : NULL;
}

static struct item *choose_container(struct game *g, bool skip_floor)
{
    struct found found = !skip_floor && can_reach_floor(g, g->you) ? ask_underfoot(g, tip_question) : (struct found){0};
    return found.item || found.quit ? found.item : ask_item(g, "tip", .likely = seems_container).item;
}

static void spill(struct game *g, struct item *container)
{
    if (container->contents.count == 0) {
        narrate(g, "{The item} {is} empty.", .item = container, .regardless = true);
    }
    EACH (item, item, items_now(g, &container->contents)) {
        examine(g, item);
        narrate(g, "{An item} {spills} out.", .item = item, .regardless = true);
        let_fall(g, g->you, item);
    }
}

static void shake_out(struct game *g, struct item *source)
{
    if (!has_charge(g, source)) {
        narrate(g, "Nothing comes out.");
        return;
    }
    narrate(g, "You give {item} a good shake.", .item = source);
    while (has_charge(g, source) && !game_is_over(g)) {
        activate(g, g->you, source);
    }
}

bool command_tip(struct game *g, const struct command *command)
{
    struct item *item =
        too_loaded_to_act(g) || lacks_free_hand(g, "tip anything") ? NULL : choose_container(g, command->no_pickup);
    if (!item) {
        return false;
    }
    if (!is_container(g, item)) {
        narrate(g, object_of(item)->class == CLASS_POTION ? "{Item} {is} securely sealed." : "Nothing comes out.",
                .item = item);
        return false;
    }
    if (item->locked) {
        narrate(g, "{The item} {is} locked.", .item = item, .regardless = true);
        return false;
    }
    if (!braves_altar(g)) {
        return false;
    }
    if (item_is(item, QUALITY_BOTTOMLESS)) {
        shake_out(g, item);
    } else if (!lid_surprises(g, item)) {
        lift_lid(g, item);
        spill(g, item);
    }
    return true;
}
