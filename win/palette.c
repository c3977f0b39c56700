/* The palettes. */
#include "win/palette.h"

#include <bsd/stdlib.h>
#include <string.h>

enum { DIM_COLORS = 8, BASIC_COLORS = 16, MANY_COLORS = 256, BACKDROPS = BACKDROP_LIGHT + 1 };

/* A number in a table, or the terminal's own color; either may have BOLD added. */
enum { OWN = 0x100, BOLD = 0x200, STRONG = OWN + BOLD };

/*
 * For a background that is unknown, dark or light. Each row has black, red, green, brown, blue, magenta, cyan and gray;
 * orange, bright green, yellow, bright blue, bright magenta, bright cyan and white; and then the tints, in their order.
 */
typedef int16_t swatches[BACKDROPS][INK_COLORS - 1];

static const swatches sixteen = {
    {8, 1, 2, 3, 4, 5, 6, OWN, 9, 2 + BOLD, 3 + BOLD, 12, 13, 6 + BOLD, STRONG, 8, STRONG, 8, OWN, OWN, OWN},
    {8, 1, 2, 3, 4, 5, 6, OWN, 9, 10, 11, 12, 13, 14, 15, 8, 6, 8, OWN, OWN, OWN},
    {8, 1, 2, 3, 4, 5, 6, OWN, 9, 2 + BOLD, 3 + BOLD, 12, 13, 6 + BOLD, STRONG, 8, 4, 8, OWN, OWN, OWN},
};

/* The terminal's own are the shortest to send, so only those that would be lost on white are replaced. */
static const swatches sixteen_of_many = {
    {8, 1, 2, 130, 4, 5, 6, OWN, 9, 70 + BOLD, 178, 12, 13, 38, STRONG, 8, STRONG, 8, OWN, OWN, OWN},
    {8, 1, 2, 3, 4, 5, 6, OWN, 9, 10, 11, 12, 13, 14, 15, 8, 6, 8, OWN, OWN, OWN},
    {8, 1, 28, 94, 4, 5, 30, OWN, 9, 70, 136, 12, 13, 38, STRONG, 8, 4, 8, OWN, OWN, OWN},
};

static const swatches rich = {
    {242, 167, 71, 137, 68, 133, 37, OWN, 208, 34, 178, 39, 170, 38, STRONG, 60, 172, 244, 173, 137, 103},
    {242, 167, 71, 137, 68, 134, 73, OWN, 208, 113, 221, 75, 213, 87, 231 + BOLD, 60, 179, 245, 180, 144, 103},
    {244, 160, 28, 94, 26, 91, 30, OWN, 202, 70, 136, 33, 163, 38, STRONG, 103, 130, 243, 130, 137, 60},
};

/* Greens lean to blue and reds to orange, so that the two differ along the axis that is still seen. */
static const swatches deuteranopia = {
    {242, 166, 31, 136, 62, 133, 73, OWN, 208, 39, 178, 69, 175, 38, STRONG, 242, 172, 244, OWN, OWN, 242},
    {242, 166, 38, 136, 63, 133, 152, OWN, 214, 81, 227, 111, 218, 159, 231 + BOLD, 242, 179, 245, OWN, OWN, 242},
    {244, 166, 25, 94, 19, 90, 66, OWN, 172, 32, 136, 63, 168, 38, STRONG, 244, 130, 243, OWN, OWN, 244},
};

/* Likewise, with the reds lightened, since they look dark. */
static const swatches protanopia = {
    {242, 172, 31, 101, 62, 134, 73, OWN, 208 + BOLD, 39, 178, 69, 175, 38, STRONG, 242, 172, 244, OWN, OWN, 242},
    {242, 208, 38, 137, 63, 135, 152, OWN, 220, 81, 229, 111, 218, 159, 231 + BOLD, 242, 179, 245, OWN, OWN, 242},
    {244, 130, 25, 58, 19, 91, 66, OWN, 172, 32, 142, 63, 168, 38, STRONG, 244, 130, 243, OWN, OWN, 244},
};

/* Hues keep to the axis from red to cyan, and the rest is told by lightness. */
static const swatches tritanopia = {
    {242, 160, 29, 131, 32, 126, 37, OWN, 203, 36 + BOLD, 210, 39, 205, 38, STRONG, 242, 167, 244, OWN, OWN, 242},
    {242, 196, 36, 131, 32, 162, 116, OWN, 209, 49, 224, 117, 212, 195, 231 + BOLD, 242, 174, 245, OWN, OWN, 242},
    {244, 160, 29, 88, 18, 90, 31, OWN, 203, 36, 174, 27, 163, 38, STRONG, 244, 124, 243, OWN, OWN, 244},
};

