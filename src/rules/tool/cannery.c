/* Putting a corpse in a tin. */
#include "rules/body/prudence.h"
#include "rules/body/stoning.h"
#include "rules/item/handle.h"
#include "rules/spawn/mkobj.h"
#include "rules/tool/charge.h"
#include "rules/tool/services.h"
#include "sense/ask.h"
#include "sense/discovery.h"
#include "sense/narrate.h"

static bool is_corpse(const struct game *g, const struct item *item)
{
    (void)g;
    return item->kind == OBJECT_CORPSE;
}

static struct item *choose_corpse(struct game *g)
{
    const struct item_list *pile = &cell_at(g, g->you->at)->pile;
    for (int i = can_reach_floor(g, g->you) ? pile->count - 1 : -1; i >= 0; i--) {
        struct item *corpse = pile->at[i];
        if (!is_corpse(g, corpse)) {
            continue;
        }
        examine(g, corpse);
        const char *format =
            corpse->count > 1 ? "There are {an item} here; tin one?" : "There is {an item} here; tin it?";
        char reply = ask_choice(g, TOPIC_NONE, phrase(g, format, .item = corpse), "ynq", 'n');
        if (reply != 'n') {
            return reply == 'y' ? corpse : NULL;
        }
    }
    return ask_item(g, "tin", .likely = is_corpse).item;
}

/* Why not, or NULL. */
static const char *objection_to(const struct game *g, const struct item *item)
{
    if (!is_corpse(g, item)) {
        return "You can't tin that!";
    }
    if (item->eaten) {
        return "You cannot tin something which is partly eaten.";
    }
    if (species_is(item->species, TRAIT_RIDER)) {
        return "That will not keep.  In fact, it will not even keep still.";
    }
    return item_nutrition(item) > 0 ? NULL : "That's too insubstantial to tin.";
}

bool use_tinning_kit(struct game *g, struct item *tool)
{
    if (!has_charge(g, tool)) {
        narrate(g, "You seem to be out of tins.");
        return false;
    }
    struct item *corpse = choose_corpse(g);
    if (!corpse) {
        return false;
    }
    if (objection_to(g, corpse)) {
        narrate(g, objection_to(g, corpse));
        return false;
    }
    if (!braves_handling(g, corpse)) {
        return false;
    }
    if (touch_item(g, g->you, corpse, SLOT_GLOVES)) {
        return true;
    }
    draw_charge(g, tool);
    struct item *tin = make_of_species(g, OBJECT_TIN, corpse->species);
    tin->preparation = PREPARATION_HOMEMADE;
    tin->blessing = tool->blessing;
    tin->power_known = true;
    item_use_up(g, corpse);
    hand_to_hero(g, tin);
    return true;
}
