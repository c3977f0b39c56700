/* The scripts that run while the hero is on a level. */
#include "dungeon/ambience.h"
#include "dungeon/dungeon.h"

typedef void script_handler(struct game *g, enum level_event event);

void dungeon_attach(struct game *g)
{
    static script_handler *const handlers[SCRIPT_COUNT] = {[SCRIPT_AMBIENCE] = play_ambience};
    enum script own = special_defs[special_of(here(g))].script;
    g->hooks.level_script = handlers[own ? own : branch_defs[here(g)->branch].script];
}
