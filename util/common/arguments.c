/* Seeds, counts and files named on a command line. */
#include "util/common/arguments.h"

#include <bsd/stdlib.h>
#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { LARGEST_FILE = 16 << 20 };

/* What follows the number, or NULL if there is none or it is too large. */
static const char *read_seed(const char *string, uint64_t *seed)
{
    char *end = NULL;
    errno = 0;
    *seed = strtoull(string, &end, 10);
    return isdigit((unsigned char)*string) && errno == 0 ? end : NULL;
}

bool read_seeds(const char *argument, struct seed_range *range, struct text *error)
{
    const char *rest = read_seed(argument, &range->first);
    range->last = range->first;
    if (rest && *rest == '-') {
        rest = read_seed(rest + 1, &range->last);
    }
    if (!rest || *rest) {
        text_format(error, "\"%s\" is neither a seed, such as 7, nor a range of seeds, such as 1-200", argument);
        return false;
    }
    if (range->last < range->first) {
        text_format(error, "the range of seeds %s runs backward", argument);
        return false;
    }
    return true;
}

bool read_count(const char *option, const char *argument, int most, int *count, struct text *error)
{
    const char *fault = NULL;
    *count = (int)strtonum(argument, 1, most, &fault);
    if (fault) {
        text_format(error, "%s takes a number from 1 to %d, not \"%s\"", option, most, argument);
    }
    return !fault;
}

bool read_text_file(const char *path, struct text *contents, struct text *error)
{
    FILE *file = fopen(path, "rb");
    const char *fault = file ? NULL : strerror(errno);
    while (!fault && !feof(file)) {
        char block[BUFSIZ];
        size_t length = fread(block, 1, sizeof block, file);
        text_add_bytes(contents, block, length);
        if (ferror(file)) {
            fault = strerror(errno);
        } else if (memchr(block, '\0', length)) {
            fault = "it is not plain text";
        } else if (contents->length > LARGEST_FILE) {
            fault = "it is too large";
        }
    }
    if (file) {
        fclose(file);
    }
    if (fault) {
        text_format(error, "cannot read %s: %s", path, fault);
    }
    return !fault;
}
