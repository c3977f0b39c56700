/* What the maker of the stored saves and their tests have in common. */
#include "tests/common/stored_saves.h"

#include "base/packed.h"
#include "dungeon/dungeon.h"
#include "tests/common/disk.h"
#include "tests/common/test.h"

#include <string.h>

enum { MOST_SEEDS = 300 };

static const char *id_of(const struct place *place)
{
    return formatted("%s:%d", branch_defs[place->branch].name, place->depth);
}

static void add_level_facts(const struct place *place, const struct level *level, struct text *out)
{
    int items = 0;
    EACH_SQUARE (at) {
        items += level->cells[square_index(at)].pile.count;
    }
    text_format(out, "%s has %d creatures and %d items\n", id_of(place), level->creatures.count, items);
}

static void add_stored_level_facts(const struct place *place, struct text *out)
{
    struct level *level = allocate(1, sizeof *level);
    if (unpack(&place->packed, level_layout(), level, out)) {
        add_level_facts(place, level, out);
    }
    saved_release(level_layout(), level);
    free(level);
}

void add_facts(const struct game *g, struct text *out)
{
    const struct creature *you = g->you;
    text_format(out, "%s is on %s at %d,%d on turn %d, of level %d, with %d of %d hit points\n", g->birth.name,
                id_of(here(g)), you->at.x, you->at.y, g->turn, you->level, you->hp.now, you->hp.most);
    EACH (item, item, &you->pack) {
        text_format(out, "%c - %d %+d %s, holding %d\n", item->letter, item->count, item->enchantment,
                    name_of(&object_names, item->kind), item->contents.count);
    }
    EACH (place, place, &g->places) {
        if (place == here(g)) {
            add_level_facts(place, g->level, out);
        } else if (place->packed.length > 0) {
            add_stored_level_facts(place, out);
        }
    }
}

void wizard_visits(struct game *g, const struct place *place)
{
    arena_puppet(g)->text = id_of(place);
    assert_int_equal(arena_play(g, (struct command){.kind = COMMAND_LEVEL_TELEPORT}), GAME_PLAYING);
    arena_puppet(g)->text = NULL;
    assert_true(place->visited);
}

static const struct place *place_of_shelf(const struct game *g, const char *shelf)
{
    struct text name = {0};
    const struct place *found = NULL;
    EACH (place, place, &g->places) {
        text_truncate(&name, 0);
        text_format(&name, "%s-%d", branch_defs[place->branch].name, place->depth);
        found = strcmp(place->special ? place->special : name.bytes, shelf) == 0 ? place : found;
    }
    text_free(&name);
    return found;
}

struct game *meet_bones(struct memory_host *memory, const char *shelf, const struct text *bytes)
{
    static int lucky_seed = 1;
    memory->host.choose_bones(memory, shelf);
    memory->host.replace(memory, FILE_BONES, bytes);
    for (int tries = 0; tries < MOST_SEEDS; tries++, lucky_seed++) {
        struct birth birth = test_birth(lucky_seed);
        struct game *g = arena_new_for(&birth, &memory->host, NULL, NULL);
        const struct place *place = place_of_shelf(g, shelf);
        if (place) {
            creature_depart(g, g->you, place->number, ARRIVAL_NONE);
            change_level(g);
        }
        if (!memory->exists[FILE_BONES]) {
            return g;
        }
        arena_free(g);
    }
    fail_msg("no game looks for the bones of %s", shelf);
    return NULL;
}
