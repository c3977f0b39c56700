/* Generators: each lays out one kind of level, alone or for a .des file to furnish. */
#pragma once

#include "world/state.h"

/* What a generator has to say of the level that it has laid out. */
struct sketch {
    struct area marks[MARK_COUNT]; /* those that its record gives; a .des file has them as variables */
    void *notes;                   /* scratch, for its own second step */
};

typedef void generator_step(struct game *g, struct sketch *sketch);

/* Makes the terrain of a blank level. It may place some links; the rest go where a file says, or anywhere. */
void generator_lay(struct game *g, enum generator generator, struct sketch *sketch);
/* Adds whatever contents are the generator's own, in the stream of contents. */
void generator_stock(struct game *g, enum generator generator, struct sketch *sketch);
