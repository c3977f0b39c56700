/* What the lines of a config file do. */
#pragma once

#include "ui/options.h"

/* Applies one `NAME=value`, cutting up `value` as it goes. Any causes of failure are appended to `error`. */
void apply_directive(struct options *options, const char *name, char *value, struct text *error);

/* Cuts the blanks from both ends. */
char *trimmed(char *string);
/* Cuts off a comment, which starts with a blank and a `#`, and then the blanks. */
char *without_comment(char *string);
