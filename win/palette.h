/* The terminal's colors for the game's, by the palette, the background and how many the terminal has. */
#pragma once

#include "port.h"

enum { OWN_COLOR = -1 };

/* An ink as the terminal can show it. Colors are by its numbers. */
struct rendition {
    int color, background;
    unsigned style;
};

struct paints {
    struct paint {
        int16_t number;
        bool bold;
    } plain[INK_COLORS], over_ground[INK_COLORS], over_brown[INK_COLORS];
    int16_t grounds[INK_COLORS];
    bool rich, colorless;
};

/* PALETTE_NORMAL stands here for the terminal's own sixteen. */
struct paints paints_mix(enum palette palette, enum backdrop backdrop, int colors_available);
struct rendition paints_render(const struct paints *paints, struct ink ink);

/* What COLORFGBG says of the background. The terminal is never asked, since its answer would be a watcher's too. */
enum backdrop backdrop_of_environment(void);
