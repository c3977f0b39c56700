/* Matching plain words. */
#include "ui/settings/relevance.h"

#include "ui/settings/options.h"
#include "ui/settings/words.h"

#include <strings.h>

#define GAPS " ,.;:_-()?!"

enum { SHORTEST_STEM = 3, LONGEST_LITTLE_WORD = 7 };

static bool is_ending(const char *rest, size_t length)
{
    static const char *const endings[] = {"s", "es", "ed", "ing"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        if (length == strlen(endings[i]) && strncasecmp(rest, endings[i], length) == 0) {
            return true;
        }
    }
    return false;
}

static bool has_word(const char *text, const char *word, size_t length)
{
    for (size_t size = 0; *(text += strspn(text, GAPS)); text += size) {
        size = strcspn(text, GAPS);
        bool inflected = size >= SHORTEST_STEM && size < length && is_ending(word + size, length - size);
        if (strncasecmp(text, word, inflected ? size : length) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_little(const char *word, size_t length)
{
    char copy[LONGEST_LITTLE_WORD + 1] = "";
    return length < sizeof copy &&
           exact_word_index("a an the i my to of do how can some with", memcpy(copy, word, length)) >= 0;
}

int relevance(const char *text, const char *sought)
{
    int found = 0;
    for (size_t length = 0; *(sought += strspn(sought, GAPS)); sought += length) {
        length = strcspn(sought, GAPS);
        found += !is_little(sought, length) && has_word(text, sought, length);
    }
    return found;
}
