/* Splitting a .des file into tokens. After the first mistake, every token is the end of the file. */
#pragma once

#include "base/list.h"
#include "base/text.h"

enum token_kind { TOKEN_END, TOKEN_WORD, TOKEN_NUMBER, TOKEN_STRING, TOKEN_CHARACTER, TOKEN_MARK };

struct token {
    enum token_kind kind;
    int line;
    int number;       /* a number, or a character's code */
    const char *text; /* as it was written, without quotes */
};

struct lexer {
    const char *name;
    const char *rest;
    int line;
    struct token last, next;
    struct list *strings; /* owns the texts of the tokens */
    struct text *error, *warnings;
    bool failed;
};

void lexer_start(struct lexer *lexer, const char *source);

/* Reports a mistake at the last token taken, unless there has been one already. */
PRINTF_LIKE(2) void lexer_fail(struct lexer *lexer, const char *format, ...);
/* Likewise: "expected WHAT, not" the next token. */
void lexer_expected(struct lexer *lexer, const char *what);

/* Notes something that is amiss at the last token taken, but can be done without. */
PRINTF_LIKE(2) void lexer_warn(struct lexer *lexer, const char *format, ...);

struct token lexer_take(struct lexer *lexer);
/* Takes a token of one kind, or fails. */
struct token lexer_demand(struct lexer *lexer, enum token_kind kind);

/* These are for words and marks. */
bool lexer_sees(const struct lexer *lexer, const char *text);
bool lexer_accept(struct lexer *lexer, const char *text);
void lexer_expect(struct lexer *lexer, const char *text);

/*
 * Reads on from the next token by whole lines, as a MAP needs; the first is the rest of that token's own.
 * False at the end of the file. lexer_take() goes back to reading tokens.
 */
bool lexer_raw_line(struct lexer *lexer, struct text *line);
