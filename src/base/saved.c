/* Walking and freeing a struct by its layout. */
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

void saved_each_handle(const struct layout *layout, void *record, void (*visit)(void *context, uint32_t *id),
                       void *context)
{
    for (const struct field *field = layout->fields; field < layout->fields + layout->count; field++) {
        void *value = (char *)record + field->offset;
        const struct list *list = value;
        if (field->kind == FIELD_HANDLE) {
            visit(context, value);
        }
        for (int i = 0; field->kind == FIELD_LIST && i < list->count; i++) {
            saved_each_handle(field->layout(), list->at[i], visit, context);
        }
        for (int i = 0; field->kind == FIELD_RECORD && i < field->count; i++) {
            saved_each_handle(field->layout(), (char *)value + (size_t)i * field->size, visit, context);
        }
    }
}
