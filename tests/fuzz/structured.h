/* A mutator for files with checksums: most of its changes are made to the tagged data under them. */
#pragma once

#include "tests/common/forgery.h"

#include <string.h>

// NOLINTBEGIN(readability-identifier-naming)
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);
// NOLINTEND(readability-identifier-naming)

static inline void mutate_plain(void *context, struct text *plain)
{
    enum { GROWTH = 256 };
    (void)context;
    size_t length = plain->length;
    text_extend(plain, GROWTH);
    text_truncate(plain, LLVMFuzzerMutate((uint8_t *)plain->bytes, length, plain->length));
}

static inline size_t mutate_file(bool (*forge)(const struct text *, const struct forger *, struct text *),
                                 uint8_t *bytes, size_t size, size_t room, unsigned seed)
{
    enum { RAW_ODDS = 11 };
    struct text file = {0};
    struct text forged = {0};
    text_add_bytes(&file, bytes, size);
    if (seed % RAW_ODDS && forge(&file, &(struct forger){.alter = mutate_plain, .choice = seed}, &forged) &&
        forged.length <= room) {
        size = forged.length;
        memcpy(bytes, forged.bytes, size);
    } else {
        size = LLVMFuzzerMutate(bytes, size, room);
    }
    text_free(&file);
    text_free(&forged);
    return size;
}
