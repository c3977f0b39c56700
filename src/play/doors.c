/* The commands that open and close doors. */
#include "play/commands.h"
#include "play/step.h"
#include "play/things.h"
#include "rules/body/attributes.h"
#include "rules/body/bearings.h"
#include "rules/faith/luck.h"
#include "rules/terrain/door.h"
#include "sense/ask.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

enum { OPENING_DIE = 20, CLOSING_DIE = 25 };

static bool has_hands_for_door(struct game *g)
{
    if (creature_is(g->you, TRAIT_HANDLESS) || creature_is(g->you, TRAIT_LIMBLESS)) {
        narrate(g, "You have no hands to work a door with.");
        return false;
    }
    return true;
}

static void door_resists(struct game *g)
{
    narrate(g, "The door resists!");
    exercise(g, ATTRIBUTE_STRENGTH, true);
}

bool pull_at_door(struct game *g, struct pos at)
{
    if (!has_hands_for_door(g)) {
        return false;
    }
    if (cell_at(g, at)->locked) {
        narrate(g, "This door is locked.");
        remember_lock(g, at, true);
        return offer_to_unlock(g, NULL, at);
    }
    if (luck_roll(g, OPENING_DIE) < brawn(g, g->you)) {
        open_door(g, g->you, at);
    } else {
        door_resists(g);
    }
    return true;
}

static bool push_at_door(struct game *g, struct pos at)
{
    const struct creature *blocker = creature_at(g, at);
    if (blocker) {
        narrate(g, "{Who} {stands} in the way!", .who = blocker, .self = "You are in the way!",
                .unseen = "Something blocks the way!");
        mark_unseen(g, blocker);
        return false;
    }
    if (top_item_at(g, at)) {
        narrate(g, "Something's in the way.");
        return false;
    }
    if (!has_hands_for_door(g)) {
        return false;
    }
    if (random_below(g, CLOSING_DIE) < brawn(g, g->you)) {
        close_door(g, g->you, at);
    } else {
        door_resists(g);
    }
    return true;
}

static void explain_no_door(struct game *g, struct pos at)
{
    switch (terrain_at(g, at)) {
    case TERRAIN_OPEN_DOOR:
        narrate(g, "This door is already open.");
        break;
    case TERRAIN_CLOSED_DOOR:
        narrate(g, "This door is already closed.");
        break;
    case TERRAIN_BROKEN_DOOR:
        narrate(g, "This door is broken.");
        break;
    case TERRAIN_DOORWAY:
        narrate(g, "This doorway has no door.");
        break;
    default:
        narrate(g, "You {text} no door there.", .text = creature_has(g, g->you, PROP_BLINDNESS) ? "feel" : "see");
    }
}

static bool work_door(struct game *g, enum terrain door)
{
    enum direction meant = ask_direction(g, NULL);
    if (!meant) {
        return false;
    }
    enum direction direction = muddled(g, g->you, meant);
    struct pos at = step_toward(g->you->at, direction);
    if (on_map(at) && creature_has(g, g->you, PROP_BLINDNESS)) {
        feel_square(g, at);
    }
    if (terrain_at(g, at) == door) {
        return door == TERRAIN_CLOSED_DOOR ? pull_at_door(g, at) : push_at_door(g, at);
    }
    explain_no_door(g, at);
    /* Groping the wrong way takes time, or confusion would cost nothing. */
    return direction != meant;
}

bool command_open(struct game *g, const struct command *command)
{
    (void)command;
    return work_door(g, TERRAIN_CLOSED_DOOR);
}

bool command_close(struct game *g, const struct command *command)
{
    (void)command;
    return work_door(g, TERRAIN_OPEN_DOOR);
}
