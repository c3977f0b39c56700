/* Reading scenario files into steps, and the words of a step. */
#include "tests/scenarios/scenario.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

const char *word_at(const struct step *step, int index)
{
    return index >= 0 && index < step->words.count ? step->words.at[index] : "";
}

/* A # starts a comment only with a space after it, since it is also a key and a corridor. */
static void split_words(struct step *step)
{
    for (const char *at = step->source; *(at += strspn(at, " ")) && !starts_with(at, "# ");) {
        bool quoted = *at == '"' && strchr(at + 1, '"');
        size_t length = strcspn(at + quoted, quoted ? "\"" : " ");
        list_append(&step->words, strndup(at + quoted, length));
        at += length + (quoted ? 2 : 0);
    }
}

/* Takes "in 55%..78% of 200" or "in 3.2..3.8 of 200" off the end. */
static void split_rate(struct step *step)
{
    int start = step->words.count - 4;
    const char *dots = strstr(word_at(step, start + 1), "..");
    if (!dots || strcmp(word_at(step, start), "in") != 0 || strcmp(word_at(step, start + 2), "of") != 0) {
        return;
    }
    step->least = strtod(word_at(step, start + 1), NULL);
    step->most = strtod(dots + 2, NULL);
    step->samples = (int)strtol(word_at(step, start + 3), NULL, 10);
    while (step->words.count > start) {
        free(step->words.at[start]);
        list_remove_at(&step->words, start);
    }
}

static void read_line(const char *path, int number, const char *line, struct scenario_list *scenarios)
{
    const char *source = line + strspn(line, " ");
    if (!*source || *source == '#') {
        return;
    }
    if (starts_with(line, "test ")) {
        struct scenario *scenario = allocate(1, sizeof *scenario);
        *scenario = (struct scenario){.file = copy_string(path), .name = copy_string(line + strlen("test "))};
        list_append(&scenarios->any, scenario);
        return;
    }
    if (source == line || scenarios->count == 0) {
        printf("%s:%d: expected \"test NAME\", or an indented step after one\n", path, number);
        exit(EXIT_FAILURE);
    }
    struct step *step = allocate(1, sizeof *step);
    *step = (struct step){.line = number, .source = copy_string(source)};
    split_words(step);
    split_rate(step);
    list_append(&scenarios->at[scenarios->count - 1]->steps.any, step);
}

void read_scenarios(const char *folder, struct scenario_list *scenarios)
{
    struct text pattern = {0};
    glob_t found = {0};
    char *line = NULL;
    size_t size = 0;
    text_format(&pattern, "%s/*/*.scn", folder);
    glob(pattern.bytes, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        FILE *file = fopen(found.gl_pathv[i], "r");
        if (!file) {
            perror(found.gl_pathv[i]);
            exit(EXIT_FAILURE);
        }
        for (int number = 1; getline(&line, &size, file) > 0; number++) {
            line[strcspn(line, "\r\n")] = '\0';
            read_line(found.gl_pathv[i], number, line, scenarios);
        }
        fclose(file);
    }
    free(line);
    globfree(&found);
    text_free(&pattern);
}

const char *peek(const struct reading *reading)
{
    return word_at(reading->run->step, reading->next);
}

const char *take(struct reading *reading)
{
    return word_at(reading->run->step, reading->next++);
}

bool accept_word(struct reading *reading, const char *word)
{
    bool matches = strcmp(peek(reading), word) == 0;
    reading->next += matches;
    return matches;
}

int take_name(struct reading *reading, const struct names *names)
{
    const char *word = take(reading);
    int value = names_find(names, word);
    if (!value && strcmp(word, "none") != 0) {
        fail_run(reading->run, "there is no %s called \"%s\"", names->noun, word);
    }
    return value;
}

struct pos take_square(struct reading *reading)
{
    struct run *run = reading->run;
    const char *word = take(reading);
    enum direction direction = (enum direction)names_find(&direction_names, strcmp(word, "here") ? word : "self");
    struct pos at = direction ? step_toward(run->g->you->at, direction) : run->labels.at[*word & INT8_MAX];
    if (!on_map(at) || (!direction && strlen(word) != 1)) {
        fail_run(run, "no square is called \"%s\"", word);
        return run->g->you->at;
    }
    return at;
}

void fail_run(struct run *run, const char *format, ...)
{
    if (run->failure.length == 0 && !run->discarded) {
        text_format(&run->failure, "%s:%d: %s\n    ", run->scenario->file, run->step ? run->step->line : 0,
                    run->step ? run->step->source : "");
        va_list arguments;
        va_start(arguments, format);
        text_vformat(&run->failure, format, arguments);
        va_end(arguments);
    }
    run->finished = true;
}
