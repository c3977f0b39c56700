/* English word forms. */
#include "base/english.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

struct ending {
    const char *from;
    const char *to;
};

/* In both tables the first match wins, and a leading space stands for the start of a word. */
static const struct ending plural_endings[] = {
    {"human", "humans"},
    {"shaman", "shamans"},
    {"man", "men"},
    {"knife", "knives"},
    {"staff", "staves"},
    {"lf", "lves"},
    {"arf", "arves"},
    {"leaf", "leaves"},
    {"hoof", "hooves"},
    {"thief", "thieves"},
    {"tooth", "teeth"},
    {"foot", "feet"},
    {"mouse", "mice"},
    {"louse", "lice"},
    {"child", "children"},
    {"fungus", "fungi"},
    {"culus", "culi"},
    {"cubus", "cubi"},
    {"rtex", "rtices"},
    {"rium", "ria"},
    {"djinni", "djinn"},
    {"mumak", "mumakil"},
    {"erinys", "erinyes"},
    {"seraph", "seraphim"},
    {" ox", "oxen"},
    {"fish", "fish"},
    {"sheep", "sheep"},
    {"deer", "deer"},
    {" ya", "ya"},
    {"shuriken", "shuriken"},
    {"gunyoki", "gunyoki"},
    {"shito", "shito"},
    {"tengu", "tengu"},
    {"samurai", "samurai"},
    {"ninja", "ninja"},
    {"ki-rin", "ki-rin"},
    {"Nazgul", "Nazgul"},
    {"-hai", "-hai"},
    {"kensei", "kensei"},
    {"roshi", "roshi"},
    {"-onna", "-onna"},
    {" drow", "drow"},
    {"Sephirah", "Sephiroth"},
    {"elabrum", "elabra"},
    {"dingo", "dingoes"},
    {"mango", "mangoes"},
    {"ato", "atoes"},
    {"ay", "ays"},
    {"ey", "eys"},
    {"oy", "oys"},
    {"y", "ies"},
    {"ch", "ches"},
    {"sh", "shes"},
    {"ss", "sses"},
    {"as", "ases"},
    {"is", "ises"},
    {"us", "uses"},
    {"ys", "yses"},
    {"lens", "lenses"},
    {"s", "s"}, /* it is plural already: boots, clothes, manes */
    {"x", "xes"},
    {"z", "zes"},
    {"", "s"},
};

static const struct ending verb_endings[] = {
    {" is", "are"},        {" has", "have"},   {" was", "were"}, {" isn't", "aren't"},
    {" doesn't", "don't"}, {" dies", "die"},   {" lies", "lie"}, {" ties", "tie"},
    {"unties", "untie"},   {" aches", "ache"}, {"ies", "y"},     {"sses", "ss"},
    {"shes", "sh"},        {"ches", "ch"},     {"xes", "x"},     {"zzes", "zz"},
    {"oes", "o"},          {"s", ""},          {"", ""},
};

static void add_with_ending(struct text *out, const char *word, size_t length, const struct ending *endings)
{
    for (const struct ending *ending = endings;; ending++) {
        bool whole_word = *ending->from == ' ';
        const char *from = ending->from + whole_word;
        if (strlen(from) > length) {
            continue;
        }
        size_t stem = length - strlen(from);
        if (strncmp(word + stem, from, length - stem) == 0 && (!whole_word || stem == 0 || word[stem - 1] == ' ')) {
            text_add_bytes(out, word, stem);
            text_add(out, ending->to);
            return;
        }
    }
}

static bool sounds_like_vowel(const char *noun)
{
    static const char *const consonant_sounds[] = {"eu", "one", "unic", "unif", "unit", "ura", "use", "uku"};
    for (int i = 0; i < COUNT_OF(consonant_sounds); i++) {
        if (strncasecmp(noun, consonant_sounds[i], strlen(consonant_sounds[i])) == 0) {
            return false;
        }
    }
    return *noun && (strchr("aeiouAEIOU", *noun) || starts_with(noun, "hour") || starts_with(noun, "hono"));
}

void add_with_article(struct text *out, const char *noun)
{
    text_add(out, sounds_like_vowel(noun) ? "an " : "a ");
    text_add(out, noun);
}

void add_plural(struct text *out, const char *noun)
{
    static const char *const qualifiers[] = {" of ",   " labeled ", " called ", " named ", " versus ",
                                             " with ", " above",    " de ",     "-at-",    " ("};
    size_t head = strlen(noun);
    for (int i = 0; i < COUNT_OF(qualifiers); i++) {
        const char *found = strstr(noun, qualifiers[i]);
        if (found && found < noun + head) {
            head = (size_t)(found - noun);
        }
    }
    add_with_ending(out, noun, head, plural_endings);
    text_add(out, noun + head);
}

void add_plain_verb(struct text *out, const char *verb)
{
    size_t first_word = strcspn(verb, " ");
    add_with_ending(out, verb, first_word, verb_endings);
    text_add(out, verb + first_word);
}

void make_possessive(struct text *out)
{
    text_add(out, ends_with(text_string(out), "s") ? "'" : "'s");
}

void add_spaced(struct text *out, const char *word)
{
    for (; *word; word++) {
        text_add_char(out, (char)(*word == '-' ? ' ' : *word));
    }
}
