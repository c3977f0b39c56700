/* The scripts that run while the hero is on a level. */
#include "dungeon/ambience.h"
#include "dungeon/dungeon.h"
#include "dungeon/endgame/endgame.h"
#include "dungeon/fort.h"
#include "dungeon/madness.h"
#include "dungeon/planes.h"
#include "dungeon/silence.h"
#include "dungeon/surface.h"
#include "rules/faith/deed.h"
#include "rules/society/ferry.h"

typedef void script_handler(struct game *g, enum level_event event);

static void hail_spoils(struct game *g, enum level_event event)
{
    if (event == LEVEL_LEFT && g->hero.deeds[DEED_TAKE_CRATER_PRIZE]) {
        deed(g, DEED_WIN_CRATER_PRIZE, g->you);
    }
}

static void run_ferry(struct game *g, enum level_event event)
{
    if (event == LEVEL_TURNED) {
        ferry_turn(g);
    }
}

void dungeon_attach(struct game *g)
{
    static script_handler *const handlers[SCRIPT_COUNT] = {
        [SCRIPT_AMBIENCE] = play_ambience, [SCRIPT_ASTRAL] = attend_astral, [SCRIPT_ENDGAME] = play_endgame,
        [SCRIPT_INFERNO] = loose_inferno,  [SCRIPT_VIGIL] = await_amulet,   [SCRIPT_FORT] = guard_fort,
        [SCRIPT_FERRY] = run_ferry,        [SCRIPT_MADNESS] = play_madness, [SCRIPT_REFILL] = refill_tower,
        [SCRIPT_SPOILS] = hail_spoils};
    enum script own = special_defs[special_of(here(g))].script;
    g->hooks.level_script = handlers[own ? own : branch_defs[here(g)->branch].script];
}
