/* The message window: what is said, --More--, and the prompt that follows. */
#include "ui/messages.h"

#include "ui/display/dangers.h"
#include "ui/display/history.h"
#include "ui/program.h"
#include "ui/screen.h"
#include "ui/walk.h"

#include <string.h>

#define MORE "--More--"
#define BETWEEN_MESSAGES "  "
#define ALARM_INK ((struct ink){.color = COLOR_ORANGE, .style = STYLE_BOLD | STYLE_INVERSE})
#define VERSE_INK ((struct ink){.color = COLOR_BRIGHT_CYAN, .style = STYLE_BOLD})

enum { LONGEST_MESSAGE = 1500, INK_STYLE_SHIFT = 5 };

static int rows_of(const struct ui *ui, const struct text *text)
{
    return wrapped_rows(text_string(text), ui->shape.message_columns);
}

static void add_inked(struct inked_text *inked, const char *string, struct ink ink)
{
    size_t length = strlen(string);
    text_add_bytes(&inked->text, string, length);
    memset(text_extend(&inked->inks, length), (int)ink.color | ink.style << INK_STYLE_SHIFT, length);
}

static struct ink ink_at(const struct inked_text *inked, size_t offset)
{
    unsigned char packed = (unsigned char)inked->inks.bytes[offset];
    return (struct ink){.color = (enum color)(packed & ((1 << INK_STYLE_SHIFT) - 1)),
                        .style = packed >> INK_STYLE_SHIFT};
}

static void drop_inked(struct inked_text *inked, size_t length)
{
    text_drop_front(&inked->text, length);
    text_drop_front(&inked->inks, length);
}

static void free_inked(struct inked_text *inked)
{
    text_free(&inked->text);
    text_free(&inked->inks);
}

void messages_remember(struct ui *ui, const char *message)
{
    history_add(ui, message, message_ink(ui, message), 0);
}

static int current_turn(const struct ui *ui)
{
    return ui->g && ui->options->msg_turns ? view_vitals(ui->g).turn : 0;
}

/* Ends a row of what has been read, and forgets what no longer fits. */
static void scroll_up(struct ui *ui)
{
    struct inked_text *read = &ui->messages.read;
    add_inked(read, "\n", PLAIN_INK);
    const char *kept = text_string(&read->text);
    for (int excess = rows_of(ui, &read->text) - ui->shape.message_rows; excess > 0; excess--) {
        wrap_row(&kept, ui->shape.message_columns);
    }
    drop_inked(read, (size_t)(kept - text_string(&read->text)));
}

/* A window of one row keeps nothing that has been read. */
void messages_acknowledge(struct ui *ui)
{
    struct inked_text *unread = &ui->messages.unread;
    if (unread->text.length > 0) {
        if (ui->shape.message_rows > 1) {
            text_add_bytes(&ui->messages.read.text, unread->text.bytes, unread->text.length);
            text_add_bytes(&ui->messages.read.inks, unread->inks.bytes, unread->inks.length);
            scroll_up(ui);
        }
        drop_inked(unread, unread->text.length);
        ui->frame.changed_parts |= PART_MESSAGES;
    }
    ui->messages.skipping = false;
}

static void wait_at_more(struct ui *ui)
{
    int key = 0;
    ui->messages.more = ui->frame.new_more = true;
    ui->frame.changed_parts |= PART_MESSAGES;
    ui->frame.cursor = CURSOR_AFTER_MESSAGES;
    while (key != ' ' && key != INPUT_ESCAPE && key != INPUT_CLICK && !is_enter(key)) {
        if (key && key != INPUT_RESIZE && ui->options->prompt_hints && !ui->messages.puzzled) {
            ui->messages.puzzled = true;
            ui->frame.changed_parts |= PART_MESSAGES;
        }
        key = screen_key(ui);
    }
    messages_acknowledge(ui);
    ui->messages.more = ui->messages.puzzled = false;
    ui->messages.skipping = key == INPUT_ESCAPE;
    ui->frame.changed_parts |= PART_MESSAGES;
    ui->frame.cursor = CURSOR_ON_MAP;
}

