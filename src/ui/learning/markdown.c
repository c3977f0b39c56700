/* Markdown as a page of plain text. */
#include "ui/learning/markdown.h"

#include "client.h"
#include "content/files.h"
#include "ui/lines.h"

enum { MOST_CELLS = 4, WIDEST_INNER_CELL = 21, NARROWEST_CELL = 10, GUTTER = 2 };

/* Appends a line's words without their markup, as far as the end of a table's cell, and returns where it stopped. */
static const char *add_plain(struct text *out, const char *at)
{
    for (size_t fence = 0; *at && *at != '\n' && *at != '|';) {
        size_t ticks = strspn(at, "`");
        if (ticks > 0 && (!fence || ticks == fence)) {
            /* A double fence has a blank inside it. */
            text_truncate(out, out->length - (fence > 1));
            at += ticks + (!fence && ticks > 1);
            fence = fence ? 0 : ticks;
        } else if (!fence && starts_with(at, "](")) {
            at += strcspn(at, ")") + 1;
        } else if (!fence && *at == '[' && starts_with(at + strcspn(at, "]\n"), "](")) {
            at++;
        } else {
            at += starts_with(at, "\\|");
            text_add_char(out, *at++);
        }
    }
    return at;
}

/* Returns how many there are. The row of dashes under the headings has none. */
static int read_cells(const char *line, struct text cells[MOST_CELLS])
{
    int count = 0;
    while (count < MOST_CELLS && starts_with(line, "| ")) {
        struct text *cell = &cells[count++];
        text_truncate(cell, 0);
        line = add_plain(cell, line + strspn(line + 1, " ") + 1);
        text_truncate(cell, cell->length - ends_with(text_string(cell), " "));
    }
    return count;
}

static void add_row(struct text *page, const struct text *cells, const int *widths, int count, const char *lead)
{
    const char *rests[MOST_CELLS];
    for (int i = 0; i < count; i++) {
        rests[i] = text_string(&cells[i]);
    }
    for (bool more = count > 0; more;) {
        more = false;
        text_add(page, lead);
        for (int i = 0; i < count; i++) {
            const char *start = rests[i];
            size_t length = *start ? wrap_row(&rests[i], widths[i]) : 0;
            text_format(page, "%-*.*s", i < count - 1 ? widths[i] + GUTTER : 0, (int)length, start);
            more |= *rests[i] != '\0';
        }
        text_add_char(page, '\n');
    }
}

/* The last column has what room the others leave. */
static const char *add_table(struct text *page, const char *first, int columns)
{
    struct text cells[MOST_CELLS] = {0};
    int widths[MOST_CELLS] = {0};
    int last = max(read_cells(first, cells) - 1, 0);
    const char *end = first;
    for (; *end == '|'; end = next_line(end)) {
        for (int i = 0, count = read_cells(end, cells); i < count; i++) {
            widths[i] = clamp(columns_of(text_string(&cells[i])), widths[i], WIDEST_INNER_CELL);
        }
    }
    for (int i = 0; i < last; i++) {
        columns -= widths[i] + GUTTER;
    }
    widths[last] = max(columns, NARROWEST_CELL);
    for (const char *line = first; line < end; line = next_line(line)) {
        add_row(page, cells, widths, read_cells(line, cells), line == first ? PAGE_HEADING : "");
    }
    for (int i = 0; i < MOST_CELLS; i++) {
        text_free(&cells[i]);
    }
    return end;
}

/* A paragraph, or an item of a list. */
static const char *add_prose(struct text *page, const char *line, int columns)
{
    bool listed = starts_with(line, "- ");
    struct text words = {0};
    line += listed ? strlen("- ") : 0;
    do {
        text_add(&words, words.length > 0 ? " " : "");
        add_plain(&words, line + strspn(line, " "));
        line = next_line(line);
    } while (*line && *line != '\n' && !starts_with(line, "- "));
    const char *lead = listed ? "- " : "";
    for (const char *rest = text_string(&words); *rest; lead = listed ? "  " : "") {
        const char *start = rest;
        size_t length = wrap_row(&rest, columns - (int)strlen(lead));
        text_format(page, "%s%.*s\n", lead, (int)length, start);
    }
    text_free(&words);
    return line;
}

void add_markdown_page(const char *start, const char *end, int columns, struct text *page)
{
    for (const char *line = start; line < end;) {
        const char *next = next_line(line);
        if (*line == '#') {
            text_add(page, PAGE_HEADING);
            add_plain(page, line + strspn(line, "# "));
            text_add_char(page, '\n');
        } else if (*line == '|') {
            next = add_table(page, line, columns);
        } else if (*line == '\n') {
            text_add(page, ends_with(text_string(page), "\n\n") ? "" : "\n");
        } else if (starts_with(line, "    ")) {
            text_add_bytes(page, line, (size_t)(next - line));
        } else if (!starts_with(line, "<!--")) {
            next = add_prose(page, line, columns);
        }
        line = next;
    }
    text_truncate(page, page->length - ends_with(text_string(page), "\n\n"));
}
