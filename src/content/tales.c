/* Finding the passages of a tale. */
#include "content/tales.h"

#include "content/files.h"

#include <string.h>

const struct quest_def *quest_for(enum role role)
{
    enum quest quest = QUEST_COUNT - 1;
    while (quest > QUEST_NONE + 1 && quest_defs[quest].role != role) {
        quest--;
    }
    return &quest_defs[quest];
}

const char *tale_of(const struct quest_def *quest, enum occasion occasion)
{
    const struct occasion_def *def = &occasion_defs[occasion];
    return def->shared && count_passages(content_file(quest->tale), def->name) == 0 ? "texts/surface.txt" : quest->tale;
}

int piety_asked(const struct quest_def *quest)
{
    enum { USUAL_PIETY = 20 };
    return quest->piety ? quest->piety : USUAL_PIETY;
}

/* The line after the next such heading, or NULL. */
static const char *next_passage(const char *line, const char *heading)
{
    size_t length = strlen(heading);
    for (; line && *line; line = next_line(line)) {
        if (*line == '[' && strncmp(line + 1, heading, length) == 0 && line[length + 1] == ']') {
            return next_line(line);
        }
    }
    return NULL;
}

int count_passages(const char *tale, const char *heading)
{
    int count = 0;
    while ((tale = next_passage(tale, heading))) {
        count++;
    }
    return count;
}

static bool is_running_text(const char *line)
{
    return *line != '\n' && *line != ' ';
}

void add_passage(const char *tale, const char *heading, int index, struct text *out)
{
    for (int i = 0; i <= index; i++) {
        tale = next_passage(tale, heading);
    }
    size_t start = out->length;
    for (const char *line = tale, *last = NULL; line && *line && *line != '['; last = line, line = next_line(line)) {
        if (last && is_running_text(last) && is_running_text(line)) {
            text_add(out, strchr(".!?", line[-2]) || (line[-2] == '"' && strchr(".!?", line[-3])) ? "  " : " ");
        } else if (last) {
            text_add_char(out, '\n');
        }
        text_add_bytes(out, line, strcspn(line, "\n"));
    }
    while (out->length > start && out->bytes[out->length - 1] == '\n') {
        text_truncate(out, out->length - 1);
    }
}
