/* Ordered, growing lists of pointers. */
#include "base/list.h"

#include <stdlib.h>
#include <string.h>

void list_insert(struct list *list, int index, void *entry)
{
    if (list->count + 2 > list->capacity) {
        list->capacity = 2 * list->count + 3;
        list->at = reallocate(list->at, (size_t)list->capacity, sizeof(void *));
    }
    memmove(list->at + index + 1, list->at + index, (size_t)(list->count - index) * sizeof(void *));
    list->at[index] = entry;
    list->at[++list->count] = NULL;
}

void list_append(struct list *list, void *entry)
{
    list_insert(list, list->count, entry);
}

int list_find(const struct list *list, const void *entry)
{
    int index = list->count - 1;
    while (index >= 0 && list->at[index] != entry) {
        index--;
    }
    return index;
}

void list_remove_at(struct list *list, int index)
{
    memmove(list->at + index, list->at + index + 1, (size_t)(list->count - index) * sizeof(void *));
    list->count--;
}

void list_remove(struct list *list, const void *entry)
{
    int index = list_find(list, entry);
    if (index >= 0) {
        list_remove_at(list, index);
    }
}

void list_free(struct list *list)
{
    free(list->at);
    *list = (struct list){0};
}
