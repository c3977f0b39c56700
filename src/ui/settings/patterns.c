/* The player's patterns, kept within limits so that none can stall a server. */
#include "ui/settings/patterns.h"

#include <fnmatch.h>
#include <regex.h>
#include <string.h>

enum { MOST_PATTERNS = 1000, LONGEST_PATTERN = 255, MOST_COPIES = 16 };

enum pattern_kind { PATTERN_LITERAL, PATTERN_GLOB, PATTERN_LOOSE_GLOB, PATTERN_REGEX };

struct pattern {
    enum pattern_kind kind;
    char *source;
    regex_t regex;
    struct ruling ruling;
};

/* The greater bound of "{2,5}". */
static int repeat_bound(const char *brace)
{
    char *end = NULL;
    unsigned long bound = strtoul(brace + 1, &end, 10);
    if (*end == ',') {
        unsigned long upper = strtoul(end + 1, NULL, 10);
        bound = upper > bound ? upper : bound;
    }
    return bound > MOST_COPIES ? MOST_COPIES + 1 : max(2, (int)bound);
}

/* regcomp() copies whatever is repeated, so repeats of repeats multiply. Back references can take forever. */
static bool is_costly(const char *source)
{
    int copies = 1;
    char before = '\0';
    for (const char *c = source; *c && copies <= MOST_COPIES; c++) {
        if (*c == '\\' && c[1]) {
            c++;
            if (*c >= '1' && *c <= '9') {
                return true;
            }
            before = '\0';
            continue;
        }
        bool repeats_repeat = before && strchr("*+?}", before) && strchr("*+?", *c);
        bool repeats_group = before == ')' && strchr("*+", *c);
        if (*c == '{') {
            copies *= repeat_bound(c);
        } else if (repeats_repeat || repeats_group) {
            copies *= 2;
        }
        before = *c;
    }
    return copies > MOST_COPIES;
}

static enum pattern_kind kind_of(const char *source)
{
    if (source[0] == '*') {
        return PATTERN_GLOB;
    }
    /* Whoever writes "Your * burns!" does not mean a run of spaces. */
    if (strstr(source, " *") && !strstr(source, ".*") && !strpbrk(source, "\\[]()+?{}|^$")) {
        return PATTERN_LOOSE_GLOB;
    }
    return strpbrk(source, "\\.[]()*+?{}|^$") ? PATTERN_REGEX : PATTERN_LITERAL;
}

static const char *compile(struct pattern *pattern, const char *source)
{
    if (strlen(source) > LONGEST_PATTERN) {
        return "the pattern is too long";
    }
    pattern->kind = kind_of(source);
    if (pattern->kind != PATTERN_REGEX) {
        return NULL;
    }
    if (is_costly(source)) {
        return "the pattern repeats too much, or refers back";
    }
    return regcomp(&pattern->regex, source, REG_EXTENDED | REG_NOSUB) ? "the pattern is malformed" : NULL;
}

bool patterns_add(struct pattern_list *patterns, const char *source, struct ruling ruling, struct text *error)
{
    struct pattern *pattern = allocate(1, sizeof *pattern);
    const char *fault = patterns->count < MOST_PATTERNS ? compile(pattern, source) : "there are too many patterns";
    if (fault) {
        text_add(error, fault);
        free(pattern);
        return false;
    }
    struct text kept = {0};
    const char *anything = pattern->kind == PATTERN_LOOSE_GLOB ? "*" : "";
    text_format(&kept, "%s%s%s", anything, source, anything);
    pattern->source = copy_string(text_string(&kept));
    text_free(&kept);
    pattern->ruling = ruling;
    list_append(&patterns->any, pattern);
    return true;
}

static bool matches(const struct pattern *pattern, const char *string)
{
    switch (pattern->kind) {
    case PATTERN_LITERAL:
        return strstr(string, pattern->source);
    case PATTERN_GLOB:
    case PATTERN_LOOSE_GLOB:
        return fnmatch(pattern->source, string, 0) == 0;
    default:
        /* A menu's row comes with a blank before it, which an anchor need not expect. */
        string += *string == ' ' && *pattern->source == '^' && pattern->source[1] != ' ';
        return regexec(&pattern->regex, string, 0, NULL, 0) == 0;
    }
}

const struct ruling *patterns_match(const struct pattern_list *patterns, const char *string)
{
    for (int i = patterns->count - 1; i >= 0; i--) {
        if (matches(patterns->at[i], string)) {
            return &patterns->at[i]->ruling;
        }
    }
    return NULL;
}

const struct ruling *patterns_match_row(const struct pattern_list *patterns, const char *text)
{
    if (patterns->count == 0) {
        return NULL;
    }
    const char *brace = strrchr(text, '{');
    bool weighed =
        brace && brace > text && brace[-1] == ' ' && strcmp(brace + 1 + strspn(brace + 1, "0123456789"), "}") == 0;
    struct text row = {0};
    text_add_char(&row, ' ');
    text_add_bytes(&row, text, weighed ? (size_t)(brace - 1 - text) : strlen(text));
    const struct ruling *ruling = patterns_match(patterns, row.bytes);
    text_free(&row);
    return ruling;
}

void patterns_free(struct pattern_list *patterns)
{
    EACH (pattern, pattern, patterns) {
        if (pattern->kind == PATTERN_REGEX) {
            regfree(&pattern->regex);
        }
        free(pattern->source);
        free(pattern);
    }
    list_free(&patterns->any);
}