static const swatches contrast = {
    {243,       196,        28,        130,    27,  164,    30,  OWN, 166 + BOLD, 28 + BOLD, 136 + BOLD,
     32 + BOLD, 164 + BOLD, 30 + BOLD, STRONG, OWN, STRONG, OWN, OWN, OWN,        OWN},
    {248, 210, 40, 179, 111, 177, 44, OWN, 214, 118, 226, 117, 219, 123, 231 + BOLD, OWN, STRONG, OWN, OWN, OWN, OWN},
    {240,       124,       22,        58,     19,  90,     23,  OWN, 124 + BOLD, 22 + BOLD, 58 + BOLD,
     21 + BOLD, 90 + BOLD, 24 + BOLD, STRONG, OWN, STRONG, OWN, OWN, OWN,        OWN},
};

/* Backgrounds are dark on any terminal, and what is drawn on them is light. */
static const int16_t basic_grounds[INK_COLORS - 1] = {0, 1, 2, 3, 4, 5, 6, 7, 1, 2, 3, 4, 5, 6, 7};
static const int16_t rich_grounds[INK_COLORS - 1] = {236, 52, 22, 58, 17, 53, 23, 238, 52, 22, 58, 17, 53, 23, 238};

static struct paint paint_of(int swatch, int colors_available)
{
    struct paint paint = {(int16_t)(swatch & OWN ? OWN_COLOR : swatch & (OWN - 1)), swatch & BOLD};
    if (paint.number >= DIM_COLORS && colors_available < BASIC_COLORS) {
        /* Black would be lost on black wherever bold does not brighten it. */
        return paint.number == DIM_COLORS ? (struct paint){4, false}
                                          : (struct paint){(int16_t)(paint.number % DIM_COLORS), true};
    }
    return paint;
}

static const swatches *swatches_for(enum palette palette, int colors_available)
{
    static const swatches *const of_many[] = {&sixteen_of_many, &rich,       &deuteranopia,
                                              &protanopia,      &tritanopia, &contrast};
    return colors_available == MANY_COLORS ? of_many[palette] : &sixteen;
}

/* For a colored ground: a bright color for a dim one, and white for the terminal's own, which may be black. */
static struct paint lightened(const int16_t *row, int color, int colors_available)
{
    int swatch = row[(color && !(row[color - 1] & OWN) ? color : COLOR_WHITE) - 1];
    return paint_of(swatch < DIM_COLORS ? swatch + DIM_COLORS : swatch, colors_available);
}

struct paints paints_mix(enum palette palette, enum backdrop backdrop, int colors_available)
{
    /* A terminal that claims millions takes a number for an RGB value, beyond the first eight. */
    colors_available = colors_available > MANY_COLORS ? DIM_COLORS : colors_available;
    bool many = colors_available == MANY_COLORS;
    struct paints paints = {.colorless = palette == PALETTE_MONO || colors_available < DIM_COLORS};
    paints.rich = !paints.colorless && palette != PALETTE_NORMAL && many;
    for (int color = 0; color < INK_COLORS; color++) {
        paints.plain[color] = paints.over_ground[color] = paints.over_brown[color] =
            (struct paint){.number = OWN_COLOR};
        paints.grounds[color] = OWN_COLOR;
        if (paints.colorless) {
            continue;
        }
        const swatches *table = swatches_for(palette, colors_available);
        paints.over_ground[color] = lightened((*table)[BACKDROP_DARK], color, colors_available);
        /* Many terminals show their own brown as a yellow, on which only black can be read. */
        paints.over_brown[color] =
            many ? lightened(contrast[BACKDROP_DARK], color, colors_available) : (struct paint){0};
        if (color) {
            paints.plain[color] = paint_of((*table)[backdrop][color - 1], colors_available);
            bool rich_ground = paints.rich || (many && color == COLOR_BROWN);
            paints.grounds[color] = (int16_t)(rich_ground ? rich_grounds[color - 1] : basic_grounds[color - 1]);
        }
    }
    return paints;
}

struct rendition paints_render(const struct paints *paints, struct ink ink)
{
    const struct paint *over = ink.background == COLOR_BROWN ? paints->over_brown : paints->over_ground;
    struct paint paint = (ink.background ? over : paints->plain)[ink.color];
    unsigned stand_ins = (paint.bold ? STYLE_BOLD : 0) | (ink.background && paints->colorless ? STYLE_INVERSE : 0);
    return (struct rendition){paint.number, paints->grounds[ink.background], ink.style | stand_ins};
}

enum backdrop backdrop_of_environment(void)
{
    const char *colors = getenv("COLORFGBG");
    const char *last = colors ? strrchr(colors, ';') : NULL;
    const char *fault = "";
    int number = last ? (int)strtonum(last + 1, 0, BASIC_COLORS - 1, &fault) : 0;
    if (fault) {
        return BACKDROP_UNKNOWN;
    }
    return number == DIM_COLORS - 1 || number > DIM_COLORS ? BACKDROP_LIGHT : BACKDROP_DARK;
}
