/* Writing saved structs. */
#include "base/index.h"
#include "base/tagged.h"

#include <stdlib.h>
#include <string.h>

struct used_name {
    int index;
    uint64_t number; /* the last that it tagged */
};
LIST_TYPE(used_name);

struct writer {
    struct text *out;
    struct text names;
    struct used_name_list used;
    struct index by_address;
};

static void put_record(struct writer *writer, const struct layout *layout, const char *record);

static void put_unsigned(struct writer *writer, uint64_t value)
{
    for (; value >= 0x80; value >>= 7) {
        text_add_char(writer->out, (char)(value | 0x80));
    }
    text_add_char(writer->out, (char)value);
}

static void put_bytes(struct writer *writer, const char *bytes, size_t length)
{
    put_unsigned(writer, length);
    text_add_bytes(writer->out, bytes, length);
}

static struct used_name *use_name(struct writer *writer, const char *name, uint64_t *token)
{
    struct used_name *used = index_find(&writer->by_address, (uintptr_t)name);
    *token = used ? (uint64_t)used->index + TOKEN_FIRST_NAME : TOKEN_NEXT_NAME;
    if (!used) {
        used = allocate(1, sizeof *used);
        used->index = writer->used.count;
        list_append(&writer->used.any, used);
        index_put(&writer->by_address, (uintptr_t)name, used);
        text_add_bytes(&writer->names, name, strlen(name) + 1);
    }
    return used;
}

static struct used_name *put_tag(struct writer *writer, const char *name, enum wire wire)
{
    uint64_t token = 0;
    struct used_name *used = use_name(writer, name, &token);
    put_unsigned(writer, token << WIRE_BITS | wire);
    return used;
}

static void put_name(struct writer *writer, const char *tag, const char *name)
{
    uint64_t token = 0;
    put_tag(writer, tag, WIRE_NAME);
    use_name(writer, name, &token);
    put_unsigned(writer, token);
}

/* Ids and positions seldom recur, but the steps between them do, and so compress better. */
static void put_number(struct writer *writer, const char *tag, int64_t number)
{
    struct used_name *used = put_tag(writer, tag, WIRE_NUMBER);
    uint64_t step = (uint64_t)number - used->number;
    used->number = (uint64_t)number;
    put_unsigned(writer, step > INT64_MAX ? ~(step << 1) : step << 1);
}

static int64_t number_at(const struct field *field, const void *value)
{
    switch (field->size) {
    case sizeof(int8_t):
        return field->is_signed ? (int64_t) * (const int8_t *)value : *(const uint8_t *)value;
    case sizeof(int16_t):
        return field->is_signed ? *(const int16_t *)value : *(const uint16_t *)value;
    case sizeof(int32_t):
        return field->is_signed ? (int64_t) * (const int32_t *)value : *(const uint32_t *)value;
    default:
        return *(const int64_t *)value;
    }
}

/* Zeros are blank in any kind of field, but what has been emptied, or has derived parts, can be blank without them. */
static bool is_blank(const struct field *field, const char *value)
{
    if (is_all_zeros(value, field->size)) {
        return true;
    }
    if (field->kind == FIELD_RECORD) {
        const struct layout *layout = field->layout();
        for (const struct field *inner = layout->fields; inner < layout->fields + layout->count; inner++) {
            for (int i = 0; i < inner->count; i++) {
                if (!is_blank(inner, value + inner->offset + (size_t)i * inner->size)) {
                    return false;
                }
            }
        }
        return true;
    }
    if (field->kind == FIELD_LIST) {
        return ((const struct list *)value)->count == 0;
    }
    return field->kind == FIELD_TEXT && ((const struct text *)value)->length == 0;
}

static void put_value(struct writer *writer, const char *tag, const struct field *field, const void *value)
{
    switch (field->kind) {
    case FIELD_NUMBER:
    case FIELD_HANDLE:
        put_number(writer, tag, number_at(field, value));
        break;
    case FIELD_NAME:
        put_name(writer, tag, name_of(field->names, (int)number_at(field, value)));
        break;
    case FIELD_SET:
    case FIELD_FLAGS:
        for (int member = 1; member < field->names->count; member++) {
            if (saved_has_member(field, value, member)) {
                put_name(writer, tag, name_of(field->names, member));
            }
        }
        break;
    case FIELD_STRING:
        put_tag(writer, tag, WIRE_BYTES);
        put_bytes(writer, *(char *const *)value, strlen(*(char *const *)value));
        break;
    case FIELD_TEXT:
        put_tag(writer, tag, WIRE_BYTES);
        put_bytes(writer, text_string(value), ((const struct text *)value)->length);
        break;
    case FIELD_RECORD:
        put_tag(writer, tag, WIRE_RECORD);
        put_record(writer, field->layout(), value);
        break;
    case FIELD_LIST:
        for (void **entry = ((const struct list *)value)->at; *entry; entry++) {
            put_tag(writer, tag, WIRE_RECORD);
            put_record(writer, field->layout(), *entry);
        }
        break;
    }
}

