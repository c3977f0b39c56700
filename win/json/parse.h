/* Reading one line of JSON. */
#pragma once

#include "base/text.h"

enum value_type { VALUE_NULL, VALUE_BOOL, VALUE_NUMBER, VALUE_STRING, VALUE_ARRAY, VALUE_OBJECT };

struct value {
    enum value_type type;
    struct text name; /* if it is a member of an object */
    struct text string;
    int number;                 /* 0 or 1 for a truth value */
    struct value *first, *next; /* its own elements or members, and its next sibling */
};

/* Numbers must be whole and fit an int, and strings be UTF-8 with no NUL. NULL appends the cause and its column. */
struct value *value_parse(const struct text *line, struct text *error);
void value_free(struct value *value);

/* NULL if the object has none of that name. */
const struct value *value_member(const struct value *object, const char *name);
