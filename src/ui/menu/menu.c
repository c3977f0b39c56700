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

void menu_add_paragraph(const struct ui *ui, struct menu *menu, const char *text)
{
    (void)ui;
    do {
        bool heading = starts_with(text, PAGE_HEADING);
        char *line = strndup(text + heading, strcspn(text + heading, "\n"));
        struct entry *entry = menu_add_text(menu, line ? line : "");
        entry->heading = heading;
        /* An indented line is an item of a list, and goes on further in. */
        entry->flowing = *entry->text != ' ';
        free(line);
        text += strcspn(text, "\n");
        text += *text == '\n';
    } while (*text);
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

const struct entry *menu_pick(struct ui *ui, struct menu *menu)
{
    menu->picking = PICK_ONE;
    if (!menu_run(ui, menu)) {
        return NULL;
    }
    EACH (entry, entry, &menu->entries) {
        if (entry->selected) {
            return entry;
        }
    }
    return NULL;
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
    menu_add_paragraph(ui, &menu, page);
    menu_run(ui, &menu);
    menu_free(&menu);
}
