/* Showing a menu a page at a time, and obeying its keys. */
#include "ui/menu.h"
#include "ui/messages.h"
#include "ui/prompts.h"
#include "ui/screen.h"

#include <fnmatch.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
static const char hanging_indent[] = "      ";

enum { TITLE_ROWS = 2, NO_HIGHLIGHT = -1 };

enum progress { MENU_OPEN, MENU_ACCEPTED, MENU_CANCELLED };

enum marking { MARK_SELECT, MARK_CLEAR, MARK_INVERT };

struct showing {
    struct ui *ui;
    struct menu *menu;
    int page, pages, page_size;
    int first, end; /* the entries on this page */
    int highlight;
    int count; /* typed so far */
    struct lines lines;
    struct overlay overlay;
    char footer[sizeof "(2147483647 of 2147483647)  Count: 2147483647"];
};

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

/* The columns that an entry's text has on one of its rows. */
static int room_on_row(const struct ui *ui, const struct entry *entry, int row)
{
    int key_columns = entry->choosable ? 1 + columns_of(mark_of(ui, entry)) : 0;
    return ui->shape.overlay_columns - (row > 0 ? columns_of(hanging_indent) : key_columns);
}

static int rows_of(const struct showing *showing, const struct entry *entry)
{
    const char *rest = entry->text;
    wrap_row(&rest, room_on_row(showing->ui, entry, 0));
    return min(1 + wrapped_rows(rest, room_on_row(showing->ui, entry, 1)), showing->page_size);
}

/* A menu that is read from its end has its short page first. */
static void paginate(struct showing *showing, int entry_in_view)
{
    const struct menu *menu = showing->menu;
    int count = menu->entries.count;
    int rows = showing->ui->shape.overlay_rows - (menu->title ? TITLE_ROWS : 0);
    showing->page_size = clamp(rows, 1, (int)strlen(letters));
    showing->pages = 1;
    for (int i = 0, used = 0; i < count; i++) {
        struct entry *entry = menu->entries.at[menu->from_the_end ? count - 1 - i : i];
        int height = rows_of(showing, entry);
        if (used + height > showing->page_size) {
            showing->pages++;
            used = 0;
        }
        used += height;
        entry->page = showing->pages - 1;
    }
    for (int i = 0; menu->from_the_end && i < count; i++) {
        menu->entries.at[i]->page = showing->pages - 1 - menu->entries.at[i]->page;
    }
    showing->page = count > 0 ? menu->entries.at[min(entry_in_view, count - 1)]->page : 0;
}

static void turn_to(struct showing *showing, int page)
{
    const struct entry_list *entries = &showing->menu->entries;
    showing->page = clamp(page, 0, showing->pages - 1);
    showing->first = showing->end = 0;
    EACH (entry, entry, entries) {
        showing->first += entry->page < showing->page;
        showing->end += entry->page <= showing->page;
    }
    if (showing->highlight < showing->first || showing->highlight >= showing->end) {
        showing->highlight = NO_HIGHLIGHT;
    }
    for (int i = 0, dealt = 0; i < entries->count; i++) {
        if (entries->at[i]->lettered) {
            entries->at[i]->key = (char)(i >= showing->first && i < showing->end ? letters[dealt++] : '\0');
        }
    }
}

static struct ink heading_ink(const struct ui *ui)
{
    static const uint8_t styles[] = {0, STYLE_BOLD, STYLE_INVERSE, STYLE_UNDERLINE};
    return (struct ink){.style = styles[ui->options->menu_headings]};
}

static struct ink entry_ink(const struct ui *ui, const struct entry *entry)
{
    if (entry->heading) {
        return heading_ink(ui);
    }
    if (!ui->options->menucolors || !entry->choosable) {
        return PLAIN_INK;
    }
    /* Players' patterns expect a blank before the first word, as there is on the screen. */
    struct text row = {0};
    text_format(&row, " %s", entry->text);
    const struct ruling *ruling = patterns_match(&ui->options->menu_colors, text_string(&row));
    text_free(&row);
    return screen_ink(ui, ruling ? ruling->ink : entry->ink);
}

