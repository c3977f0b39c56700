/* Structs that describe themselves: one list of fields gives the declaration and the layout. */
#pragma once

#include "base/bits.h"
#include "base/list.h"
#include "base/names.h"
#include "base/text.h"

/*
 *     #define LAMP_FIELDS(F) F(NUMBER, int, fuel) F(STRING, label)
 *     SAVED_STRUCT(lamp, LAMP_FIELDS);
 *
 * declares `struct lamp` and `lamp_layout()`, by which tagged.h writes, reads and frees it, and
 *
 *     SAVED_LAYOUT(lamp, LAMP_FIELDS);
 *
 * in one source file defines that function. A field is saved under its name, and left out when it is zero. So a field
 * may be added or dropped freely, if zero is right for old saves, but one that was released is never renamed.
 *
 *     F(NUMBER, type, name)                        an integer or bool
 *     F(NUMBERS, type, name, count)                an array of them
 *     F(NUMBERS_BY, type, name, tag, count)        one for each value of enum TAG
 *     F(NAME, tag, name)                           an enum TAG, saved by its TAG_names
 *     F(SET, tag, name)                            a struct TAG_set
 *     F(FLAGS, tag, name)                          a set of an enum of up to 8 values, as a byte of their flag_of()
 *     F(HANDLE, tag, name)                         a struct TAG_ref
 *     F(STRING, name)                              an owned string, or NULL
 *     F(TEXT, name)                                a struct text
 *     F(RECORD, tag, name)                         another saved struct
 *     F(RECORDS, tag, name, count)                 an array of them
 *     F(RECORDS_BY, tag, name, key_tag, count)     one for each value of enum KEY_TAG
 *     F(LIST, tag, name)                           a struct TAG_list that owns its entries
 *     F(DERIVED, declaration)                      not saved: worked out again after loading
 */
#define SAVED_STRUCT(tag, FIELDS) \
    struct tag { \
        FIELDS(DECLARE_FIELD) \
    }; \
    const struct layout *tag##_layout(void)

#define SAVED_LAYOUT(tag, FIELDS) \
    const struct layout *tag##_layout(void) \
    { \
        typedef struct tag self; \
        static const struct field fields[] = {FIELDS(DESCRIBE_FIELD)}; \
        static const struct layout layout = {sizeof(self), fields, COUNT_OF(fields)}; \
        return &layout; \
    } \
    struct tag

enum COMPACT field_kind {
    FIELD_NUMBER,
    FIELD_NAME,
    FIELD_SET,
    FIELD_FLAGS,
    FIELD_HANDLE,
    FIELD_STRING,
    FIELD_TEXT,
    FIELD_RECORD,
    FIELD_LIST
};

static inline bool is_owning(enum field_kind kind)
{
    return kind == FIELD_STRING || kind == FIELD_TEXT || kind == FIELD_LIST;
}

struct field {
    const char *name;
    union {
        const struct names *names;            /* of a name's or a set's values */
        const struct layout *(*layout)(void); /* of a record, or of a list's entries */
    };
    const struct names *keys; /* of an array's indices, if they have names */
    uint32_t offset;
    uint32_t size; /* of one element */
    int count;     /* of elements */
    enum field_kind kind;
    bool is_signed;
    bool is_bool;
};

struct layout {
    size_t size;
    const struct field *fields;
    int count;
};

#define DECLARE_FIELD(kind, ...) DECLARE_##kind(__VA_ARGS__)
#define DECLARE_NUMBER(type, name) type name;
#define DECLARE_NUMBERS(type, name, count) type name[count];
#define DECLARE_NUMBERS_BY(type, name, tag, count) type name[count];
#define DECLARE_NAME(tag, name) enum tag name;
#define DECLARE_SET(tag, name) struct tag##_set name;
#define DECLARE_FLAGS(tag, name) uint8_t name;
#define DECLARE_HANDLE(tag, name) struct tag##_ref name;
#define DECLARE_STRING(name) char *name;
#define DECLARE_TEXT(name) struct text name;
#define DECLARE_RECORD(tag, name) struct tag name;
#define DECLARE_RECORDS(tag, name, count) struct tag name[count];
#define DECLARE_RECORDS_BY(tag, name, key_tag, count) struct tag name[count];
#define DECLARE_LIST(tag, name) struct tag##_list name;
#define DECLARE_DERIVED(declaration) declaration;

#define DESCRIBE_FIELD(kind, ...) DESCRIBE_##kind(__VA_ARGS__)
#define DESCRIBE(member, type, elements, ...) \
    {.name = #member, .offset = offsetof(self, member), .size = sizeof(type), .count = (elements), .kind = __VA_ARGS__},
#define NUMBER_OF(type) FIELD_NUMBER, .is_signed = (type)-1 < (type)1 && (type)2 != 1, .is_bool = (type)2 == 1
#define DESCRIBE_NUMBER(type, name) DESCRIBE(name, type, 1, NUMBER_OF(type))
#define DESCRIBE_NUMBERS(type, name, count) DESCRIBE(name, type, count, NUMBER_OF(type))
#define DESCRIBE_NUMBERS_BY(type, name, tag, count) DESCRIBE(name, type, count, NUMBER_OF(type), .keys = &tag##_names)
#define DESCRIBE_NAME(tag, name) DESCRIBE(name, enum tag, 1, FIELD_NAME, .names = &tag##_names)
#define DESCRIBE_SET(tag, name) DESCRIBE(name, struct tag##_set, 1, FIELD_SET, .names = &tag##_names)
#define DESCRIBE_FLAGS(tag, name) DESCRIBE(name, uint8_t, 1, FIELD_FLAGS, .names = &tag##_names)
#define DESCRIBE_HANDLE(tag, name) DESCRIBE(name, struct tag##_ref, 1, FIELD_HANDLE)
#define DESCRIBE_STRING(name) DESCRIBE(name, char *, 1, FIELD_STRING)
#define DESCRIBE_TEXT(name) DESCRIBE(name, struct text, 1, FIELD_TEXT)
#define DESCRIBE_RECORD(tag, name) DESCRIBE_RECORDS(tag, name, 1)
#define DESCRIBE_RECORDS(tag, name, count) DESCRIBE(name, struct tag, count, FIELD_RECORD, .layout = tag##_layout)
#define DESCRIBE_RECORDS_BY(tag, name, key_tag, count) \
    DESCRIBE(name, struct tag, count, FIELD_RECORD, .layout = tag##_layout, .keys = &key_tag##_names)
#define DESCRIBE_LIST(tag, name) DESCRIBE(name, struct list, 1, FIELD_LIST, .layout = tag##_layout)
#define DESCRIBE_DERIVED(declaration)

/* The members of a field that is a set or flags. */
bool saved_has_member(const struct field *field, const void *value, int member);
void saved_assign_member(const struct field *field, void *value, int member, bool present);

/* Frees the strings, texts and lists that a struct owns, at any depth, but not the struct itself. */
void saved_release(const struct layout *layout, void *record);

/* Calls a function with the id in each handle that a struct holds, at any depth. */
void saved_each_handle(const struct layout *layout, void *record, void (*visit)(void *context, uint32_t *id),
                       void *context);
