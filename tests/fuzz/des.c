/* Any bytes at all, as a level file. If it is read, one of its levels is built, entered and played for a turn. */
#include "dungeon/des/des.h"
#include "dungeon/dungeon.h"
#include "tests/common/arena.h"

enum { TRIAL_DEPTH = 8 };

static void play_on(const char *source, int index, int seed)
{
    struct game *g = arena_new(seed, NULL, NULL);
    arena_enter(g, TRIAL_DEPTH, NULL, NULL);
    dungeon_redraft(g, source, index);
    change_level(g);
    arena_check(g);
    if (!game_is_over(g)) {
        arena_play(g, (struct command){.kind = COMMAND_SEARCH});
    }
    arena_free(g);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size); // NOLINT(readability-identifier-naming)

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) // NOLINT(readability-identifier-naming)
{
    /* A failed assertion outside a test would only exit, and the fuzzer would not keep the input. */
    setenv("CMOCKA_TEST_ABORT", "1", true);
    struct text source = {0};
    struct text error = {0};
    struct des_file file = {0};
    text_add_bytes(&source, (const char *)bytes, size);
    if (des_read("fuzz", text_string(&source), &file, &error)) {
        play_on(text_string(&source), (int)size % file.levels.count, (int)size);
    } else if (!starts_with(text_string(&error), "fuzz:")) {
        abort();
    }
    des_free(&file);
    text_free(&error);
    text_free(&source);
    return 0;
}
