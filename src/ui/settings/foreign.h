/* What a config file written for NetHack or dNetHack may say that has no counterpart here. */
#pragma once

#include "base/text.h"

bool option_is_foreign(const char *name);
/* Changes nothing. False, with the cause, if the player asks for something that would be missed. */
bool foreign_option_set(const char *name, const char *value, struct text *error);

/* Whether a word in the list of one of this game's options is another game's. */
bool is_foreign_word(const char *option, const char *word);

/* Deals with a directive, as foreign_option_set() does with an option. False if it is not known at all. */
bool foreign_directive(const char *name, struct text *error);

/* Whether a name, without its `S_`, is of a symbol that cannot be changed or is never drawn. */
bool symbol_is_foreign(const char *name);
