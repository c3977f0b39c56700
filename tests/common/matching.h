/* Assertions about what a text holds. */
#pragma once

#include "base/text.h"

/* Fails unless the text has these, in this order. */
#define assert_has(text, ...) assert_has_all((text), (const char *const[]){__VA_ARGS__, NULL})
void assert_has_all(const struct text *text, const char *const *pieces);
/* Fails unless an extended regular expression matches. A newline is a character like any other. */
void assert_matches(const struct text *text, const char *pattern);
int count_of(const struct text *text, const char *piece);
