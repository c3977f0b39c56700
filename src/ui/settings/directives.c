/* The directives of a config file: OPTIONS, BIND, MENUCOLOR and the rest. */
#include "ui/settings/directives.h"

#include "ui/actions.h"
#include "ui/settings/bindings.h"
#include "ui/settings/foreign.h"
#include "ui/settings/highlights.h"
#include "ui/settings/inks.h"
#include "ui/settings/words.h"

#include <string.h>
#include <strings.h>

enum { LONGEST_CAUSES = 120 };

typedef void directive_reader(struct options *options, char *value, struct text *error);

static void read_each(struct options *options, char *list, directive_reader *read, struct text *error)
{
    struct text cause = {0};
    for (char *rest = without_comment(list); *rest && may_read_more(options);) {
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
    read_each(options, value, binding_read, error);
}

static void read_symbols(struct options *options, char *value, struct text *error)
{
    read_each(options, value, read_symbol, error);
}

static void read_status_colors(struct options *options, char *value, struct text *error)
{
    read_each(options, value, highlights_read_status_color, error);
}

static void read_status_highlights(struct options *options, char *value, struct text *error)
{
    options_set(options, "hilite_status", without_comment(value), error);
}

/* Every name is completed anyway. */
static void read_completion(struct options *options, char *entry, struct text *error)
{
    (void)options;
    if (!action_named(entry + (*entry == '!'))) {
        complain_of("unknown command", entry, error);
    }
}

static void read_completions(struct options *options, char *value, struct text *error)
{
    read_each(options, value, read_completion, error);
}

static void read_monster_color(struct options *options, char *value, struct text *error)
{
    const char *color = split_at(without_comment(value), ":=");
    int species = names_find(&species_names, trimmed(value));
    struct ink ink = {0};
    if (!species) {
        complain_of("unknown monster", value, error);
    } else if (!ink_read(color, &ink)) {
        complain_of("unknown color", color, error);
    } else {
        options->species_colors[species] = ink.color;
    }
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

static void read_colored_pattern(struct pattern_list *patterns, char *value, struct text *error)
{
    char *rest = NULL;
    const char *pattern = cut_pattern(value, &rest);
    struct ruling ruling = {0};
    if (!ink_read(rest, &ruling.ink)) {
        complain_of("unknown color", rest, error);
        return;
    }
    patterns_add(patterns, pattern, ruling, error);
}

static void read_menu_color(struct options *options, char *value, struct text *error)
{
    read_colored_pattern(&options->menu_colors, value, error);
}

static void read_message_color(struct options *options, char *value, struct text *error)
{
    read_colored_pattern(&options->message_colors, value, error);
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

static void read_query_type(struct options *options, char *value, struct text *error)
{
    char *rest = split_at(value, BLANKS);
    int index = exact_word_index("yn yesno", value);
    const char *pattern = cut_pattern(rest, &rest);
    if (index < 0 || !*pattern) {
        text_add(error, "expected yn or yesno, and then a pattern");
        return;
    }
    patterns_add(&options->query_types, pattern, (struct ruling){.verdict = index ? VERDICT_STOP : VERDICT_SHOW},
                 error);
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
        {"MENUCOLOR", read_menu_color},
        {"MSGTYPE", read_message_type},
        {"MSGCOLOR", read_message_color},
        {"AUTOPICKUP_EXCEPTION", read_pickup_exception},
        {"AUTOCOMPLETE", read_completions},
        {"STATUSCOLOR", read_status_colors},
        {"HILITE_STATUS", read_status_highlights},
        {"MONSTERCOLOR", read_monster_color},
        {"QUERYTYPE", read_query_type},
    };
    size_t length = strlen(name);
    for (int i = 0; i < COUNT_OF(directives) && length >= SHORTEST_DIRECTIVE; i++) {
        if (strncasecmp(directives[i].name, name, length) == 0) {
            directives[i].read(options, trimmed(value), error);
            return;
        }
    }
    if (exact_word_index("boulder name role character catname dogname monsters dungeon", name) >= 0) {
        options_set(options, name, without_comment(value), error);
    } else if (!foreign_directive(name, error)) {
        complain_of("unknown directive", name, error);
    }
}
