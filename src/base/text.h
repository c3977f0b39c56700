/* Growing buffers of text or bytes. */
#pragma once

#include "base/memory.h"

#include <stdarg.h>

/* Starts as `{0}` and ends with text_free(). It may hold any bytes, and always has a NUL after them. */
struct text {
    char *bytes;
    size_t length;
    size_t capacity;
};

/* The contents as a string, good until the next change. */
static inline const char *text_string(const struct text *text)
{
    return text->bytes ? text->bytes : "";
}

void text_add(struct text *text, const char *string);
void text_add_char(struct text *text, char c);
void text_add_bytes(struct text *text, const void *bytes, size_t length);
void text_add_utf8(struct text *text, uint32_t character);
void text_add_number(struct text *text, int64_t number);
PRINTF_LIKE(2) void text_format(struct text *text, const char *format, ...);
void text_vformat(struct text *text, const char *format, va_list arguments);

/* Adds at most `limit` bytes of untrusted text: whole, valid UTF-8 characters, and no controls. */
void text_add_clean(struct text *text, const char *string, size_t limit);
/* The same, but if it had to be cut short, the last three of those bytes are dots. */
void text_add_shortened(struct text *text, const char *string, size_t limit);
/* The same in double quotes, with dots if it was cut short, as fit for a message. */
void text_add_quoted(struct text *text, const char *string, size_t limit);

/* Lengthens the text by `length` bytes, and returns them for the caller to fill. */
NEVER_NULL char *text_extend(struct text *text, size_t length);
void text_insert(struct text *text, size_t offset, const void *bytes, size_t length);
void text_truncate(struct text *text, size_t length);
void text_drop_front(struct text *text, size_t length);
/* Gives up the room for growth, in a text that will be kept as it is. */
void text_fit(struct text *text);
/* Makes a capital of the letter at `offset`, if there is one. */
void text_capitalize(struct text *text, size_t offset);
void text_free(struct text *text);

bool starts_with(const char *string, const char *prefix);
bool ends_with(const char *string, const char *suffix);

/* Decodes the UTF-8 character at `string` and returns its length in bytes, or 0 if it is malformed. */
int utf8_decode(const char *string, uint32_t *character);
