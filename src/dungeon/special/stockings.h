/* The functions that make each kind of special room. special.c has their table. */
#pragma once

#include "world/state.h"

typedef bool room_test(const struct game *g, const struct room *room);
typedef void room_step(struct game *g, struct room *room);

room_step lay_temple, stock_temple; /* temple.c */
room_test suits_shop;               /* shop.c */
room_step lay_shop, stock_shop;
room_step lay_lair, stock_lair;           /* lair.c */
room_step lay_minefield, stock_minefield; /* minefield.c */
room_step garrison_keep;                  /* keep.c */
room_step stock_vault;                    /* vault.c */

/* The doors and doorways, secret or not, that open onto a room's floor. */
struct area doors_of(const struct game *g, const struct room *room);
