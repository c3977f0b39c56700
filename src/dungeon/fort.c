/* A fort's alarm and its mines. */
#include "dungeon/fort.h"

#include "rules/body/status.h"
#include "rules/terrain/minefield.h"
#include "sense/narrate.h"

static bool has_master(const struct game *g)
{
    EACH (creature, monster, &g->level->creatures) {
        if (creature_present(monster) && creature_is(monster, TRAIT_UNIQUE) && !monster->peaceful &&
            !is_hero(g, monster)) {
            return true;
        }
    }
    return false;
}

static void sound_alarm(struct game *g)
{
    narrate(g, "{heard}You have penetrated a high security area!  An alarm sounds!{else}You have penetrated a high "
               "security area!");
    EACH (creature, monster, &g->level->creatures) {
        if (monster->dozing && creature_present(monster)) {
            stir(g, monster);
        }
    }
}

void guard_fort(struct game *g, enum level_event event)
{
    if (event == LEVEL_ENTERED && has_master(g)) {
        sound_alarm(g);
    } else if (event == LEVEL_TURNED) {
        mind_mines(g);
    }
}
