/* Wrapping, paginating, filtering and drawing a menu's entries. */
#include "ui/menu/rows.h"

#include "ui/screen.h"

#include <fnmatch.h>
#include <string.h>
#include <strings.h>

/* Running text that is any wider is hard to read. */
enum { WIDEST_PARAGRAPH = 100 };

static const char *mark_of(const struct ui *ui, const struct entry *entry)
{
    if (!entry->selected) {
        return ui->shape.boxed_menus ? ") " : " - ";
    }
    if (ui->shape.boxed_menus) {
        return entry->count ? "# " : "+ ";
    }
    return entry->count ? " # " : " + ";
}

static const char *hanging_indent(const struct ui *ui, const struct entry *entry)
{
    if (entry->flowing) {
        return "";
    }
    return entry->choosable && ui->shape.boxed_menus ? "    " : "      ";
}

static int room_on_row(const struct ui *ui, const struct entry *entry, bool first, int columns)
{
    if (entry->flowing) {
        return min(columns, WIDEST_PARAGRAPH);
    }
    int key_columns = entry->choosable ? 1 + columns_of(mark_of(ui, entry)) : 0;
    return columns - (first ? key_columns : columns_of(hanging_indent(ui, entry)));
}

void menu_rows_wrap(const struct ui *ui, const struct menu *menu, int columns, struct menu_rows *rows)
{
    rows->count = 0;
    for (int i = 0; i < menu->entries.count; i++) {
        const struct entry *entry = menu->entries.at[i];
        const char *rest = entry->text;
        for (bool first = true; !entry->hidden && (first || *rest); first = false) {
            if (rows->count == rows->capacity) {
                rows->capacity = 2 * rows->capacity + 16;
                rows->at = reallocate(rows->at, (size_t)rows->capacity, sizeof *rows->at);
            }
            struct entry_row *row = &rows->at[rows->count++];
            *row = (struct entry_row){.index = i, .text = rest, .first = first};
            row->length = wrap_row(&rest, room_on_row(ui, entry, first, columns));
        }
    }
}

void menu_rows_paginate(struct menu_rows *rows, int page_size, bool from_the_end)
{
    int page = 0;
    struct entry_row *start = from_the_end && rows->count > 0 ? rows->at + rows->count - 1 : rows->at;
    ptrdiff_t way = from_the_end ? -1 : 1;
    for (int i = 0, used = 0; i < rows->count; i++, used++) {
        int index = start[i * way].index;
        int height = 1;
        bool begins = i == 0 || start[(i - 1) * way].index != index;
        while (begins && i + height < rows->count && start[(i + height) * way].index == index) {
            height++;
        }
        if (used + (height <= page_size ? height : 1) > page_size) {
            page++;
            used = 0;
        }
        start[i * way].page = page;
    }
    for (int i = 0; from_the_end && i < rows->count; i++) {
        rows->at[i].page = page - rows->at[i].page;
    }
}

struct ink menu_heading_ink(const struct ui *ui)
{
    static const uint8_t styles[] = {0, STYLE_BOLD, STYLE_INVERSE, STYLE_UNDERLINE, STYLE_INVERSE};
    if (ui->options->menu_headings == HEADINGS_AUTO && ui->shape.framed) {
        return screen_ink(ui, (struct ink){.color = COLOR_BLUE, .style = STYLE_BOLD});
    }
    return (struct ink){.style = styles[ui->options->menu_headings]};
}

static struct ink entry_ink(const struct ui *ui, const struct entry *entry)
{
    if (entry->heading) {
        return menu_heading_ink(ui);
    }
    if (!ui->options->menucolors) {
        return entry->choosable ? PLAIN_INK : screen_ink(ui, entry->ink);
    }
    /* An indented line is the row of a list, such as that of the skills; any other is prose. */
    bool is_row = entry->choosable || *entry->text == ' ';
    const struct ruling *ruling = is_row ? patterns_match_row(&ui->options->menu_colors, entry->text) : NULL;
    return screen_ink(ui, ruling ? ruling->ink : entry->ink);
}

/* How much of a row comes before a weight in braces. */
static size_t before_weight(const struct entry_row *row)
{
    if (row->length == 0 || row->text[row->length - 1] != '}') {
        return row->length;
    }
    size_t length = row->length - 1;
    while (length > 0 && is_digit_key(row->text[length - 1])) {
        length--;
    }
    return length > 0 && row->text[length - 1] == '{' ? length - 1 : row->length;
}

/* How much of an item's row comes before what is said of its state, in parentheses. */
static size_t before_state(const struct entry *entry, const struct entry_row *row, size_t length)
{
    const char *state = entry->text + strcspn(entry->text, "(");
    return (size_t)clamp((int)(state - row->text), 0, (int)length);
}

void menu_row_draw(const struct ui *ui, const struct menu *menu, const struct entry_row *row, bool highlighted,
                   struct lines *lines)
{
    const struct entry *entry = menu->entries.at[row->index];
    struct ink ink = entry_ink(ui, entry);
    ink.style ^= highlighted ? STYLE_INVERSE : 0;
    lines_start(lines);
    if (!row->first) {
        lines_add(lines, hanging_indent(ui, entry), PLAIN_INK);
    } else if (entry->choosable) {
        lines_add_bytes(lines, entry->key ? &entry->key : " ", 1, screen_adornment(ui, TINT_TITLE));
        lines_add(lines, mark_of(ui, entry), screen_adornment(ui, entry->selected ? COLOR_BRIGHT_GREEN : TINT_FAINT));
    }
    bool adorned = entry->group && ui->shape.framed && !highlighted;
    size_t weight = adorned ? before_weight(row) : row->length;
    size_t state = adorned && same_ink(ink, PLAIN_INK) ? before_state(entry, row, weight) : weight;
    lines_add_bytes(lines, row->text, state, ink);
    lines_add_bytes(lines, row->text + state, weight - state, screen_adornment(ui, COLOR_CYAN));
    lines_add_bytes(lines, row->text + weight, row->length - weight, screen_adornment(ui, TINT_FAINT));
}

bool menu_text_matches(const char *text, const char *sought)
{
    size_t length = strlen(sought);
    for (const char *rest = text; *rest; rest++) {
        if (strncasecmp(rest, sought, length) == 0) {
            return true;
        }
    }
    return length == 0 || fnmatch(sought, text, 0) == 0;
}

void menu_filter(struct menu *menu, const char *sought)
{
    struct entry *heading = NULL;
    bool heading_matches = false;
    EACH (entry, entry, &menu->entries) {
        bool matches = menu_text_matches(entry->text, sought);
        if (entry->heading) {
            heading = entry;
            heading_matches = matches;
        }
        entry->hidden = !matches && !heading_matches;
        if (heading && !entry->hidden) {
            heading->hidden = false;
        }
    }
}
