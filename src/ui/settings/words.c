/* Cutting up the text of a config file, and finding words in lists. */
#include "ui/settings/words.h"

#include <string.h>
#include <strings.h>

enum { LONGEST_QUOTE = 40 };

void add_quoted(struct text *out, const char *string)
{
    text_add_quoted(out, string, LONGEST_QUOTE);
}

void complain_of(const char *cause, const char *string, struct text *error)
{
    text_format(error, "%s ", cause);
    add_quoted(error, string);
}

const char *next_word(const char *words)
{
    words += strcspn(words, " ");
    return words + strspn(words, " ");
}

int word_index(const char *words, const char *value)
{
    size_t length = strlen(value);
    int started = -1;
    for (int index = 0; *words && length > 0; index++, words = next_word(words)) {
        if (strncasecmp(words, value, length) != 0) {
            continue;
        }
        if (length == strcspn(words, " ")) {
            return index;
        }
        started = started < 0 ? index : started;
    }
    return started;
}

int exact_word_index(const char *words, const char *value)
{
    size_t length = strlen(value);
    for (int index = 0; *words; index++, words = next_word(words)) {
        if (length == strcspn(words, " ") && strncasecmp(words, value, length) == 0) {
            return index;
        }
    }
    return -1;
}

void add_word_at(struct text *out, const char *words, int index)
{
    for (; index > 0; index--) {
        words = next_word(words);
    }
    text_add_bytes(out, words, strcspn(words, " "));
}

int count_words(const char *words)
{
    int count = 0;
    for (; *words; words = next_word(words)) {
        count++;
    }
    return count;
}

size_t without_blanks(const char *string, size_t length)
{
    while (length > 0 && strchr(BLANKS, string[length - 1])) {
        length--;
    }
    return length;
}

char *trimmed(char *string)
{
    string += strspn(string, BLANKS);
    string[without_blanks(string, strlen(string))] = '\0';
    return string;
}

size_t length_before_comment(const char *string)
{
    /* A list of symbols in quotes may hold anything. Other values may hold a lone quote, which is an amulet. */
    const char *opening = strstr(string, ":\" ");
    const char *closing = opening ? strchr(opening + 2, '"') : NULL;
    for (const char *mark = closing ? closing : string; (mark = strchr(mark, '#')); mark++) {
        if (mark > string && strchr(BLANKS, mark[-1])) {
            return (size_t)(mark - string);
        }
    }
    return strlen(string);
}

char *without_comment(char *string)
{
    string[length_before_comment(string)] = '\0';
    return trimmed(string);
}

char *split_at(char *string, const char *separators)
{
    char *rest = string + strcspn(string, separators);
    if (*rest) {
        *rest++ = '\0';
    }
    return trimmed(rest);
}
