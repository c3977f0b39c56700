/* The slips of grammar that a pattern can find. */
#include "tests/unit/prose.h"

#include "tests/common/test.h"

#include <regex.h>

static const char pattern[] =
    "^[a-z][^ ]|[.!?]  [a-z]|[^.!?:)\"]$|[{}]|\\(null\\)| [.,!?]( |$)|[a-z,]  |^ |" /* punctuation */
    "(^| )([Aa]n?|[Tt]he|[Yy]our) (an?|the|your|[0-9]+) |"                          /* articles */
    "(^| )[Aa] [aeio][a-tv-z]|(^| )[Aa]n [b-df-gj-np-tv-z]|"
    "(^|  )(You|They) (is|has|does|was) |(^|  )It (are|have|do) |(gloves|boots|scales|clothes) "
    "(is|has|hits|misses|welds|slips) |(sword|dress) (are|hit|miss) "; /* agreement */

void assert_good_grammar(const char *lines, const char *what)
{
    static regex_t slips;
    static bool compiled;
    if (!compiled) {
        assert_int_equal(regcomp(&slips, pattern, REG_EXTENDED | REG_NEWLINE), 0);
        compiled = true;
    }
    regmatch_t slip;
    if (regexec(&slips, lines, 1, &slip, 0) == 0) {
        fail_msg("%s: \"%.*s\" in:\n%s", what, (int)(slip.rm_eo - slip.rm_so), lines + slip.rm_so, lines);
    }
}
