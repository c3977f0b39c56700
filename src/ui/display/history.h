/* The history of messages, and Ctrl+P. */
#pragma once

#include "ui/state.h"

/* A turn of 0 is unknown. */
void history_add(struct ui *ui, const char *message, struct ink ink, int turn);
/* Empty if there is none. */
const char *history_latest(const struct ui *ui);
void history_free(struct ui *ui);
