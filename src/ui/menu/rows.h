/* A menu's entries as rows of some width, for an overlay or a panel. */
#pragma once

#include "ui/menu/menu.h"

struct menu_rows {
    struct entry_row {
        int index; /* of its entry */
        const char *text;
        size_t length;
        bool first; /* of its entry */
        int page;
    } * at;
    int count, capacity;
};

/* Wraps each entry that is not hidden. The rows start as `{0}`, borrow from the menu, and end with free() of `at`. */
void menu_rows_wrap(const struct ui *ui, const struct menu *menu, int columns, struct menu_rows *rows);
/* Numbers the pages, keeping entries whole if it can. A menu that is read from its end has its short page first. */
void menu_rows_paginate(struct menu_rows *rows, int page_size, bool from_the_end);
void menu_row_draw(const struct ui *ui, const struct menu *menu, const struct entry_row *row, bool highlighted,
                   struct lines *lines);
struct ink menu_heading_ink(const struct ui *ui);

/* Whether a text has these words in it, in any case, or matches them as a glob. */
bool menu_text_matches(const char *text, const char *sought);
/* Hides the entries that do not match, and the headings that are left with nothing under them. */
void menu_filter(struct menu *menu, const char *sought);
