/* Writing saved structs. */
#include "base/index.h"
#include "base/tagged.h"

#include <string.h>

struct writer {
    struct text *out;
    struct index tokens; /* by the address of the name */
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

static void put_tag(struct writer *writer, const char *name, enum wire wire)
{
    uintptr_t token = (uintptr_t)index_find(&writer->tokens, (uintptr_t)name);
    put_unsigned(writer, (token ? token : TOKEN_NEW_NAME) << WIRE_BITS | wire);
    if (!token) {
        index_put(&writer->tokens, (uintptr_t)name, (void *)(writer->tokens.count + TOKEN_FIRST_NAME));
        put_bytes(writer, name, strlen(name));
    }
}

static void put_name(struct writer *writer, const char *tag, const char *name)
{
    put_tag(writer, tag, WIRE_NAME);
    put_tag(writer, name, WIRE_NAME);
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

static inline bool is_all_zeros(const char *bytes, size_t length)
{
    static const char word[sizeof(uint64_t)];
    for (; length >= sizeof word; bytes += sizeof word, length -= sizeof word) {
        if (memcmp(bytes, word, sizeof word) != 0) {
            return false;
        }
    }
    while (length > 0 && bytes[length - 1] == 0) {
        length--;
    }
    return length == 0;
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
    case FIELD_HANDLE: {
        int64_t number = number_at(field, value);
        put_tag(writer, tag, WIRE_NUMBER);
        put_unsigned(writer, number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1);
        break;
    }
    case FIELD_NAME:
        put_name(writer, tag, name_of(field->names, (int)number_at(field, value)));
        break;
    case FIELD_SET:
        for (int member = 1; member < field->names->count; member++) {
            if (bits_test(value, (unsigned)member)) {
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

/* An array is a repeated tag, up to its last element that is not blank; or, with keys, a record. */
static void put_field(struct writer *writer, const struct field *field, const char *values)
{
    int count = field->count;
    while (count > 0 && is_blank(field, values + (size_t)(count - 1) * field->size)) {
        count--;
    }
    bool keyed = field->keys && count > 0;
    if (keyed) {
        put_tag(writer, field->name, WIRE_RECORD);
    }
    for (int i = 0; i < count; i++) {
        const char *value = values + (size_t)i * field->size;
        if (!keyed || !is_blank(field, value)) {
            put_value(writer, keyed ? name_of(field->keys, i) : field->name, field, value);
        }
    }
    if (keyed) {
        put_unsigned(writer, TOKEN_END);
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

void tagged_write(struct text *out, const struct layout *layout, const void *record)
{
    struct writer writer = {.out = out};
    put_record(&writer, layout, record);
    index_free(&writer.tokens);
}