static void draw_entry(struct showing *showing, const struct entry *entry, bool highlighted)
{
    struct ink ink = entry_ink(showing->ui, entry);
    ink.style ^= highlighted ? STYLE_INVERSE : 0;
    const char *rest = entry->text;
    for (int row = 0, rows = rows_of(showing, entry); row < rows; row++) {
        lines_start(&showing->lines);
        if (row > 0) {
            lines_add(&showing->lines, hanging_indent, PLAIN_INK);
        } else if (entry->choosable) {
            lines_add_bytes(&showing->lines, &entry->key, 1, PLAIN_INK);
            lines_add(&showing->lines, mark_of(showing->ui, entry), PLAIN_INK);
        }
        const char *start = rest;
        size_t length = wrap_row(&rest, room_on_row(showing->ui, entry, row));
        lines_add_bytes(&showing->lines, start, length, ink);
    }
}

static void write_footer(struct showing *showing)
{
    char *footer = showing->footer;
    const char *end = showing->menu->picking == PICK_NONE ? "--More--" : "(end)";
    int length = showing->pages > 1
                     ? snprintf(footer, sizeof showing->footer, "(%d of %d)", showing->page + 1, showing->pages)
                     : snprintf(footer, sizeof showing->footer, "%s", end);
    if (showing->count > 0) {
        snprintf(footer + length, sizeof showing->footer - (size_t)length, "  Count: %d", showing->count);
    }
}

static bool takes_whole_screen(const struct showing *showing)
{
    return showing->menu->whole_screen || !showing->ui->options->menu_overlay || !showing->ui->g;
}

static void draw(struct showing *showing)
{
    const struct menu *menu = showing->menu;
    struct lines *lines = &showing->lines;
    turn_to(showing, showing->page);
    lines_clear(lines, showing->ui->shape.overlay_columns);
    if (menu->title) {
        lines_start(lines);
        lines_add(lines, menu->title, heading_ink(showing->ui));
        lines_start(lines);
    }
    for (int i = showing->first; i < showing->end; i++) {
        draw_entry(showing, menu->entries.at[i], i == showing->highlight);
    }
    lines_seal(lines);
    write_footer(showing);
    bool whole_screen = takes_whole_screen(showing) || (showing->pages > 1 && !showing->ui->shape.boxed_menus);
    showing->overlay = (struct overlay){lines->at, lines->count, lines->widest, showing->footer, whole_screen};
    screen_set_overlay(showing->ui, &showing->overlay);
}

static void mark(struct entry *entry, enum marking marking)
{
    entry->selected = entry->choosable && (marking == MARK_INVERT ? !entry->selected : marking == MARK_SELECT);
    entry->count = 0;
}

static enum progress choose(struct showing *showing, struct entry *entry, int count)
{
    mark(entry, count > 0 ? MARK_SELECT : MARK_INVERT);
    entry->count = count < entry->most ? count : 0;
    return showing->menu->picking == PICK_ONE ? MENU_ACCEPTED : MENU_OPEN;
}

static void mark_range(struct menu *menu, int first, int end, enum marking marking)
{
    for (int i = first; i < end; i++) {
        if (!menu->entries.at[i]->aloof || marking == MARK_CLEAR) {
            mark(menu->entries.at[i], marking);
        }
    }
}

static void mark_many(struct showing *showing, int key)
{
    static const char whole_menu[] = ".-@";
    static const char this_page[] = ",\\~";
    struct menu *menu = showing->menu;
    if (key_among(key, whole_menu)) {
        mark_range(menu, 0, menu->entries.count, (enum marking)(strchr(whole_menu, key) - whole_menu));
    } else if (key_among(key, this_page)) {
        mark_range(menu, showing->first, showing->end, (enum marking)(strchr(this_page, key) - this_page));
    }
    EACH (entry, entry, &menu->entries) {
        if (entry->group && entry->group == key) {
            mark(entry, MARK_INVERT);
        }
    }
}

static bool mentions(const char *text, const char *sought)
{
    size_t length = strlen(sought);
    for (const char *rest = text; *rest; rest++) {
        if (strncasecmp(rest, sought, length) == 0) {
            return true;
        }
    }
    return fnmatch(sought, text, 0) == 0;
}

