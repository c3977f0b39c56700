/* Growing buffers of text or bytes. */
#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SMALLEST_BUFFER = 64, LONGEST_NUMBER = 20 };

static inline void reserve(struct text *text, size_t length)
{
    size_t needed = text->length + length + 1;
    if (text->bytes && needed <= text->capacity) {
        return;
    }
    /* Blocks of few sizes are soon used again. */
    for (text->capacity = SMALLEST_BUFFER; text->capacity < needed;) {
        text->capacity *= 2;
    }
    text->bytes = reallocate(text->bytes, text->capacity, 1);
}

char *text_extend(struct text *text, size_t length)
{
    reserve(text, length);
    char *added = text->bytes + text->length;
    text->length += length;
    added[length] = '\0';
    return added;
}

void text_add_bytes(struct text *text, const void *bytes, size_t length)
{
    if (length > 0) {
        memcpy(text_extend(text, length), bytes, length);
    }
}

void text_add(struct text *text, const char *string)
{
    if (*string) {
        text_add_bytes(text, string, strlen(string));
    }
}

void text_add_char(struct text *text, char c)
{
    reserve(text, 1);
    char *end = text->bytes + text->length++;
    end[0] = c;
    end[1] = '\0';
}

void text_add_number(struct text *text, int64_t number)
{
    char digits[LONGEST_NUMBER];
    size_t first = sizeof digits;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do {
        digits[--first] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0) {
        digits[--first] = '-';
    }
    text_add_bytes(text, digits + first, sizeof digits - first);
}

void text_vformat(struct text *text, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    reserve(text, 0);
    size_t room = text->capacity - text->length;
    size_t length = (size_t)max(0, vsnprintf(text->bytes + text->length, room, format, arguments));
    char *added = text_extend(text, length);
    if (length >= room) {
        vsnprintf(added, length + 1, format, again);
    }
    va_end(again);
}

void text_format(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, format, arguments);
    va_end(arguments);
}

int utf8_decode(const char *string, uint32_t *character)
{
    static const uint32_t least_of_length[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)string;
    *character = bytes[0];
    if (bytes[0] < 0x80) {
        return 1;
    }
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8) {
        return 0;
    }
    int length = 2 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    *character &= 0x7FU >> length;
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        *character = *character << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = *character >= 0xD800 && *character <= 0xDFFF;
    return *character < least_of_length[length] || *character > 0x10FFFF || surrogate ? 0 : length;
}

void text_add_utf8(struct text *text, uint32_t character)
{
    static const uint8_t lead_of_length[] = {0, 0, 0xC0, 0xE0, 0xF0};
    int length = 1 + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    char *bytes = text_extend(text, (size_t)length);
    for (int i = length - 1; i > 0; i--, character >>= 6) {
        bytes[i] = (char)(0x80 | (character & 0x3F));
    }
    bytes[0] = (char)(lead_of_length[length] | character);
}

static bool is_control(uint32_t character)
{
    return character < ' ' || (character >= 0x7F && character <= 0x9F);
}

void text_add_clean(struct text *text, const char *string, size_t limit)
{
    const char *clean = string; /* where the run that has yet to be added starts */
    while (*string) {
        uint32_t character = (unsigned char)*string;
        size_t length = character < 0x80 ? 1 : (size_t)utf8_decode(string, &character);
        if (length > limit) {
            break;
        }
        if (length > 0 && !is_control(character)) {
            limit -= length;
            string += length;
        } else {
            text_add_bytes(text, clean, (size_t)(string - clean));
            string += length ? length : 1;
            clean = string;
        }
    }
    text_add_bytes(text, clean, (size_t)(string - clean));
}

void text_add_shortened(struct text *text, const char *string, size_t limit)
{
    static const char dots[] = "...";
    size_t start = text->length;
    text_add_clean(text, string, SIZE_MAX);
    if (text->length - start > limit) {
        text_truncate(text, start);
        text_add_clean(text, string, limit - strlen(dots));
        text_add(text, dots);
    }
}

void text_add_quoted(struct text *text, const char *string, size_t limit)
{
    text_add_char(text, '"');
    text_add_clean(text, string, limit);
    text_add(text, strlen(string) > limit ? "...\"" : "\"");
}

void text_insert(struct text *text, size_t offset, const void *bytes, size_t length)
{
    size_t after = text->length - offset;
    text_extend(text, length);
    memmove(text->bytes + offset + length, text->bytes + offset, after);
    memcpy(text->bytes + offset, bytes, length);
}

void text_truncate(struct text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

void text_fit(struct text *text)
{
    if (text->bytes) {
        text->capacity = text->length + 1;
        text->bytes = reallocate(text->bytes, text->capacity, 1);
    }
}

void text_drop_front(struct text *text, size_t length)
{
    size_t kept = length < text->length ? text->length - length : 0;
    if (kept > 0) {
        memmove(text->bytes, text->bytes + length, kept);
    }
    text_truncate(text, kept);
}

void text_capitalize(struct text *text, size_t offset)
{
    if (offset < text->length && isascii(text->bytes[offset])) {
        text->bytes[offset] = (char)toupper(text->bytes[offset]);
    }
}

void text_free(struct text *text)
{
    free(text->bytes);
    *text = (struct text){0};
}

bool starts_with(const char *string, const char *prefix)
{
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

bool ends_with(const char *string, const char *suffix)
{
    size_t length = strlen(string);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && strcmp(string + length - suffix_length, suffix) == 0;
}
