/* Ordered, growing lists of pointers. */
#pragma once

#include "base/memory.h"

/* Starts as `{0}`. A null pointer follows the last entry. */
struct list {
    void **at;
    int count;
    int capacity;
};

/* Declares `struct TAG_list`, whose `at` has the right type. The functions below take its `any`. */
#define LIST_TYPE(tag) \
    struct tag; \
    struct tag##_list { \
        union { \
            struct list any; \
            struct { \
                struct tag **at; \
                int count; \
            }; \
        }; \
    }

/* `EACH(item, coin, &purse) { ... }` visits a list that does not change meanwhile. */
#define EACH(tag, name, list) \
    for (struct tag *const *name##_cursor = (list)->at, *name; name##_cursor && (name = *name##_cursor); \
         name##_cursor++)

void list_append(struct list *list, void *entry);
void list_insert(struct list *list, int index, void *entry);
/* The entry's index, or -1. */
int list_find(const struct list *list, const void *entry);
void list_remove_at(struct list *list, int index);
/* Does nothing if the entry is not there. */
void list_remove(struct list *list, const void *entry);
/* Empties the list. The entries are the caller's to free. */
void list_free(struct list *list);
