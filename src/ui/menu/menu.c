/* Building menus and pages. */
#include "ui/menu/menu.h"

#include <string.h>

enum { LONGEST_ENTRY = 8000 };

struct entry *menu_add_text(struct menu *menu, const char *text)
{
    struct text clean = {0};
    struct entry *entry = allocate(1, sizeof *entry);
    text_add_clean(&clean, text, LONGEST_ENTRY);
    entry->text = clean.bytes ? clean.bytes : copy_string("");
    list_append(&menu->entries.any, entry);
    return entry;
}

void menu_add_heading(struct menu *menu, const char *text)
{
    menu_add_text(menu, text)->heading = true;
}

void menu_add_paragraph(struct menu *menu, const char *text)
{
    struct text line = {0};
    do {
        bool heading = starts_with(text, PAGE_HEADING);
        size_t length = strcspn(text, "\n");
        text_truncate(&line, 0);
        text_add_bytes(&line, text + heading, length - heading);
        struct entry *entry = menu_add_text(menu, text_string(&line));
        entry->heading = heading;
        /* An indented line is an item of a list, and goes on further in. */
        entry->flowing = *entry->text != ' ';
        text += length + (text[length] == '\n');
    } while (*text);
    text_free(&line);
}

struct entry *menu_add_choice(struct menu *menu, char key, const char *text, int value)
{
    struct entry *entry = menu_add_text(menu, text);
    entry->choosable = true;
    entry->lettered = !key;
    entry->key = key;
    entry->value = value;
    return entry;
}

const struct entry *menu_selected(const struct menu *menu)
{
    EACH (entry, entry, &menu->entries) {
        if (entry->selected) {
            return entry;
        }
    }
    return NULL;
}

const struct entry *menu_pick(struct ui *ui, struct menu *menu)
{
    menu->picking = PICK_ONE;
    return menu_run(ui, menu) ? menu_selected(menu) : NULL;
}

void menu_free(struct menu *menu)
{
    EACH (entry, entry, &menu->entries) {
        free(entry->text);
        free(entry);
    }
    list_free(&menu->entries.any);
}

void menu_show_page(struct ui *ui, const char *page, bool whole_screen)
{
    if (!*page) {
        return;
    }
    struct menu menu = {.whole_screen = whole_screen};
    menu_add_paragraph(&menu, page);
    menu_run(ui, &menu);
    menu_free(&menu);
}
