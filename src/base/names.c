/* Look-up by name. */
#include "base/names.h"

#include <string.h>
#include <strings.h>

/* As strcmp(), but most names differ in their first letter. */
static inline int compare_exactly(const char *a, const char *b)
{
    return *a != *b ? (unsigned char)*a - (unsigned char)*b : strcmp(a, b);
}

static int find_by(const struct names *names, const char *name, int (*compare)(const char *, const char *))
{
    for (int value = 1; value < names->count; value++) {
        if (compare(name_of(names, value), name) == 0) {
            return value;
        }
    }
    return 0;
}

static int find_sorted(const struct names *names, const char *name)
{
    for (int low = 0, high = names->count; low < high;) {
        int middle = (low + high) / 2;
        int order = compare_exactly(name_of(names, names->sorted[middle]), name);
        if (order == 0) {
            return names->sorted[middle];
        }
        if (order < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return 0;
}

int names_find(const struct names *names, const char *name)
{
    int exact = names->sorted ? find_sorted(names, name) : find_by(names, name, compare_exactly);
    return exact ? exact : find_by(names, name, strcasecmp);
}
