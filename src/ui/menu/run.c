/* Obeying a menu's keys, and the mouse. */
#include "ui/menu/show.h"
#include "ui/messages.h"
#include "ui/program.h"
#include "ui/prompts.h"
#include "ui/screen.h"

#include <string.h>

enum { LONGEST_FILTER = 24 };

enum progress { MENU_OPEN, MENU_ACCEPTED, MENU_CANCELLED };

enum marking { MARK_SELECT, MARK_CLEAR, MARK_INVERT };

/* The first entry in view, and the one after the last. */
static int first_in_view(const struct showing *showing)
{
    return showing->rows.count > 0 ? showing->rows.at[showing->top].index : 0;
}

static int end_of_view(const struct showing *showing)
{
    return showing->rows.count > 0 ? showing->rows.at[showing->bottom - 1].index + 1 : 0;
}

static void mark(struct entry *entry, enum marking marking)
{
    if (!entry->hidden) {
        entry->selected = entry->choosable && (marking == MARK_INVERT ? !entry->selected : marking == MARK_SELECT);
        entry->count = 0;
    }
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

/* False if the key marks nothing. */
static bool mark_many(struct showing *showing, int key)
{
    static const char whole_menu[] = ".-@";
    static const char this_page[] = ",\\~";
    struct menu *menu = showing->menu;
    bool marked = key_among(key, whole_menu) || key_among(key, this_page);
    if (key_among(key, whole_menu)) {
        mark_range(menu, 0, menu->entries.count, (enum marking)(strchr(whole_menu, key) - whole_menu));
    } else if (marked) {
        mark_range(menu, first_in_view(showing), end_of_view(showing),
                   (enum marking)(strchr(this_page, key) - this_page));
    }
    EACH (entry, entry, &menu->entries) {
        if (entry->group && entry->group == key) {
            mark(entry, MARK_INVERT);
            marked = true;
        }
    }
    return marked;
}

/* Toggles the entries that match, or picks the first, or in a mere text turns to the next. */
static enum progress search(struct showing *showing)
{
    struct menu *menu = showing->menu;
    struct text sought = {0};
    enum progress progress = MENU_OPEN;
    int end = end_of_view(showing);
    screen_set_overlay(showing->ui, NULL);
    prompt_text(showing->ui, "Search for:", LONGEST_ANSWER, NULL, &sought);
    showing_lay_out(showing, first_in_view(showing));
    for (int i = 0; sought.length > 0 && i < menu->entries.count && progress == MENU_OPEN; i++) {
        int index = menu->picking == PICK_NONE ? (end + i) % menu->entries.count : i;
        struct entry *entry = menu->entries.at[index];
        if (entry->hidden || !menu_text_matches(entry->text, sought.bytes)) {
            continue;
        }
        if (menu->picking == PICK_NONE) {
            showing_turn_to(showing, showing_row_of(showing, index));
            break;
        }
        progress = entry->choosable ? choose(showing, entry, 0) : MENU_OPEN;
    }
    text_free(&sought);
    return progress;
}

static void refilter(struct showing *showing)
{
    menu_filter(showing->menu, text_string(&showing->filter));
    showing_lay_out(showing, showing->menu->from_the_end ? showing->menu->entries.count : 0);
}

/* False for a key that is not for the filter, such as an arrow, and so ends the typing. */
static bool edit_filter(struct showing *showing, int key)
{
    if (key >= INPUT_UP) {
        showing->filtering = key == INPUT_RESIZE;
        return false;
    }
    showing->filtering = key != INPUT_ESCAPE && !is_enter(key);
    edit_text(&showing->filter, key, LONGEST_FILTER);
    refilter(showing);
    return true;
}

/* With nothing to highlight, the rows themselves move. */
static void move_highlight(struct showing *showing, int by)
{
    const struct entry_list *entries = &showing->menu->entries;
    int index = by > 0 ? first_in_view(showing) : end_of_view(showing) - 1;
    if (showing->highlight != NO_HIGHLIGHT) {
        index = showing->highlight + by;
    }
    for (; index >= 0 && index < entries->count; index += by) {
        if (entries->at[index]->choosable && !entries->at[index]->hidden) {
            showing->highlight = index;
            showing_turn_to(showing, showing_row_of(showing, index));
            return;
        }
    }
    showing_scroll(showing, by);
}

static bool navigate(struct showing *showing, int key)
{
    if (key == '>' || key == ' ' || key == INPUT_PAGE_DOWN || key == INPUT_RIGHT) {
        showing_turn_to(showing, showing->bottom);
    } else if (key == '<' || key == INPUT_PAGE_UP || key == INPUT_LEFT) {
        showing_turn_to(showing, showing->top - 1);
    } else if (key == '^' || key == INPUT_HOME) {
        showing_turn_to(showing, 0);
    } else if (key == '|' || key == INPUT_END) {
        showing_turn_to(showing, showing->rows.count);
    } else if (key == INPUT_UP || key == INPUT_DOWN) {
        move_highlight(showing, key == INPUT_UP ? -1 : 1);
    } else if (key == INPUT_WHEEL_UP || key == INPUT_WHEEL_DOWN) {
        showing_scroll(showing, key == INPUT_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS);
    } else if (key == INPUT_RESIZE) {
        showing_lay_out(showing, showing->highlight != NO_HIGHLIGHT ? showing->highlight : first_in_view(showing));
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
        struct entry *entry = menu->entries.at[(first_in_view(showing) + i) % menu->entries.count];
        if (entry->key && entry->key == key && !entry->hidden) {
            return entry;
        }
    }
    return NULL;
}

static enum progress go_on(struct showing *showing)
{
    bool at_end = showing->bottom == showing->rows.count;
    showing_turn_to(showing, showing->bottom);
    return at_end ? MENU_ACCEPTED : MENU_OPEN;
}

/* A click picks a line. On the footer or on mere text it goes on, and elsewhere it closes what has no marks to lose. */
static enum progress click(struct showing *showing, int count)
{
    struct spot spot = screen_spot(showing->ui);
    enum picking picking = showing->menu->picking;
    int row = showing->top + spot.at.y - showing->title_rows;
    if (spot.part == SPOT_FOOTER || picking == PICK_NONE) {
        return go_on(showing);
    }
    if (spot.part != SPOT_OVERLAY) {
        return picking == PICK_ANY ? MENU_OPEN : MENU_CANCELLED;
    }
    if (row < showing->top || row >= showing->bottom) {
        return MENU_OPEN;
    }
    struct entry *entry = showing->menu->entries.at[showing->rows.at[row].index];
    return entry->choosable ? choose(showing, entry, count) : MENU_OPEN;
}

/* Esc undoes a count, then a filter, and then the menu. */
static enum progress back_out(struct showing *showing, int count)
{
    if (count == 0 && showing->filter.length == 0) {
        return MENU_CANCELLED;
    }
    if (count == 0) {
        edit_filter(showing, INPUT_ESCAPE);
    }
    return MENU_OPEN;
}

static bool starts_filter(const struct showing *showing, int key)
{
    return showing->ui->options->menu_filter &&
           (key == CONTROL('F') || (key == '/' && showing_has_slash_free(showing)));
}

static enum progress obey(struct showing *showing, int key)
{
    const struct menu *menu = showing->menu;
    struct entry *entry = entry_for(showing, key);
    int count = showing->count;
    showing->count = key == INPUT_RESIZE ? count : 0;
    if (entry) {
        return choose(showing, entry, count);
    }
    if (key == INPUT_ESCAPE || key == INPUT_RIGHT_CLICK) {
        return back_out(showing, count);
    }
    if (key == INPUT_CLICK) {
        return click(showing, count);
    }
    if (key == ' ' || is_enter(key)) {
        return key == ' ' || menu->picking == PICK_NONE ? go_on(showing) : MENU_ACCEPTED;
    }
    if (key == ':') {
        return search(showing);
    }
    if (starts_filter(showing, key)) {
        showing->filtering = true;
    } else if (menu->picking != PICK_NONE && (is_digit_key(key) || is_backspace(key))) {
        showing->count = count_after_key(count, key);
    } else {
        showing->puzzled = !navigate(showing, key) && !(menu->picking == PICK_ANY && mark_many(showing, key));
    }
    return MENU_OPEN;
}

bool menu_run(struct ui *ui, struct menu *menu)
{
    struct showing showing = {.ui = ui, .menu = menu, .highlight = NO_HIGHLIGHT};
    enum progress progress = MENU_OPEN;
    const struct menu *outer = ui->menu;
    if (program_reads(ui, menu)) {
        return true;
    }
    ui->menu = menu;
    messages_make_way(ui, showing_takes_whole_screen(&showing));
    screen_heed_options(ui);
    showing_lay_out(&showing, menu->from_the_end ? menu->entries.count : menu->start);
    while (progress == MENU_OPEN) {
        showing_draw(&showing);
        int key = showing.filtering ? screen_text_key(ui) : screen_key(ui);
        showing.puzzled &= key == INPUT_RESIZE;
        if (!showing.filtering || !edit_filter(&showing, key)) {
            progress = obey(&showing, key);
        }
    }
    if (showing.filter.length > 0) {
        menu_filter(menu, "");
    }
    messages_acknowledge(ui);
    screen_set_overlay(ui, NULL);
    showing_free(&showing);
    ui->menu = outer;
    return progress == MENU_ACCEPTED;
}
