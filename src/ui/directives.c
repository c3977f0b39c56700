/* The directives of a config file: OPTIONS, BIND, SYMBOLS, MENUCOLOR, MSGTYPE and AUTOPICKUP_EXCEPTION. */
#include "ui/directives.h"

#include "ui/actions.h"

#include <string.h>
#include <strings.h>

#define BLANKS " \t\r"

enum { SHORTEST_DIRECTIVE = 4, LONGEST_CAUSES = 120 };

typedef void directive_reader(struct options *options, char *value, struct text *error);

char *trimmed(char *string)
{
    string += strspn(string, BLANKS);
    size_t length = strlen(string);
    while (length > 0 && strchr(BLANKS, string[length - 1])) {
        string[--length] = '\0';
    }
    return string;
}

char *without_comment(char *string)
{
    for (char *mark = strchr(string, '#'); mark; mark = strchr(mark + 1, '#')) {
        if (mark > string && strchr(BLANKS, mark[-1])) {
            *mark = '\0';
            break;
        }
    }
    return trimmed(string);
}

static void complain_of(const char *cause, const char *string, struct text *error)
{
    text_format(error, "%s ", cause);
    add_quoted(error, string);
}

/* Ends `string` at the first of the separators, and returns what follows. */
static char *split_at(char *string, const char *separators)
{
    char *rest = string + strcspn(string, separators);
    if (*rest) {
        *rest++ = '\0';
    }
    return trimmed(rest);
}

static void read_each(struct options *options, char *list, directive_reader *read, struct text *error)
{
    struct text cause = {0};
    for (char *rest = without_comment(list); *rest;) {
        char *entry = rest;
        /* A comma may itself be the key of a binding. */
        rest = split_at(entry + starts_with(entry, ",:"), ",");
        text_truncate(&cause, 0);
        if (*entry) {
            read(options, trimmed(entry), &cause);
        }
        if (cause.length > 0 && error->length < LONGEST_CAUSES) {
            text_format(error, "%s%s", error->length ? "; " : "", text_string(&cause));
        }
    }
    text_free(&cause);
}

static void read_option(struct options *options, char *entry, struct text *error)
{
    const char *value = split_at(entry, ":=");
    const char *name = trimmed(entry);
    if (*name != '!' && (strncasecmp(name, "no", 2) != 0 || !option_exists(name + 2))) {
        options_set(options, name, value, error);
    } else if (*value) {
        complain_of("a value cannot go with", name, error);
    } else {
        options_negate(options, name + (*name == '!' ? 1 : 2), error);
    }
}

static void read_binding(struct options *options, char *entry, struct text *error)
{
    char *colon = strrchr(entry, ':');
    if (!colon) {
        complain_of("expected key:command, not", entry, error);
        return;
    }
    const char *name = split_at(colon, ":");
    struct binding binding = {key_named(trimmed(entry)), action_named(name)};
    if (!binding.key || binding.key == INPUT_ESCAPE) {
        complain_of("cannot bind the key", entry, error);
        return;
    }
    if (!binding.action && strcasecmp(name, "nothing") != 0) {
        complain_of("unknown command", name, error);
        return;
    }
    options->bindings = reallocate(options->bindings, (size_t)options->binding_count + 1, sizeof binding);
    options->bindings[options->binding_count++] = binding;
    options->revision++;
}

static void read_symbol(struct options *options, char *entry, struct text *error)
{
    const char *value = split_at(entry, ":=");
    options_set_symbol(options, trimmed(entry), value, error);
}

static void read_options(struct options *options, char *value, struct text *error)
{
    read_each(options, value, read_option, error);
}

static void read_bindings(struct options *options, char *value, struct text *error)
{
    read_each(options, value, read_binding, error);
}

static void read_symbols(struct options *options, char *value, struct text *error)
{
    read_each(options, value, read_symbol, error);
}

static void read_boulder(struct options *options, char *value, struct text *error)
{
    options_set(options, "boulder", without_comment(value), error);
}

