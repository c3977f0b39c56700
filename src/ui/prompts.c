/* Questions put on the message line: choices, directions and text. */
#include "ui/prompts.h"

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

static char read_choice(struct ui *ui, const char *choices, char usual)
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
    }
}

char prompt_choice(struct ui *ui, const char *prompt, const char *choices, char usual)
{
    struct text listed = {0};
    add_letter_list(&listed, choices);
    text_add(&listed, "] ");
    if (usual) {
        text_format(&listed, "(%c) ", usual);
    }
    messages_prompt(ui, "%s [%s", prompt, text_string(&listed));
    text_free(&listed);
    char choice = read_choice(ui, choices, usual);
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
    if (key == '.' || key == 's') {
        return DIRECTION_SELF;
    }
    if (key == '<' || key == '>') {
        return key == '<' ? DIRECTION_UP : DIRECTION_DOWN;
    }
    struct heading heading = direction_key_heading(ui->options, key);
    return heading.pace == PACE_GO ? DIRECTION_NONE : heading.direction;
}

static void explain_directions(struct ui *ui)
{
    static const enum direction listed[] = {WEST, SOUTH, NORTH, EAST, NORTHWEST, NORTHEAST, SOUTHWEST, SOUTHEAST};
    char keys[COMPASS_POINTS + 1] = "";
    for (int i = 0; i < COMPASS_POINTS; i++) {
        keys[i] = direction_key(ui->options, listed[i]);
    }
    if (ui->options->cmdassist) {
        messages_note(ui, "What a strange direction!  Use %s, < up, > down or . for yourself.", keys);
    } else {
        messages_note(ui, "What a strange direction!");
    }
}

enum direction prompt_direction(struct ui *ui, const char *prompt)
{
    messages_prompt(ui, "%s ", prompt);
    int key = INPUT_RESIZE;
    while (key == INPUT_RESIZE) {
        key = screen_key(ui);
    }
    enum direction direction = direction_for(ui, key);
    messages_end_prompt(ui, direction ? name_of(&direction_names, direction) : NULL);
    if (!direction && key != INPUT_ESCAPE && key != ' ' && !is_enter(key)) {
        explain_directions(ui);
    }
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

static void edit(struct text *typed, int key, size_t limit)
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
        int key = screen_key(ui);
        entered = is_enter(key);
        cancelled = key == INPUT_ESCAPE && typed.length == 0;
        if (entered) {
            add_stripped(answer, shown, limit);
        }
        edit(&typed, key, limit);
    }
    messages_end_prompt(ui, entered ? "" : NULL);
    text_free(&typed);
    return entered;
}
