/* The scripts that run while the hero is on a level. */
#include "dungeon/ambience.h"
#include "dungeon/dungeon.h"
#include "dungeon/fort.h"

typedef void script_handler(struct game *g, enum level_event event);

void dungeon_attach(struct game *g)
{
    static script_handler *const handlers[SCRIPT_COUNT] = {
        [SCRIPT_AMBIENCE] = play_ambience, [SCRIPT_FORT] = guard_fort};
    enum script own = special_defs[special_of(here(g))].script;
    g->hooks.level_script = handlers[own ? own : branch_defs[here(g)->branch].script];
}
