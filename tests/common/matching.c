/* Searching texts. */
#include "tests/common/matching.h"

#include "tests/common/test.h"

#include <regex.h>
#include <string.h>

void assert_matches(const struct text *text, const char *pattern)
{
    regex_t compiled;
    assert_int_equal(regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB), 0);
    int result = regexec(&compiled, text_string(text), 0, NULL, 0);
    regfree(&compiled);
    if (result != 0) {
        fail_msg("no match for %s in:\n%s", pattern, text_string(text));
    }
}

void assert_has_all(const struct text *text, const char *const *pieces)
{
    for (const char *rest = text_string(text); rest && *pieces; pieces++) {
        rest = strstr(rest, *pieces);
        if (!rest) {
            fail_msg("no \"%s\" in its place in:\n%s", *pieces, text_string(text));
        }
    }
}

int count_of(const struct text *text, const char *piece)
{
    int count = 0;
    for (const char *rest = text_string(text); (rest = strstr(rest, piece)); rest++) {
        count++;
    }
    return count;
}
