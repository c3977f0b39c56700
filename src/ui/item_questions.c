/* Answering the engine's questions about items, from the player's keys or the options. */
#include "ui/display/mouse.h"
#include "ui/items.h"
#include "ui/messages.h"
#include "ui/prompts.h"
#include "ui/screen.h"

#include <string.h>

static void add_pick(struct answer *answer, const struct item_view *item, int count)
{
    answer->picks[answer->pick_count++] = (struct pick){item->self, count < item->count ? count : 0};
}

static bool is_likely(const struct item_view *item, const void *context)
{
    const struct question *question = context;
    for (int i = 0; i < question->item_count; i++) {
        if (question->items[i].id == item->self.id) {
            return true;
        }
    }
    return false;
}

static void write_prompt(const struct question *question, const struct stock *pack, struct text *prompt)
{
    struct text letters = {0};
    for (int i = 0; i < pack->count; i++) {
        if (is_likely(&pack->at[i], question)) {
            text_add_char(&letters, pack->at[i].letter);
        }
    }
    text_format(prompt, "%s [%s", question->prompt, question->allow_nothing ? "- " : "");
    add_letter_list(prompt, text_string(&letters));
    if (letters.length > 0) {
        text_add(prompt, " or ?*] ");
    } else {
        text_add(prompt, question->allow_nothing ? "or *] " : "*] ");
    }
    text_free(&letters);
}

/* Returns the key that the choice stands for, Esc, or 0 to go back to the prompt. */
static int pick_from_menu(struct ui *ui, const struct question *question, bool likely_only, int *count)
{
    struct stock stock = stock_carried(ui);
    struct menu menu = {.title = ui->options->force_invmenu ? question->prompt : NULL, .picking = PICK_ONE};
    likely_only &= question->item_count > 0;
    if (likely_only) {
        stock_keep(&stock, is_likely, question);
    }
    if (question->allow_nothing || stock.count == 0) {
        menu_add_choice(&menu, '-', "nothing", 0);
    }
    menu_add_stock(ui, &menu, &stock, question->allow_count);
    if (likely_only && ui->options->force_invmenu) {
        menu_add_choice(&menu, '*', "(list everything)", 0);
    }
    int key = menu_run(ui, &menu) ? 0 : INPUT_ESCAPE;
    const struct entry *entry = menu_selected(&menu);
    if (entry) {
        key = (unsigned char)entry->key;
        *count = entry->count ? entry->count : *count;
    }
    menu_free(&menu);
    stock_free(&stock);
    return key;
}

/* Reads a key and any count before it. The complaint, if any, is shown in the same breath as the prompt. */
static int read_letter(struct ui *ui, const char *complaint, const char *prompt, int *count)
{
    messages_prompt(ui, "%s%s", complaint, prompt);
    int key = screen_key(ui);
    for (; key == INPUT_RESIZE || mouse_scrolls_pack(ui, key) || is_digit_key(key) || is_backspace(key);
         key = screen_key(ui)) {
        if (key < INPUT_UP) {
            *count = count_after_key(*count, key);
            messages_prompt(ui, "%sCount: %d", prompt, *count);
        }
    }
    key = key == INPUT_CLICK ? mouse_letter(ui) : key;
    messages_end_prompt(ui, key > ' ' && key < DELETE_KEY ? (char[]){' ', (char)key, '\0'} + (*count == 0) : NULL);
    return key;
}

/* Returns what is wrong with the key as an answer, or NULL if it has been taken. */
static const char *take_letter(const struct question *question, const struct stock *pack, int key, int count,
                               struct answer *answer)
{
    if (key == '-' && question->allow_nothing) {
        answer->key = '-';
        return NULL;
    }
    if (count > 0 && !question->allow_count) {
        return "No count is allowed here.  ";
    }
    for (int i = 0; i < pack->count; i++) {
        if (pack->at[i].letter == key) {
            add_pick(answer, &pack->at[i], count);
            return NULL;
        }
    }
    return key ? "You don't have that object.  " : "";
}

