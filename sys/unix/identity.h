/* Who the command line says is playing, and as what. */
#pragma once

#include "sys/unix/arguments.h"
#include "ui/ui.h"

/*
 * Puts the name and the character into the options, over what is there, and drops any earlier choice
 * that no longer fits. False, with the cause in `error`, if the command line asks for the impossible.
 */
bool identity_apply(struct options *options, const struct arguments *arguments, struct text *complaints,
                    struct text *error);
