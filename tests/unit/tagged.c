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
static const struct names old_fruit_names = {"fruit", "none\0pear\0plum", 5, OLD_COUNT, NULL};
static const struct names new_fruit_names = {"fruit", "none\0fig\0\0plum\0pear", 5, NEW_COUNT,
                                             (const uint16_t[]){NEW_FIG, NEW_NONE, NEW_PEAR, NEW_PLUM}};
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
SAVED_LAYOUT(old_bowl, OLD_FIELDS);

#define NEW_FIELDS(F) \
    F(LIST, new_bowl, inner) \
    F(NUMBER, bool, added) \
    F(STRING, label) \
    F(NUMBERS_BY, int, counts, new_fruit, NEW_COUNT) \
    F(SET, new_fruit, ripe) \
    F(NAME, new_fruit, best)
SAVED_STRUCT(new_bowl, NEW_FIELDS);
SAVED_LAYOUT(new_bowl, NEW_FIELDS);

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

enum { SHELF_LENGTH = 100 };

#define SHELF_FIELDS(F) \
    F(RECORDS, new_bowl, bowls, SHELF_LENGTH) \
    F(NUMBERS, int64_t, weights, SHELF_LENGTH)
SAVED_STRUCT(shelf, SHELF_FIELDS);
SAVED_LAYOUT(shelf, SHELF_FIELDS);

/* A later release, which has dropped the bowls. */
#define BARE_SHELF_FIELDS(F) F(NUMBERS, int64_t, weights, SHELF_LENGTH)
SAVED_STRUCT(bare_shelf, BARE_SHELF_FIELDS);
SAVED_LAYOUT(bare_shelf, BARE_SHELF_FIELDS);

static void stock_shelf(struct shelf *shelf)
{
    *shelf = (struct shelf){.weights = {INT64_MAX, INT64_MIN, INT64_MIN, 0, 0, -1, 1, 1}};
    for (int i = 0; i < SHELF_LENGTH; i++) {
        shelf->bowls[i] = (struct new_bowl){.best = i < SHELF_LENGTH / 2 ? NEW_FIG : NEW_PLUM, .added = true};
    }
    shelf->bowls[3].label = copy_string("chipped");
    shelf->bowls[4].label = copy_string("chipped");
}

TEST(a_run_of_like_elements_is_saved_once_and_comes_back_whole)
{
    struct shelf shelf;
    struct shelf loaded = {0};
    struct bare_shelf bare = {0};
    struct text bytes = {0};
    struct text error = {0};
    stock_shelf(&shelf);
    size_t names = tagged_write(&bytes, shelf_layout(), &shelf);
    assert_true(bytes.length - names < 2 * (size_t)SHELF_LENGTH);
    assert_true(tagged_read(&bytes, shelf_layout(), &loaded, &error));
    for (int i = 0; i < SHELF_LENGTH; i++) {
        assert_true(loaded.bowls[i].best == shelf.bowls[i].best && loaded.bowls[i].added);
        assert_true(!loaded.bowls[i].label == !shelf.bowls[i].label);
    }
    assert_memory_equal(loaded.weights, shelf.weights, sizeof shelf.weights);
    assert_true(tagged_read(&bytes, bare_shelf_layout(), &bare, &error));
    assert_memory_equal(bare.weights, shelf.weights, sizeof shelf.weights);

    /* A list that has been emptied has other bytes, and must not break the run. */
    struct text again = {0};
    list_append(&loaded.bowls[20].inner.any, &loaded);
    list_remove_at(&loaded.bowls[20].inner.any, 0);
    tagged_write(&again, shelf_layout(), &loaded);
    assert_int_equal(again.length, bytes.length);
    saved_release(shelf_layout(), &shelf);
    saved_release(shelf_layout(), &loaded);
    text_free(&again);
    text_free(&bytes);
}

static void assert_shelf_refused(const char *values, size_t length, const char *cause)
{
    static const char names[] = "bowls\0label\0weights\0";
    struct shelf shelf = {0};
    struct text bytes = {0};
    struct text error = {0};
    text_add_bytes(&bytes, names, sizeof names);
    text_add_bytes(&bytes, values, length);
    assert_false(tagged_read(&bytes, shelf_layout(), &shelf, &error));
    assert_string_equal(text_string(&error), cause);
    saved_release(shelf_layout(), &shelf);
    text_free(&bytes);
    text_free(&error);
}

TEST(a_run_may_not_overflow_its_array_or_share_or_lose_memory)
{
    enum {
        BOWL = TOKEN_FIRST_NAME << WIRE_BITS | WIRE_RECORD,
        LABEL = (TOKEN_FIRST_NAME + 1) << WIRE_BITS | WIRE_BYTES,
        WEIGHT = (TOKEN_FIRST_NAME + 2) << WIRE_BITS | WIRE_NUMBER,
        RUN = TOKEN_REPEAT << WIRE_BITS,
        END = TOKEN_END
    };
    static const char overflowing[] = {BOWL, END, RUN, SHELF_LENGTH, END};
    static const char sharing[] = {BOWL, LABEL, 1, 'a', END, RUN, 1, END};
    static const char losing[] = {BOWL, END, BOWL, LABEL, 1, 'a', END, WEIGHT, 0, BOWL, END, RUN, 1, END};
    assert_shelf_refused(overflowing, sizeof overflowing, "too many values are in \"bowls\"");
    assert_shelf_refused(sharing, sizeof sharing, "a run is out of place in \"bowls\"");
    assert_shelf_refused(losing, sizeof losing, "a run is out of place in \"bowls\"");
}
