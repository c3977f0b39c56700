/* Any bytes at all, as a mail spool and as the operator's notice. No control may reach the player. */
#include "tests/common/arena.h"
#include "util/common/memory_host.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size); // NOLINT(readability-identifier-naming)

static void abort_unless_clean(const struct text *told)
{
    enum { LAST_CONTROL = 0x9F };
    for (size_t at = 0; at < told->length;) {
        uint32_t character = 0;
        int length = utf8_decode(told->bytes + at, &character);
        bool control = character < ' ' || (character > '~' && character <= LAST_CONTROL);
        if (length == 0 || (control && character != '\n' && character != (uint32_t)*PAGE_HEADING)) {
            abort();
        }
        at += (size_t)length;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) // NOLINT(readability-identifier-naming)
{
    /* A new game costs far more than its mail, so one serves until its hero would be getting hungry. */
    enum { TURNS = 6, LAST_TURN = 500 };
    static struct memory_host *memory;
    static struct game *g;
    if (!g) {
        /* A failed assertion outside a test would only exit, and the fuzzer would not keep the input. */
        setenv("CMOCKA_TEST_ABORT", "1", true);
        struct birth birth = test_birth(1);
        memory = memory_host_new();
        g = arena_new_for(&birth, &memory->host, NULL, NULL);
    }
    const struct text input = {.bytes = (char *)bytes, .length = size};
    memory->host.replace(memory, FILE_MAIL, &input);
    memory->host.replace(memory, FILE_NOTICE, &input);
    arena_play(g, (struct command){.kind = COMMAND_SEARCH, .count = TURNS});
    const struct item *scroll = find_item(&g->you->pack, OBJECT_SCROLL_OF_MAIL);
    if (scroll) {
        arena_puppet(g)->items[0] = scroll->self;
        arena_play(g, (struct command){.kind = COMMAND_READ});
    }
    abort_unless_clean(&arena_puppet(g)->told);
    text_truncate(&arena_puppet(g)->told, 0);
    if (g->turn > LAST_TURN) {
        arena_free(g);
        memory_host_free(memory);
        g = NULL;
    }
    return 0;
}
