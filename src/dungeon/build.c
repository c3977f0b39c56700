/* Building a level for its first visit. */
#include "content/files.h"
#include "dungeon/des/des.h"
#include "dungeon/dungeon.h"
#include "dungeon/generators/rooms.h"
#include "dungeon/streams.h"
#include "world/chance.h"
#include "world/residence.h"

typedef void generator_handler(struct game *g);

/* False if it has no file. The build has checked that every file that is named can be read. */
static bool build_special(struct game *g, const struct special_def *def)
{
    const char *source = content_file(def->file);
    struct des_file file = {0};
    struct text error = {0};
    bool sound = source && des_read(def->file, source, &file, &error);
    if (sound) {
        des_build(g, file.levels.at[random_below(g, file.levels.count)]);
    }
    des_free(&file);
    text_free(&error);
    return sound;
}

void dungeon_build_from(struct game *g, int place, const struct des_level *level)
{
    static generator_handler *const generators[GENERATOR_COUNT] = {[GENERATOR_ROOMS] = generate_rooms};
    struct rng play = g->rng;
    level_open_blank(g, place);
    begin_terrain(g);
    if (level) {
        des_build(g, level);
    } else if (!build_special(g, &special_defs[special_of(here(g))])) {
        generators[branch_defs[here(g)->branch].generator](g);
    }
    g->rng = play;
    g->terrain_revision++;
    here(g)->visited = true;
    dungeon_attach(g);
}

void dungeon_build(struct game *g, int place)
{
    dungeon_build_from(g, place, NULL);
}