/* Cuts out a pattern, which may hold quotes or lack them, and points `*after` at whatever follows an `=`. */
static char *cut_pattern(char *value, char **after)
{
    for (char *quote = *value == '"' ? strchr(value + 1, '"') : NULL; quote; quote = strchr(quote + 1, '"')) {
        char *next = quote + 1 + strspn(quote + 1, BLANKS);
        if (!*next || *next == '#' || *next == '=') {
            *after = *next == '=' ? without_comment(next + 1) : quote;
            *quote = '\0';
            return value + 1;
        }
    }
    value = without_comment(value);
    char *equals = strrchr(value, '=');
    *after = equals ? split_at(equals, "=") : value + strlen(value);
    return value;
}

/* Takes "lightblue", "light blue" and "bright-blue" alike. */
static bool read_ink_word(char *word, struct ink *ink)
{
    /* Both are in the order of enum color. */
    static const char colors[] = "nocolor black red green brown blue magenta cyan gray orange lightgreen yellow "
                                 "lightblue lightmagenta lightcyan white";
    static const char other_colors[] = "nocolor darkgray red green brown blue purple cyan grey lightred brightgreen "
                                       "yellow brightblue brightmagenta brightcyan white";
    static const uint8_t styles[] = {STYLE_BOLD, STYLE_INVERSE, STYLE_UNDERLINE, STYLE_BOLD, 0, 0, 0};
    for (char *gap = NULL; (gap = strpbrk(word, " -_"));) {
        memmove(gap, gap + 1, strlen(gap));
    }
    int color = max(word_index(colors, word), word_index(other_colors, word));
    int style = word_index("bold inverse underline blink dim none normal", word);
    if (color >= 0) {
        ink->color = (enum color)color;
    } else if (style >= 0) {
        ink->style |= styles[style];
    }
    return color >= 0 || style >= 0;
}

static void read_menu_color(struct options *options, char *value, struct text *error)
{
    char *rest = NULL;
    const char *pattern = cut_pattern(value, &rest);
    struct ruling ruling = {0};
    do {
        char *word = rest;
        rest = split_at(word, "&");
        if (!read_ink_word(trimmed(word), &ruling.ink)) {
            complain_of("unknown color", word, error);
            return;
        }
    } while (*rest);
    patterns_add(&options->menu_colors, pattern, ruling, error);
}

static void read_message_type(struct options *options, char *value, struct text *error)
{
    static const enum verdict verdicts[] = {VERDICT_SHOW, VERDICT_HIDE, VERDICT_STOP, VERDICT_NO_REPEAT,
                                            VERDICT_HIDE, VERDICT_STOP, VERDICT_STOP};
    char *rest = split_at(value, BLANKS);
    int index = word_index("show hide stop norep noshow more alert", value);
    const char *pattern = cut_pattern(rest, &rest);
    if (index < 0 || !*pattern) {
        text_add(error, "expected show, hide, stop or norep, and then a pattern");
        return;
    }
    patterns_add(&options->message_types, pattern, (struct ruling){.verdict = verdicts[index]}, error);
}

static void read_pickup_exception(struct options *options, char *value, struct text *error)
{
    char *rest = NULL;
    const char *pattern = cut_pattern(value, &rest);
    struct ruling ruling = {.verdict = *pattern == '<' ? VERDICT_TAKE : VERDICT_LEAVE};
    pattern += *pattern == '<' || *pattern == '>';
    if (!*pattern) {
        text_add(error, "expected \"<pattern\" or \">pattern\"");
        return;
    }
    patterns_add(&options->pickup_exceptions, pattern, ruling, error);
}

void apply_directive(struct options *options, const char *name, char *value, struct text *error)
{
    static const struct {
        const char *name;
        directive_reader *read;
    } directives[] = {
        {"OPTIONS", read_options},
        {"BINDINGS", read_bindings},
        {"SYMBOLS", read_symbols},
        {"BOULDER", read_boulder},
        {"MENUCOLOR", read_menu_color},
        {"MSGTYPE", read_message_type},
        {"AUTOPICKUP_EXCEPTION", read_pickup_exception},
    };
    size_t length = strlen(name);
    for (int i = 0; i < COUNT_OF(directives) && length >= SHORTEST_DIRECTIVE; i++) {
        if (strncasecmp(directives[i].name, name, length) == 0) {
            directives[i].read(options, trimmed(value), error);
            return;
        }
    }
    complain_of("unknown directive", name, error);
}
