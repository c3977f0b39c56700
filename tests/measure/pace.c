/* `pace` prints how many actions a second the engine plays in-process, with its journal and checkpoints in memory. */
#include "tests/common/arena.h"
#include "util/common/memory_host.h"

#include <stdio.h>
#include <time.h>

enum { GAMES = 100, ACTIONS_PER_GAME = 1000, ONE_SEARCH_IN = 5 };

/* Steps and searches on the first level. Only those that took the hero's time count. */
static long play(int seed)
{
    struct puppet puppet;
    puppet_init(&puppet);
    struct memory_host *memory = memory_host_new();
    struct birth birth = test_birth(seed);
    struct game *g = game_new(&birth, &puppet.client, &memory->host);
    struct rng rng = rng_start(birth.seed, 0);
    long actions = 0;
    for (int i = 0; i < ACTIONS_PER_GAME && !game_is_over(g); i++) {
        struct command step = {.kind = COMMAND_STEP, .direction = direction_turned(NORTH, rng_below(&rng, 8))};
        int tick = g->tick;
        puppet.command = rng_below(&rng, ONE_SEARCH_IN) ? step : (struct command){.kind = COMMAND_SEARCH};
        game_step(g);
        actions += g->tick != tick;
    }
    game_free(g);
    memory_host_free(memory);
    text_free(&puppet.told);
    return actions;
}

int main(void)
{
    long actions = 0;
    clock_t start = clock();
    for (int seed = 1; seed <= GAMES; seed++) {
        actions += play(seed);
    }
    printf("%-22s%12.0f\n", "actions/s, in-process", (double)actions * CLOCKS_PER_SEC / (double)(clock() - start));
    return 0;
}
