/* The panels beside the map: the pack, and what is in view. */
#pragma once

#include "ui/state.h"

/* Brings up to date those that the port has room for. */
void panels_refresh(struct ui *ui);
void panels_free(struct ui *ui);

void panel_scroll_pack(struct ui *ui, int by);
void perform_scroll_pack(struct ui *ui);
/* The letter of the item on a line of the pack's panel, or 0. */
char panel_letter_at(const struct ui *ui, int line);
/* The square of the thing on a line of the other, or NOWHERE. */
struct pos panel_square_at(const struct ui *ui, int line);

/* sights.c */
struct sight {
    struct pos at;
    bool is_creature;
    struct creature_view creature;
};

enum { MOST_SIGHTS = 200 };

/* Lists the monsters that the hero perceives and then the items in sight, each nearest first, as last drawn. */
int sights_list(const struct ui *ui, struct sight *sights);
