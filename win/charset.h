/* Characters beyond ASCII: whether the terminal takes them, and what stands in for them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* How lines and corners reach the terminal. */
enum line_drawing { LINES_IN_UTF8, LINES_IN_ALTERNATE_SET };

/* UTF-8, if the locale that the environment names uses it. */
enum line_drawing charset_usual_lines(void);

/* Makes the C library take text as UTF-8, and changes no other rule. False if it has no locale for that. */
bool charset_load_utf8(void);

/* Whether the C library, and so most likely the terminal, gives it as many columns as the game does. */
bool charset_agrees_on(uint32_t character);

/* A character's name in the alternate set of terminfo's `acsc`, if it has one, and the ASCII that looks most like it.
 */
struct line_character {
    uint16_t character;
    char alternate, plain;
};

/* NULL if it is not one that the game draws with. */
const struct line_character *charset_find_line(uint32_t character);
