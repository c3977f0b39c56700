/* Reading saved structs from bytes that nobody vouches for. */
#include "base/tagged.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST_NESTING = 100, LONGEST_NAME = 80 };
/* Two bytes can ask for a whole creature, so the length of the input is no limit. */
enum { MOST_MEMORY = 32 << 20 };

/* With what it stood for when it was last looked up, as a value and as a field. */
struct known_name {
    const char *string;
    const struct names *among;
    const struct layout *within;
    int value;
    int field;
    uint64_t number; /* the last that it tagged */
};

struct tag {
    struct known_name *name; /* null for a repeat */
    enum wire wire;
};

struct reader {
    const char *next;
    const char *end;
    struct known_name *names;
    size_t name_count;
    size_t names_used;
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

static bool afford(struct reader *reader, size_t size)
{
    reader->spent += size;
    if (reader->spent > MOST_MEMORY) {
        fail(reader, "it holds too much", NULL);
    }
    return !reader->failed;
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

/* Each ends in a zero byte, and an empty one ends the list. */
static void get_names(struct reader *reader)
{
    const char *name = reader->next;
    size_t count = 0;
    for (size_t length = 1; length > 0 && !reader->failed; count += length > 0) {
        length = strnlen(reader->next, (size_t)(reader->end - reader->next));
        if (reader->next + length == reader->end) {
            fail(reader, "it breaks off in the middle of its names", NULL);
        } else {
            reader->next += length + 1;
        }
    }
    if (afford(reader, count * sizeof *reader->names)) {
        reader->names = allocate(count, sizeof *reader->names);
        for (; reader->name_count < count; name += strlen(name) + 1) {
            reader->names[reader->name_count++].string = name;
        }
    }
}

/* NULL after a failure. */
static struct known_name *name_for(struct reader *reader, uint64_t token)
{
    uint64_t index = token == TOKEN_NEXT_NAME ? reader->names_used++ : token - TOKEN_FIRST_NAME;
    if (token < TOKEN_NEXT_NAME || index >= reader->name_count) {
        fail(reader, "it uses a name that it never gave", NULL);
        return NULL;
    }
    return &reader->names[index];
}

/* False at the end of a record, and after a failure. */
static bool get_tag(struct reader *reader, struct tag *tag)
{
    uint64_t word = get_unsigned(reader);
    uint64_t token = word >> WIRE_BITS;
    tag->wire = (enum wire)(word & ((1U << WIRE_BITS) - 1));
    tag->name = token == TOKEN_END || token == TOKEN_REPEAT ? NULL : name_for(reader, token);
    return token != TOKEN_END && !reader->failed;
}

static int64_t get_number(struct reader *reader, struct known_name *tag)
{
    uint64_t folded = get_unsigned(reader);
    tag->number += folded & 1 ? ~(folded >> 1) : folded >> 1;
    return (int64_t)tag->number;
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
    struct known_name *name = name_for(reader, get_unsigned(reader));
    return name && names ? value_named(reader, name, names) : 0;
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

static void get_value(struct reader *reader, struct tag tag, const struct field *field, void *value)
{
    static const enum wire wire_of[] = {
        [FIELD_NUMBER] = WIRE_NUMBER, [FIELD_HANDLE] = WIRE_NUMBER, [FIELD_NAME] = WIRE_NAME,
        [FIELD_SET] = WIRE_NAME,      [FIELD_FLAGS] = WIRE_NAME,    [FIELD_STRING] = WIRE_BYTES,
        [FIELD_TEXT] = WIRE_BYTES,    [FIELD_RECORD] = WIRE_RECORD, [FIELD_LIST] = WIRE_RECORD,
    };
    if (tag.wire != wire_of[field->kind]) {
        fail(reader, "the wrong kind of value is in", field->name);
    } else if (tag.wire == WIRE_NUMBER) {
        store_number(reader, field, value, get_number(reader, tag.name));
    } else if (tag.wire == WIRE_BYTES) {
        get_text(reader, field, value);
    } else if (field->kind == FIELD_NAME) {
        store_number(reader, field, value, get_name(reader, field->names));
    } else if (tag.wire == WIRE_NAME) {
        saved_assign_member(field, value, get_name(reader, field->names), true);
    } else if (field->kind == FIELD_RECORD) {
        get_record(reader, field->layout(), value);
    } else if (afford(reader, field->layout()->size)) {
        char *entry = allocate(1, field->layout()->size);
        list_append(value, entry);
        get_record(reader, field->layout(), entry);
    }
}

static void get_keyed(struct reader *reader, const struct field *field, char *values)
{
    for (struct tag tag; get_tag(reader, &tag);) {
        if (!tag.name) {
            fail(reader, "a run is out of place in", field->name);
            return;
        }
        size_t index = (size_t)value_named(reader, tag.name, field->keys);
        get_value(reader, tag, field, values + index * field->size);
    }
}

static void skip_value(struct reader *reader, struct tag tag)
{
    size_t length = 0;
    if (!tag.name) {
        get_unsigned(reader);
    } else if (tag.wire == WIRE_NUMBER) {
        get_number(reader, tag.name);
    } else if (tag.wire == WIRE_BYTES) {
        get_bytes(reader, &length);
    } else if (tag.wire == WIRE_NAME) {
        get_name(reader, NULL);
    } else {
        get_record(reader, NULL, NULL);
    }
}

/* Of what has just been read, whose empty texts and lists are still zeros. */
static bool owns_memory(const struct field *field, const char *value)
{
    if (field->kind != FIELD_RECORD) {
        return is_owning(field->kind) && !is_all_zeros(value, field->size);
    }
    const struct layout *layout = field->layout();
    for (const struct field *inner = layout->fields; inner < layout->fields + layout->count; inner++) {
        for (int i = 0; (inner->kind == FIELD_RECORD || is_owning(inner->kind)) && i < inner->count; i++) {
            if (owns_memory(inner, value + inner->offset + (size_t)i * inner->size)) {
                return true;
            }
        }
    }
    return false;
}

/* Copies an element over some of those that follow it, which must be untouched, and returns how many. */
static int get_run(struct reader *reader, const struct field *field, char *values, int element)
{
    uint64_t copies = get_unsigned(reader);
    if (copies >= (uint64_t)(field->count - element)) {
        fail(reader, "too many values are in", field->name);
        return 0;
    }
    char *value = values + (size_t)element * field->size;
    if (field->keys || owns_memory(field, value) || !is_all_zeros(value + field->size, copies * field->size)) {
        fail(reader, "a run is out of place in", field->name);
    }
    if (!afford(reader, copies * field->size)) {
        return 0;
    }
    for (size_t i = 1; i <= copies; i++) {
        memcpy(value + i * field->size, value, field->size);
    }
    return (int)copies;
}

/* Fields mostly come in their declared order, so the search starts from the last one found. */
static int search_fields(const struct layout *layout, const char *name, int start)
{
    for (int i = start; i < start + layout->count; i++) {
        int index = i < layout->count ? i : i - layout->count;
        if (*layout->fields[index].name == *name && strcmp(layout->fields[index].name, name) == 0) {
            return index;
        }
    }
    return -1;
}

static int field_named(struct known_name *name, const struct layout *layout, int last)
{
    if (layout && name->within != layout) {
        name->within = layout;
        name->field = search_fields(layout, name->string, max(last, 0));
    }
    return layout ? name->field : -1;
}

/* With no layout, it skips the record. */
static void get_record(struct reader *reader, const struct layout *layout, char *record)
{
    if (++reader->depth > DEEPEST_NESTING) {
        fail(reader, "it is nested too deeply", NULL);
    }
    int last = -1;
    int element = 0;
    for (struct tag tag; get_tag(reader, &tag);) {
        int index = tag.name ? field_named(tag.name, layout, last) : last;
        bool again = index == last;
        last = index;
        if (index < 0) {
            skip_value(reader, tag);
            continue;
        }
        const struct field *field = &layout->fields[index];
        if (!tag.name) {
            element += get_run(reader, field, record + field->offset, element);
            continue;
        }
        bool gathers = field->kind == FIELD_LIST || field->kind == FIELD_SET || field->kind == FIELD_FLAGS;
        element = again && !gathers ? element + 1 : 0;
        if (element >= field->count) {
            fail(reader, "too many values are in", field->name);
        } else if (field->keys) {
            get_keyed(reader, field, record + field->offset);
        } else {
            get_value(reader, tag, field, record + field->offset + (size_t)element * field->size);
        }
    }
    reader->depth--;
}

bool tagged_read(const struct text *in, const struct layout *layout, void *record, struct text *error)
{
    struct reader reader = {.next = text_string(in), .end = text_string(in) + in->length, .error = error};
    get_names(&reader);
    get_record(&reader, layout, record);
    if (reader.next != reader.end) {
        fail(&reader, "it goes on after its end", NULL);
    }
    free(reader.names);
    return !reader.failed;
}
