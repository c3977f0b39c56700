/* Changing options during a game: `O` and `@`. */
#include "ui/actions.h"
#include "ui/menu/menu.h"
#include "ui/messages.h"
#include "ui/prompts.h"
#include "ui/settings/relevance.h"
#include "ui/settings/saving.h"
#include "ui/settings/words.h"

/* The values of the menu's other entries. An option's is its row in the table. */
enum { ENTRY_LEAVE = -1, ENTRY_SEARCH = -2, ENTRY_KEYS = -3, ENTRY_SAVE = -4 };

struct editor {
    struct text sought; /* empty to list everything */
    int last_changed;
};

static bool pick_word(struct ui *ui, const struct option *option, struct text *value)
{
    struct menu menu = {.title = option->name};
    struct text word = {0};
    for (int i = 0; add_word_at(&word, option->words, i), word.length > 0; i++) {
        menu_add_choice(&menu, 0, text_string(&word), i);
        text_truncate(&word, 0);
    }
    const struct entry *picked = menu_pick(ui, &menu);
    text_add(value, picked ? picked->text : "");
    text_free(&word);
    menu_free(&menu);
    return value->length > 0;
}

static bool ask_value(struct ui *ui, const struct option *option, struct text *value)
{
    if (option->kind == &switch_option) {
        text_add(value, *((const bool *)((const char *)ui->options + option->offset)) ? "off" : "on");
        return true;
    }
    if (option->kind == &word_option) {
        return pick_word(ui, option, value);
    }
    struct text prompt = {0};
    text_format(&prompt, "Set %s to what?", option->name);
    if (option->words) {
        text_format(&prompt, " [%s]", option->words);
    }
    prompt_text(ui, text_string(&prompt), LONGEST_OPTION_TEXT, NULL, value);
    text_free(&prompt);
    return value->length > 0;
}

static void change(struct ui *ui, const struct option *option)
{
    struct text value = {0};
    struct text error = {0};
    if (!ask_value(ui, option, &value)) {
        text_free(&value);
        return;
    }
    if (option->kind == &text_option && strpbrk(value.bytes, ",#\\")) {
        messages_note(ui, "Sorry: a config file cannot hold a name with a comma, a # or a backslash.");
    } else if (!options_set(ui->options, option->name, value.bytes, &error)) {
        messages_note(ui, "Sorry: %s.", text_string(&error));
    }
    text_free(&value);
    text_free(&error);
}

static bool is_listed(const struct option *option, const struct option *heading, const struct text *sought)
{
    if (!option_is_editable(option)) {
        return false;
    }
    return sought->length == 0 || relevance(option->name, sought->bytes) ||
           relevance(option->description, sought->bytes) || relevance(heading->description, sought->bytes) ||
           strstr(option->name, sought->bytes);
}

static void add_options(const struct ui *ui, const struct editor *editor, struct menu *menu)
{
    const struct option *heading = option_table;
    bool headed = false;
    struct text row = {0};
    for (const struct option *option = option_table; option->name; option++) {
        if (!option->kind) {
            heading = option;
            headed = false;
        }
        if (!option->kind || !is_listed(option, heading, &editor->sought)) {
            continue;
        }
        if (!headed) {
            text_format(&row, "%s%s", heading->description,
                        option->at_start ? " (save these, for the next start)" : "");
            menu_add_heading(menu, row.bytes);
            text_truncate(&row, 0);
            headed = true;
        }
        int index = (int)(option - option_table);
        menu->start = index == editor->last_changed ? menu->entries.count : menu->start;
        add_option_summary(ui->options, option, &row);
        menu_add_choice(menu, 0, row.bytes, index);
        text_truncate(&row, 0);
    }
    text_free(&row);
}

static int pick_entry(struct ui *ui, const struct editor *editor)
{
    struct menu menu = {.title = "Set what option?", .whole_screen = true};
    menu_add_choice(&menu, '/', "Find an option by what it does", ENTRY_SEARCH);
    menu_add_choice(&menu, '=', "Change the keys", ENTRY_KEYS);
    menu_add_choice(&menu, '*', options_are_unsaved(ui) ? "Save your changes" : "Save (nothing has changed)",
                    ENTRY_SAVE);
    int before = menu.entries.count;
    add_options(ui, editor, &menu);
    if (menu.entries.count == before) {
        menu_add_text(&menu, "No option has to do with that.");
    }
    const struct entry *picked = menu_pick(ui, &menu);
    int value = picked ? picked->value : ENTRY_LEAVE;
    menu_free(&menu);
    return value;
}

/* False when the player has finished. Leaving the results of a search leads back to the whole list. */
static bool edit(struct ui *ui, struct editor *editor)
{
    int picked = pick_entry(ui, editor);
    bool was_searching = editor->sought.length > 0;
    editor->last_changed = picked;
    if (picked >= 0) {
        change(ui, &option_table[picked]);
        return true;
    }
    text_truncate(&editor->sought, 0);
    if (picked == ENTRY_SEARCH) {
        prompt_text(ui, "Find the options for what?", LONGEST_OPTION_TEXT, NULL, &editor->sought);
    } else if (picked == ENTRY_KEYS) {
        perform_keys(ui);
    } else if (picked == ENTRY_SAVE) {
        perform_save_options(ui);
        return false;
    }
    return picked != ENTRY_LEAVE || was_searching;
}

void perform_options(struct ui *ui)
{
    struct editor editor = {0};
    unsigned revision = ui->options->revision;
    while (edit(ui, &editor)) {
    }
    text_free(&editor.sought);
    if (ui->options->revision != revision) {
        remind_to_save(ui);
    }
}

void perform_toggle_autopickup(struct ui *ui)
{
    struct options *options = ui->options;
    options->autopickup = !options->autopickup;
    if (options->autopickup) {
        messages_note(ui, "Autopickup: ON, for %s objects%s.", *options->pickup_types ? options->pickup_types : "all",
                      options->pickup_exceptions.count > 0 ? ", with exceptions" : "");
    } else {
        messages_note(ui, "Autopickup: OFF.");
    }
}
