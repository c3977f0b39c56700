/* What one place on the screen shows, packed so that rows are small and quick to compare. */
#pragma once

#include "port.h"

/* A Unicode character below a pen: the color, the background and the style. Cells that look alike are equal. */
typedef uint32_t cell;

enum { CELL_BLANK = ' ', COLOR_SHIFT = 21, BACKGROUND_SHIFT = 25, STYLE_SHIFT = 29, COLOR_MASK = 15 };
_Static_assert(COLOR_COUNT <= COLOR_MASK + 1, "a color must fit its bits");

static inline uint32_t cell_character(cell shown)
{
    return shown & ((1U << COLOR_SHIFT) - 1);
}

/* The cell without its character. The terminal's own colors, with no style, are 0. */
static inline cell cell_pen(cell shown)
{
    return shown - cell_character(shown);
}

static inline struct ink cell_ink(cell shown)
{
    return (struct ink){(enum color)(shown >> COLOR_SHIFT & COLOR_MASK),
                        (enum color)(shown >> BACKGROUND_SHIFT & COLOR_MASK), (uint8_t)(shown >> STYLE_SHIFT)};
}

/* Gray is drawn in the terminal's own color, which can be read on any background. */
static inline cell pen_of(struct ink ink)
{
    cell color = ink.color == COLOR_GRAY ? COLOR_NONE : ink.color;
    return color << COLOR_SHIFT | (cell)ink.background << BACKGROUND_SHIFT | (cell)ink.style << STYLE_SHIFT;
}

/* Whether a space in this pen can be told from a blank. */
static inline bool pen_marks_spaces(cell pen)
{
    return pen & ((cell)COLOR_MASK << BACKGROUND_SHIFT | (cell)(STYLE_INVERSE | STYLE_UNDERLINE) << STYLE_SHIFT);
}

static inline cell cell_of(uint32_t character, cell pen)
{
    if (character > ' ') {
        return character | pen;
    }
    return pen_marks_spaces(pen) ? CELL_BLANK | pen : CELL_BLANK;
}

/* A color by the terminal's number for it, or -1 for its own. One with eight colors makes bright ones bold. */
struct hue {
    int number;
    bool bold;
};

static inline struct hue hue_of(enum color color, int colors_available)
{
    enum { DIM_COLORS = 8 };
    if (color == COLOR_NONE || colors_available < DIM_COLORS) {
        return (struct hue){.number = -1};
    }
    /* Black on black would be lost, so it is dark gray. The rest are listed in the terminal's order. */
    int number = color == COLOR_BLACK ? DIM_COLORS : (int)color - COLOR_BLACK + (color >= COLOR_ORANGE);
    if (number >= DIM_COLORS && colors_available < 2 * DIM_COLORS) {
        return (struct hue){.number = number - DIM_COLORS, .bold = true};
    }
    return (struct hue){.number = number};
}
