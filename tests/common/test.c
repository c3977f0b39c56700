/* The registry of tests in C. */
#include "tests/common/test.h"

#include "base/list.h"
#include "base/text.h"

#include <bsd/stdlib.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_TESTS = 4096, OPEN_FOLDERS = 8 };

static struct CMUnitTest tests[MOST_TESTS];
static size_t test_count;
static int skipped;
static char *build_folder;
static struct list folders;

void test_register(const char *name, CMUnitTestFunction function)
{
    char *hyphenated = copy_string(name);
    for (char *at = hyphenated; (at = strchr(at, '_'));) {
        *at = '-';
    }
    assert_true(test_count < MOST_TESTS);
    tests[test_count++] = (struct CMUnitTest){.name = hyphenated, .test_func = function};
}

const char *test_built(const char *name)
{
    static struct text path;
    text_truncate(&path, 0);
    text_format(&path, "%s/%s", build_folder, name);
    return text_string(&path);
}

const char *test_folder(void)
{
    struct text path = {0};
    text_format(&path, "%s/tenethack-test-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    assert_non_null(mkdtemp(path.bytes));
    list_append(&folders, path.bytes);
    return path.bytes;
}

void test_skip(const char *reason)
{
    fprintf(stderr, "Skipped: %s.\n", reason);
    skipped++;
    skip();
}

int test_effort(int usual, int in_soak)
{
    return getenv("TENETHACK_SOAK") ? in_soak : usual;
}

bool test_is_ours(int argc, char **argv, int number)
{
    return argc < 5 || number % (int)strtonum(argv[4], 1, MOST_TESTS, NULL) == strtonum(argv[3], 0, MOST_TESTS, NULL);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *position)
{
    (void)status, (void)kind, (void)position;
    return remove(path);
}

void test_set_deadline(void)
{
    enum { USUAL_SECONDS = 300 };
    alarm((unsigned)test_effort(USUAL_SECONDS, 0));
}

static int before_test(void **state)
{
    (void)state;
    test_set_deadline();
    return 0;
}

int test_main(int argc, char **argv)
{
    build_folder = argc > 1 ? realpath(argv[1], NULL) : NULL;
    if (!build_folder) {
        fprintf(stderr, "usage: %s BUILD-FOLDER [PATTERN [PART PARTS]]\n", argv[0]);
        return 2;
    }
    static struct CMUnitTest chosen[MOST_TESTS];
    int count = 0;
    for (size_t i = 0; i < test_count; i++) {
        if ((argc < 3 || strstr(tests[i].name, argv[2])) && test_is_ours(argc, argv, (int)i)) {
            chosen[count] = tests[i];
            chosen[count++].setup_func = before_test;
        }
    }
    int failed = _cmocka_run_group_tests(argv[0], chosen, (size_t)count, NULL, NULL);
    for (int i = 0; i < folders.count; i++) {
        nftw(folders.at[i], remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    }
    fflush(stderr);
    printf("%d passed, %d failed\n", count - failed - skipped, failed);
    return failed > 0;
}
