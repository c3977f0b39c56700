/* A hash table from nonzero numbers to pointers. */
#pragma once

#include "base/memory.h"

/* Starts as `{0}`. It has no order, so that nothing can come to depend on one. */
struct index {
    struct index_slot *slots;
    size_t capacity;
    size_t count;
};

/* NULL if the key is absent. */
void *index_find(const struct index *index, uint64_t key);
void index_put(struct index *index, uint64_t key, void *value);
void index_remove(struct index *index, uint64_t key);
void index_free(struct index *index);

/* Scatters the bits of a number: equal inputs agree, and near ones do not. */
static inline uint64_t scramble(uint64_t value)
{
    value = (value ^ value >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    value = (value ^ value >> 27) * UINT64_C(0x94D049BB133111EB);
    return value ^ value >> 31;
}
