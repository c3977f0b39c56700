/* Sets of small numbers, kept as bits. */
#pragma once

#include "base/memory.h"

#define WORDS_FOR_BITS(count) (((count) + 63) / 64)

/* A set is any struct with an array `uint64_t bits[]`. */
#define set_has(set, member) bits_test((set).bits, (member))
#define set_has_any(set) bits_overlap((set).bits, (set).bits, COUNT_OF((set).bits))
#define sets_overlap(a, b) bits_overlap((a).bits, (b).bits, COUNT_OF((a).bits))
#define set_assign(set, member, present) bits_assign((set).bits, (member), (present))
#define set_add(set, member) bits_assign((set).bits, (member), true)
#define set_remove(set, member) bits_assign((set).bits, (member), false)
#define set_add_all(set, others) bits_unite((set).bits, (others).bits, COUNT_OF((set).bits))
#define set_remove_all(set, others) bits_subtract((set).bits, (others).bits, COUNT_OF((set).bits))

/* Where room is short, a set of numbers below MOST_FLAGS is a byte of these. */
enum { MOST_FLAGS = 8 };
static inline uint8_t flag_of(int member)
{
    return (uint8_t)(1U << member);
}

/* `EACH_BIT(index, word) { ... }` visits the bits that are set in one word, from the lowest. */
#define EACH_BIT(name, word) \
    for (uint64_t name##_rest = (word), name; name##_rest && (name = (uint64_t)__builtin_ctzll(name##_rest), true); \
         name##_rest &= name##_rest - 1)

static inline bool bits_test(const uint64_t *bits, unsigned member)
{
    return bits[member / 64] >> member % 64 & 1;
}

static inline void bits_assign(uint64_t *bits, unsigned member, bool present)
{
    uint64_t bit = UINT64_C(1) << member % 64;
    bits[member / 64] = present ? bits[member / 64] | bit : bits[member / 64] & ~bit;
}

static inline void bits_unite(uint64_t *bits, const uint64_t *others, int words)
{
    for (int i = 0; i < words; i++) {
        bits[i] |= others[i];
    }
}

static inline void bits_subtract(uint64_t *bits, const uint64_t *others, int words)
{
    for (int i = 0; i < words; i++) {
        bits[i] &= ~others[i];
    }
}

static inline bool bits_overlap(const uint64_t *bits, const uint64_t *others, int words)
{
    for (int i = 0; i < words; i++) {
        if (bits[i] & others[i]) {
            return true;
        }
    }
    return false;
}
