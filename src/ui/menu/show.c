/* Showing a menu a page at a time. */
#include "ui/menu/show.h"

#include "ui/screen.h"

#include <string.h>

static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

enum { TITLE_TRIM = 6, LEAST_PAGE = 1 };

static bool title_is_in_box(const struct showing *showing)
{
    const struct shape *shape = &showing->ui->shape;
    return showing->menu->title && shape->boxed_menus &&
           columns_of(showing->menu->title) + TITLE_TRIM <= shape->overlay_columns;
}

static int page_count(const struct showing *showing)
{
    return showing->rows.count > 0 ? showing->rows.at[showing->rows.count - 1].page + 1 : 1;
}

void showing_lay_out(struct showing *showing, int entry_in_view)
{
    const struct menu *menu = showing->menu;
    const struct shape *shape = &showing->ui->shape;
    bool lettered = false;
    EACH (entry, entry, &menu->entries) {
        lettered |= entry->lettered;
    }
    showing->title_rows =
        menu->title && !title_is_in_box(showing) ? wrapped_rows(menu->title, shape->overlay_columns) + 1 : 0;
    showing->title_rows = min(showing->title_rows, shape->overlay_rows - LEAST_PAGE);
    showing->page_size = shape->overlay_rows - showing->title_rows;
    showing->page_size = lettered ? min(showing->page_size, (int)strlen(letters)) : showing->page_size;
    menu_rows_wrap(showing->ui, menu, shape->overlay_columns, &showing->rows);
    menu_rows_paginate(&showing->rows, showing->page_size, menu->from_the_end);
    showing->is_long = page_count(showing) > 1 || showing->filtering || showing->filter.length > 0;
    showing_turn_to(showing, showing_row_of(showing, entry_in_view));
}

int showing_row_of(const struct showing *showing, int entry)
{
    int row = 0;
    while (row < showing->rows.count && showing->rows.at[row].index < entry) {
        row++;
    }
    return row;
}

void showing_turn_to(struct showing *showing, int row)
{
    const struct menu_rows *rows = &showing->rows;
    int page = rows->count > 0 ? rows->at[clamp(row, 0, rows->count - 1)].page : 0;
    showing->top = showing->bottom = 0;
    for (int i = 0; i < rows->count; i++) {
        showing->top += rows->at[i].page < page;
        showing->bottom += rows->at[i].page <= page;
    }
}

void showing_scroll(struct showing *showing, int by)
{
    showing->top = clamp(showing->top + by, 0, max(showing->rows.count - showing->page_size, 0));
    showing->bottom = min(showing->top + showing->page_size, showing->rows.count);
}

bool showing_takes_whole_screen(const struct showing *showing)
{
    const struct ui *ui = showing->ui;
    return showing->menu->whole_screen || !ui->options->menu_overlay || ui->options->screen_reader || !ui->g;
}

bool showing_has_slash_free(const struct showing *showing)
{
    EACH (entry, entry, &showing->menu->entries) {
        if (entry->key == '/' || (entry->group == '/' && showing->menu->picking == PICK_ANY)) {
            return false;
        }
    }
    return true;
}

/* Only what is in view has a dealt letter, or can be highlighted. */
static void deal_letters(struct showing *showing)
{
    const struct entry_list *entries = &showing->menu->entries;
    bool highlight_in_view = false;
    EACH (entry, entry, entries) {
        entry->key = (char)(entry->lettered ? '\0' : entry->key);
    }
    for (int i = showing->top, dealt = 0; i < showing->bottom; i++) {
        struct entry *entry = entries->at[showing->rows.at[i].index];
        highlight_in_view |= showing->rows.at[i].index == showing->highlight;
        if (entry->lettered && !entry->key) {
            entry->key = letters[dealt++];
        }
    }
    showing->highlight = highlight_in_view ? showing->highlight : NO_HIGHLIGHT;
}

static void write_footer(struct showing *showing)
{
    struct text *footer = &showing->footer;
    int pages = page_count(showing);
    text_truncate(footer, 0);
    if (pages > 1) {
        int row = showing->bottom == showing->rows.count ? showing->bottom - 1 : showing->top;
        text_format(footer, "(%d of %d)", showing->rows.at[row].page + 1, pages);
    } else {
        text_add(footer, showing->menu->picking == PICK_NONE ? "--More--" : "(end)");
    }
    if (showing->filtering || showing->filter.length > 0) {
        text_add(footer, "  Filter: ");
        text_add_clean(footer, text_string(&showing->filter), showing->filter.length);
    }
    if (showing->count > 0) {
        text_format(footer, "  Count: %d", showing->count);
    }
}

static const char *hint_for(const struct showing *showing)
{
    static const char *const advice[] = {
        [PICK_NONE] = "Space goes on, Esc leaves",
        [PICK_ONE] = "A letter picks, Esc leaves",
        [PICK_ANY] = "Letters mark, Enter accepts, Esc leaves",
    };
    if (showing->filtering) {
        return "Enter keeps it, Esc clears it";
    }
    if (showing->puzzled && showing->ui->options->prompt_hints) {
        return advice[showing->menu->picking];
    }
    if (!showing->is_long || !showing->ui->options->menu_filter) {
        return NULL;
    }
    return showing_has_slash_free(showing) ? "< > turn, / filters" : "< > turn, ^F filters";
}

static void draw_title(struct showing *showing)
{
    const char *rest = showing->menu->title;
    for (int row = 0; row < showing->title_rows; row++) {
        const char *start = rest;
        size_t length = wrap_row(&rest, showing->lines.limit);
        lines_start(&showing->lines);
        lines_add_bytes(&showing->lines, start, length, menu_heading_ink(showing->ui));
    }
}

void showing_draw(struct showing *showing)
{
    struct ui *ui = showing->ui;
    struct lines *lines = &showing->lines;
    int focus = NO_HIGHLIGHT;
    deal_letters(showing);
    lines_clear(lines, ui->shape.overlay_columns);
    draw_title(showing);
    for (int i = showing->top; i < showing->bottom; i++) {
        const struct entry_row *row = &showing->rows.at[i];
        focus = row->index == showing->highlight && row->first ? lines->count : focus;
        menu_row_draw(ui, showing->menu, row, row->index == showing->highlight, lines);
    }
    if (showing->rows.count == 0 && showing->filter.length > 0) {
        lines_start(lines);
        lines_add(lines, "Nothing matches.", PLAIN_INK);
    }
    lines_seal(lines);
    write_footer(showing);
    showing->overlay = (struct overlay){
        .lines = lines->at,
        .count = lines->count,
        .width = lines->widest,
        .footer = text_string(&showing->footer),
        .whole_screen = showing_takes_whole_screen(showing) || (showing->is_long && !ui->shape.boxed_menus),
        .title = title_is_in_box(showing) ? showing->menu->title : NULL,
        .hint = hint_for(showing),
        .focus = focus,
    };
    screen_set_overlay(ui, &showing->overlay);
    if (focus != NO_HIGHLIGHT && !showing->filtering) {
        ui->frame.cursor = CURSOR_ON_FOCUS;
    }
}

void showing_free(struct showing *showing)
{
    free(showing->rows.at);
    text_free(&showing->filter);
    text_free(&showing->footer);
    lines_free(&showing->lines);
}
