/* Questions put on the message line: choices, directions and text. */
#include "ui/prompts.h"

#include "ui/display/mouse.h"
#include "ui/messages.h"
#include "ui/screen.h"
#include "ui/settings/bindings.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { MOST_LETTERS_IN_FULL = 5 };

void add_letter_list(struct text *out, const char *letters)
{
    bool shorten = strlen(letters) > MOST_LETTERS_IN_FULL;
    while (*letters) {
        int run = 1;
        while (shorten && isalpha((unsigned char)letters[run]) && letters[run] == letters[0] + run) {
            run++;
        }
        if (run > 2) {
            text_format(out, "%c-%c", letters[0], letters[run - 1]);
        } else {
            text_add_bytes(out, letters, (size_t)run);
        }
        letters += run;
    }
}

static char choice_on_escape(const char *choices)
{
    /* Where the choices are the letters of the pack, q and n are no refusal. */
    if (strlen(choices) > 2 * (size_t)MOST_LETTERS_IN_FULL) {
        return '\0';
    }
    if (strchr(choices, 'q')) {
        return 'q';
    }
    return strchr(choices, 'n') ? 'n' : '\0';
}

static char read_choice(struct ui *ui, const char *question, const char *choices, char usual)
{
    for (;;) {
        int key = screen_key(ui);
        if (key == INPUT_ESCAPE) {
            return choice_on_escape(choices);
        }
        if (usual && (key == ' ' || is_enter(key))) {
            return usual;
        }
        if (key_among(key, choices)) {
            return (char)key;
        }
        if (key < META && key_among(tolower(key), choices)) {
            return (char)tolower(key);
        }
        if (key != INPUT_RESIZE && ui->options->prompt_hints) {
            messages_prompt(ui, "Press a key in brackets, or Esc.  %s", question);
        }
    }
}

char prompt_choice(struct ui *ui, const char *prompt, const char *choices, char usual)
{
    struct text listed = {0};
    text_format(&listed, "%s [", prompt);
    add_letter_list(&listed, choices);
    text_add(&listed, "] ");
    if (usual) {
        text_format(&listed, "(%c) ", usual);
    }
    messages_prompt(ui, "%s", text_string(&listed));
    char choice = read_choice(ui, text_string(&listed), choices, usual);
    messages_prompt(ui, "%s", text_string(&listed));
    text_free(&listed);
    messages_end_prompt(ui, (char[]){choice, '\0'});
    return choice;
}

bool prompt_typed_yes(struct ui *ui, const char *prompt)
{
    struct text question = {0};
    struct text answer = {0};
    bool insist = ui->options->paranoid_confirmation & PARANOID_CONFIRM;
    bool yes = false;
    text_format(&question, "%s [yes|no]", prompt);
    while (prompt_text(ui, text_string(&question), LONGEST_ANSWER, NULL, &answer)) {
        yes = strcasecmp(text_string(&answer), "yes") == 0;
        if (yes || !insist || strcasecmp(text_string(&answer), "no") == 0) {
            break;
        }
        text_truncate(&answer, 0);
    }
    text_free(&question);
    text_free(&answer);
    return yes;
}

static enum direction direction_for(const struct ui *ui, int key)
{
    if (key == INPUT_CLICK) {
        return mouse_direction(ui);
    }
    if (key == '.' || key == 's') {
        return DIRECTION_SELF;
    }
    if (key == '<' || key == '>') {
        return key == '<' ? DIRECTION_UP : DIRECTION_DOWN;
    }
    struct heading heading = direction_key_heading(ui->options, key);
    return heading.pace == PACE_GO ? DIRECTION_NONE : heading.direction;
}

static void write_direction_hint(const struct ui *ui, struct text *hint)
{
    static const enum direction listed[] = {WEST, SOUTH, NORTH, EAST, NORTHWEST, NORTHEAST, SOUTHWEST, SOUTHEAST};
    text_add(hint, "Use ");
    for (int i = 0; i < COMPASS_POINTS; i++) {
        text_add_char(hint, direction_key(ui->options, listed[i]));
    }
    text_add(hint, ", < up, > down or . for yourself.");
}

static bool declines(int key)
{
    return key == INPUT_ESCAPE || key == ' ' || is_enter(key);
}

enum direction prompt_direction(struct ui *ui, const char *prompt)
{
    struct text hint = {0};
    write_direction_hint(ui, &hint);
    messages_prompt(ui, "%s ", prompt);
    int key = screen_key(ui);
    while (key == INPUT_RESIZE || (ui->options->prompt_hints && !direction_for(ui, key) && !declines(key))) {
        if (key != INPUT_RESIZE) {
            messages_prompt(ui, "%s  %s ", hint.bytes, prompt);
        }
        key = screen_key(ui);
    }
    enum direction direction = direction_for(ui, key);
    messages_prompt(ui, "%s ", prompt);
    messages_end_prompt(ui, direction ? name_of(&direction_names, direction) : NULL);
    if (!direction && !declines(key)) {
        messages_note(ui, ui->options->cmdassist ? "What a strange direction!  %s" : "What a strange direction!",
                      hint.bytes);
    }
    text_free(&hint);
    return direction;
}

static void erase_character(struct text *typed)
{
    size_t length = typed->length;
    while (length > 1 && (typed->bytes[length - 1] & 0xC0) == 0x80) {
        length--;
    }
    text_truncate(typed, length ? length - 1 : 0);
}

void edit_text(struct text *typed, int key, size_t limit)
{
    if (is_backspace(key)) {
        erase_character(typed);
    } else if (key == CONTROL('U') || key == INPUT_ESCAPE) {
        text_truncate(typed, 0);
    } else if (key >= ' ' && key < INPUT_UP && typed->length < limit) {
        text_add_char(typed, (char)key);
    }
}

static void add_stripped(struct text *out, const char *string, size_t limit)
{
    size_t start = out->length;
    text_add_clean(out, string + strspn(string, " "), limit);
    while (out->length > start && out->bytes[out->length - 1] == ' ') {
        text_truncate(out, out->length - 1);
    }
}

bool prompt_text(struct ui *ui, const char *prompt, size_t limit, completer *complete, struct text *answer)
{
    struct text typed = {0};
    bool entered = false;
    for (bool cancelled = false; !entered && !cancelled;) {
        const char *completed = complete ? complete(ui, text_string(&typed)) : NULL;
        const char *shown = completed ? completed : text_string(&typed);
        messages_prompt(ui, "%s %s", prompt, shown);
        ui->messages.suggested = strlen(shown) - typed.length;
        int key = screen_text_key(ui);
        entered = is_enter(key);
        cancelled = key == INPUT_ESCAPE && typed.length == 0;
        if (entered) {
            add_stripped(answer, shown, limit);
        }
        edit_text(&typed, key, limit);
    }
    messages_end_prompt(ui, entered ? "" : NULL);
    text_free(&typed);
    return entered;
}
