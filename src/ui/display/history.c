/* Old messages: keeping them, and showing them one by one or all at once. */
#include "ui/display/history.h"

#include "ui/menu/menu.h"
#include "ui/messages.h"
#include "ui/screen.h"

#include <string.h>

enum { SINGLE_RECALLS_IN_COMBINATION = 2 };

struct saying {
    int turn;  /* when it was last said */
    int times; /* running */
    struct ink ink;
    char text[];
};

const char *history_latest(const struct ui *ui)
{
    const struct saying_list *history = &ui->messages.history;
    return history->count > 0 ? history->at[history->count - 1]->text : "";
}

void history_add(struct ui *ui, const char *message, struct ink ink, int turn)
{
    struct saying_list *history = &ui->messages.history;
    if (history->count == 0 || !ui->options->msg_collapse || strcmp(message, history_latest(ui)) != 0) {
        size_t size = strlen(message) + 1;
        struct saying *saying = allocate(1, sizeof *saying + size);
        memcpy(saying->text, message, size);
        list_append(&history->any, saying);
    }
    struct saying *latest = history->at[history->count - 1];
    latest->turn = turn;
    latest->ink = ink;
    latest->times++;
    while (history->count > ui->options->msghistory) {
        free(history->at[0]);
        list_remove_at(&history->any, 0);
    }
}

void history_free(struct ui *ui)
{
    EACH (saying, saying, &ui->messages.history) {
        free(saying);
    }
    list_free(&ui->messages.history.any);
}

static void write_saying(const struct saying *saying, struct text *out)
{
    text_add(out, saying->text);
    if (saying->times > 1) {
        text_format(out, " (x%d)", saying->times);
    }
}

static void show_all(struct ui *ui, bool reversed)
{
    const struct saying_list *history = &ui->messages.history;
    struct menu menu = {.title = "Message History", .whole_screen = true, .from_the_end = !reversed};
    struct text row = {0};
    for (int i = 0; i < history->count; i++) {
        const struct saying *saying = history->at[reversed ? history->count - 1 - i : i];
        text_truncate(&row, 0);
        if (ui->options->msg_turns) {
            text_format(&row, "%5.0d ", saying->turn);
        }
        write_saying(saying, &row);
        struct entry *entry = menu_add_text(&menu, text_string(&row));
        entry->flowing = !ui->options->msg_turns;
        entry->ink = saying->ink;
    }
    text_free(&row);
    menu_run(ui, &menu);
    menu_free(&menu);
}

static int show_one(struct ui *ui, const struct saying *saying)
{
    struct text row = {0};
    write_saying(saying, &row);
    messages_prompt(ui, "%s", text_string(&row));
    text_free(&row);
    int key = screen_command_key(ui);
    messages_end_prompt(ui, NULL);
    return key;
}

void messages_recall(struct ui *ui)
{
    const struct saying_list *history = &ui->messages.history;
    int manner = ui->options->msg_window;
    if (history->count == 0) {
        messages_note(ui, "Nothing has been said yet.");
        return;
    }
    for (int back = 0;; back++) {
        if (manner >= RECALL_FULL || (manner == RECALL_COMBINATION && back == SINGLE_RECALLS_IN_COMBINATION)) {
            show_all(ui, manner == RECALL_REVERSED);
            return;
        }
        int key = show_one(ui, history->at[history->count - 1 - back % history->count]);
        if (key != CONTROL('P')) {
            ui->unread_key = key;
            return;
        }
    }
}
