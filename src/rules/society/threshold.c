/* Entering and leaving special rooms. */
#include "rules/society/threshold.h"

#include "rules/body/status.h"
#include "rules/faith/deed.h"
#include "rules/faith/priest.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { ROUSING_ODDS = 3 };

static void rouse_level(struct game *g)
{
    EACH (creature, sleeper, &g->level->creatures) {
        if (sleeper->dozing && creature_present(sleeper) && one_in(g, ROUSING_ODDS)) {
            stir(g, sleeper);
        }
    }
}

static void enter_room(struct game *g, struct room *room)
{
    const struct room_kind_def *def = &room_kind_defs[room->kind];
    if (!room->entered && *def->greeting) {
        narrate(g, def->greeting);
    }
    if (!room->entered && def->rouses && !creature_has(g, g->you, PROP_STEALTH)) {
        rouse_level(g);
    }
    if (def->stocking == STOCKING_TEMPLE) {
        enter_temple(g, room);
    }
    if (*def->unkept && !keeper_of(g, room)) {
        narrate(g, def->unkept);
    }
    if (!room->entered) {
        deed(g, def->deed, g->you);
    }
    room->entered = true;
    set_add(here(g)->rooms, room->kind);
    if (room->trade) {
        set_add(here(g)->shops, room->trade);
    }
}

void cross_thresholds(struct game *g)
{
    struct post last = g->hero.last_seen;
    g->hero.last_seen = (struct post){.place = g->place, .at = g->you->at};
    bool moved = last.place != g->place || !same_pos(last.at, g->you->at);
    struct room *room = moved ? special_room_at(g, g->you->at) : NULL;
    if (room && (last.place != g->place || special_room_at(g, last.at) != room)) {
        enter_room(g, room);
    }
}
