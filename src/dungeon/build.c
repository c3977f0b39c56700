/* Building a level for its first visit. */
#include "dungeon/dungeon.h"
#include "dungeon/generators/rooms.h"
#include "dungeon/streams.h"
#include "world/path.h"
#include "world/position.h"
#include "world/residence.h"

typedef void generator_handler(struct game *g);

/* A new hero starts there. */
static void clear_the_way_out(struct game *g)
{
    EACH (link, link, &here(g)->links) {
        struct creature *loiterer = link->to == OUTSIDE ? creature_at(g, link->at) : NULL;
        struct pos aside = loiterer ? free_square_near(g, loiterer, link->at) : NOWHERE;
        if (on_map(aside)) {
            creature_move(g, loiterer, aside);
        }
    }
}

void dungeon_build(struct game *g, int place)
{
    static generator_handler *const generators[GENERATOR_COUNT] = {[GENERATOR_ROOMS] = generate_rooms};
    struct rng play = g->rng;
    level_open_blank(g, place);
    begin_terrain(g);
    generators[branch_defs[here(g)->branch].generator](g);
    clear_the_way_out(g);
    g->rng = play;
    g->terrain_revision++;
    here(g)->visited = true;
    dungeon_attach(g);
}
