/* Any bytes at all, as dat/dungeon.def: makedefs must turn them into C or refuse them. */
#include "content/content.h"
#include "util/makedefs/makedefs.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Only clang has the header for this, and gcc also checks this file. */
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
int __sanitizer_install_malloc_and_free_hooks(void (*taken)(const volatile void *, size_t),
                                              void (*freed)(const volatile void *));

enum { MOST_BLOCKS = 1 << 20 };

/* makedefs leaves its memory to the end of the process, so what it takes for each input is noted, and freed here. */
static const volatile void *blocks[MOST_BLOCKS];
static int block_count;
static _Thread_local bool noting;

static struct text real; /* dat/dungeon.def */
static jmp_buf refusal;
static char cause[BUFSIZ];

static void note_taken(const volatile void *block, size_t size)
{
    (void)size;
    if (noting && block_count < MOST_BLOCKS) {
        blocks[block_count++] = block;
    }
}

static void note_freed(const volatile void *block)
{
    for (int i = block_count - 1; noting && i >= 0; i--) {
        if (blocks[i] == block) {
            blocks[i] = blocks[--block_count];
            return;
        }
    }
}

void fail_at(const struct line *line, const char *format, ...)
{
    if (!line->file || line->number < 1) {
        abort();
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    longjmp(refusal, 1);
}

/* What dungeon.def uses of the other files, which would take too long to read each time. */
static struct text vocabulary(void)
{
    static const struct {
        const char *type;
        const struct names *names;
    } borrowed[] = {{"alignment", &alignment_names}, {"deed", &deed_names},
                    {"fauna", &fauna_names},         {"level-trait", &level_trait_names},
                    {"loot", &loot_names},           {"lot", &lot_names},
                    {"room-kind", &room_kind_names}, {"trade", &trade_names},
                    {"occasion", &occasion_names},   {"object", &object_names}};
    struct text words = {0};
    for (int i = 0; i < COUNT_OF(borrowed); i++) {
        text_format(&words, "words %s\n", borrowed[i].type);
        for (int word = 1; word < borrowed[i].names->count; word++) {
            const char *name = name_of(borrowed[i].names, word);
            if (strstr(real.bytes, name)) {
                text_format(&words, "    \"%s\"\n", name);
            }
        }
    }
    return words;
}

static void translate(const char *bytes, size_t size)
{
    struct line_list records = {0};
    struct type_list types = {0};
    struct text source = {0};
    struct text out = {0};
    text_add_bytes(&source, bytes, size);
    read_records("vocabulary", vocabulary(), &records);
    read_records("fuzz", source, &records);
    declare_types(&records, &types);
    read_rows(&types);
    emit_header(&out, &types);
    emit_tables(&out, &types);
}

static bool is_accepted(const char *bytes, size_t size)
{
    *cause = '\0';
    noting = true;
    if (!setjmp(refusal)) {
        translate(bytes, size);
    }
    noting = false;
    while (block_count > 0) {
        free((void *)blocks[--block_count]);
    }
    return !*cause;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size); // NOLINT(readability-identifier-naming)

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) // NOLINT(readability-identifier-naming)
{
    if (real.length == 0) {
        __sanitizer_install_malloc_and_free_hooks(note_taken, note_freed);
        read_file("dat/dungeon.def", &real);
        if (!is_accepted(real.bytes, real.length)) {
            fprintf(stderr, "tests/fuzz/defs.c cannot read the real dungeon.def: %s\n", cause);
            abort();
        }
    }
    is_accepted((const char *)bytes, size);
    return 0;
}
