/* For tests that play on the real levels of a branch. */
#include "tests/unit/expedition.h"

#include "rules/body/vitality.h"

struct place *mouth_of(const struct game *g, enum branch branch)
{
    EACH (place, place, &g->places) {
        EACH (link, link, &place->links) {
            if (place->branch == BRANCH_GEHENNOM && place_numbered(g, link->to)->branch == branch) {
                return place;
            }
        }
    }
    return NULL;
}

struct game *veteran(int seed)
{
    struct game *g = arena_new(seed, NULL, NULL);
    g->you->level = 14;
    settle_vigor(g);
    g->you->hp = (struct health){BENCH_HP, BENCH_HP};
    properties_refresh(g, g->you);
    return g;
}

void bring_about(struct game *g, enum level_trait trait)
{
    set_add(here(g)->traits, trait);
    EACH (creature, creature, &g->level->creatures) {
        properties_refresh(g, creature);
    }
}

void idle(struct game *g, int actions)
{
    for (int i = 0; i < actions; i++) {
        arena_puppet(g)->command = (struct command){.kind = COMMAND_WAIT};
        game_step(g);
    }
    arena_check(g);
}