static bool shares_row(const struct ui *ui, const char *message)
{
    const char *unread = text_string(&ui->messages.unread.text);
    const char *newline = strrchr(unread, '\n');
    int used = columns_of(newline ? newline + 1 : unread);
    return used + columns_of(message) + (int)strlen(BETWEEN_MESSAGES MORE) <= ui->shape.message_columns;
}

/* Whether this much more would push something unread out of the window. */
static bool would_overflow(const struct ui *ui, const char *addition, int columns)
{
    const struct text *unread = &ui->messages.unread.text;
    return unread->length > 0 && rows_of(ui, unread) + wrapped_rows(addition, columns) > ui->shape.message_rows;
}

/* What an errand has already gone on past is not worth halting it for. */
static void drop_bygones(struct ui *ui)
{
    if (walk_is_careful(ui) && !ui->walk.heard) {
        messages_acknowledge(ui);
    }
    ui->walk.heard = true;
}

static void display(struct ui *ui, const char *message, struct ink ink)
{
    drop_bygones(ui);
    struct inked_text *unread = &ui->messages.unread;
    bool shared = ui->messages.verse.length == 0 && shares_row(ui, message);
    if (!shared && would_overflow(ui, message, ui->shape.message_columns - (int)strlen(MORE))) {
        wait_at_more(ui);
    }
    if (ui->messages.skipping) {
        return;
    }
    if (unread->text.length > 0) {
        add_inked(unread, shared ? BETWEEN_MESSAGES : "\n", PLAIN_INK);
    }
    add_inked(unread, message, ink);
    ui->frame.changed_parts |= PART_MESSAGES;
    if (rows_of(ui, &unread->text) > ui->shape.message_rows) {
        wait_at_more(ui);
    }
}

