/* Opening, smashing, oozing and digging. */
#include "rules/ai/obstacle.h"

#include "rules/ai/appraise.h"
#include "rules/ai/behaviors.h"
#include "rules/terrain/dig.h"
#include "rules/terrain/door.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { RUBBLE_ODDS = 3, BOULDER_ODDS = 4, CRASH_ODDS = 5, TOO_NEAR_TO_DIG = 2 };
enum way { NO_WAY, OOZE, OPEN, SMASH, DIG };

/* A miner with a foe at hand has a better use for its tool. Pets leave the walls alone. */
static bool would_dig(const struct game *g, const struct creature *monster, struct pos at)
{
    if (!creature_is(monster, TRAIT_TUNNEL) || monster->tameness || !can_dig_through(g, at)) {
        return false;
    }
    return !creature_is(monster, TRAIT_NEEDS_PICK) ||
           (distance(monster->at, monster->mind.quarry) > TOO_NEAR_TO_DIG && digging_tool(g, monster));
}

static enum way way_past(const struct game *g, const struct creature *monster, struct pos at)
{
    if (terrain_at(g, at) == TERRAIN_CLOSED_DOOR) {
        bool handy = !creature_is(monster, TRAIT_HANDLESS) && form_of(monster)->size > SIZE_TINY;
        if (creature_is(monster, TRAIT_AMORPHOUS)) {
            return OOZE;
        }
        if (handy && (!cell_at(g, at)->locked || find_item(&monster->pack, OBJECT_SKELETON_KEY))) {
            return OPEN;
        }
        if (creature_is(monster, TRAIT_GIANT)) {
            return SMASH;
        }
    }
    return would_dig(g, monster, at) ? DIG : NO_WAY;
}

bool can_get_past(const struct game *g, const struct creature *monster, struct pos at)
{
    return way_past(g, monster, at) != NO_WAY;
}

static void dig(struct game *g, struct pos at)
{
    if (square_is(g, at, FOOTING_DOOR)) {
        break_door(g, at);
        return;
    }
    bool wall = square_is(g, at, FOOTING_WALL);
    dig_through(g, at);
    if (one_in(g, RUBBLE_ODDS)) {
        item_put_on_floor(g, item_new(g, one_in(g, BOULDER_ODDS) ? OBJECT_BOULDER : OBJECT_ROCK), at);
    }
    if (wall && one_in(g, CRASH_ODDS)) {
        narrate(g, "You hear crashing rock.");
    }
}

bool get_past(struct game *g, struct creature *monster, struct pos at)
{
    switch (way_past(g, monster, at)) {
    case OOZE:
        narrate(g, "{Who} {oozes} under the door.", .who = monster);
        return true;
    case OPEN:
        cell_at(g, at)->locked = false;
        open_door(g, monster, at);
        return false;
    case SMASH:
        narrate(g, "{Who} {smashes} down a door.", .who = monster);
        break_door(g, at);
        return false;
    case DIG:
        if (creature_is(monster, TRAIT_NEEDS_PICK) && take_in_hand(g, monster, digging_tool(g, monster))) {
            return false;
        }
        dig(g, at);
        return true;
    default:
        return false;
    }
}
