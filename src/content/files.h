/* The levels and texts of dat/, which are built into the program. */
#pragma once

struct content_file {
    const char *name; /* "levels/oracle.des" */
    const char *contents;
};

/* Ends with a null name. */
extern const struct content_file content_files[];

/* The contents of a file, or NULL. */
const char *content_file(const char *name);
/* The start of the line after this one, or the end of the text. */
const char *next_line(const char *line);
