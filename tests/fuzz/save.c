/* Any bytes at all, as a save. One that loads must be fit to show and to save again. */
#include "tests/common/stored_saves.h"
#include "tests/fuzz/structured.h"
#include "view.h"

#include <stdlib.h>

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed) // NOLINT(*-identifier-naming)
{
    return mutate_file(forge_save, bytes, size, room, seed);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) // NOLINT(readability-identifier-naming)
{
    struct memory_host *memory = memory_host_new();
    struct puppet puppet;
    struct text report = {0};
    puppet_init(&puppet);
    memory->host.replace(memory, FILE_CHECKPOINT, &(struct text){.bytes = (char *)bytes, .length = size});
    struct game *g = game_resume(STORED_HERO, &puppet.client, &memory->host, &report);
    if (g) {
        view_status(g, &(struct status_view){0});
    }
    if (g ? !game_save(g, &report) && !game_is_over(g) : report.length == 0) {
        abort();
    }
    game_free(g);
    text_free(&report);
    text_free(&puppet.told);
    memory_host_free(memory);
    return 0;
}
