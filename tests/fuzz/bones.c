/* Any bytes at all, as bones. They are refused with a cause, or else the game that takes them is sound. */
#include "store/bones.h"
#include "tests/common/disk.h"
#include "tests/common/stored_saves.h"
#include "tests/fuzz/structured.h"

#include <stdlib.h>

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed) // NOLINT(*-identifier-naming)
{
    return mutate_file(forge_bones, bytes, size, room, seed);
}

static void meet(const char *shelf, const struct text *bones)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = meet_bones(memory, shelf, bones);
    arena_check(g);
    if (g->hero.bones_met == memory->exists[FILE_BAD_BONES]) {
        abort();
    }
    arena_free(g);
    memory_host_free(memory);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) // NOLINT(readability-identifier-naming)
{
    static const char *shelf;
    /* A new game costs far more than a refusal, so one game judges every input, and only sound ones get their own. */
    static const struct game *judge;
    if (!judge) {
        /* A failed assertion outside a test would only exit, and the fuzzer would not keep the input. */
        setenv("CMOCKA_TEST_ABORT", "1", true);
        const char *path = disk_match(STORED_SAVES "/" GAME_VERSION "/bones/Dungeons-*", 0);
        shelf = strrchr(path, '/') + 1;
        judge = meet_bones(memory_host_new(), shelf, disk_read(path));
    }
    struct text bones = {0};
    struct text cause = {0};
    text_add_bytes(&bones, bytes, size);
    if (bones_would_open(judge, here(judge), &bones, &cause)) {
        meet(shelf, &bones);
    } else if (cause.length == 0) {
        abort();
    }
    text_free(&cause);
    text_free(&bones);
    return 0;
}
