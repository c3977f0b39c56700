/* The check that nothing named in the data is an empty promise. */
#include "makedefs.h"

#include <ctype.h>
#include <string.h>

static bool is_identifier_char(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

/* A mention in a comment is not code. */
static void add_without_comments(struct text *code, const char *source)
{
    for (const char *comment; (comment = strstr(source, "/*"));) {
        text_add_bytes(code, source, (size_t)(comment - source));
        const char *end = strstr(comment, "*/");
        source = end ? end + 2 : "";
    }
    text_add(code, source);
}

static bool mentions(const char *code, const char *constant)
{
    for (const char *at = code; (at = strstr(at, constant)); at++) {
        if ((at == code || !is_identifier_char(at[-1])) && !is_identifier_char(at[strlen(constant)])) {
            return true;
        }
    }
    return false;
}

void check_code(const struct type_list *types, char *const *sources, int count)
{
    struct text code = {0};
    for (int i = 0; i < count; i++) {
        struct text source = {0};
        read_file(sources[i], &source);
        add_without_comments(&code, text_string(&source));
        text_free(&source);
    }
    EACH (type, type, types) {
        for (int i = 1; type->coded && i < type->rows.count; i++) {
            const struct row *row = type->rows.at[i];
            if (!row->honored && !mentions(text_string(&code), text_string(&row->constant))) {
                fail_at(row->line, "%s \"%s\" has no code: no source file uses %s", type->name, row->name,
                        text_string(&row->constant));
            }
        }
    }
    text_free(&code);
}
