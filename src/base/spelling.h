/* Matching the words that a player typed against a name. */
#pragma once

#include <stdbool.h>

/* Whatever the case, the spacing, the hyphens and the side of the Atlantic. */
bool same_words(const char *a, const char *b);
/* Likewise, and in the singular or the plural. Nothing matches a name that is null or empty. */
bool is_named(const char *noun, const char *name);
