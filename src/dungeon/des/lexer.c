/* The tokens of a .des file. */
#include "dungeon/des/lexer.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DIGITS = 8 };

static const char byte_order_mark[] = "\xEF\xBB\xBF";

void lexer_fail(struct lexer *lexer, const char *format, ...)
{
    if (lexer->failed) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    text_format(lexer->error, "%s:%d: ", lexer->name, lexer->last.line);
    text_vformat(lexer->error, format, arguments);
    va_end(arguments);
    lexer->failed = true;
    lexer->next = (struct token){.kind = TOKEN_END, .text = ""};
}

void lexer_warn(struct lexer *lexer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format(lexer->warnings, "%s:%d: warning: ", lexer->name, lexer->last.line);
    text_vformat(lexer->warnings, format, arguments);
    text_add_char(lexer->warnings, '\n');
    va_end(arguments);
}

void lexer_expected(struct lexer *lexer, const char *what)
{
    struct token found = lexer->next;
    if (found.kind == TOKEN_END) {
        lexer_fail(lexer, "expected %s, not the end of the file", what);
        return;
    }
    const char *quote = found.kind == TOKEN_STRING ? "\"" : found.kind == TOKEN_CHARACTER ? "'" : "";
    lexer->last.line = found.line;
    lexer_fail(lexer, "expected %s, not %s%.40s%s", what, quote, found.text, quote);
}

static void skip_blanks(struct lexer *lexer)
{
    while (isspace((unsigned char)*lexer->rest) || *lexer->rest == '#') {
        lexer->line += *lexer->rest == '\n';
        lexer->rest += *lexer->rest == '#' ? strcspn(lexer->rest, "\n") : 1;
    }
}

/* The token's text is `length` bytes, with `quotes` more on each side. */
static void found(struct lexer *lexer, enum token_kind kind, size_t length, size_t quotes)
{
    char *text = allocate(length + 1, 1);
    list_append(lexer->strings, text);
    lexer->next = (struct token){.kind = kind, .line = lexer->line, .text = text};
    for (size_t i = 0; i < length; i++) {
        char c = lexer->rest[quotes + i];
        lexer->line += c == '\n';
        if (c != '\r') {
            *text++ = iscntrl((unsigned char)c) ? ' ' : c;
        }
    }
    lexer->rest += length + 2 * quotes;
}

static void scan_failed(struct lexer *lexer, const char *cause)
{
    lexer->last.line = lexer->line;
    lexer_fail(lexer, "%s", cause);
}

static void scan_number(struct lexer *lexer)
{
    size_t length = 1 + strspn(lexer->rest + 1, "0123456789");
    if (length > MOST_DIGITS) {
        scan_failed(lexer, "this number is too long");
        return;
    }
    found(lexer, TOKEN_NUMBER, length, 0);
    lexer->next.number = (int)strtol(lexer->next.text, NULL, 10);
}

static void scan_string(struct lexer *lexer)
{
    size_t length = strcspn(lexer->rest + 1, "\"");
    if (lexer->rest[1 + length]) {
        found(lexer, TOKEN_STRING, length, 1);
    } else {
        scan_failed(lexer, "this string has no closing quote");
    }
}

static void scan_character(struct lexer *lexer)
{
    const char *at = lexer->rest;
    size_t length = at[1] == '\\' && at[2] && at[3] == '\'' ? 2 : 1;
    if (!at[1] || at[1 + length] != '\'') {
        scan_failed(lexer, "single quotes must hold one character");
        return;
    }
    found(lexer, TOKEN_CHARACTER, length, 1);
    lexer->next.number = (unsigned char)at[length];
}

static void scan_word(struct lexer *lexer)
{
    size_t length = 1;
    while (isalnum((unsigned char)lexer->rest[length]) || lexer->rest[length] == '_' || lexer->rest[length] == '-') {
        length++;
    }
    found(lexer, TOKEN_WORD, length, 0);
}

static void scan(struct lexer *lexer)
{
    skip_blanks(lexer);
    unsigned char first = (unsigned char)*lexer->rest;
    if (!first) {
        lexer->next = (struct token){.kind = TOKEN_END, .line = lexer->line, .text = ""};
    } else if (isdigit(first) || ((first == '-' || first == '+') && isdigit((unsigned char)lexer->rest[1]))) {
        scan_number(lexer);
    } else if (isalpha(first)) {
        scan_word(lexer);
    } else if (first == '"') {
        scan_string(lexer);
    } else if (first == '\'') {
        scan_character(lexer);
    } else if (ispunct(first)) {
        found(lexer, TOKEN_MARK, strchr("=!<>", first) && lexer->rest[1] == '=' ? 2 : 1, 0);
    } else {
        scan_failed(lexer, "outside strings and comments, only printable ASCII is allowed");
    }
}

void lexer_start(struct lexer *lexer, const char *source)
{
    lexer->rest = source + (starts_with(source, byte_order_mark) ? strlen(byte_order_mark) : 0);
    lexer->line = lexer->last.line = 1;
    if (strchr(source, '\r') && !strchr(source, '\n')) {
        scan_failed(lexer, "lines must end in LF or CRLF, not in CR alone");
    } else {
        scan(lexer);
    }
}

struct token lexer_take(struct lexer *lexer)
{
    struct token taken = lexer->next;
    if (!lexer->failed) {
        lexer->last = taken;
        scan(lexer);
    }
    return taken;
}

struct token lexer_demand(struct lexer *lexer, enum token_kind kind)
{
    static const char *const called[] = {[TOKEN_WORD] = "a word",
                                         [TOKEN_NUMBER] = "a number",
                                         [TOKEN_STRING] = "a string in double quotes",
                                         [TOKEN_CHARACTER] = "a character in single quotes"};
    if (lexer->next.kind != kind) {
        lexer_expected(lexer, called[kind]);
    }
    return lexer_take(lexer);
}

bool lexer_sees(const struct lexer *lexer, const char *text)
{
    return (lexer->next.kind == TOKEN_WORD || lexer->next.kind == TOKEN_MARK) && strcmp(lexer->next.text, text) == 0;
}

bool lexer_accept(struct lexer *lexer, const char *text)
{
    bool seen = lexer_sees(lexer, text);
    if (seen) {
        lexer_take(lexer);
    }
    return seen;
}

void lexer_expect(struct lexer *lexer, const char *text)
{
    if (!lexer_accept(lexer, text)) {
        struct text quoted = {0};
        text_format(&quoted, "\"%s\"", text);
        lexer_expected(lexer, text_string(&quoted));
        text_free(&quoted);
    }
}

bool lexer_raw_line(struct lexer *lexer, struct text *line)
{
    if (lexer->failed || !*lexer->rest) {
        return false;
    }
    size_t length = strcspn(lexer->rest, "\n");
    text_truncate(line, 0);
    text_add_bytes(line, lexer->rest, length - (length > 0 && lexer->rest[length - 1] == '\r'));
    lexer->last.line = lexer->next.line = lexer->line++;
    lexer->rest += length + (lexer->rest[length] == '\n');
    return true;
}
