/* Walking and freeing a struct by its layout. */
#include "base/saved.h"

#include <stdlib.h>

bool saved_has_member(const struct field *field, const void *value, int member)
{
    return field->kind == FIELD_SET ? bits_test(value, (unsigned)member) : *(const uint8_t *)value & flag_of(member);
}

void saved_assign_member(const struct field *field, void *value, int member, bool present)
{
    if (field->kind == FIELD_SET) {
        bits_assign(value, (unsigned)member, present);
    } else if (present != saved_has_member(field, value, member)) {
        *(uint8_t *)value ^= flag_of(member);
    }
}

static void release_list(const struct layout *layout, struct list *list)
{
    for (int i = 0; i < list->count; i++) {
        saved_release(layout, list->at[i]);
        free(list->at[i]);
    }
    list_free(list);
}

static void release_value(const struct field *field, void *value)
{
    if (field->kind == FIELD_STRING) {
        replace_string(value, NULL);
    } else if (field->kind == FIELD_TEXT) {
        text_free(value);
    } else if (((struct list *)value)->at) {
        release_list(field->layout(), value);
    }
}

/* Records that lie `stride` apart. It goes field by field, since few of a big array's fields own any memory. */
static void release_records(const struct layout *layout, char *first, int count, size_t stride)
{
    for (const struct field *field = layout->fields; field < layout->fields + layout->count; field++) {
        char *value = first + field->offset;
        if (field->kind == FIELD_RECORD && field->count == 1) {
            release_records(field->layout(), value, count, stride);
        } else if (field->kind == FIELD_RECORD) {
            for (int i = 0; i < count; i++) {
                release_records(field->layout(), value + (size_t)i * stride, field->count, field->size);
            }
        } else if (is_owning(field->kind)) {
            for (int i = 0; i < count; i++) {
                release_value(field, value + (size_t)i * stride);
            }
        }
    }
}

void saved_release(const struct layout *layout, void *record)
{
    release_records(layout, record, 1, layout->size);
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
