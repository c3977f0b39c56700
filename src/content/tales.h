/* Tales: files of passages, each under a heading in brackets. A heading may be used more than once. */
#pragma once

#include "base/text.h"
#include "content/content.h"

/* levcheck sees that every role has one. With no role, it is the first. */
const struct quest_def *quest_for(enum role role);
/* The alignment record that its leader asks for. */
int piety_asked(const struct quest_def *quest);

/* The file that has an occasion's passages for a quest. */
const char *tale_of(const struct quest_def *quest, enum occasion occasion);

int count_passages(const char *tale, const char *heading);

/*
 * Appends the passage that has `index` others of its heading before it, with each paragraph on one line. An indented
 * line is kept as it is.
 */
void add_passage(const char *tale, const char *heading, int index, struct text *out);
