/* The window ports. Each needs terminal_open() first, and has the terminal until it is closed. */
#pragma once

#include "base/text.h"
#include "port.h"
#include "win/charset.h"

struct port tty_open(enum line_drawing line_drawing);

/* On failure it appends the cause, and the terminal is untouched. */
bool curses_open(struct port *port, enum line_drawing line_drawing, struct text *error);
