/* What one place on the screen shows, packed so that rows are quick to compare. */
#pragma once

#include "port.h"

/*
 * From the lowest bits up: a Unicode character, an accent to join to it, whether it is wide, and then a pen, which is
 * the color, the background and the style. Cells that look alike are equal.
 */
typedef uint64_t cell;

enum { MARK_SHIFT = 21, WIDE_SHIFT = 42, COLOR_SHIFT = 43, BACKGROUND_SHIFT = 48, STYLE_SHIFT = 53 };
enum { CHARACTER_MASK = (1 << MARK_SHIFT) - 1, COLOR_MASK = 31 };
_Static_assert(INK_COLORS <= COLOR_MASK + 1, "a color must fit its bits");

/* Zeroed memory is blank. A tail is the second column of a wide character. */
enum { CELL_BLANK = 0, CELL_TAIL = CHARACTER_MASK };

static inline uint32_t cell_character(cell shown)
{
    uint32_t character = shown & CHARACTER_MASK;
    return character ? character : ' ';
}

static inline uint32_t cell_mark(cell shown)
{
    return shown >> MARK_SHIFT & CHARACTER_MASK;
}

static inline bool cell_is_wide(cell shown)
{
    return shown >> WIDE_SHIFT & 1;
}

/* The cell without its character. The terminal's own colors, with no style, are 0. */
static inline cell cell_pen(cell shown)
{
    return shown >> COLOR_SHIFT << COLOR_SHIFT;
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

static inline cell cell_of(cell character, cell pen)
{
    if (character > ' ') {
        return character | pen;
    }
    return pen_marks_spaces(pen) ? ' ' | pen : CELL_BLANK;
}
