/* An open menu: which of its rows are in view, and how they are drawn. */
#pragma once

#include "ui/menu/rows.h"

enum { NO_HIGHLIGHT = -1 };

struct showing {
    struct ui *ui;
    struct menu *menu;
    struct menu_rows rows;
    int page_size;
    int top, bottom; /* the rows in view */
    int title_rows;
    bool is_long;  /* it has had more than one page */
    int highlight; /* an entry */
    int count;     /* typed so far */
    struct text filter;
    bool filtering; /* keys go to the filter */
    bool puzzled;   /* the last key meant nothing */
    struct lines lines;
    struct text footer;
    struct overlay overlay;
};

/* Wraps and paginates anew, and turns to the page that has an entry, or the nearest one that is not hidden. */
void showing_lay_out(struct showing *showing, int entry_in_view);
/* Turns to the page that has a row. */
void showing_turn_to(struct showing *showing, int row);
/* Moves by rows, without regard to pages. */
void showing_scroll(struct showing *showing, int by);
/* The first row of an entry, or of the next that is not hidden. */
int showing_row_of(const struct showing *showing, int entry);

bool showing_takes_whole_screen(const struct showing *showing);
/* Whether `/` is free to start a filter, as Ctrl+F always is. */
bool showing_has_slash_free(const struct showing *showing);
void showing_draw(struct showing *showing);
void showing_free(struct showing *showing);
