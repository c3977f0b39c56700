/* Playing a game beside a twin of it that has been through a save. */
#include "tests/unit/twin.h"

#include "dungeon/dungeon.h"
#include "game.h"
#include "sense/sight.h"
#include "store/checkpoint.h"
#include "store/journal.h"
#include "tests/common/test.h"

/* So that a long wait is not slow, it is loaded at most so many times. */
enum { MOST_LOADINGS = 6 };

static struct game *reloaded(const struct game *g, struct puppet *puppet)
{
    struct text file = {0};
    struct text error = {0};
    struct checkpoint_notes notes = {0};
    checkpoint_write(g, notes, &file);
    struct game *twin = checkpoint_read(&file, &notes, &error);
    assert_string_equal(text_string(&error), "");
    journal_attach(twin, &puppet->client, NULL);
    dungeon_attach(twin);
    sight_refresh(twin);
    text_free(&file);
    return twin;
}

void assert_same_state(const struct game *g, const struct game *twin)
{
    struct text states[2] = {0};
    game_state_bytes(g, &states[0]);
    game_state_bytes(twin, &states[1]);
    assert_int_equal(states[0].length, states[1].length);
    assert_memory_equal(states[0].bytes, states[1].bytes, states[0].length);
    text_free(&states[0]);
    text_free(&states[1]);
}

void assert_twin_keeps_step(struct game *g, int rounds, void (*play)(struct game *g, int round))
{
    struct puppet puppet;
    puppet_init(&puppet);
    struct game *twin = reloaded(g, &puppet);
    for (int round = 0; round < rounds; round++) {
        if (round > 0 && round % (1 + (rounds - 1) / MOST_LOADINGS) == 0) {
            struct game *saved = twin;
            twin = reloaded(saved, &puppet);
            game_free(saved);
        }
        play(g, round);
        play(twin, round);
    }
    arena_check(g);
    assert_same_state(g, twin);
    game_free(twin);
    text_free(&puppet.told);
}

void wait_once(struct game *g, int round)
{
    (void)round;
    arena_puppet(g)->command = (struct command){.kind = COMMAND_WAIT, .no_pickup = true};
    assert_int_equal(game_step(g), GAME_PLAYING);
}

void assert_saving_changes_nothing(struct game *g, int actions)
{
    assert_twin_keeps_step(g, actions, wait_once);
}
