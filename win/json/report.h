/* The members of a line of output. doc/json.md lists them. */
#pragma once

#include "base/text.h"
#include "port.h"

/* An array of the lines of a text, without their marks. */
void report_lines(struct text *out, const char *key, const char *lines);
/* The status, the creatures and the pack. */
void report_game(struct text *out, const struct game *g);
/* The map, and whatever question, prompt or menu is open. */
void report_wait(struct text *out, const struct wait *wait);
