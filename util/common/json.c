/* Printing JSON. */
#include "util/common/json.h"

#include <stdio.h>

void json_print(struct text *out)
{
    puts(text_string(out));
    text_free(out);
}
