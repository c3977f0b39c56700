/* Allocation that cannot fail. */
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void *checked(void *memory)
{
    if (!memory) {
        abort();
    }
    return memory;
}

void *allocate(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *reallocate(void *memory, size_t count, size_t size)
{
    return checked(reallocarray(memory, count ? count : 1, size));
}

char *copy_string(const char *string)
{
    return checked(strdup(string));
}

void replace_string(char **owner, const char *string)
{
    char *copy = string && *string ? copy_string(string) : NULL;
    free(*owner);
    *owner = copy;
}
