/* The words that dat/glossary/ has for the words of the data. */
#pragma once

#include "base/names.h"
#include "base/text.h"

/* What a section says of a word, without a terminator. It is empty for a word that is not worth a mention. */
struct gloss {
    const char *start; /* NULL if the word is not there */
    int length;
};

struct gloss gloss_in(const char *section, const char *word);

/* The section is the one named for the table. */
static inline struct gloss gloss_of(const struct names *names, int value)
{
    return gloss_in(names->noun, name_of(names, value));
}

/* Returns whether there was anything to append. */
bool add_gloss(struct text *out, struct gloss gloss);
/* Appends the word of a section's entry of this number, from 0. False if it has no such entry. */
bool add_glossed_word(struct text *out, const char *section, int number);
