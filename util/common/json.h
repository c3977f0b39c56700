/* Printing JSON, one value to a line. */
#pragma once

#include "base/json.h"

/* Prints the value as a line of the standard output, and frees it. */
void json_print(struct text *out);
