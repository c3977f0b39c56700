/* Warnings that keys held down or typed ahead cannot get past. */
#pragma once

#include "ui/state.h"

/* Whether a yes to this question may cost dearly. */
bool is_dangerous(const struct question *question);
/* Whether the options, or the `m` prefix, waive a precaution. */
bool is_waived(const struct ui *ui, const struct question *question);
/* Asks such a question. Where y is a key that moves, the answer must be spelled out. */
bool confirm_danger(struct ui *ui, const struct question *question, bool spelled_out);

/* Between commands: holds everything up if the hero's health has just become desperate. */
void warn_of_peril(struct ui *ui);
