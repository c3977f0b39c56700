/* For the view and the dumplog: the functions that make each report. Each appends a page. */
#pragma once

#include "view.h"
#include "world/state.h"

typedef void page_maker(const struct game *g, struct text *out);

/* view/belongings.c */
page_maker add_possessions, add_discoveries;
/* view/bill.c */
page_maker add_unpaid_goods, add_used_goods, add_accounts;
/* view/sheet.c */
page_maker add_character_sheet;
/* view/history.c */
page_maker add_kills, add_genocides, add_conduct, add_chronicle;
/* view/overview.c */
page_maker add_overview;
/* view/standing.c, view/gifts.c and view/memoir/standing.c */
page_maker add_code, add_gifts, add_standing;
/* view/framing.c */
page_maker add_legacy, add_tombstone, add_summary;

/* "a lawful female dwarven Valkyrie". */
void add_character(const struct game *g, struct text *out);
/* "17", "18/50", "19", from the scale that view.h describes. */
void add_attribute_figure(enum attribute attribute, int value, struct text *out);
/* "killed by a jackal, while sleeping". */
void add_cause_of_ending(const struct game *g, struct text *out);
