/* Reading and writing each kind of option value. */
#include "ui/settings/foreign.h"
#include "ui/settings/options.h"
#include "ui/settings/words.h"

#include <bsd/stdlib.h>
#include <bsd/string.h>
#include <strings.h>

/* Other spellings that players use for a word. */
static const struct {
    const char *written, *meant;
} respellings[] = {
    {"off", "none"},
    {"default", "plain"},
    {"IBMgraphics", "DECgraphics"},
    {"curses", "DECgraphics"},
    {"UTF8graphics", "UTF8"},
    {"IBMgraphics_1", "DECgraphics"},
    {"IBMgraphics_2", "DECgraphics"},
    {"Enhanced2", "UTF8"},
    {"screen", "map"},
    {"full", "compass"},
    {"Enhanced1", "UTF8"},
    {"unburdened", "unencumbered"},
    {"pony", "horse"},
    {"random", "any"},
    {"standard", "modern"},
    {"4", "3"},
};

/* The letters of `disclose`, in the order of enum report. */
static const char disclosure_letters[] = "iavco";

static bool refuse(const struct option *option, const char *expected, const char *value, struct text *error)
{
    text_format(error, "%s must be %s, not ", option->name, expected);
    add_quoted(error, value);
    return false;
}

static bool refuse_word(const struct option *option, const char *words, const char *value, struct text *error)
{
    struct text expected = {0};
    for (const char *word = words; *word; word = next_word(word)) {
        if (word != words) {
            text_add(&expected, *next_word(word) ? ", " : " or ");
        }
        add_word_at(&expected, word, 0);
    }
    refuse(option, text_string(&expected), value, error);
    text_free(&expected);
    return false;
}

static bool read_switch(const struct option *option, const char *value, void *field, struct text *error)
{
    int index = *value ? word_index("on off true false yes no 1 0 2", value) : 0;
    if (index < 0) {
        return refuse(option, "on or off", value, error);
    }
    *(bool *)field = index % 2 == 0;
    return true;
}

static void write_switch(const struct option *option, const void *field, struct text *value)
{
    (void)option;
    text_add(value, *(const bool *)field ? "on" : "off");
}

/* `!name` means 0, and a bare name the usual number or, if that is 0, then 1. */
static bool read_number(const struct option *option, const char *value, void *field, struct text *error)
{
    const char *digits = strcmp(value, "off") == 0 ? "0" : value;
    const char *fault = NULL;
    const char *bare = strcmp(option->usual, "0") == 0 ? "1" : option->usual;
    int number = (int)strtonum(*digits ? digits : bare, option->least, option->most, &fault);
    if (fault) {
        text_format(error, "%s must be from %d to %d, not ", option->name, option->least, option->most);
        add_quoted(error, value);
        return false;
    }
    *(int *)field = number;
    return true;
}

static void write_number(const struct option *option, const void *field, struct text *value)
{
    (void)option;
    text_add_number(value, *(const int *)field);
}

static bool read_word(const struct option *option, const char *value, void *field, struct text *error)
{
    int index = word_index(option->words, value);
    for (int i = 0; index < 0 && i < COUNT_OF(respellings); i++) {
        if (strcasecmp(value, respellings[i].written) == 0) {
            index = word_index(option->words, respellings[i].meant);
        }
    }
    if (index < 0) {
        return refuse_word(option, option->words, value, error);
    }
    *(int *)field = index;
    return true;
}

static void write_word(const struct option *option, const void *field, struct text *value)
{
    add_word_at(value, option->words, *(const int *)field);
}

static bool read_text(const struct option *option, const char *value, void *field, struct text *error)
{
    if (strlen(value) > (size_t)option->most) {
        text_format(error, "%s must be at most %d bytes long", option->name, option->most);
        return false;
    }
    struct text clean = {0};
    text_add_clean(&clean, value, (size_t)option->most);
    strlcpy(field, text_string(&clean), (size_t)option->most + 1);
    text_free(&clean);
    return true;
}

static void write_text(const struct option *option, const void *field, struct text *value)
{
    (void)option;
    text_add(value, field);
}

/* Takes `x`, `'x'`, `\\` or a decimal code. */
static bool read_symbol(const struct option *option, const char *value, void *field, struct text *error)
{
    size_t length = strlen(value);
    int symbol = (int)strtonum(value, ' ', '~', NULL);
    if (length == 1) {
        symbol = (unsigned char)value[0];
    } else if ((length == 2 && value[0] == '\\') || (length == 3 && value[0] == '\'' && value[2] == '\'')) {
        symbol = (unsigned char)value[1];
    }
    if (symbol < ' ' || symbol > '~') {
        return refuse(option, "one printable ASCII character", value, error);
    }
    *(char *)field = (char)symbol;
    return true;
}

static void write_symbol(const struct option *option, const void *field, struct text *value)
{
    (void)option;
    text_add_char(value, *(const char *)field);
}

static bool is_class_symbol(char symbol)
{
    for (int kind = 1; kind < CLASS_COUNT; kind++) {
        if (object_class_defs[kind].symbol == symbol) {
            return true;
        }
    }
    return false;
}

static bool read_classes(const struct option *option, const char *value, void *field, struct text *error)
{
    char symbols[CLASS_COUNT] = "";
    for (const char *c = strcasecmp(value, "all") == 0 ? "" : value; *c; c++) {
        /* Players' lists often name iron balls, chains and venom. */
        if (!is_class_symbol(*c) && !strchr(" 0_.", *c)) {
            return refuse(option, "symbols of item classes", value, error);
        }
        if (is_class_symbol(*c) && !strchr(symbols, *c)) {
            symbols[strlen(symbols)] = *c;
        }
    }
    memcpy(field, symbols, sizeof symbols);
    return true;
}

