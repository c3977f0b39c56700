/* Colors and styles, as a config file writes them. */
#pragma once

#include "port.h"

/* Adds what "red&bold" says to an ink. False, leaving it as it was, if some word is neither a color nor a style. */
bool ink_read(const char *words, struct ink *ink);
