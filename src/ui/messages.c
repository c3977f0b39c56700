/* The message window: what is said, --More--, the prompt that follows, and the history. */
#include "ui/messages.h"

#include "ui/menu.h"
#include "ui/screen.h"

#include <string.h>

#define MORE "--More--"
#define BETWEEN_MESSAGES "  "
#define VERSE_INK ((struct ink){.color = COLOR_BRIGHT_CYAN, .style = STYLE_BOLD})

enum { LONGEST_MESSAGE = 1000, SINGLE_RECALLS_IN_COMBINATION = 2 };

static int rows_of(const struct ui *ui, const struct text *text)
{
    return wrapped_rows(text_string(text), ui->shape.message_columns);
}

static const char *latest(const struct ui *ui)
{
    const struct list *history = &ui->messages.history;
    return history->count > 0 ? history->at[history->count - 1] : "";
}

void messages_remember(struct ui *ui, const char *message)
{
    struct list *history = &ui->messages.history;
    list_append(history, copy_string(message));
    while (history->count > ui->options->msghistory) {
        free(history->at[0]);
        list_remove_at(history, 0);
    }
}

/* A window of one row keeps nothing that has been read. */
static void scroll_up(struct ui *ui, struct text *rows)
{
    struct text *read = &ui->messages.read;
    if (rows->length == 0) {
        return;
    }
    if (ui->shape.message_rows > 1) {
        text_format(read, "%s\n", text_string(rows));
        const char *kept = text_string(read);
        for (int excess = rows_of(ui, read) - ui->shape.message_rows; excess > 0; excess--) {
            wrap_row(&kept, ui->shape.message_columns);
        }
        text_drop_front(read, (size_t)(kept - text_string(read)));
    }
    text_truncate(rows, 0);
    ui->frame.changed_parts |= PART_MESSAGES;
}

void messages_acknowledge(struct ui *ui)
{
    scroll_up(ui, &ui->messages.unread);
    ui->messages.skipping = false;
}

static void wait_at_more(struct ui *ui)
{
    int key = 0;
    ui->messages.more = true;
    ui->frame.changed_parts |= PART_MESSAGES;
    ui->frame.cursor = CURSOR_AFTER_MESSAGES;
    while (key != ' ' && key != INPUT_ESCAPE && !is_enter(key)) {
        key = screen_key(ui);
    }
    messages_acknowledge(ui);
    ui->messages.more = false;
    ui->messages.skipping = key == INPUT_ESCAPE;
    ui->frame.changed_parts |= PART_MESSAGES;
    ui->frame.cursor = CURSOR_ON_MAP;
}

static bool shares_row(const struct ui *ui, const char *message)
{
    const char *unread = text_string(&ui->messages.unread);
    const char *newline = strrchr(unread, '\n');
    int used = columns_of(newline ? newline + 1 : unread);
    return used + columns_of(message) + (int)strlen(BETWEEN_MESSAGES MORE) <= ui->shape.message_columns;
}

/* Whether this much more would push something unread out of the window. */
static bool would_overflow(const struct ui *ui, const char *addition, int columns)
{
    const struct text *unread = &ui->messages.unread;
    return unread->length > 0 && rows_of(ui, unread) + wrapped_rows(addition, columns) > ui->shape.message_rows;
}

static void display(struct ui *ui, const char *message)
{
    struct text *unread = &ui->messages.unread;
    bool shared = ui->messages.verse.length == 0 && shares_row(ui, message);
    if (!shared && would_overflow(ui, message, ui->shape.message_columns - (int)strlen(MORE))) {
        wait_at_more(ui);
    }
    if (ui->messages.skipping) {
        return;
    }
    if (unread->length > 0) {
        text_add(unread, shared ? BETWEEN_MESSAGES : "\n");
    }
    text_add(unread, message);
    ui->frame.changed_parts |= PART_MESSAGES;
    if (rows_of(ui, unread) > ui->shape.message_rows) {
        wait_at_more(ui);
    }
}

/* Verse and prose have different inks, and so are never unread together. The verse is empty for prose. */
static void set_verse(struct ui *ui, const char *verse)
{
    struct message_state *messages = &ui->messages;
    if (messages->unread.length > 0 && (*verse != '\0') != (messages->verse.length > 0)) {
        wait_at_more(ui);
    }
    text_truncate(&messages->verse, 0);
    text_add(&messages->verse, verse);
}

static void say(struct ui *ui, const char *message, enum verdict verdict)
{
    struct text clean = {0};
    bool is_verse = starts_with(message, VERSE_MARK);
    text_add_clean(&clean, message + is_verse, LONGEST_MESSAGE);
    /* On a long walk, swapping places with the same pet again is no reason to halt at --More--. */
    bool once = verdict == VERDICT_NO_REPEAT || (ui->walk.pace != PACE_STEP && ui->messages.unread.length > 0);
    if (clean.length > 0 && !(once && strcmp(clean.bytes, latest(ui)) == 0)) {
        messages_remember(ui, clean.bytes);
        set_verse(ui, is_verse ? clean.bytes : "");
        ui->messages.skipping &= verdict != VERDICT_STOP;
        display(ui, clean.bytes);
    }
    text_free(&clean);
}

void messages_add(struct ui *ui, const char *message)
{
    const struct ruling *ruling = patterns_match(&ui->options->message_types, message);
    enum verdict verdict = ruling ? ruling->verdict : VERDICT_SHOW;
    if (verdict != VERDICT_HIDE) {
        say(ui, message, verdict);
    }
    if (verdict == VERDICT_STOP) {
        ui->disturbed = true;
        messages_pause(ui);
    }
}

