/* A hash table with linear probing. */
#include "base/index.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 64 };

struct index_slot {
    uint64_t key;
    void *value;
};

/* The slot that holds the key, or the empty one where it would go. */
static struct index_slot *slot_for(const struct index *index, uint64_t key)
{
    size_t at = scramble(key) & (index->capacity - 1);
    while (index->slots[at].key && index->slots[at].key != key) {
        at = (at + 1) & (index->capacity - 1);
    }
    return &index->slots[at];
}

static void grow(struct index *index)
{
    struct index old = *index;
    index->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    index->slots = allocate(index->capacity, sizeof *index->slots);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].key) {
            *slot_for(index, old.slots[i].key) = old.slots[i];
        }
    }
    free(old.slots);
}

void *index_find(const struct index *index, uint64_t key)
{
    return key && index->count ? slot_for(index, key)->value : NULL;
}

void index_put(struct index *index, uint64_t key, void *value)
{
    if (2 * index->count >= index->capacity) {
        grow(index);
    }
    struct index_slot *slot = slot_for(index, key);
    index->count += !slot->key;
    *slot = (struct index_slot){key, value};
}

void index_remove(struct index *index, uint64_t key)
{
    if (!index_find(index, key)) {
        return;
    }
    struct index_slot *slot = slot_for(index, key);
    *slot = (struct index_slot){0};
    index->count--;
    /* Later keys of the same run may have probed past the hole, so they are placed afresh. */
    size_t mask = index->capacity - 1;
    for (size_t at = (size_t)(slot - index->slots + 1) & mask; index->slots[at].key; at = (at + 1) & mask) {
        struct index_slot moved = index->slots[at];
        index->slots[at] = (struct index_slot){0};
        *slot_for(index, moved.key) = moved;
    }
}

void index_free(struct index *index)
{
    free(index->slots);
    *index = (struct index){0};
}
