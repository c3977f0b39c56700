/* Writing JSON. */
#include "base/json.h"

#include <inttypes.h>

static void add_quoted(struct text *out, const char *string)
{
    text_add_char(out, '"');
    while (*string) {
        uint32_t character = 0;
        int length = utf8_decode(string, &character);
        if (length == 0) {
            text_add(out, "\\ufffd");
        } else if (character < ' ') {
            text_format(out, "\\u%04" PRIx32, character);
        } else {
            text_add(out, character == '"' || character == '\\' ? "\\" : "");
            text_add_bytes(out, string, (size_t)length);
        }
        string += max(length, 1);
    }
    text_add_char(out, '"');
}

static void begin_value(struct text *out, const char *key)
{
    if (out->length > 0 && out->bytes[out->length - 1] != '{' && out->bytes[out->length - 1] != '[') {
        text_add(out, ", ");
    }
    if (key) {
        add_quoted(out, key);
        text_add(out, ": ");
    }
}

void json_begin_object(struct text *out, const char *key)
{
    begin_value(out, key);
    text_add_char(out, '{');
}

void json_begin_array(struct text *out, const char *key)
{
    begin_value(out, key);
    text_add_char(out, '[');
}

void json_end_object(struct text *out)
{
    text_add_char(out, '}');
}

void json_end_array(struct text *out)
{
    text_add_char(out, ']');
}

void json_string(struct text *out, const char *key, const char *string)
{
    begin_value(out, key);
    if (string) {
        add_quoted(out, string);
    } else {
        text_add(out, "null");
    }
}

void json_number(struct text *out, const char *key, int64_t number)
{
    begin_value(out, key);
    text_add_number(out, number);
}

void json_unsigned(struct text *out, const char *key, uint64_t number)
{
    begin_value(out, key);
    text_format(out, "%" PRIu64, number);
}

void json_real(struct text *out, const char *key, double number)
{
    begin_value(out, key);
    text_format(out, "%.6f", number);
}

void json_bool(struct text *out, const char *key, bool truth)
{
    begin_value(out, key);
    text_add(out, truth ? "true" : "false");
}
