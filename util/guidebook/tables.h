/* The parts of doc/guidebook.md that are made from the game's data. */
#pragma once

#include "base/text.h"

/*
 * Appends the book, with all that lies between each `<!-- NAME -->` and the next `<!-- end -->` written afresh. False,
 * with the cause, if such a part is missing.
 */
bool guidebook_refresh(const char *book, struct text *out, struct text *error);

/* people.c */
void write_roles(struct text *out);
void write_races(struct text *out);
