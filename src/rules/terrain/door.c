/* Opening, closing and breaking doors. */
#include "rules/terrain/door.h"

#include "rules/tool/booby.h"
#include "sense/memory.h"
#include "sense/narrate.h"

static void swing(struct game *g, const struct creature *creature, struct pos at, enum terrain terrain)
{
    cell_at(g, at)->locked = cell_at(g, at)->rigged = false;
    set_terrain(g, at, terrain);
    if (is_hero(g, creature)) {
        feel_square(g, at);
        remember_lock(g, at, false);
    }
}

void open_door(struct game *g, struct creature *creature, struct pos at)
{
    if (spring_door(g, creature, at)) {
        return;
    }
    swing(g, creature, at, TERRAIN_OPEN_DOOR);
    if (!narrate(g, "{Who} {opens} a door.", .who = creature, .self = "The door opens.")) {
        narrate(g, "You see a door open.", .at = at, .unseen = "You hear a door open.");
    }
}

void close_door(struct game *g, struct creature *creature, struct pos at)
{
    swing(g, creature, at, TERRAIN_CLOSED_DOOR);
    if (!narrate(g, "{Who} {closes} a door.", .who = creature, .self = "The door closes.")) {
        narrate(g, "You see a door close.", .at = at);
    }
}

void break_door(struct game *g, struct pos at)
{
    narrate(g, "The door crashes open!", .at = at, .unseen = "You hear a door crash open.");
    swing(g, NULL, at, TERRAIN_BROKEN_DOOR);
}

void wreck_door(struct game *g, struct pos at, enum terrain remains)
{
    swing(g, NULL, at, remains);
}
