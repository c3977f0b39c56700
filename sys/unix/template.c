/* Filling in the placeholders of a path. */
#include "sys/unix/template.h"

#include "game.h"

#include <ctype.h>
#include <time.h>
#include <unistd.h>

void add_file_name(struct text *out, const char *name)
{
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        if ((isascii(*at) && isalnum(*at)) || *at == '_' || *at == '-') {
            text_add_char(out, (char)*at);
        } else {
            text_format(out, "%%%02X", *at);
        }
    }
}

static void add_date(struct text *out, int64_t time)
{
    char date[sizeof "20261231235959"] = "";
    struct tm local;
    if (localtime_r(&(time_t){time}, &local) && strftime(date, sizeof date, "%Y%m%d%H%M%S", &local)) {
        text_add(out, date);
    }
}

static void add_placeholder(struct text *out, char letter, const struct placeholders *values)
{
    switch (letter) {
    case 'n':
        add_file_name(out, values->name);
        break;
    case 'N':
        add_file_name(out, (char[]){values->name[0], '\0'});
        break;
    case 't':
    case 'T':
        text_add_number(out, letter == 't' ? values->start : values->end);
        break;
    case 'd':
    case 'D':
        add_date(out, letter == 'd' ? values->start : values->end);
        break;
    case 'v':
        text_add(out, GAME_VERSION);
        break;
    case 'u':
        text_add_number(out, getuid());
        break;
    case '%':
        text_add_char(out, '%');
        break;
    default:
        text_format(out, "%%%c", letter);
    }
}

void template_expand(const char *template, const struct placeholders *values, struct text *path)
{
    for (const char *at = template; *at; at++) {
        if (*at == '%' && at[1]) {
            add_placeholder(path, *++at, values);
        } else {
            text_add_char(path, *at);
        }
    }
}
