/* Fitting a poem to the hero's conducts. */
#include "dungeon/endgame/endgame.h"

#include <string.h>

/* Takes what follows an opening brace, and returns what follows the closing one. */
static const char *add_choice(const struct game *g, const char *choice, struct text *out)
{
    struct text name = {0};
    size_t length = strcspn(choice, ":");
    text_add_bytes(&name, choice, length);
    int conduct = names_find(&conduct_names, text_string(&name));
    text_free(&name);
    const char *words = choice + length + (choice[length] == ':');
    if (g->hero.breaches[conduct] > 0) {
        words += strcspn(words, "|");
        words += *words == '|';
    }
    text_add_bytes(out, words, strcspn(words, "|}"));
    words += strcspn(words, "}");
    return words + (*words == '}');
}

void add_verse(const struct game *g, const char *poem, int line, struct text *out)
{
    for (; line > 0 && *poem; poem++) {
        line -= *poem == '\n';
    }
    while (*poem && *poem != '\n') {
        if (*poem == '{') {
            poem = add_choice(g, poem + 1, out);
        } else {
            text_add_char(out, *poem++);
        }
    }
}