/* Toggles the entries that match, or picks the first, or in a mere text turns to the next. */
static enum progress search(struct showing *showing)
{
    struct menu *menu = showing->menu;
    struct text sought = {0};
    enum progress progress = MENU_OPEN;
    screen_set_overlay(showing->ui, NULL);
    prompt_text(showing->ui, "Search for:", LONGEST_ANSWER, NULL, &sought);
    for (int i = 0; sought.length > 0 && i < menu->entries.count && progress == MENU_OPEN; i++) {
        int index = menu->picking == PICK_NONE ? (showing->end + i) % menu->entries.count : i;
        struct entry *entry = menu->entries.at[index];
        if (!mentions(entry->text, sought.bytes)) {
            continue;
        }
        if (menu->picking == PICK_NONE) {
            showing->page = entry->page;
            break;
        }
        progress = entry->choosable ? choose(showing, entry, 0) : MENU_OPEN;
    }
    text_free(&sought);
    return progress;
}

static void move_highlight(struct showing *showing, int by)
{
    const struct entry_list *entries = &showing->menu->entries;
    int index = by > 0 ? showing->first : showing->end - 1;
    if (showing->highlight != NO_HIGHLIGHT) {
        index = showing->highlight + by;
    }
    for (; index >= 0 && index < entries->count; index += by) {
        if (entries->at[index]->choosable) {
            showing->highlight = index;
            showing->page = entries->at[index]->page;
            return;
        }
    }
    showing->page += by;
}

static bool navigate(struct showing *showing, int key)
{
    if (key == '>' || key == ' ' || key == INPUT_PAGE_DOWN || key == INPUT_RIGHT) {
        showing->page++;
    } else if (key == '<' || key == INPUT_PAGE_UP || key == INPUT_LEFT) {
        showing->page--;
    } else if (key == '^' || key == INPUT_HOME) {
        showing->page = 0;
    } else if (key == '|' || key == INPUT_END) {
        showing->page = showing->pages - 1;
    } else if (key == INPUT_UP || key == INPUT_DOWN) {
        move_highlight(showing, key == INPUT_UP ? -1 : 1);
    } else if (key == INPUT_RESIZE) {
        paginate(showing, showing->first);
    } else {
        return false;
    }
    return true;
}

static struct entry *entry_for(const struct showing *showing, int key)
{
    const struct menu *menu = showing->menu;
    if (showing->highlight != NO_HIGHLIGHT && (key == ' ' || (is_enter(key) && menu->picking == PICK_ONE))) {
        return menu->entries.at[showing->highlight];
    }
    /* Should a key serve twice, the entry in view has it. */
    for (int i = 0; i < menu->entries.count; i++) {
        struct entry *entry = menu->entries.at[(showing->first + i) % menu->entries.count];
        if (entry->key && entry->key == key) {
            return entry;
        }
    }
    return NULL;
}

static enum progress obey(struct showing *showing, int key)
{
    const struct menu *menu = showing->menu;
    struct entry *entry = entry_for(showing, key);
    int count = showing->count;
    showing->count = 0;
    if (entry) {
        return choose(showing, entry, count);
    }
    if (key == INPUT_ESCAPE) {
        return count > 0 ? MENU_OPEN : MENU_CANCELLED;
    }
    bool last_page = showing->page == showing->pages - 1;
    if (is_enter(key) && menu->picking == PICK_NONE && !last_page) {
        key = ' ';
    }
    if (is_enter(key) || (key == ' ' && last_page)) {
        return MENU_ACCEPTED;
    }
    if (key == ':') {
        return search(showing);
    }
    if (menu->picking != PICK_NONE && (is_digit_key(key) || is_backspace(key))) {
        showing->count = count_after_key(count, key);
    } else if (!navigate(showing, key) && menu->picking == PICK_ANY) {
        mark_many(showing, key);
    }
    return MENU_OPEN;
}

bool menu_run(struct ui *ui, struct menu *menu)
{
    struct showing showing = {.ui = ui, .menu = menu, .highlight = NO_HIGHLIGHT};
    enum progress progress = MENU_OPEN;
    messages_make_way(ui, takes_whole_screen(&showing));
    paginate(&showing, menu->from_the_end ? menu->entries.count : menu->start);
    while (progress == MENU_OPEN) {
        draw(&showing);
        progress = obey(&showing, screen_key(ui));
    }
    messages_acknowledge(ui);
    screen_set_overlay(ui, NULL);
    lines_free(&showing.lines);
    return progress == MENU_ACCEPTED;
}
