/* Rubbing lamps and stones, and wiping the face. */
#include "play/commands.h"
#include "play/things.h"
#include "rules/body/load.h"
#include "sense/narrate.h"

static bool is_lamp(const struct item *item)
{
    return object_of(item)->service == SERVICE_LIGHT && object_of(item)->material == MATERIAL_COPPER;
}

static bool is_rubbable(const struct game *g, const struct item *item)
{
    (void)g;
    return is_lamp(item) || object_of(item)->service == SERVICE_ASSAY;
}

static bool rub_lamp(struct game *g, struct item *lamp)
{
    if (lamp->slot != SLOT_WEAPON) {
        bool acted = hero_wields(g, lamp);
        if (lamp->slot != SLOT_WEAPON) {
            return acted;
        }
    }
    narrate(g, "Nothing happens.");
    return true;
}

bool command_rub(struct game *g, const struct command *command)
{
    (void)command;
    struct item *item = too_loaded_to_act(g) || lacks_free_hand(g, "rub anything")
                            ? NULL
                            : ask_item(g, "rub", .likely = is_rubbable).item;
    if (item && !is_rubbable(g, item)) {
        narrate(g, "That is a silly thing to rub.");
        return false;
    }
    return item && (is_lamp(item) ? rub_lamp(g, item) : use_touchstone(g, item));
}

bool command_wipe(struct game *g, const struct command *command)
{
    (void)command;
    return wipe_face(g);
}
