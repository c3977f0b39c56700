/* Look-up by name. */
#include "base/names.h"

#include <string.h>
#include <strings.h>

static int find_by(const struct names *names, const char *name, int (*compare)(const char *, const char *))
{
    for (int value = 1; value < names->count; value++) {
        if (compare(name_of(names, value), name) == 0) {
            return value;
        }
    }
    return 0;
}

int names_find(const struct names *names, const char *name)
{
    int exact = find_by(names, name, strcmp);
    return exact ? exact : find_by(names, name, strcasecmp);
}
