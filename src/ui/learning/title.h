/* The title, which fills the map until there is a game. */
#pragma once

#include "ui/state.h"

/* Draws it over a passage of dat/help/title.txt, if the player takes hints. */
void title_draw(struct ui *ui, const char *heading);
void title_erase(struct ui *ui);
/* Like prompt_text(), with the title showing. */
bool title_ask_name(struct ui *ui, const char *question, struct text *name);
