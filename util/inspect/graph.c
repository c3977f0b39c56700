/* inspect dungeon. */
#include "dungeon/dungeon.h"
#include "sense/discovery.h"
#include "util/common/json.h"
#include "util/inspect/inspect.h"

#include <inttypes.h>
#include <stdio.h>

struct game *planned_game(const struct request *request, uint64_t seed)
{
    struct game *g = world_new(&(struct birth){.character = request->character, .seed = seed_from_number(seed)});
    g->birth.character = character_completed(g->birth.character, &g->rng);
    deal_looks(g);
    dungeon_plan(g);
    return g;
}

static const char *link_means(const struct link *link)
{
    if (link->by == BY_PORTAL) {
        return "portal";
    }
    return terrain_is(link->by, FOOTING_LADDER) ? "ladder" : "stairs";
}

static void print_json(struct game *g, uint64_t seed)
{
    struct text out = {0};
    json_begin_object(&out, NULL);
    json_unsigned(&out, "seed", seed);
    json_begin_array(&out, "levels");
    EACH (place, place, &g->places) {
        json_begin_object(&out, NULL);
        json_string(&out, "id", place_id(g, place));
        json_string(&out, "branch", branch_defs[place->branch].name);
        json_number(&out, "depth", place->depth);
        json_string(&out, "special", place->special);
        json_begin_array(&out, "links");
        EACH (link, link, &place->links) {
            json_begin_object(&out, NULL);
            json_string(&out, "to", place_id(g, place_numbered(g, link->to)));
            json_string(&out, "by", link_means(link));
            json_end_object(&out);
        }
        json_end_array(&out);
        json_end_object(&out);
    }
    json_end_array(&out);
    json_end_object(&out);
    json_print(&out);
}

static void print_table(struct game *g, uint64_t seed)
{
    printf("Seed %" PRIu64 "\n", seed);
    EACH (place, place, &g->places) {
        printf("  %-14s %-10s", place_id(g, place), place->special ? place->special : "");
        EACH (link, link, &place->links) {
            printf("  %c %s", link->by == BY_PORTAL ? '^' : terrain_defs[link->by].symbol.symbol,
                   place_id(g, place_numbered(g, link->to)));
        }
        putchar('\n');
    }
}

bool inspect_dungeon(const struct request *request, struct text *error)
{
    (void)error;
    EACH_SEED (seed, request->seeds) {
        struct game *g = planned_game(request, seed);
        (request->json ? print_json : print_table)(g, seed);
        world_free(g);
    }
    return true;
}
