/* #combine: making one thing of two, at a furnace. */
#include "play/commands.h"
#include "play/things.h"
#include "rules/body/load.h"
#include "rules/item/handle.h"
#include "rules/item/reshape.h"
#include "sense/narrate.h"

static enum object amalgam_of(const struct item *base, const struct item *addition)
{
    for (const struct amalgam_def *def = amalgam_defs + 1; def < amalgam_defs + AMALGAM_COUNT; def++) {
        if (def->of == base->kind && def->with == addition->kind && !item_endures(base) && !item_endures(addition)) {
            return def->gives;
        }
    }
    return OBJECT_NONE;
}

static bool fuse(struct game *g, struct item *base, struct item *addition)
{
    enum object result = amalgam_of(base, addition);
    if (!result) {
        return false;
    }
    item_use_up(g, addition);
    refashion_item(g, base, result);
    narrate(
        g, "{heard}The furnace roars, and you draw out {an item}.{else}The furnace flares, and you draw out {an item}.",
        .item = base);
    return true;
}

bool command_combine(struct game *g, const struct command *command)
{
    (void)command;
    if (!square_is(g, g->you->at, FOOTING_FORGING) || !can_reach_floor(g, g->you)) {
        narrate(g, "You need to be standing at a furnace for that.");
        return false;
    }
    bool unable = too_loaded_to_act(g) || lacks_free_hand(g, "work a furnace");
    struct item *first = unable ? NULL : ask_item(g, "combine").item;
    struct item *second = first ? ask_item(g, phrase(g, "combine {the item} with", .item = first)).item : NULL;
    if (!second || !can_let_go(g, first, "melt") || !can_let_go(g, second, "melt")) {
        return false;
    }
    if (first == second) {
        narrate(g, "That is as combined with itself as it will ever be.");
        return false;
    }
    if (!fuse(g, first, second) && !fuse(g, second, first)) {
        narrate(g, "They grow warm, but will have nothing to do with each other.");
    }
    return true;
}
