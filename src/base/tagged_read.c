/* Reading saved structs from bytes that nobody vouches for. */
#include "base/tagged.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST_NESTING = 100, LONGEST_NAME = 80 };
/* Two bytes can ask for a whole creature, so the length of the input is no limit. */
enum { MOST_MEMORY = 32 << 20 };

struct known_name {
    char string[LONGEST_NAME + 1];
    const struct names *among; /* where it was last looked up, and what was found */
    int value;
};
LIST_TYPE(known_name);

struct tag {
    struct known_name *name;
    enum wire wire;
};

struct reader {
    const char *next;
    const char *end;
    struct known_name_list names;
    struct text *error;
    int depth;
    size_t spent;
    bool failed;
};

static void get_record(struct reader *reader, const struct layout *layout, char *record);

/* Keeps the first cause, and runs the input dry so that every loop ends. */
static void fail(struct reader *reader, const char *cause, const char *name)
{
    if (!reader->failed) {
        text_add(reader->error, cause);
        if (name) {
            text_add(reader->error, " \"");
            text_add_clean(reader->error, name, LONGEST_NAME);
            text_add_char(reader->error, '"');
        }
    }
    reader->failed = true;
    reader->next = reader->end;
}

static void *allocate_within_means(struct reader *reader, size_t size)
{
    reader->spent += size;
    if (reader->spent > MOST_MEMORY) {
        fail(reader, "it holds too much", NULL);
    }
    return allocate(1, size);
}

static uint64_t get_unsigned(struct reader *reader)
{
    uint64_t value = 0;
    for (int shift = 0; shift < 64 && reader->next < reader->end; shift += 7) {
        unsigned char byte = (unsigned char)*reader->next++;
        value |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80) {
            return value;
        }
    }
    fail(reader, "it breaks off in the middle of a value", NULL);
    return 0;
}

static const char *get_bytes(struct reader *reader, size_t *length)
{
    *length = get_unsigned(reader);
    if (*length > (size_t)(reader->end - reader->next)) {
        fail(reader, "it breaks off in the middle of a text", NULL);
        *length = 0;
    }
    reader->next += *length;
    return reader->next - *length;
}

static struct known_name *get_new_name(struct reader *reader)
{
    size_t length = 0;
    const char *bytes = get_bytes(reader, &length);
    struct known_name *name = allocate_within_means(reader, sizeof *name);
    memcpy(name->string, bytes, length < LONGEST_NAME ? length : LONGEST_NAME);
    list_append(&reader->names.any, name);
    return name;
}

/* False at the end of a record, and after a failure. */
static bool get_tag(struct reader *reader, struct tag *tag)
{
    uint64_t word = get_unsigned(reader);
    uint64_t token = word >> WIRE_BITS;
    tag->wire = (enum wire)(word & ((1U << WIRE_BITS) - 1));
    if (token == TOKEN_END) {
        return false;
    }
    if (token == TOKEN_NEW_NAME) {
        tag->name = get_new_name(reader);
    } else if (token - TOKEN_FIRST_NAME < (uint64_t)reader->names.count) {
        tag->name = reader->names.at[token - TOKEN_FIRST_NAME];
    } else {
        fail(reader, "it uses a name that it never gave", NULL);
        return false;
    }
    return !reader->failed;
}

static int value_named(struct reader *reader, struct known_name *name, const struct names *names)
{
    if (name->among != names) {
        name->among = names;
        name->value = names_find(names, name->string);
    }
    if (!name->value && strcmp(name->string, name_of(names, 0)) != 0) {
        struct text cause = {0};
        text_format(&cause, "this release has no %s called", names->noun);
        fail(reader, text_string(&cause), name->string);
        text_free(&cause);
    }
    return name->value;
}

static int get_name(struct reader *reader, const struct names *names)
{
    struct tag tag;
    if (!get_tag(reader, &tag)) {
        fail(reader, "a name is missing", NULL);
        return 0;
    }
    return names ? value_named(reader, tag.name, names) : 0;
}

static void store_number(struct reader *reader, const struct field *field, void *value, int64_t number)
{
    int bits = field->is_bool ? 1 : (int)field->size * 8 - field->is_signed;
    if (bits < 63 && (number >= INT64_C(1) << bits || number < (field->is_signed ? -(INT64_C(1) << bits) : 0))) {
        fail(reader, "a number is out of range in", field->name);
    } else if (field->size == sizeof(uint8_t)) {
        *(uint8_t *)value = (uint8_t)number;
    } else if (field->size == sizeof(uint16_t)) {
        *(uint16_t *)value = (uint16_t)number;
    } else if (field->size == sizeof(uint32_t)) {
        *(uint32_t *)value = (uint32_t)number;
    } else {
        *(int64_t *)value = number;
    }
}

