/* Freeing a struct by its layout. */
#include "base/saved.h"

#include <stdlib.h>

static void release_list(const struct layout *layout, struct list *list)
{
    for (int i = 0; i < list->count; i++) {
        saved_release(layout, list->at[i]);
        free(list->at[i]);
    }
    list_free(list);
}

static void release_field(const struct field *field, void *value)
{
    if (field->kind == FIELD_STRING) {
        replace_string(value, NULL);
    } else if (field->kind == FIELD_TEXT) {
        text_free(value);
    } else if (field->kind == FIELD_LIST) {
        release_list(field->layout(), value);
    } else if (field->kind == FIELD_RECORD) {
        for (int i = 0; i < field->count; i++) {
            saved_release(field->layout(), (char *)value + (size_t)i * field->size);
        }
    }
}

void saved_release(const struct layout *layout, void *record)
{
    for (int i = 0; i < layout->count; i++) {
        release_field(&layout->fields[i], (char *)record + layout->fields[i].offset);
    }
}
