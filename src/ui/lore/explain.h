/* The parts of the interface that explain things. */
#pragma once

#include "ui/menu/menu.h"

/* lookup.c: shows the entry of that name, or else offers those that come near. */
void look_up(struct ui *ui, const char *name);
/* Shows what can be said of a square. False if that is no more than its description. */
bool look_up_square(struct ui *ui, struct pos pos);

/* item_menu.c: describes a carried item, and begins whichever action the player picks. */
void open_item_menu(struct ui *ui, const struct item_view *item);
/* "Weight 312 (burdened over 950), 14/52 letters". */
void add_pack_summary(const struct ui *ui, struct text *out);

/* overview.c: lets the player choose among the levels that have been visited, and look over their maps. */
void browse_levels(struct ui *ui);
