/* Where things go on a screen of any size. The map and the status come first, and the panels last. */
#pragma once

#include "win/canvas.h"

/* Messages at the top, the map and the status below them, and any panels to their right. */
struct canvas layout_plain(struct extent screen, const struct preferences *preferences);
/* The same with boxed menus, and with a frame if there is room. */
struct canvas layout_boxed(struct extent screen, const struct preferences *preferences);

/* An empty pane for no overlay. */
struct pane layout_overlay(const struct canvas *canvas, const struct overlay *overlay);
