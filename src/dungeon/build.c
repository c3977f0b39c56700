/* Building a level for its first visit. */
#include "content/files.h"
#include "content/tales.h"
#include "dungeon/des/des.h"
#include "dungeon/dungeon.h"
#include "dungeon/generators/furnish.h"
#include "dungeon/generators/generator.h"
#include "dungeon/special/prison.h"
#include "dungeon/special/special.h"
#include "dungeon/streams.h"
#include "rules/terrain/feature.h"
#include "rules/terrain/vibration.h"
#include "world/position.h"
#include "world/residence.h"

#include <string.h>

/* Special levels that share a file take different levels of it, whichever is visited first. */
static void withdraw_taken(struct game *g, const char *name, struct des_file *file)
{
    struct rng own = g->rng;
    for (enum special special = SPECIAL_NONE + 1; special < special_of(here(g)); special++) {
        const struct place *other = strcmp(special_defs[special].file, name) == 0 ? special_place(g, special) : NULL;
        if (other) {
            g->rng = terrain_stream_of(g, other->number);
            des_withdraw(file, des_choose(g, file, NULL));
        }
    }
    g->rng = own;
}

/* False if there is no such file. The build has checked that every file that is named can be read. */
static bool build_from_file(struct game *g, const char *name, const char *part)
{
    const char *source = content_file(name);
    struct des_file file = {0};
    struct text error = {0};
    bool sound = source && des_read(name, source, &file, &error);
    if (sound) {
        withdraw_taken(g, name, &file);
        des_build(g, des_choose(g, &file, part));
    }
    des_free(&file);
    text_free(&error);
    return sound;
}

static const char *part_of_quest(struct game *g)
{
    if (here(g)->special) {
        return here(g)->special;
    }
    int above = here(g)->depth - levels_past_special(g, here(g));
    return scratch_format(g, "after-%s", place_in(g, here(g)->branch, above)->special);
}

static void build_by_generator(struct game *g, enum generator generator)
{
    struct sketch *sketch = scratch(g, 1, sizeof *sketch);
    generator_lay(g, generator, sketch);
    place_links(g);
    lay_special_rooms(g);
    begin_contents(g);
    generator_stock(g, generator, sketch);
    stock_special_rooms(g);
}

void dungeon_build_from(struct game *g, int place, const struct des_level *level)
{
    struct rng play = g->rng;
    level_open_blank(g, place);
    begin_terrain(g);
    const struct branch_def *branch = &branch_defs[here(g)->branch];
    if (level) {
        des_build(g, level);
    } else if (branch->tailored) {
        build_from_file(g, quest_for(g->birth.character.role)->levels, part_of_quest(g));
    } else if (!build_from_file(g, special_defs[special_of(here(g))].file, NULL) &&
               !build_from_file(g, branch->file, NULL)) {
        build_by_generator(g, branch->generator);
    }
    fill_cells(g);
    stock_features(g);
    begin_terrain(g);
    site_vibrating_square(g);
    g->rng = play;
    g->terrain_revision++;
    here(g)->visited = true;
    dungeon_attach(g);
}

void dungeon_build(struct game *g, int place)
{
    dungeon_build_from(g, place, NULL);
}

void dungeon_redraft(struct game *g, const char *source, int index)
{
    replace_string(&g->draft, source);
    g->draft_index = index;
    creature_depart(g, g->you, g->place, ARRIVAL_NONE);
}

void dungeon_build_draft(struct game *g, int number)
{
    struct place *place = place_numbered(g, number);
    place->traits = branch_defs[place->branch].traits;
    g->sight.place = 0; /* for the scene is new, though the place is not */
    text_free(&place->packed);
    EACH (link, link, &place->links) {
        link->at = NOWHERE;
    }
    struct des_file file = {0};
    struct text error = {0};
    dungeon_build_from(g, number, des_read("draft", g->draft, &file, &error) ? file.levels.at[g->draft_index] : NULL);
    des_free(&file);
    text_free(&error);
    replace_string(&g->draft, NULL);
}
