/* Saved structs across releases, and the reader's distrust. */
#include "base/tagged.h"
#include "base/packed.h"
#include "base/random.h"
#include "tests/common/test.h"

#include <stdlib.h>
#include <string.h>

/* One struct as two releases might have it: the later has a new fruit first, a new field, and has dropped one. */
enum COMPACT old_fruit { OLD_NONE, OLD_PEAR, OLD_PLUM, OLD_COUNT };
enum COMPACT new_fruit { NEW_NONE, NEW_FIG, NEW_PLUM, NEW_PEAR, NEW_COUNT };
static const struct names old_fruit_names = {"fruit", "none\0pear\0plum", 5, OLD_COUNT};
static const struct names new_fruit_names = {"fruit", "none\0fig\0\0plum\0pear", 5, NEW_COUNT};
struct old_fruit_set {
    uint64_t bits[1];
};
struct new_fruit_set {
    uint64_t bits[1];
};
LIST_TYPE(old_bowl);
LIST_TYPE(new_bowl);

#define OLD_FIELDS(F) \
    F(NAME, old_fruit, best) \
    F(RECORD, seed, dropped) \
    F(SET, old_fruit, ripe) \
    F(NUMBERS_BY, int8_t, counts, old_fruit, OLD_COUNT) \
    F(STRING, label) \
    F(LIST, old_bowl, inner)
SAVED_STRUCT(old_bowl, OLD_FIELDS);

#define NEW_FIELDS(F) \
    F(LIST, new_bowl, inner) \
    F(NUMBER, bool, added) \
    F(STRING, label) \
    F(NUMBERS_BY, int, counts, new_fruit, NEW_COUNT) \
    F(SET, new_fruit, ripe) \
    F(NAME, new_fruit, best)
SAVED_STRUCT(new_bowl, NEW_FIELDS);

static void write_old_bowl(struct text *bytes)
{
    struct old_bowl bowl = {.best = OLD_PEAR, .dropped = {{1, 2}}, .counts = {[OLD_PEAR] = -5, [OLD_PLUM] = 7}};
    struct old_bowl *inner = allocate(1, sizeof *inner);
    inner->label = copy_string("small");
    set_add(bowl.ripe, OLD_PEAR);
    list_append(&bowl.inner.any, inner);
    tagged_write(bytes, old_bowl_layout(), &bowl);
    saved_release(old_bowl_layout(), &bowl);
}

TEST(saved_fields_and_names_survive_being_added_dropped_and_reordered)
{
    struct text bytes = {0};
    struct text error = {0};
    struct new_bowl bowl = {0};
    write_old_bowl(&bytes);
    assert_true(tagged_read(&bytes, new_bowl_layout(), &bowl, &error));
    assert_int_equal(bowl.best, NEW_PEAR);
    assert_int_equal(bowl.ripe.bits[0], 1 << NEW_PEAR);
    assert_memory_equal(bowl.counts, ((int[]){0, 0, 7, -5}), sizeof bowl.counts);
    assert_false(bowl.added);
    assert_int_equal(bowl.inner.count, 1);
    assert_string_equal(bowl.inner.at[0]->label, "small");
    saved_release(new_bowl_layout(), &bowl);
    text_free(&bytes);
}

static void assert_refused(struct new_bowl later, const char *cause)
{
    struct text bytes = {0};
    struct text error = {0};
    struct old_bowl bowl = {0};
    pack(&bytes, new_bowl_layout(), &later);
    assert_false(unpack(&bytes, old_bowl_layout(), &bowl, &error));
    assert_string_equal(text_string(&error), cause);
    saved_release(old_bowl_layout(), &bowl);
    text_free(&bytes);
    text_free(&error);
}

TEST(a_value_that_this_release_cannot_hold_is_refused_by_name)
{
    assert_refused((struct new_bowl){.best = NEW_FIG}, "this release has no fruit called \"fig\"");
    assert_refused((struct new_bowl){.counts = {[NEW_PLUM] = 128}}, "a number is out of range in \"counts\"");
}

TEST(the_tagged_reader_refuses_or_reads_any_bytes_safely)
{
    struct rng rng = rng_start(seed_from_number(1), 0);
    for (int i = 0; i < test_effort(3000, 300000); i++) {
        struct text bytes = {0};
        struct text error = {0};
        struct new_bowl bowl = {0};
        write_old_bowl(&bytes);
        int spot = rng_below(&rng, (int)bytes.length);
        if (i % 4 == 0) {
            text_truncate(&bytes, (size_t)spot);
        } else {
            bytes.bytes[spot] = (char)rng_word(&rng);
        }
        bool read = tagged_read(&bytes, new_bowl_layout(), &bowl, &error);
        assert_true(read == (error.length == 0));
        assert_true(read ? i % 4 != 0 && bowl.best < NEW_COUNT : true);
        saved_release(new_bowl_layout(), &bowl);
        text_free(&bytes);
        text_free(&error);
    }
}
