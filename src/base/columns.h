/* How many columns of a terminal a character takes. */
#pragma once

#include <stdint.h>

/* 0 for an accent that joins the character before it, 2 for a wide one, and otherwise 1. */
int character_columns(uint32_t character);
/* Of clean UTF-8. */
int columns_of(const char *string);