static void get_text(struct reader *reader, const struct field *field, void *value)
{
    size_t length = 0;
    const char *bytes = get_bytes(reader, &length);
    if (field->kind == FIELD_TEXT) {
        text_add_bytes(value, bytes, length);
        return;
    }
    struct text raw = {0};
    struct text clean = {0};
    text_add_bytes(&raw, bytes, length);
    text_add_clean(&clean, text_string(&raw), length);
    replace_string(value, text_string(&clean));
    text_free(&raw);
    text_free(&clean);
}

static void get_value(struct reader *reader, enum wire wire, const struct field *field, void *value)
{
    static const enum wire wire_of[] = {
        [FIELD_NUMBER] = WIRE_NUMBER, [FIELD_HANDLE] = WIRE_NUMBER, [FIELD_NAME] = WIRE_NAME,
        [FIELD_SET] = WIRE_NAME,      [FIELD_STRING] = WIRE_BYTES,  [FIELD_TEXT] = WIRE_BYTES,
        [FIELD_RECORD] = WIRE_RECORD, [FIELD_LIST] = WIRE_RECORD,
    };
    if (wire != wire_of[field->kind]) {
        fail(reader, "the wrong kind of value is in", field->name);
    } else if (wire == WIRE_NUMBER) {
        uint64_t folded = get_unsigned(reader);
        store_number(reader, field, value, (int64_t)(folded & 1 ? ~(folded >> 1) : folded >> 1));
    } else if (wire == WIRE_BYTES) {
        get_text(reader, field, value);
    } else if (field->kind == FIELD_NAME) {
        store_number(reader, field, value, get_name(reader, field->names));
    } else if (field->kind == FIELD_SET) {
        bits_assign(value, (unsigned)get_name(reader, field->names), true);
    } else if (field->kind == FIELD_RECORD) {
        get_record(reader, field->layout(), value);
    } else {
        char *entry = allocate_within_means(reader, field->layout()->size);
        list_append(value, entry);
        get_record(reader, field->layout(), entry);
    }
}

static void get_keyed(struct reader *reader, const struct field *field, char *values)
{
    for (struct tag tag; get_tag(reader, &tag);) {
        size_t index = (size_t)value_named(reader, tag.name, field->keys);
        get_value(reader, tag.wire, field, values + index * field->size);
    }
}

static void skip_value(struct reader *reader, enum wire wire)
{
    size_t length = 0;
    if (wire == WIRE_NUMBER) {
        get_unsigned(reader);
    } else if (wire == WIRE_BYTES) {
        get_bytes(reader, &length);
    } else if (wire == WIRE_NAME) {
        get_name(reader, NULL);
    } else {
        get_record(reader, NULL, NULL);
    }
}

/* Fields mostly come in their declared order, so the search starts from the last one found. */
static int find_field(const struct layout *layout, const char *name, int start)
{
    for (int i = 0; i < layout->count; i++) {
        int index = (start + i) % layout->count;
        if (*layout->fields[index].name == *name && strcmp(layout->fields[index].name, name) == 0) {
            return index;
        }
    }
    return -1;
}

/* With no layout, it skips the record. */
static void get_record(struct reader *reader, const struct layout *layout, char *record)
{
    if (++reader->depth > DEEPEST_NESTING) {
        fail(reader, "it is nested too deeply", NULL);
    }
    int last = -1;
    int repeats = 0;
    for (struct tag tag; get_tag(reader, &tag);) {
        int index = layout ? find_field(layout, tag.name->string, max(last, 0)) : -1;
        repeats = index == last ? repeats + 1 : 0;
        last = index;
        if (index < 0) {
            skip_value(reader, tag.wire);
            continue;
        }
        const struct field *field = &layout->fields[index];
        int element = field->kind == FIELD_LIST || field->kind == FIELD_SET ? 0 : repeats;
        if (element >= field->count) {
            fail(reader, "too many values are in", field->name);
        } else if (field->keys) {
            get_keyed(reader, field, record + field->offset);
        } else {
            get_value(reader, tag.wire, field, record + field->offset + (size_t)element * field->size);
        }
    }
    reader->depth--;
}

bool tagged_read(const struct text *in, const struct layout *layout, void *record, struct text *error)
{
    struct reader reader = {.next = text_string(in), .end = text_string(in) + in->length, .error = error};
    get_record(&reader, layout, record);
    if (reader.next != reader.end) {
        fail(&reader, "it goes on after its end", NULL);
    }
    EACH (known_name, name, &reader.names) {
        free(name);
    }
    list_free(&reader.names.any);
    return !reader.failed;
}