static void write_classes(const struct option *option, const void *field, struct text *value)
{
    (void)option;
    text_add(value, *(const char *)field ? field : "all");
}

static const struct names *names_for(const struct option *option)
{
    if (option->kind == &role_option) {
        return &role_names;
    }
    if (option->kind == &race_option) {
        return &race_names;
    }
    return option->kind == &gender_option ? &gender_names : &alignment_names;
}

static bool goes_by(const struct names *names, int choice, const char *value)
{
    if (names == &role_names && (strcasecmp(role_defs[choice].code, value) == 0 ||
                                 strcasecmp(role_title((enum role)choice, GENDER_FEMALE), value) == 0 ||
                                 strcasecmp(role_title((enum role)choice, GENDER_MALE), value) == 0)) {
        return true;
    }
    if (names == &race_names && strncasecmp(race_defs[choice].adjective, value, strlen(value)) == 0) {
        return true;
    }
    return strncasecmp(name_of(names, choice), value, strlen(value)) == 0;
}

static bool read_part(const struct option *option, const char *value, void *field, struct text *error)
{
    const struct names *names = names_for(option);
    if (!*value || strcasecmp(value, "random") == 0 || strcmp(value, "@") == 0 || strcmp(value, "*") == 0) {
        *(int *)field = *value ? LEFT_TO_CHANCE : 0;
        return true;
    }
    for (int choice = 1; choice < names->count; choice++) {
        if (goes_by(names, choice, value)) {
            *(int *)field = choice;
            return true;
        }
    }
    text_format(error, "unknown %s ", names->noun);
    add_quoted(error, value);
    text_add(error, "; the choices are");
    for (int choice = 1; choice < names->count; choice++) {
        text_format(error, " %s,", name_of(names, choice));
    }
    text_add(error, " and random");
    return false;
}

static void write_part(const struct option *option, const void *field, struct text *value)
{
    int choice = *(const int *)field;
    if (choice) {
        text_add(value, choice == LEFT_TO_CHANCE ? "random" : name_of(names_for(option), choice));
    }
}

/* A list replaces the old one, unless it starts with + or -. The known words apply even among unknown ones. */
static bool read_flags(const struct option *option, const char *value, void *field, struct text *error)
{
    int *flags = field;
    bool understood = true;
    char *words = copy_string(value);
    char *rest = words;
    *flags = *value == '+' || *value == '-' ? *flags : 0;
    for (char *word = NULL; (word = strtok_r(rest, " +-", &rest));) {
        int index = word_index(option->words, word);
        int named = index >= 0 ? 1 << index : 0;
        if (strcasecmp(word, "all") == 0) {
            named = (1 << count_words(option->words)) - 1;
        } else if (!named && word_index("none off", word) < 0 && !is_foreign_word(option->name, word) && understood) {
            understood = refuse_word(option, option->words, word, error);
        }
        *flags = *value == '-' ? *flags & ~named : *flags | named;
    }
    free(words);
    return understood;
}

static void write_flags(const struct option *option, const void *field, struct text *value)
{
    int flags = *(const int *)field;
    if (!flags) {
        text_add(value, "none");
    }
    for (int index = 0; flags; index++, flags >>= 1) {
        if (flags & 1) {
            add_word_at(value, option->words, index);
            text_add(value, flags > 1 ? " " : "");
        }
    }
}

static bool read_disclose(const struct option *option, const char *value, void *field, struct text *error)
{
    int everything = *value ? word_index("all none off", strlen(value) > 2 ? value : "") : 0;
    if (everything >= 0) {
        memset(field, everything == 0 ? 'y' : '-', DISCLOSURES);
        return true;
    }
    if (value[strspn(value, "iavgcoyn+-?# ")]) {
        return refuse(option, "like \"yi na +v -c no\"", value, error);
    }
    char manner = '+';
    for (const char *c = value; *c; c++) {
        const char *letter = strchr(disclosure_letters, *c);
        if (letter) {
            ((char *)field)[letter - disclosure_letters] = manner;
        }
        if (*c == '?') {
            manner = 'y';
        } else if (strchr("yn-", *c)) {
            manner = *c;
        } else {
            manner = '+';
        }
    }
    return true;
}

static void write_disclose(const struct option *option, const void *field, struct text *value)
{
    (void)option;
    for (int i = 0; i < DISCLOSURES; i++) {
        text_format(value, "%s%c%c", i ? " " : "", ((const char *)field)[i], disclosure_letters[i]);
    }
}

const struct option_kind switch_option = {read_switch, write_switch};
const struct option_kind number_option = {read_number, write_number};
const struct option_kind word_option = {read_word, write_word};
const struct option_kind text_option = {read_text, write_text};
const struct option_kind symbol_option = {read_symbol, write_symbol};
const struct option_kind classes_option = {read_classes, write_classes};
const struct option_kind role_option = {read_part, write_part};
const struct option_kind race_option = {read_part, write_part};
const struct option_kind gender_option = {read_part, write_part};
const struct option_kind align_option = {read_part, write_part};
const struct option_kind flags_option = {read_flags, write_flags};
const struct option_kind disclose_option = {read_disclose, write_disclose};
