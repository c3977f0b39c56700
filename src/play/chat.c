/* The command for talking to a neighbor. */
#include "play/commands.h"
#include "play/winding.h"
#include "rules/ai/speech.h"
#include "rules/faith/priest.h"
#include "rules/role/charm.h"
#include "rules/role/retinue.h"
#include "rules/role/rite.h"
#include "rules/society/ferry.h"
#include "rules/society/oracle.h"
#include "rules/society/prisoner.h"
#include "rules/society/quest.h"
#include "sense/ask.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/position.h"

static bool address(struct game *g, struct creature *listener)
{
    if (creature_has(g, listener, PROP_HELPLESSNESS)) {
        narrate(g, "{Who} {seems} not to notice you.", .who = listener);
        return false;
    }
    if (hail_ferry(g, listener) || coax(g, listener) || offer_service(g, listener) || ask_for_winding(g, listener)) {
        return true;
    }
    if (!consult_friend(g, listener) && !consult_priest(g, listener) && !consult_oracle(g, listener) &&
        !speak(g, listener)) {
        narrate(g, "{Who} {has} nothing to say.", .who = listener, .unseen = "Nobody answers.");
        return false;
    }
    mark_unseen(g, listener);
    return true;
}

bool command_chat(struct game *g, const struct command *command)
{
    (void)command;
    if (creature_has(g, g->you, PROP_MUTENESS)) {
        narrate(g, "You can't speak.  You're choking!");
        return false;
    }
    enum direction direction = ask_direction(g, "Talk to whom? (in what direction)");
    if (!direction) {
        return false;
    }
    if (direction == DIRECTION_SELF) {
        narrate(g, "You have heard it all before.");
        return false;
    }
    if (hear_plea(g, direction)) {
        return false;
    }
    struct pos at = is_compass_point(direction) ? step_toward(g->you->at, direction) : NOWHERE;
    struct creature *listener = on_map(at) ? creature_at(g, at) : NULL;
    /* A pet that has strayed onto a seal is talked over. */
    if ((!listener || listener->tameness) && can_address_seal(g, at)) {
        return address_seal(g, at);
    }
    if (!listener || listener->hiding || (!hero_perceives(g, listener) && !form_of(listener)->sound)) {
        narrate(g, "Nobody answers.");
        return false;
    }
    return address(g, listener);
}
