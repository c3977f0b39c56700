/* The shape of a config file: lines, comments, continuations and CHOOSE sections, and complaints about them. */
#include "ui/settings/directives.h"
#include "ui/settings/words.h"

#include <bsd/stdlib.h>
#include <string.h>
#include <strings.h>

/* The complaints about one file should fit on one screen. */
enum { MOST_EXPLAINED = 9, MOST_NUMBERED = 40, LONGEST_SOURCE = 80 };

struct config {
    struct options *options;
    const char *source;
    const char *rest;
    int lines_read;
    char *chosen;  /* the section that CHOOSE picked */
    bool skipping; /* this is another section */
    struct text *complaints;
    struct text last_cause;
    int explained, unexplained;
    struct text numbers; /* of the unexplained lines */
};

static void complain(struct config *config, int number, const char *cause)
{
    if (config->explained < MOST_EXPLAINED && strcmp(cause, text_string(&config->last_cause)) != 0) {
        config->explained++;
        text_add_clean(config->complaints, config->source, LONGEST_SOURCE);
        text_format(config->complaints, ", line %d: %s\n", number, cause);
        text_truncate(&config->last_cause, 0);
        text_add(&config->last_cause, cause);
    } else if (config->unexplained++ < MOST_NUMBERED) {
        text_format(&config->numbers, "%s%d", config->numbers.length ? ", " : "", number);
    }
}

static void sum_up(struct config *config)
{
    if (config->unexplained == 0) {
        return;
    }
    text_add_clean(config->complaints, config->source, LONGEST_SOURCE);
    text_format(config->complaints, ": also not understood: %s %s", config->unexplained == 1 ? "line" : "lines",
                text_string(&config->numbers));
    if (config->unexplained > MOST_NUMBERED) {
        text_format(config->complaints, " and %d more", config->unexplained - MOST_NUMBERED);
    }
    text_add_char(config->complaints, '\n');
}

bool line_continues(const char *line, size_t length)
{
    return length > 0 && line[length - 1] == '\\' && (length == 1 || line[length - 2] != '\\');
}

/* Joins continued lines, and leaves out comments. */
static void read_line(struct config *config, struct text *line)
{
    text_truncate(line, 0);
    for (bool continued = true; continued && *config->rest;) {
        const char *start = config->rest + strspn(config->rest, " \t");
        size_t length = strcspn(start, "\n");
        config->rest = start + length + (start[length] == '\n');
        config->lines_read++;
        if (*start == '#') {
            continued = line->length > 0;
            continue;
        }
        length = without_blanks(start, length);
        continued = line_continues(start, length);
        text_add_bytes(line, start, length - continued);
    }
}

static void choose_section(struct config *config, char *names)
{
    char *rest = without_comment(names);
    uint32_t seen = 0;
    for (char *name = NULL; (name = strsep(&rest, ","));) {
        if (arc4random_uniform(++seen) == 0) {
            replace_string(&config->chosen, trimmed(name));
        }
    }
}

static void enter_section(struct config *config, char *name)
{
    name[strcspn(name, "]")] = '\0';
    name = trimmed(name);
    config->skipping = *name && (!config->chosen || strcasecmp(name, config->chosen) != 0);
}

static void apply_line(struct config *config, char *line, struct text *error)
{
    if (*line == '[') {
        enter_section(config, line + 1);
        return;
    }
    if (config->skipping) {
        return;
    }
    char *value = strpbrk(line, "=:");
    if (!value) {
        complain_of("expected DIRECTIVE=value, not", line, error);
        return;
    }
    *value++ = '\0';
    const char *name = trimmed(line);
    if (strcasecmp(name, "CHOOSE") == 0) {
        choose_section(config, value);
    } else {
        apply_directive(config->options, name, value, error);
    }
}

void options_read_file(struct options *options, const char *source, const char *contents, struct text *complaints)
{
    struct config config = {.options = options, .source = source, .rest = contents, .complaints = complaints};
    struct text line = {0};
    struct text error = {0};
    for (int i = 0; i < options->binding_count; i++) {
        options->bindings[i].inherited = true;
    }
    config.rest += starts_with(contents, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    if (strchr(contents, '\r') && !strchr(contents, '\n')) {
        complain(&config, 1, "lines must end in LF or CRLF, and not in CR alone");
    }
    options->settings_read = 0;
    while (*config.rest && options->settings_read <= MOST_SETTINGS) {
        int number = config.lines_read + 1;
        read_line(&config, &line);
        text_truncate(&error, 0);
        if (line.length > 0 && may_read_more(options)) {
            apply_line(&config, line.bytes, &error);
        }
        if (error.length > 0) {
            complain(&config, number, text_string(&error));
        }
    }
    sum_up(&config);
    if (options->settings_read > MOST_SETTINGS) {
        text_add_clean(complaints, source, LONGEST_SOURCE);
        text_format(complaints, ", line %d: reading stops here, after %d settings\n", config.lines_read, MOST_SETTINGS);
    }
    text_free(&line);
    text_free(&error);
    text_free(&config.last_cause);
    text_free(&config.numbers);
    free(config.chosen);
}

void options_read_list(struct options *options, const char *source, const char *list, struct text *complaints)
{
    struct text error = {0};
    char *copy = copy_string(list);
    options->settings_read = 0;
    apply_directive(options, "OPTIONS", copy, &error);
    if (error.length > 0) {
        text_add_clean(complaints, source, LONGEST_SOURCE);
        text_format(complaints, ": %s\n", text_string(&error));
    }
    free(copy);
    text_free(&error);
}
