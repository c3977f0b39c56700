/* Writing the player's changes into the config file, among whatever else is there. */
#pragma once

#include "ui/state.h"

/* The hero's name is not, since it picks the saved game. */
bool option_is_editable(const struct option *option);

/*
 * Appends a config file that is `old` but for what differs between `before` and `now`, and for unsaved bindings. Each
 * such setting is changed where it stands, or else added at the end.
 */
void config_rewrite(const char *old, const struct options *before, const struct options *now, struct text *out);

/* Takes the options as they are for what the config file says. */
void options_note_saved(struct ui *ui);
bool options_are_unsaved(const struct ui *ui);
/* Says how to keep the changes, if there are any. */
void remind_to_save(struct ui *ui);
