/* Prints doc/guidebook.md, as it was when the game was built, with its tables brought up to date. */
#include "content/files.h"
#include "util/guidebook/tables.h"

#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    struct text book = {0};
    struct text error = {0};
    bool done = guidebook_refresh(content_file("doc/guidebook.md"), &book, &error) && fputs(book.bytes, stdout) >= 0 &&
                fflush(stdout) == 0;
    if (!done) {
        fprintf(stderr, "guidebook: %s", error.length > 0 ? error.bytes : "cannot write the output\n");
    }
    text_free(&book);
    text_free(&error);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
