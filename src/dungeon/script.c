/* The scripts that run while the hero is on a level. */
#include "dungeon/dungeon.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { AMBIENCE_ODDS = 400 };

typedef void script_handler(struct game *g, enum level_event event);

static bool has_source(const struct game *g, const struct ambience_def *ambience)
{
    EACH (creature, creature, &g->level->creatures) {
        if (creature->form == ambience->monster && creature_present(creature)) {
            return true;
        }
    }
    EACH_SQUARE (at) {
        if (cell_at(g, at)->terrain == ambience->terrain) {
            return true;
        }
    }
    return false;
}

static void play_ambience(struct game *g, enum level_event event)
{
    if (event != LEVEL_TURNED) {
        return;
    }
    /* One draw serves for all of them, and the level is searched only when it is needed. */
    int drawn = roll_die(g, AMBIENCE_ODDS);
    if (drawn < AMBIENCE_COUNT && has_source(g, &ambience_defs[drawn])) {
        const struct ambience_def *ambience = &ambience_defs[drawn];
        narrate(g, ambience->sounds[random_below(g, ambience->sound_count)]);
    }
}

void dungeon_attach(struct game *g)
{
    static script_handler *const handlers[SCRIPT_COUNT] = {[SCRIPT_AMBIENCE] = play_ambience};
    enum script own = special_defs[special_of(here(g))].script;
    g->hooks.level_script = handlers[own ? own : branch_defs[here(g)->branch].script];
}
