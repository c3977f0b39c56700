/* Where the curses port puts things, on a screen of any size. */
#pragma once

#include "win/canvas.h"

struct canvas curses_layout(struct extent screen);

/* An empty pane for no overlay. */
struct pane curses_place_overlay(const struct canvas *canvas, const struct overlay *overlay);
