/* Composing the tune. */
#include "rules/terrain/tune.h"

#include "world/chance.h"

const char *drawbridge_tune(struct game *g)
{
    if (!g->tune) {
        g->tune = allocate(TUNE_NOTES + 1, 1);
        for (int i = 0; i < TUNE_NOTES; i++) {
            g->tune[i] = (char)random_between(g, 'A', 'G');
        }
    }
    return g->tune;
}
