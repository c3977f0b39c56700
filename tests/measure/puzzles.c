/* `puzzles` prints how hard Sokoban's levels are over many seeds, and what it costs to build them and the Arena's. */
#include "dungeon/dungeon.h"
#include "dungeon/generators/warehouse.h"
#include "sense/discovery.h"
#include "tests/common/arena.h"

#include <stdio.h>
#include <time.h>

enum { SEEDS = 300 };
enum figure { MICROSECONDS, PUSHES, CHANGES, SHUNTS, DEAD_ENDS, FIGURES };

static int ascending(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static int count_changes(const struct warehouse *plan)
{
    int changes = 0;
    for (int i = 1; i < plan->pushes; i++) {
        changes +=
            !same_pos(plan->solution[i].block, step_toward(plan->solution[i - 1].block, plan->solution[i - 1].way));
    }
    return changes;
}

static void sample(int seed, enum branch branch, int depth, int samples[FIGURES][SEEDS])
{
    struct birth birth = test_birth(seed + 1);
    struct game *g = world_new(&birth);
    deal_looks(g);
    dungeon_plan(g);
    clock_t start = clock();
    dungeon_build(g, place_in(g, branch, depth)->number);
    samples[MICROSECONDS][seed] = (int)((double)(clock() - start) * 1e6 / CLOCKS_PER_SEC);
    if (branch == BRANCH_SOKOBAN) {
        struct warehouse *plan = scratch(g, 1, sizeof *plan);
        plan_warehouse(g, plan);
        samples[PUSHES][seed] = plan->pushes;
        samples[CHANGES][seed] = count_changes(plan);
        samples[SHUNTS][seed] = plan->shunts;
        samples[DEAD_ENDS][seed] = plan->dead_ends;
    }
    world_free(g);
}

static void report(enum branch branch, int depth)
{
    int samples[FIGURES][SEEDS];
    for (int seed = 0; seed < SEEDS; seed++) {
        sample(seed, branch, depth, samples);
    }
    printf("%7s:%d", branch_defs[branch].name, depth);
    for (int figure = 0; figure < (branch == BRANCH_SOKOBAN ? FIGURES : PUSHES); figure++) {
        int *values = samples[figure];
        qsort(values, SEEDS, sizeof *values, ascending);
        printf("%8d%7d%7d", values[0], values[SEEDS / 2], values[SEEDS - 1]);
    }
    putchar('\n');
}

int main(void)
{
    printf("The least, the median and the most of %d seeds.\n%9s%22s%22s%22s%22s%22s\n", SEEDS, "level", "build (us)",
           "pushes", "changes of block", "shunts", "dead ends");
    struct birth birth = test_birth(1);
    struct game *g = world_new(&birth);
    dungeon_plan(g);
    EACH (place, place, &g->places) {
        if (place->branch == BRANCH_SOKOBAN || place->branch == BRANCH_ARENA) {
            report(place->branch, place->depth);
        }
    }
    world_free(g);
    return 0;
}