static bool is_copy(const struct field *field, const void *value, const void *other);

static bool is_record_copy(const struct layout *layout, const char *record, const char *other)
{
    for (const struct field *field = layout->fields; field < layout->fields + layout->count; field++) {
        for (int i = 0; i < field->count; i++) {
            size_t offset = field->offset + (size_t)i * field->size;
            if (!is_copy(field, record + offset, other + offset)) {
                return false;
            }
        }
    }
    return true;
}

/* Whether two values would be saved alike, and own no memory. */
static bool is_copy(const struct field *field, const void *value, const void *other)
{
    switch (field->kind) {
    case FIELD_RECORD:
        return is_record_copy(field->layout(), value, other);
    case FIELD_LIST:
        return ((const struct list *)value)->count == 0 && ((const struct list *)other)->count == 0;
    case FIELD_TEXT:
        return ((const struct text *)value)->length == 0 && ((const struct text *)other)->length == 0;
    case FIELD_STRING:
        return !*(char *const *)value && !*(char *const *)other;
    default:
        /* Most fields are a single byte, and not worth a call. */
        return field->size == 1 ? *(const char *)value == *(const char *)other : memcmp(value, other, field->size) == 0;
    }
}

/* How many of the elements after this one are copies of it. Equal bytes are, since no two can own the same memory. */
static int count_copies(const struct field *field, const char *value, int most)
{
    int copies = 0;
    for (; copies < most; copies++, value += field->size) {
        if (memcmp(value, value + field->size, field->size) != 0 && !is_copy(field, value, value + field->size)) {
            break;
        }
    }
    return copies;
}

/* An array is a repeated tag, with runs of copies cut short. */
static void put_array(struct writer *writer, const struct field *field, const char *values, int count)
{
    for (int i = 0; i < count; i++) {
        const char *value = values + (size_t)i * field->size;
        put_value(writer, field->name, field, value);
        int copies = count_copies(field, value, count - i - 1);
        if (copies > 0) {
            put_unsigned(writer, TOKEN_REPEAT << WIRE_BITS);
            put_unsigned(writer, (uint64_t)copies);
            i += copies;
        }
    }
}

/* An array with keys is a record. */
static void put_keyed(struct writer *writer, const struct field *field, const char *values, int count)
{
    put_tag(writer, field->name, WIRE_RECORD);
    for (int i = 0; i < count; i++) {
        const char *value = values + (size_t)i * field->size;
        if (!is_blank(field, value)) {
            put_value(writer, name_of(field->keys, i), field, value);
        }
    }
    put_unsigned(writer, TOKEN_END);
}

static void put_field(struct writer *writer, const struct field *field, const char *values)
{
    int count = field->count;
    while (count > 0 && is_blank(field, values + (size_t)(count - 1) * field->size)) {
        count--;
    }
    if (field->keys && count > 0) {
        put_keyed(writer, field, values, count);
    } else {
        put_array(writer, field, values, count);
    }
}

static void put_record(struct writer *writer, const struct layout *layout, const char *record)
{
    for (const struct field *field = layout->fields, *end = field + layout->count; field < end; field++) {
        if (!is_all_zeros(record + field->offset, (size_t)field->count * field->size)) {
            put_field(writer, field, record + field->offset);
        }
    }
    put_unsigned(writer, TOKEN_END);
}

size_t tagged_write(struct text *out, const struct layout *layout, const void *record)
{
    size_t start = out->length;
    struct writer writer = {.out = out};
    put_record(&writer, layout, record);
    text_add_char(&writer.names, '\0');
    size_t names_length = writer.names.length;
    text_insert(out, start, writer.names.bytes, names_length);
    EACH (used_name, used, &writer.used) {
        free(used);
    }
    list_free(&writer.used.any);
    index_free(&writer.by_address);
    text_free(&writer.names);
    return names_length;
}
