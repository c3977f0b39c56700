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

/* glibc's calloc() passes over the blocks that were freed lately, so it is slower and leaves them lying idle. */
void *allocate(size_t count, size_t size)
{
    return memset(reallocate(NULL, count, size), 0, count * size);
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
