/* makedefs checks the records of dat/ and turns them into C, on its standard output. */
#include "makedefs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] = "usage: makedefs header DEF...        print the enums and structs\n"
                            "       makedefs tables DEF...        print the tables\n"
                            "       makedefs check DEF... -- C... refuse words that the sources do not use\n"
                            "       makedefs embed ROOT FILE...   print files as strings, named from ROOT\n";

/* These last until the process ends. */
static struct line_list records;
static struct type_list types;

void fail_at(const struct line *line, const char *format, ...)
{
    struct text cause = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&cause, format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s:%d: %s\n", line->file, line->number, text_string(&cause));
    exit(EXIT_FAILURE);
}

/* Reads files up to "--", and returns how many arguments that took. */
static int load(char *const *paths, int count)
{
    int used = 0;
    while (used < count && strcmp(paths[used++], "--") != 0) {
        struct text contents = {0};
        read_file(paths[used - 1], &contents);
        read_records(paths[used - 1], contents, &records);
    }
    declare_types(&records, &types);
    read_rows(&types);
    return used;
}

int main(int argc, char **argv)
{
    const char *task = argc > 2 ? argv[1] : "";
    struct text out = {0};
    if (strcmp(task, "header") == 0) {
        load(argv + 2, argc - 2);
        emit_header(&out, &types);
    } else if (strcmp(task, "tables") == 0) {
        load(argv + 2, argc - 2);
        emit_tables(&out, &types);
    } else if (strcmp(task, "check") == 0) {
        int first_source = 2 + load(argv + 2, argc - 2);
        check_code(&types, argv + first_source, argc - first_source);
    } else if (strcmp(task, "embed") == 0) {
        emit_files(&out, argv[2], argv + 3, argc - 3);
    } else {
        fputs(usage, stderr);
        return 2;
    }
    bool written = fputs(text_string(&out), stdout) >= 0 && fflush(stdout) == 0;
    text_free(&out);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
