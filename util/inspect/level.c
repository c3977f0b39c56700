/* inspect level: finding the level that is meant, and building it. */
#include "dungeon/des/des.h"
#include "dungeon/dungeon.h"
#include "util/inspect/inspect.h"
#include "util/inspect/picture.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

/* A level from a file is built where it has stairs both ways and no others, and monsters of some interest. */
enum { TRIAL_DEPTH = 8 };

static void show(const struct request *request, struct game *g, uint64_t seed, const char *id)
{
    if (request->json) {
        print_level_json(g, id);
    } else {
        printf("%s, seed %" PRIu64 "\n", id, seed);
        print_level(g, request->color);
    }
}

static void show_levels(const struct request *request, const struct des_file *file)
{
    fputs(text_string(&file->warnings), stderr);
    EACH_SEED (seed, request->seeds) {
        EACH (des_level, level, &file->levels) {
            struct game *g = planned_game(request, seed);
            dungeon_build_from(g, place_in(g, BRANCH_DUNGEONS, TRIAL_DEPTH)->number, level);
            world_sweep(g);
            show(request, g, seed, des_level_name(level));
            world_free(g);
        }
    }
}

static bool inspect_file(const struct request *request, struct text *error)
{
    struct text source = {0};
    struct des_file file = {0};
    bool shown = read_text_file(request->subject, &source, error) &&
                 des_read(request->subject, text_string(&source), &file, error);
    if (shown) {
        show_levels(request, &file);
    }
    des_free(&file);
    text_free(&source);
    return shown;
}

static const struct place *place_called(struct game *g, const char *name)
{
    EACH (place, place, &g->places) {
        if (strcasecmp(place_id(g, place), name) == 0 || (place->special && strcasecmp(place->special, name) == 0)) {
            return place;
        }
    }
    return NULL;
}

/* A seed whose dungeon lacks the level is passed over, so long as some seed has it. */
bool inspect_level(const struct request *request, struct text *error)
{
    if (ends_with(request->subject, ".des") || strchr(request->subject, '/')) {
        return inspect_file(request, error);
    }
    bool found = false;
    EACH_SEED (seed, request->seeds) {
        struct game *g = planned_game(request, seed);
        const struct place *place = place_called(g, request->subject);
        if (place) {
            dungeon_build(g, place->number);
            world_sweep(g);
            show(request, g, seed, place_id(g, place));
            found = true;
        }
        world_free(g);
    }
    if (!found) {
        text_format(error, "this dungeon has no level \"%s\"; \"inspect dungeon\" lists those that it has",
                    request->subject);
    }
    return found;
}
