/* The dumplogs: a finished game's memoir, as plain text and as a web page. */
#include "store/logs.h"

void add_dumplog(const struct game *g, struct finish finish, struct text *out)
{
    struct memoir *memoir = memoir_of(g, finish);
    struct text page = {0};
    add_memoir_page(memoir, &page);
    for (const char *at = text_string(&page); *at; at++) {
        if (*at != *PAGE_HEADING) {
            text_add_char(out, *at);
        }
    }
    text_free(&page);
    memoir_free(memoir);
}

void add_html_dumplog(const struct game *g, struct finish finish, struct text *out)
{
    struct memoir *memoir = memoir_of(g, finish);
    add_memoir_html(memoir, out);
    memoir_free(memoir);
}
