/* The files that the interface keeps from one game to the next. */
#pragma once

#include "sys/unix/session.h"

/* As the `load` and `store` of a `struct ui_owner` whose context is the session. */
bool keepsake_load(void *context, enum kept file, struct text *contents, struct text *error);
bool keepsake_store(void *context, enum kept file, const struct text *contents, struct text *error);
