/* Finding a built-in file, and going through its lines. */
#include "content/files.h"

#include <string.h>

const char *content_file(const char *name)
{
    const struct content_file *file = content_files;
    while (file->name && strcmp(file->name, name) != 0) {
        file++;
    }
    return file->contents;
}

const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}
