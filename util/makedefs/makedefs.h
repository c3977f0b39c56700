/* What the stages of makedefs share: records as read, and the types that they declare. */
#pragma once

#include "base/list.h"
#include "base/text.h"

LIST_TYPE(token);
LIST_TYPE(line);
LIST_TYPE(member);
LIST_TYPE(row);
LIST_TYPE(type);

struct token {
    char *string;
};

/* A line of a file. One that starts in the first column heads a record, and owns the indented ones. */
struct line {
    const char *file;
    int number;
    struct token_list tokens;
    struct line_list body;
};

/* A field of a table, or a part of a shape. */
struct member {
    const struct line *line;
    const char *key;
    const char *plural; /* the array's name, if it may be given many times */
    struct type *type;
    bool required, is_set, honors, ranged;
    int lowest, highest;
    int most;    /* the greatest number of values seen */
    int longest; /* the longest text seen */
};

/* A word of a vocabulary, or a record of a table. */
struct row {
    const struct line *line;
    const char *name;
    struct text constant;
    struct text initializer;
    bool honored;
};

enum type_kind { TYPE_NUMBER, TYPE_FLAG, TYPE_CHAR, TYPE_TEXT, TYPE_DICE, TYPE_SHAPE, TYPE_WORDS, TYPE_TABLE };

struct type {
    const struct line *line;
    enum type_kind kind;
    const char *name; /* in the data */
    const char *tag;  /* in C */
    struct text prefix;
    bool coded, emitted;
    struct member_list members;
    struct row_list rows;
};

static inline const char *token_at(const struct line *line, int index)
{
    return index < line->tokens.count ? line->tokens.at[index]->string : "";
}

/* main.c: prints "FILE:LINE: cause" and exits. */
PRINTF_LIKE(2) _Noreturn void fail_at(const struct line *line, const char *format, ...);

/* reader.c */
void read_file(const char *path, struct text *contents);
/* It takes over the contents. */
void read_records(const char *path, struct text contents, struct line_list *records);

/* schema.c */
void declare_types(const struct line_list *records, struct type_list *types);
struct row *find_row(const struct type *type, const char *name);
/* Appends a name as C spells it: "floating eye" gives floating_eye, or FLOATING_EYE. */
void add_identifier(struct text *out, const char *name, bool upper);

/* values.c: checks every record of every table, and works out its initializer. */
void read_rows(const struct type_list *types);

/* emit.c */
void emit_header(struct text *out, const struct type_list *types);
void emit_tables(struct text *out, const struct type_list *types);
void emit_files(struct text *out, const char *root, char *const *paths, int count);
void add_string_literal(struct text *out, const char *string);

/* code.c: refuses a word of a `coded` type that none of the sources mentions. */
void check_code(const struct type_list *types, char *const *sources, int count);
