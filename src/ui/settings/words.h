/* The text of a config file, and lists of words that are parted by spaces. */
#pragma once

#include "base/text.h"

#define BLANKS " \t\r"

/* The length of so many bytes, less any blanks at their end. */
size_t without_blanks(const char *string, size_t length);
/* Cuts the blanks from both ends. */
char *trimmed(char *string);
/* Cuts off a comment, which starts with a blank and a `#`, and then the blanks. */
char *without_comment(char *string);
size_t length_before_comment(const char *string);
/* Ends `string` at the first of the separators, and returns what follows, trimmed. */
char *split_at(char *string, const char *separators);

/* Appends a player's text in quotes, cleaned and cut short. */
void add_quoted(struct text *out, const char *string);
/* The same, after a cause. */
void complain_of(const char *cause, const char *string, struct text *error);

/* The rest of a list, after its first word. */
const char *next_word(const char *words);
int count_words(const char *words);
/* The index of the word in `words` that `value` is, or else the first that it starts; or -1. */
int word_index(const char *words, const char *value);
/* The same, for whole words only. */
int exact_word_index(const char *words, const char *value);
void add_word_at(struct text *out, const char *words, int index);
