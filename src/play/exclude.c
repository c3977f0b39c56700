/* Marking squares for travel and exploration to keep out of, and forgetting the marks of the unseen. */
#include "base/area.h"
#include "play/commands.h"
#include "sense/ask.h"
#include "sense/memory.h"
#include "sense/narrate.h"

/* The marked squares that hang together with one. */
static struct area patch_about(const struct game *g, struct pos center)
{
    struct area marked = {0};
    struct area patch = {0};
    EACH_SQUARE (at) {
        area_add(&marked, cell_at(g, at)->memory.excluded ? at : NOWHERE);
    }
    area_add(&patch, center);
    for (int size = 0; size < area_count(&patch);) {
        size = area_count(&patch);
        patch = area_overlap(area_grown(&patch, DIRECTION_NONE), &marked);
    }
    return patch;
}

bool command_exclude(struct game *g, const struct command *command)
{
    struct pos center = ask_position(g, "Which square do you want to exclude, or admit again?", g->you->at);
    if (!on_map(center)) {
        return false;
    }
    bool lifting = cell_at(g, center)->memory.excluded;
    struct area patch = lifting ? patch_about(g, center) : (struct area){0};
    EACH_SQUARE (at) {
        if (lifting ? area_has(&patch, at) : distance(at, center) <= command->count) {
            remember_exclusion(g, at, !lifting);
        }
    }
    narrate(g, lifting ? "You may travel there again." : "You will travel around that.");
    return false;
}

bool command_unmark(struct game *g, const struct command *command)
{
    (void)command;
    EACH_SQUARE (at) {
        unmark(g, at);
    }
    narrate(g, "You put the unseen out of your mind.");
    return false;
}
