/* Listening through a stethoscope. */
#include "rules/body/bearings.h"
#include "rules/body/enlightenment.h"
#include "rules/body/vitality.h"
#include "rules/effect/handlers.h"
#include "rules/item/gear.h"
#include "rules/item/handle.h"
#include "rules/terrain/search.h"
#include "rules/tool/services.h"
#include "sense/ask.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

static void listen_to(struct game *g, struct creature *patient)
{
    if (patient->hiding && !is_hero(g, patient)) {
        patient->hiding = false;
        narrate(g, "There is {a who} hidden there.", .who = patient, .regardless = true);
    }
    mark_unseen(g, patient);
    report_status(g, patient);
    if (is_hero(g, patient)) {
        report_standing(g);
    }
}

static void listen_at(struct game *g, struct pos at)
{
    const struct terrain_def *terrain = &terrain_defs[terrain_at(g, at)];
    if (creature_at(g, at)) {
        listen_to(g, creature_at(g, at));
    } else if (terrain->hides) {
        narrate(g, "You hear a hollow sound.  This must be {a text}!", .text = terrain->called);
        uncover(g, at);
    } else {
        narrate(g, "You hear nothing special.");
    }
}

static void listen_underfoot(struct game *g)
{
    if (steed_of(g, g->you)) {
        listen_to(g, steed_of(g, g->you));
    } else if (!can_reach_floor(g, g->you)) {
        narrate(g, "You cannot reach the floor.");
    } else if (find_item(&cell_at(g, g->you->at)->pile, OBJECT_CORPSE)) {
        narrate(g, "You determine that that unfortunate being is dead.");
    } else {
        narrate(g, "The floor seems healthy enough.");
    }
}

bool use_stethoscope(struct game *g, struct item *tool)
{
    if (!has_free_hand(g, g->you)) {
        narrate(g, "You have no free {hand}.");
        return false;
    }
    enum direction direction = ask_direction(g, NULL);
    if (!direction) {
        return false;
    }
    direction = muddled(g, g->you, direction);
    if (item_blessing(g, tool) < 0 && one_in(g, 2)) {
        narrate(g, "You hear your heart beat.");
    } else if (direction == DIRECTION_SELF) {
        listen_to(g, g->you);
    } else if (engulfer_of(g, g->you)) {
        listen_to(g, engulfer_of(g, g->you));
    } else if (direction == DIRECTION_UP) {
        narrate(g, "You cannot reach the {text}.", .text = ceiling_called(g));
    } else if (direction == DIRECTION_DOWN) {
        listen_underfoot(g);
    } else {
        listen_at(g, step_toward(g->you->at, direction));
    }
    return !claim_free_action(g);
}