void messages_note(struct ui *ui, const char *format, ...)
{
    struct text note = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&note, format, arguments);
    va_end(arguments);
    say(ui, text_string(&note), VERDICT_SHOW);
    text_free(&note);
}

void messages_pause(struct ui *ui)
{
    if (ui->messages.skipping) {
        text_add(&ui->messages.unread, latest(ui));
    }
    wait_at_more(ui);
}

void messages_make_way(struct ui *ui, bool whole_screen)
{
    if (ui->messages.unread.length > 0 && (whole_screen || ui->shape.message_rows == 1)) {
        wait_at_more(ui);
    }
    ui->messages.skipping = false;
}

void messages_prompt(struct ui *ui, const char *format, ...)
{
    struct text prompt = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&prompt, format, arguments);
    va_end(arguments);
    if (ui->messages.prompt.length == 0 && would_overflow(ui, text_string(&prompt), ui->shape.message_columns)) {
        wait_at_more(ui);
    }
    text_truncate(&ui->messages.prompt, 0);
    text_add_clean(&ui->messages.prompt, text_string(&prompt), LONGEST_MESSAGE);
    text_free(&prompt);
    ui->messages.suggested = 0;
    ui->messages.skipping = false;
    ui->frame.changed_parts |= PART_MESSAGES;
    ui->frame.cursor = CURSOR_AFTER_MESSAGES;
}

void messages_end_prompt(struct ui *ui, const char *answer)
{
    struct text *prompt = &ui->messages.prompt;
    messages_acknowledge(ui);
    if (answer) {
        text_add_clean(prompt, answer, LONGEST_ANSWER);
        messages_remember(ui, text_string(prompt));
        scroll_up(ui, prompt);
    }
    text_truncate(prompt, 0);
    ui->messages.suggested = 0;
    ui->frame.changed_parts |= PART_MESSAGES;
    ui->frame.cursor = CURSOR_ON_MAP;
}

static void show_history(struct ui *ui, bool reversed)
{
    const struct list *history = &ui->messages.history;
    struct menu menu = {.title = "Message History", .whole_screen = true, .from_the_end = !reversed};
    for (int i = 0; i < history->count; i++) {
        menu_add_paragraph(ui, &menu, history->at[reversed ? history->count - 1 - i : i]);
    }
    menu_run(ui, &menu);
    menu_free(&menu);
}

void messages_recall(struct ui *ui)
{
    const struct list *history = &ui->messages.history;
    int manner = ui->options->msg_window;
    for (int back = 0; history->count > 0; back++) {
        if (manner >= RECALL_FULL || (manner == RECALL_COMBINATION && back == SINGLE_RECALLS_IN_COMBINATION)) {
            show_history(ui, manner == RECALL_REVERSED);
            return;
        }
        messages_prompt(ui, "%s", (const char *)history->at[history->count - 1 - back % history->count]);
        int key = screen_command_key(ui);
        messages_end_prompt(ui, NULL);
        if (key != CONTROL('P')) {
            ui->unread_key = key;
            return;
        }
    }
}

/* Adds the text's rows, but for the first `skipped`. Its last `dimmed` bytes are a suggestion. */
static void add_rows(struct ui *ui, const struct text *text, int skipped, size_t dimmed, struct ink ink)
{
    struct lines *lines = &ui->messages.lines;
    for (const char *rest = text_string(text); *rest; skipped--) {
        const char *row = rest;
        size_t length = wrap_row(&rest, lines->limit);
        size_t tail = *rest || dimmed > length ? 0 : dimmed;
        if (skipped <= 0) {
            lines_start(lines);
            lines_add_bytes(lines, row, length - tail, ink);
            lines_add_bytes(lines, row + length - tail, tail, (struct ink){.style = STYLE_UNDERLINE});
        }
    }
}

static void add_window(struct ui *ui, int rows_scrolled_away)
{
    struct message_state *messages = &ui->messages;
    struct lines *lines = &messages->lines;
    struct ink fresh = {.style = ui->shape.message_rows > 1 ? STYLE_BOLD : 0};
    lines_clear(lines, ui->shape.message_columns);
    add_rows(ui, &messages->read, rows_scrolled_away, 0, PLAIN_INK);
    add_rows(ui, &messages->unread, 0, 0, messages->verse.length > 0 ? VERSE_INK : fresh);
    /* A window of one row holds a verse until the next, or a fight would leave no time to read it. */
    if (lines->count == 0 && messages->prompt.length == 0 && rows_of(ui, &messages->verse) == 1) {
        add_rows(ui, &messages->verse, 0, 0, VERSE_INK);
    }
    add_rows(ui, &messages->prompt, 0, messages->suggested, fresh);
    if (messages->more) {
        if (lines->count == 0 || lines->column + (int)strlen(MORE) > lines->limit) {
            lines_start(lines);
        }
        lines_add(lines, MORE, (struct ink){.style = fresh.style ? STYLE_INVERSE : 0});
    }
}

void messages_compose(struct ui *ui)
{
    struct lines *lines = &ui->messages.lines;
    add_window(ui, 0);
    if (lines->count > ui->shape.message_rows) {
        add_window(ui, lines->count - ui->shape.message_rows);
    }
    lines_seal(lines);
    ui->frame.messages = lines->at;
    ui->frame.message_count = lines->count;
}

void messages_free(struct ui *ui)
{
    struct message_state *messages = &ui->messages;
    for (int i = 0; i < messages->history.count; i++) {
        free(messages->history.at[i]);
    }
    list_free(&messages->history);
    text_free(&messages->unread);
    text_free(&messages->read);
    text_free(&messages->prompt);
    text_free(&messages->verse);
    lines_free(&messages->lines);
}
