/* Tests in C: cmocka, with tests that register themselves. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* `TEST(dice_read_ranges) { ... }` is the test called dice-read-ranges. */
#define TEST(name) \
    static void name(void **state); \
    __attribute__((constructor)) static void register_##name(void) \
    { \
        test_register(#name, name); \
    } \
    static void name(__attribute__((unused)) void **state)

void test_register(const char *name, CMUnitTestFunction function);

/* Whether the test of this number falls to this process, when the command line shares them among several. */
bool test_is_ours(int argc, char **argv, int number);

/* `PROGRAM BUILD [PATTERN]` runs the tests whose names hold the pattern, and closes with a count. */
int test_main(int argc, char **argv);

/* The absolute path of a file in the build folder, good until the next call. */
const char *test_built(const char *name);

/* A new, empty folder, which is removed when the tests end. The path is good until then. */
const char *test_folder(void);

/* Ends the process if the test that is starting runs for minutes, as one that loops would. Not under `make soak`. */
void test_set_deadline(void);

/* Ends the test, which counts as neither passed nor failed, and prints why. */
void test_skip(const char *reason);

#if defined(__SANITIZE_ADDRESS__)
#define TEST_SANITIZED true
#elif defined(__has_feature)
#define TEST_SANITIZED __has_feature(address_sanitizer)
#else
#define TEST_SANITIZED false
#endif

/* How many seeds or samples a test should try: `usual`, or `in_soak` under `make soak`. */
int test_effort(int usual, int in_soak);
