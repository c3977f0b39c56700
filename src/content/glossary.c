/* Finding entries in the glossary's files, which are lines of `word: gloss` under `[section]` headings. */
#include "content/glossary.h"

#include "content/files.h"

#include <string.h>

static bool is_entry(const char *line)
{
    return *line && *line != '\n';
}

/* Its first entry. A section ends at a blank line. */
static const char *find_section(const char *section)
{
    size_t length = strlen(section);
    for (const struct content_file *file = content_files; file->name; file++) {
        const char *line = starts_with(file->name, "glossary/") ? file->contents : "";
        for (; (line = strstr(line, "\n[")); line++) {
            if (strncmp(line + 2, section, length) == 0 && line[2 + length] == ']') {
                return next_line(line + 1);
            }
        }
    }
    return "";
}

struct gloss gloss_in(const char *section, const char *word)
{
    size_t length = strlen(word);
    for (const char *line = find_section(section); is_entry(line); line = next_line(line)) {
        if (strncmp(line, word, length) == 0 && starts_with(line + length, ": ")) {
            const char *start = line + length + strlen(": ");
            return (struct gloss){start, starts_with(start, "-\n") ? 0 : (int)strcspn(start, "\n")};
        }
    }
    return (struct gloss){0};
}

bool add_gloss(struct text *out, struct gloss gloss)
{
    if (gloss.length > 0) {
        text_add_bytes(out, gloss.start, (size_t)gloss.length);
    }
    return gloss.length > 0;
}

bool add_glossed_word(struct text *out, const char *section, int number)
{
    const char *line = find_section(section);
    for (; number > 0 && is_entry(line); number--) {
        line = next_line(line);
    }
    text_add_bytes(out, line, is_entry(line) ? strcspn(line, ":") : 0);
    return is_entry(line);
}
