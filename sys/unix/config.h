/* Where the player's options come from: a file, the environment and the command line, in that order. */
#pragma once

#include "sys/unix/arguments.h"
#include "ui/ui.h"

enum { LARGEST_CONFIG = 4 << 20 };

/* Appends the path of the options file, or nothing if there is to be none. It need not exist. */
void config_path(const struct arguments *arguments, struct text *path);

/*
 * What is wrong in the file or the environment goes to `complaints`, a line each, and the rest is
 * applied. What is wrong on the command line goes to `error`, and gives false.
 */
bool config_load(struct options *options, const struct arguments *arguments, struct text *complaints,
                 struct text *error);

/* Whether an option has this value. */
bool config_says(const struct options *options, const char *name, const char *value);
