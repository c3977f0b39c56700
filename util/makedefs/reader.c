/* The record format: lines, tokens, quotes and comments. */
#include "makedefs.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char blanks[] = " \t\r";
static const char byte_order_mark[] = "\xEF\xBB\xBF";

void read_file(const char *path, struct text *contents)
{
    FILE *file = fopen(path, "rb");
    char chunk[BUFSIZ];
    for (size_t length; file && (length = fread(chunk, 1, sizeof chunk, file)) > 0;) {
        text_add_bytes(contents, chunk, length);
    }
    if (!file || ferror(file)) {
        fprintf(stderr, "%s: %s\n", path, strerror(errno));
        exit(EXIT_FAILURE);
    }
    fclose(file);
}

static const char *read_quoted(const struct line *line, const char *at, struct text *token)
{
    for (at++; *at != '"'; at++) {
        at += *at == '\\';
        if (!*at) {
            fail_at(line, "a quote is never closed");
        }
        text_add_char(token, *at);
    }
    return at + 1;
}

static void split(struct line *line, const char *at)
{
    for (at += strspn(at, blanks); *at && *at != '#'; at += strspn(at, blanks)) {
        struct text string = {0};
        if (*at == '"') {
            at = read_quoted(line, at, &string);
        } else {
            text_add_bytes(&string, at, strcspn(at, blanks));
            at += string.length;
        }
        struct token *token = allocate(1, sizeof *token);
        token->string = copy_string(text_string(&string));
        list_append(&line->tokens.any, token);
        text_free(&string);
    }
}

void read_records(const char *path, struct text contents, struct line_list *records)
{
    if (strlen(text_string(&contents)) < contents.length) {
        fail_at(&(struct line){.file = path, .number = 1}, "this is not plain text");
    }
    if (starts_with(text_string(&contents), byte_order_mark)) {
        text_drop_front(&contents, strlen(byte_order_mark));
    }
    struct line *record = NULL;
    int number = 0;
    for (char *rest = contents.bytes, *string; (string = strsep(&rest, "\n"));) {
        struct line *line = allocate(1, sizeof *line);
        *line = (struct line){.file = path, .number = ++number};
        split(line, string);
        if (line->tokens.count == 0) {
            free(line);
        } else if (!strchr(blanks, *string)) {
            list_append(&records->any, record = line);
        } else if (record) {
            list_append(&record->body.any, line);
        } else {
            fail_at(line, "an indented line comes before any record");
        }
    }
    text_free(&contents);
}