void answer_item(struct ui *ui, const struct question *question, struct answer *answer)
{
    struct stock pack = stock_carried(ui);
    struct text prompt = {0};
    write_prompt(question, &pack, &prompt);
    bool by_menu = ui->options->force_invmenu;
    for (const char *complaint = ""; complaint; by_menu = false) {
        int count = 0;
        int key = by_menu ? '?' : read_letter(ui, complaint, text_string(&prompt), &count);
        while (key == '?' || key == '*') {
            key = pick_from_menu(ui, question, key == '?', &count);
        }
        if (key == INPUT_ESCAPE || key == ' ' || is_enter(key)) {
            answer->cancelled = true;
            messages_note(ui, "Never mind.");
            break;
        }
        complaint = take_letter(question, &pack, key, count, answer);
    }
    text_free(&prompt);
    stock_free(&pack);
}

static bool is_worth_taking(const struct item_view *item, const void *context)
{
    const struct ui *ui = context;
    const struct options *options = ui->options;
    if (!options->autopickup || item->unpaid) {
        return false;
    }
    if ((item->thrown && options->pickup_thrown) || (item->dropped && options->dropped_nopick)) {
        return item->thrown && options->pickup_thrown;
    }
    if (options->pickup_exceptions.count > 0) {
        struct text label = {0};
        add_item_label(ui, item->self, false, &label);
        const struct ruling *ruling = patterns_match(&options->pickup_exceptions, text_string(&label));
        text_free(&label);
        if (ruling) {
            return ruling->verdict == VERDICT_TAKE;
        }
    }
    return !*options->pickup_types || strchr(options->pickup_types, object_class_defs[item->class].symbol);
}

static void pick_all(const struct stock *stock, int count, struct answer *answer)
{
    for (int i = 0; i < stock->count; i++) {
        add_pick(answer, &stock->at[i], count);
    }
}

static void pick_by_menu(struct ui *ui, const struct question *question, const struct stock *stock,
                         struct answer *answer)
{
    struct menu menu = {.title = question->prompt, .picking = PICK_ANY};
    menu_add_stock(ui, &menu, stock, question->allow_count);
    bool accepted = menu_run(ui, &menu);
    EACH (entry, entry, &menu.entries) {
        if (accepted && entry->selected) {
            add_pick(answer, &stock->at[entry->value], entry->count);
        }
    }
    menu_free(&menu);
}

/* "Put what into the sack?" becomes "Put what type of objects into the sack?" */
static enum narrowing narrow_for_container(struct ui *ui, const char *prompt, struct stock *stock)
{
    const char *what = strstr(prompt, " what ");
    if (!what) {
        return stock_narrow(ui, stock, prompt, PICK_ANY);
    }
    const char *rest = what + strlen(" what ");
    struct text title = {0};
    text_format(&title, "%.*stype of objects %s", (int)(rest - prompt), prompt, rest);
    enum narrowing narrowing = stock_narrow(ui, stock, text_string(&title), PICK_ANY);
    text_free(&title);
    return narrowing;
}

static enum narrowing narrow(struct ui *ui, const struct question *question, struct stock *stock)
{
    switch (question->topic) {
    case TOPIC_DROP:
        return stock_narrow(ui, stock, "Drop what type of items?", PICK_ANY);
    case TOPIC_TAKE_OFF:
        return stock_narrow(ui, stock, "What type of things do you want to take off?", PICK_ANY);
    case TOPIC_PUT_IN:
    case TOPIC_TAKE_OUT:
        return narrow_for_container(ui, question->prompt, stock);
    default:
        return NARROWING_DONE;
    }
}

void answer_items(struct ui *ui, const struct question *question, struct answer *answer)
{
    const struct command *command = &ui->repetition.command;
    struct stock stock = stock_asked_about(ui, question);
    enum narrowing narrowing = narrow(ui, question, &stock);
    bool lone = question->topic == TOPIC_PICKUP && command->kind == COMMAND_PICKUP && stock.count == 1;
    if (question->topic == TOPIC_AUTOPICKUP) {
        stock_keep(&stock, is_worth_taking, ui);
        pick_all(&stock, 0, answer);
    } else if (lone && !command->no_pickup) {
        pick_all(&stock, command->count, answer);
    } else if (narrowing == NARROWING_TAKE_ALL) {
        pick_all(&stock, 0, answer);
    } else if (narrowing == NARROWING_DONE && stock.count == 0) {
        messages_note(ui, "Nothing fits that description.");
    } else if (narrowing == NARROWING_DONE) {
        pick_by_menu(ui, question, &stock, answer);
    }
    answer->cancelled = answer->pick_count == 0 && question->topic != TOPIC_AUTOPICKUP;
    stock_free(&stock);
}
