/* The player's patterns: lists of globs and regular expressions, each with a verdict. */
#pragma once

#include "base/list.h"
#include "base/text.h"
#include "port.h"

enum verdict { VERDICT_NONE, VERDICT_SHOW, VERDICT_HIDE, VERDICT_STOP, VERDICT_NO_REPEAT, VERDICT_TAKE, VERDICT_LEAVE };

/* What a match means: a verdict for a message or an item, or an ink for a menu row. */
struct ruling {
    enum verdict verdict;
    struct ink ink;
};

LIST_TYPE(pattern);

/* Refuses, with the cause, a pattern that is malformed or that could take long to match. */
bool patterns_add(struct pattern_list *patterns, const char *source, struct ruling ruling, struct text *error);
/* The ruling of the last pattern that matches, or NULL. */
const struct ruling *patterns_match(const struct pattern_list *patterns, const char *string);
/* The same for a menu's row, as the patterns of other games expect it: after a blank, and with no weight. */
const struct ruling *patterns_match_row(const struct pattern_list *patterns, const char *text);
void patterns_free(struct pattern_list *patterns);
