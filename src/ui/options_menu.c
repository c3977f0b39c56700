/* Changing options during a game: `O` and `@`. */
#include "ui/actions.h"
#include "ui/menu.h"
#include "ui/messages.h"
#include "ui/prompts.h"

static void add_option_row(const struct ui *ui, struct menu *menu, const struct option *option)
{
    struct text row = {0};
    add_option_summary(ui->options, option, &row);
    menu_add_choice(menu, 0, text_string(&row), (int)(option - option_table));
    text_free(&row);
}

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
    if (ask_value(ui, option, &value) && !options_set(ui->options, option->name, text_string(&value), &error)) {
        messages_note(ui, "Sorry: %s.", text_string(&error));
    }
    text_free(&value);
    text_free(&error);
}

void perform_options(struct ui *ui)
{
    for (int last_changed = 0; last_changed >= 0;) {
        struct menu menu = {.title = "Set what option?", .whole_screen = true};
        EACH_OPTION (option) {
            menu.start = option == &option_table[last_changed] ? menu.entries.count : menu.start;
            if (!option->at_start) {
                add_option_row(ui, &menu, option);
            }
        }
        const struct entry *picked = menu_pick(ui, &menu);
        last_changed = picked ? picked->value : -1;
        if (picked) {
            change(ui, &option_table[last_changed]);
        }
        menu_free(&menu);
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
