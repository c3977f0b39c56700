/* The window ports. Each needs the terminal to be open, and has it until it is closed. */
#pragma once

#include "base/text.h"
#include "port.h"
#include "win/charset.h"

struct port tty_open(enum line_drawing line_drawing);

/* On failure it appends the cause, and the terminal is untouched. */
bool curses_open(struct port *port, enum line_drawing line_drawing, struct text *error);

/* For terminal_open_plain(). */
struct port json_open(void);
/* Its last line, before it is closed. The game may be null, and either text empty. */
void json_finish(const struct port *port, const struct game *g, const struct text *farewell, const struct text *error);
