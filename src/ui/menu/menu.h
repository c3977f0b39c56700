/* Menus and pages of text, laid over the map. */
#pragma once

#include "ui/state.h"

enum picking { PICK_NONE, PICK_ONE, PICK_ANY };

struct entry {
    char *text;
    bool heading;
    bool choosable;
    bool lettered; /* its key is dealt out anew on each page */
    bool aloof;    /* selecting everything passes it over */
    char key;
    char group; /* a key that toggles all the entries that share it */
    struct ink ink;
    int value; /* the caller's own */
    int most;  /* the size of its stack, if a count may take part of it */
    bool selected;
    int count;    /* 0 for all */
    bool flowing; /* it wraps without an indent */
    bool hidden;  /* by the player's filter */
};

LIST_TYPE(entry);

/* Starts zeroed but for the settings, and ends with menu_free(). */
struct menu {
    const char *title; /* or NULL */
    enum picking picking;
    bool whole_screen;
    bool from_the_end;
    int start; /* an entry on the first page to show */
    struct entry_list entries;
};

struct entry *menu_add_text(struct menu *menu, const char *text);
void menu_add_heading(struct menu *menu, const char *text);
/* Running text. A long entry of any other kind, like an indented line here, goes on with a hanging indent. */
void menu_add_paragraph(struct menu *menu, const char *text);
/* A key of 0 leaves the letter to the menu. */
struct entry *menu_add_choice(struct menu *menu, char key, const char *text, int value);

/* Lets the player select entries. False if the menu is cancelled. */
bool menu_run(struct ui *ui, struct menu *menu);
/* The first entry that is selected, or NULL. */
const struct entry *menu_selected(const struct menu *menu);
/* Runs a menu from which one entry is picked, and returns it, or NULL. */
const struct entry *menu_pick(struct ui *ui, struct menu *menu);
void menu_free(struct menu *menu);

/* Shows a page, as client.h describes. An empty one is not shown. */
void menu_show_page(struct ui *ui, const char *page, bool whole_screen);
