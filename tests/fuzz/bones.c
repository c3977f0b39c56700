/* Any bytes at all, as bones. Whether they are taken or refused, the game that finds them must be sound. */
#include "tests/common/disk.h"
#include "tests/common/stored_saves.h"
#include "tests/fuzz/structured.h"

#include <stdlib.h>

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed) // NOLINT(*-identifier-naming)
{
    return mutate_file(forge_bones, bytes, size, room, seed);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) // NOLINT(readability-identifier-naming)
{
    static const char *shelf;
    if (!shelf) {
        /* A failed assertion outside a test would only exit, and the fuzzer would not keep the input. */
        setenv("CMOCKA_TEST_ABORT", "1", true);
        shelf = strrchr(disk_match(STORED_SAVES "/" GAME_VERSION "/bones/Dungeons-*", 0), '/') + 1;
    }
    struct memory_host *memory = memory_host_new();
    struct game *g = meet_bones(memory, shelf, &(struct text){.bytes = (char *)bytes, .length = size});
    arena_check(g);
    if (g->hero.bones_met == memory->exists[FILE_BAD_BONES]) {
        abort();
    }
    arena_free(g);
    memory_host_free(memory);
    return 0;
}
