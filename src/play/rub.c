/* Rubbing lamps and stones, and wiping the face. */
#include "play/commands.h"
#include "play/things.h"
#include "rules/body/load.h"
#include "rules/item/light.h"
#include "rules/spawn/djinni.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { RELEASE_ODDS = 3 };

static bool is_rubbable(const struct game *g, const struct item *item)
{
    (void)g;
    return item_is(item, QUALITY_LAMP) || object_of(item)->service == SERVICE_ASSAY;
}

/* The lamp changes first, so that bones never hold both a lamp and what came out of it. */
static void vacate(struct game *g, struct item *lamp)
{
    enum species tenant = object_of(lamp)->houses;
    bool lit = lamp->lit;
    discover(g, lamp);
    snuff(g, lamp);
    lamp->kind = object_of(lamp)->becomes;
    lamp->charges = roll(g, object_of(lamp)->charges);
    if (lit) {
        kindle(g, lamp);
    }
    release_djinni(g, g->you, tenant, item_blessing(g, lamp));
}

static bool rub_lamp(struct game *g, struct item *lamp)
{
    if (lamp->slot != SLOT_WEAPON) {
        bool acted = hero_wields(g, lamp);
        if (lamp->slot != SLOT_WEAPON) {
            return acted;
        }
    }
    bool tenanted = object_of(lamp)->houses && magic_works(g);
    if (tenanted && one_in(g, RELEASE_ODDS)) {
        vacate(g, lamp);
    } else if (tenanted && one_in(g, 2)) {
        narrate(g, creature_has(g, g->you, PROP_BLINDNESS) ? "You smell smoke." : "You see a puff of smoke.");
    } else {
        narrate(g, "Nothing happens.");
    }
    return true;
}

bool command_rub(struct game *g, const struct command *command)
{
    (void)command;
    bool unable = too_loaded_to_act(g) || lacks_free_hand(g, "rub anything");
    struct item *item = unable ? NULL : ask_for_fitting(g, "rub", is_rubbable);
    return item && (item_is(item, QUALITY_LAMP) ? rub_lamp(g, item) : use_touchstone(g, item));
}

bool command_wipe(struct game *g, const struct command *command)
{
    (void)command;
    return wipe_face(g);
}
