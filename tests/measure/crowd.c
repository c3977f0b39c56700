/* `crowd` prints what a turn costs for each monster, as a brawl in the next room grows. */
#include "rules/spawn/makemon.h"
#include "tests/common/arena.h"

#include <stdio.h>
#include <time.h>

enum { HALL_WIDTH = 68, HALL_HEIGHT = 16, SMALLEST_CROWD = 50, LARGEST_CROWD = 800, TURNS = 100, RUNS = 3 };
enum { STURDY = 30000, ONE_PET_IN = 3 };

/* Between them they bite, gaze, glow, cast, blast minds and shoot. */
static const enum species cast[] = {SPECIES_JACKAL,         SPECIES_SOLDIER,       SPECIES_OWLBEAR,
                                    SPECIES_FIRE_ELEMENTAL, SPECIES_KOBOLD_SHAMAN, SPECIES_MIND_FLAYER,
                                    SPECIES_RED_DRAGON,     SPECIES_PYROLISK};

/* The hero has a cell of their own, beside the hall. */
static struct game *hall_with(int crowd)
{
    struct text drawing = {0};
    for (int y = 0; y < HALL_HEIGHT; y++) {
        text_add(&drawing, y == 0 ? "@   " : "    ");
        for (int x = 0; x < HALL_WIDTH; x++) {
            text_add_char(&drawing, '.');
        }
        text_add_char(&drawing, '\n');
    }
    struct game *g = arena_new(1, text_string(&drawing), NULL);
    text_free(&drawing);
    g->you->hp = (struct health){STURDY, STURDY};
    for (int i = 0; i < crowd; i++) {
        bool tame = i % ONE_PET_IN == 0;
        struct creature *monster =
            makemon(g, (struct spawn){.species = cast[i % COUNT_OF(cast)], .tame = tame, .hostile = !tame});
        monster->hp = (struct health){STURDY, STURDY};
    }
    return g;
}

static double microseconds_per_turn(int crowd)
{
    struct game *g = hall_with(crowd);
    int first = g->tick;
    clock_t start = clock();
    while (g->tick < first + TURNS && !game_is_over(g)) {
        arena_puppet(g)->command = (struct command){.kind = COMMAND_WAIT};
        game_step(g);
    }
    double cost = (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC / (g->tick - first);
    arena_free(g);
    return cost;
}

int main(void)
{
    printf("%-10s%16s%20s\n", "monsters", "turn (us)", "per monster (us)");
    for (int crowd = SMALLEST_CROWD; crowd <= LARGEST_CROWD; crowd *= 2) {
        double least = microseconds_per_turn(crowd);
        for (int run = 1; run < RUNS; run++) {
            double cost = microseconds_per_turn(crowd);
            least = cost < least ? cost : least;
        }
        printf("%-10d%16.0f%20.2f\n", crowd, least, least / crowd);
    }
    return 0;
}
