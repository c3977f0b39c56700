/* Staying a while on a deep level. */
#include "tests/unit/sojourn.h"

#include "dungeon/dungeon.h"
#include "play/turn.h"
#include "sense/sight.h"
#include "store/checkpoint.h"

struct game *sojourn_at(int seed, enum special special)
{
    struct game *g = arena_new(seed, NULL, NULL);
    g->you->hp = (struct health){BENCH_HP, BENCH_HP};
    g->hero.standing.next_check = INT32_MAX;
    warp_to(g, special_place(g, special));
    return g;
}

struct creature *one_of(const struct game *g, enum species species)
{
    EACH (creature, creature, &g->level->creatures) {
        if (creature->species == species && creature_present(creature)) {
            return creature;
        }
    }
    return NULL;
}

static void refresh(struct game *g)
{
    enum { WELL_FED = 900 };
    g->you->hp.now = g->you->hp.most;
    g->hero.nutrition = WELL_FED;
}

void bide(struct game *g, int actions)
{
    for (int i = 0; i < actions; i++) {
        refresh(g);
        bench_play(g, COMMAND_WAIT, (struct replies){0});
    }
}

void forget_told(struct game *g)
{
    text_free(&arena_puppet(g)->told);
}

void assert_saving_changes_nothing(struct game *g, int actions)
{
    struct text file = {0};
    struct text error = {0};
    struct text states[2] = {0};
    struct checkpoint_notes notes = {0};
    checkpoint_write(g, notes, &file);
    struct game *twin = checkpoint_read(&file, &notes, &error);
    if (!twin) {
        fail_msg("%s", text_string(&error));
        return;
    }
    struct puppet puppet;
    puppet_init(&puppet);
    twin->client = &puppet.client;
    dungeon_attach(twin);
    sight_refresh(twin);
    bide(g, actions);
    for (int i = 0; i < actions; i++) {
        refresh(twin);
        puppet.command = (struct command){.kind = COMMAND_WAIT};
        play_command(twin);
    }
    game_state_bytes(g, &states[0]);
    game_state_bytes(twin, &states[1]);
    assert_int_equal(states[0].length, states[1].length);
    assert_memory_equal(states[0].bytes, states[1].bytes, states[0].length);
    world_free(twin);
    text_free(&puppet.told);
    text_free(&file);
    text_free(&states[0]);
    text_free(&states[1]);
}
