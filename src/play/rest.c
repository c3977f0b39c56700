/* Waiting and searching, once or for a count of turns. */
#include "play/commands.h"
#include "play/occupation.h"
#include "rules/role/taboo.h"
#include "rules/terrain/search.h"

bool command_wait(struct game *g, const struct command *command)
{
    if (!braves_rest(g, max(command->count, 1))) {
        return false;
    }
    g->hero.motion = DIRECTION_SELF;
    if (command->count > 1) {
        occupy_hero(g, OCCUPATION_WAIT, command->count - 1, NULL);
    }
    return true;
}

bool command_search(struct game *g, const struct command *command)
{
    if (!braves_rest(g, max(command->count, 1))) {
        return false;
    }
    /* The occupation comes first, so that a find on the first try ends it too. */
    if (command->count > 1) {
        occupy_hero(g, OCCUPATION_SEARCH, command->count - 1, NULL);
    }
    search_around(g, false);
    return true;
}

bool keep_searching(struct game *g, struct item *item, bool last)
{
    (void)item;
    (void)last;
    search_around(g, false);
    return true;
}
