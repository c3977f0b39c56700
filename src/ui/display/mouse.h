/* The mouse, between commands and at questions. Menus heed it for themselves. */
#pragma once

#include "ui/state.h"

static inline bool is_mouse_key(int key)
{
    return key >= INPUT_CLICK && key <= INPUT_WHEEL_DOWN;
}

/* The square that a click was on, on the map or by its line in a panel; or NOWHERE. */
struct pos mouse_square(const struct ui *ui);
/* The nearest direction to it from the hero, or DIRECTION_NONE. */
enum direction mouse_direction(const struct ui *ui);
/* The letter of the item that it was on in the pack's panel, or 0. */
char mouse_letter(const struct ui *ui);
/* Scrolls the pack's panel, if the key is the wheel's and was over that. */
bool mouse_scrolls_pack(struct ui *ui, int key);

/* Does what the key asks between commands, unless that is a single step, whose direction it returns. */
enum direction mouse_command(struct ui *ui, int key);
