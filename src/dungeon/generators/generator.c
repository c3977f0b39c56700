/* The table of generators. */
#include "dungeon/generators/generator.h"

#include "dungeon/generators/rooms.h"

static const struct {
    generator_step *lay, *stock;
} generators[GENERATOR_COUNT] = {
    [GENERATOR_ROOMS] = {lay_rooms, stock_rooms},
};

void generator_lay(struct game *g, enum generator generator, struct sketch *sketch)
{
    generators[generator].lay(g, sketch);
}

void generator_stock(struct game *g, enum generator generator, struct sketch *sketch)
{
    if (generators[generator].stock) {
        generators[generator].stock(g, sketch);
    }
}
