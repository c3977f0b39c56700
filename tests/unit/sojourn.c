/* Staying a while on a deep level. */
#include "tests/unit/sojourn.h"

#include "dungeon/dungeon.h"

struct game *sojourn_at(int seed, enum special special)
{
    struct game *g = arena_new(seed, NULL, NULL);
    g->you->hp = (struct health){BENCH_HP, BENCH_HP};
    g->hero.standing.next_check = INT32_MAX;
    warp_to(g, special_place(g, special));
    return g;
}

static void refresh(struct game *g)
{
    enum { WELL_FED = 900 };
    g->you->hp.now = g->you->hp.most;
    g->hero.nutrition = WELL_FED;
}

void bide(struct game *g, int actions)
{
    for (int i = 0; i < actions; i++) {
        refresh(g);
        bench_play(g, COMMAND_WAIT, (struct replies){0});
    }
}
