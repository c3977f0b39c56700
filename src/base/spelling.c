/* Matching the words that a player typed against a name. */
#include "base/spelling.h"

#include "base/english.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const struct spelling {
    const char *british, *american;
} spellings[] = {
    {"grey", "gray"},  {"armour", "armor"}, {"labelled", "labeled"},   {"sabre", "saber"},
    {"mould", "mold"}, {"vapour", "vapor"}, {"aluminium", "aluminum"}, {"jewelled", "jeweled"},
};

static const char *skip_gaps(const char *words)
{
    return words + strspn(words, " -");
}

static bool skip_spelling(const char **british, const char **american)
{
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        size_t theirs = strlen(spellings[i].british);
        size_t ours = strlen(spellings[i].american);
        if (strncasecmp(*british, spellings[i].british, theirs) == 0 &&
            strncasecmp(*american, spellings[i].american, ours) == 0) {
            *british += theirs;
            *american += ours;
            return true;
        }
    }
    return false;
}

bool same_words(const char *a, const char *b)
{
    for (a = skip_gaps(a), b = skip_gaps(b); *a && *b; a = skip_gaps(a), b = skip_gaps(b)) {
        if (tolower((unsigned char)*a) != tolower((unsigned char)*b)) {
            return false;
        }
        if (!skip_spelling(&a, &b) && !skip_spelling(&b, &a)) {
            a++;
            b++;
        }
    }
    return !*a && !*b;
}

bool is_named(const char *noun, const char *name)
{
    if (!name || !*name || tolower((unsigned char)*noun) != tolower((unsigned char)*name)) {
        return false;
    }
    if (same_words(noun, name)) {
        return true;
    }
    struct text plural = {0};
    add_plural(&plural, name);
    bool same = same_words(noun, text_string(&plural));
    text_free(&plural);
    return same;
}