/* Verse and prose are never unread together. The verse is empty for prose. */
static void set_verse(struct ui *ui, const char *verse)
{
    struct message_state *messages = &ui->messages;
    if (messages->unread.text.length > 0 && (*verse != '\0') != (messages->verse.length > 0)) {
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
    bool once = verdict == VERDICT_NO_REPEAT || (ui->walk.pace != PACE_STEP && ui->messages.unread.text.length > 0);
    if (clean.length > 0 && !(once && strcmp(clean.bytes, history_latest(ui)) == 0)) {
        struct ink ink = is_verse ? screen_ink(ui, VERSE_INK) : message_ink(ui, clean.bytes);
        screen_heed_options(ui);
        history_add(ui, clean.bytes, ink, current_turn(ui));
        set_verse(ui, is_verse ? clean.bytes : "");
        ui->messages.skipping &= verdict != VERDICT_STOP;
        if (!program_hears(ui, clean.bytes)) {
            display(ui, clean.bytes, ink);
        }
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
    messages_add(ui, text_string(&note));
    text_free(&note);
}

struct inked_text messages_set_aside(struct ui *ui)
{
    struct inked_text unread = ui->messages.unread;
    ui->messages.unread = (struct inked_text){0};
    ui->frame.changed_parts |= PART_MESSAGES;
    return unread;
}

void messages_put_back(struct ui *ui, struct inked_text unread)
{
    free_inked(&ui->messages.unread);
    ui->messages.unread = unread;
    ui->frame.changed_parts |= PART_MESSAGES;
}

void messages_pause(struct ui *ui)
{
    if (ui->port->program) {
        return;
    }
    if (ui->messages.skipping) {
        add_inked(&ui->messages.unread, history_latest(ui), message_ink(ui, history_latest(ui)));
    }
    wait_at_more(ui);
}

void messages_make_way(struct ui *ui, bool whole_screen)
{
    drop_bygones(ui);
    if (ui->messages.unread.text.length > 0 && (whole_screen || ui->shape.message_rows == 1)) {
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
        history_add(ui, text_string(prompt), PLAIN_INK, current_turn(ui));
    }
    if (answer && prompt->length > 0 && ui->shape.message_rows > 1) {
        add_inked(&ui->messages.read, prompt->bytes, PLAIN_INK);
        scroll_up(ui);
    }
    text_truncate(prompt, 0);
    ui->messages.suggested = 0;
    ui->frame.changed_parts |= PART_MESSAGES;
    ui->frame.cursor = CURSOR_ON_MAP;
}

/* Adds the text's rows. Its last `suggested` bytes are set apart. */
static void add_rows(struct ui *ui, const struct text *text, size_t suggested, struct ink ink)
{
    struct lines *lines = &ui->messages.lines;
    for (const char *rest = text_string(text); *rest;) {
        const char *row = rest;
        size_t length = wrap_row(&rest, lines->limit);
        size_t tail = *rest || suggested > length ? 0 : suggested;
        lines_start(lines);
        lines_add_bytes(lines, row, length - tail, ink);
        lines_add_bytes(lines, row + length - tail, tail, (struct ink){.style = STYLE_UNDERLINE});
    }
}

/* Adds the rows but for the first `skipped`. What has no ink of its own gets `usual`, and what is old loses its style.
 */
static void add_inked_rows(struct ui *ui, const struct inked_text *inked, int skipped, struct ink usual, bool old)
{
    struct lines *lines = &ui->messages.lines;
    const char *text = text_string(&inked->text);
    for (const char *rest = text; *rest; skipped--) {
        size_t start = (size_t)(rest - text);
        size_t end = start + wrap_row(&rest, lines->limit);
        if (skipped > 0) {
            continue;
        }
        lines_start(lines);
        for (size_t at = start; start < end; start = at) {
            while (at < end && inked->inks.bytes[at] == inked->inks.bytes[start]) {
                at++;
            }
            struct ink ink = ink_at(inked, start);
            ink.style = old ? 0 : ink.style;
            lines_add_bytes(lines, text + start, at - start, same_ink(ink, PLAIN_INK) ? usual : ink);
        }
    }
}

static void add_more(struct lines *lines, const char *words, struct ink ink)
{
    if (lines->count == 0 || lines->column + columns_of(words) > lines->limit) {
        lines_start(lines);
    }
    lines_add(lines, words, ink);
}

static void add_window(struct ui *ui, int rows_scrolled_away)
{
    struct message_state *messages = &ui->messages;
    struct lines *lines = &messages->lines;
    bool tall = ui->shape.message_rows > 1;
    struct ink fresh = {.style = tall ? STYLE_BOLD : 0};
    lines_clear(lines, ui->shape.message_columns);
    if (tall) {
        add_inked_rows(ui, &messages->read, rows_scrolled_away, screen_ink(ui, (struct ink){.color = TINT_FAINT}),
                       true);
    }
    add_inked_rows(ui, &messages->unread, 0, fresh, false);
    /* A window of one row holds a verse until the next, or a fight would leave no time to read it. */
    if (lines->count == 0 && messages->prompt.length == 0 && rows_of(ui, &messages->verse) == 1) {
        add_rows(ui, &messages->verse, 0, screen_ink(ui, VERSE_INK));
    }
    add_rows(ui, &messages->prompt, messages->suggested, messages->alarm ? screen_ink(ui, ALARM_INK) : fresh);
    if (messages->more) {
        add_more(lines, MORE, (struct ink){.style = tall ? STYLE_INVERSE : 0});
    }
    if (messages->puzzled) {
        add_more(lines, " (Space goes on)", PLAIN_INK);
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
    history_free(ui);
    free_inked(&messages->unread);
    free_inked(&messages->read);
    text_free(&messages->prompt);
    text_free(&messages->verse);
    lines_free(&messages->lines);
}
