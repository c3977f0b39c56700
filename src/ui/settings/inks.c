/* Reading the names of colors and styles. */
#include "ui/settings/inks.h"

#include "ui/settings/words.h"

enum { LONGEST_INK = 80 };

/* Takes "lightblue", "light blue" and "bright-blue" alike. */
static bool read_ink_word(char *word, struct ink *ink)
{
    /* Both are in the order of enum color. */
    static const char colors[] = "nocolor black red green brown blue magenta cyan gray orange lightgreen yellow "
                                 "lightblue lightmagenta lightcyan white";
    static const char other_colors[] = "nocolor darkgray red green brown blue purple cyan grey lightred brightgreen "
                                       "yellow brightblue brightmagenta brightcyan white";
    static const uint8_t styles[] = {STYLE_BOLD, STYLE_INVERSE, STYLE_UNDERLINE, STYLE_BOLD, 0, 0, 0, 0};
    for (char *gap = NULL; (gap = strpbrk(word, " \t-_"));) {
        memmove(gap, gap + 1, strlen(gap));
    }
    int color = max(word_index(colors, word), word_index(other_colors, word));
    int style = word_index("bold inverse underline blink dim none normal italic", word);
    if (color >= 0) {
        ink->color = (enum color)color;
    } else if (style >= 0) {
        ink->style |= styles[style];
    }
    return color >= 0 || style >= 0;
}

bool ink_read(const char *words, struct ink *ink)
{
    char copy[LONGEST_INK + 1] = "";
    if (!*words || strlen(words) > LONGEST_INK) {
        return false;
    }
    memcpy(copy, words, strlen(words) + 1);
    struct ink read = *ink;
    char *rest = copy;
    for (char *word = NULL; (word = strtok_r(rest, "&+", &rest));) {
        if (!read_ink_word(word, &read)) {
            return false;
        }
    }
    *ink = read;
    return true;
}
