/* Writing lines of fields. There is no quoting, so values are cleaned. */
#include "store/log_line.h"

#include <string.h>

static void replace_all(struct text *text, size_t start, char from, char to)
{
    for (size_t i = start; i < text->length; i++) {
        text->bytes[i] = (char)(text->bytes[i] == from ? to : text->bytes[i]);
    }
}

void add_log_value(const char *value, size_t limit, struct text *out)
{
    size_t start = out->length;
    text_add_shortened(out, value, limit);
    replace_all(out, start, ',', ';');
    replace_all(out, start, '=', '_');
    replace_all(out, start, ':', '_');
}

void log_key(const char *key, struct text *line)
{
    text_format(line, "%s%s=", line->length > 0 ? "\t" : "", key);
}

void log_word(const char *key, const char *value, struct text *line)
{
    log_key(key, line);
    add_log_value(value, LONGEST_LOGGED_DEATH, line);
}

void log_number(const char *key, int64_t value, struct text *line)
{
    log_key(key, line);
    text_add_number(line, value);
}

void log_bits(const char *key, unsigned bits, struct text *line)
{
    log_key(key, line);
    text_format(line, "0x%x", bits);
}

void log_character(const struct creature *you, struct text *line)
{
    log_word("role", role_defs[you->role].code, line);
    log_word("race", race_defs[you->race].code, line);
    log_word("gender", gender_defs[you->gender].code, line);
    log_word("align", alignment_defs[you->alignment].code, line);
}

void log_end(const struct host *host, struct text *line)
{
    if (host->logs.colon_separated) {
        replace_all(line, 0, '\t', ':');
    }
    text_add_char(line, '\n');
}

static bool is_separator(char c)
{
    return c == '\t' || c == ':';
}

bool log_line_has(const char *line, const char *field)
{
    for (const char *at = line; (at = strstr(at, field)); at++) {
        if (at > line && is_separator(at[-1]) && is_separator(at[strlen(field)])) {
            return true;
        }
    }
    return false;
}
