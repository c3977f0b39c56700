/* Plays a program in a pseudo-terminal, and writes what the screen then shows as SVG. */
#include "tests/terminal/pty.h"
#include "tests/terminal/screen.h"

#include <bsd/stdlib.h>
#include <stdio.h>
#include <string.h>
#include <uchar.h>

extern char **environ;

enum { CELL_WIDTH = 9, CELL_HEIGHT = 18, BASELINE = 14, MARGIN = 10, LARGEST = 400, MOST_PAUSES = 50 };
enum { UP = 1, RIGHT = 2, DOWN = 4, LEFT = 8, CURVED = 16, OPAQUE = 100 };

static const char usage[] = "usage: screenshot COLUMNS ROWS dark|light KEYS PROGRAM [ARGUMENT]... > FILE.svg\n"
                            "Before each key, Space is pressed for as long as the cursor is at --More--.\n";

struct theme {
    uint32_t text, ground;
};

struct picture {
    struct screen screen;
    struct theme theme;
    int width, height;
};

static struct theme colors_of(const struct picture *picture, VTermScreenCell cell)
{
    struct theme colors = {screen_rgb(cell.fg, picture->theme.text), screen_rgb(cell.bg, picture->theme.ground)};
    return cell.attrs.reverse ? (struct theme){colors.ground, colors.text} : colors;
}

/* Terminals draw lines themselves, so that they meet whatever the font; so does this. */
static int arms_of(uint32_t character)
{
    static const char32_t lines[] = U"─│┌┐└┘├┤┬┴┼╭╮╰╯";
    static const int arms[] = {LEFT | RIGHT,
                               UP | DOWN,
                               RIGHT | DOWN,
                               LEFT | DOWN,
                               UP | RIGHT,
                               UP | LEFT,
                               UP | DOWN | RIGHT,
                               UP | DOWN | LEFT,
                               LEFT | RIGHT | DOWN,
                               LEFT | RIGHT | UP,
                               UP | RIGHT | DOWN | LEFT,
                               RIGHT | DOWN | CURVED,
                               LEFT | DOWN | CURVED,
                               UP | RIGHT | CURVED,
                               UP | LEFT | CURVED};
    for (int i = 0; lines[i]; i++) {
        if (lines[i] == character) {
            return arms[i];
        }
    }
    return 0;
}

/* And shades likewise. This is how much of the cell one covers, in percent. */
static int shade_of(uint32_t character)
{
    if (character == U'░') {
        return OPAQUE / 4;
    }
    return character == U'▒' ? OPAQUE / 2 : 0;
}

static void print_block(struct pos corner, int cells, uint32_t color, int opacity)
{
    printf("<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#%06x\" opacity=\"%g\"/>", corner.x, corner.y,
           cells * CELL_WIDTH, CELL_HEIGHT, color, (double)opacity / OPAQUE);
}

/* Of so many cells side by side, which are more than one only if the line is level. */
static void print_line(struct pos corner, int arms, int cells, uint32_t color)
{
    int x = corner.x + CELL_WIDTH / 2;
    int y = corner.y + CELL_HEIGHT / 2;
    int left = arms & LEFT ? corner.x : x;
    int right = arms & RIGHT ? corner.x + cells * CELL_WIDTH : x + 1;
    int top = arms & UP ? corner.y : y;
    int bottom = arms & DOWN ? corner.y + CELL_HEIGHT : y + 1;
    printf("<path stroke=\"#%06x\" d=\"", color);
    if (arms & CURVED) {
        printf("M%d.5 %dV%dQ%d.5 %d.5 %d %d.5", x, arms & UP ? top : bottom,
               arms & UP ? y - CELL_WIDTH / 2 : y + CELL_WIDTH / 2, x, y, arms & LEFT ? left : right, y);
    }
    if (!(arms & CURVED) && arms & (LEFT | RIGHT)) {
        printf("M%d %d.5H%d", left, y, right);
    }
    if (!(arms & CURVED) && arms & (UP | DOWN)) {
        printf("M%d.5 %dV%d", x, top, bottom);
    }
    printf("\"/>");
}

static bool same_look(const struct picture *picture, VTermScreenCell a, VTermScreenCell b)
{
    struct theme first = colors_of(picture, a);
    struct theme second = colors_of(picture, b);
    int arms = arms_of(a.chars[0]);
    return first.text == second.text && first.ground == second.ground && a.attrs.bold == b.attrs.bold &&
           a.attrs.underline == b.attrs.underline && shade_of(a.chars[0]) == shade_of(b.chars[0]) &&
           arms == arms_of(b.chars[0]) && (!arms || arms == (LEFT | RIGHT));
}

static void print_text(const struct picture *picture, struct pos from, int cells, struct pos corner)
{
    struct text places = {0};
    struct text words = {0};
    for (int i = 0; i < cells; i++) {
        uint32_t character = screen_cell(&picture->screen, pos_at(from.x + i, from.y)).chars[0];
        if (character > ' ' && character != UINT32_MAX) {
            text_format(&places, places.length ? " %d" : "%d", corner.x + i * CELL_WIDTH);
            text_format(&words, character < 0x7F && !strchr("<>&", (int)character) ? "%c" : "&#%u;", character);
        }
    }
    VTermScreenCell cell = screen_cell(&picture->screen, from);
    if (words.length > 0) {
        printf("<text x=\"%s\" y=\"%d\" fill=\"#%06x\"%s>%s</text>", places.bytes, corner.y + BASELINE,
               colors_of(picture, cell).text, cell.attrs.bold ? " font-weight=\"bold\"" : "", words.bytes);
    }
    text_free(&places);
    text_free(&words);
}

static void print_run(const struct picture *picture, struct pos from, int cells)
{
    VTermScreenCell cell = screen_cell(&picture->screen, from);
    struct theme colors = colors_of(picture, cell);
    struct pos corner = pos_at(MARGIN + from.x * CELL_WIDTH, MARGIN + from.y * CELL_HEIGHT);
    if (colors.ground != picture->theme.ground) {
        print_block(corner, cells, colors.ground, OPAQUE);
    }
    if (cell.attrs.underline) {
        print_line(pos_at(corner.x, corner.y + CELL_HEIGHT / 2 - 2), LEFT | RIGHT, cells, colors.text);
    }
    if (shade_of(cell.chars[0])) {
        print_block(corner, cells, colors.text, shade_of(cell.chars[0]));
    } else if (arms_of(cell.chars[0])) {
        print_line(corner, arms_of(cell.chars[0]), cells, colors.text);
    } else {
        print_text(picture, from, cells, corner);
    }
}

static void print_picture(const struct picture *picture)
{
    int width = picture->width * CELL_WIDTH + 2 * MARGIN;
    int height = picture->height * CELL_HEIGHT + 2 * MARGIN;
    printf("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" fill=\"none\" "
           "font-family=\"'DejaVu Sans Mono',Menlo,Consolas,monospace\" font-size=\"15\">\n"
           "<rect width=\"100%%\" height=\"100%%\" rx=\"8\" fill=\"#%06x\"/>\n",
           width, height, width, height, picture->theme.ground);
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0, end = 1; x < picture->width; x = end++) {
            VTermScreenCell first = screen_cell(&picture->screen, pos_at(x, y));
            while (end < picture->width && same_look(picture, first, screen_cell(&picture->screen, pos_at(end, y)))) {
                end++;
            }
            print_run(picture, pos_at(x, y), end - x);
        }
        printf("\n");
    }
    struct pos cursor = screen_cursor(&picture->screen);
    print_block(pos_at(MARGIN + cursor.x * CELL_WIDTH, MARGIN + cursor.y * CELL_HEIGHT), 1, picture->theme.text,
                OPAQUE / 4);
    printf("\n</svg>\n");
}

static bool catch_up(struct pty *pty, struct screen *screen)
{
    bool settled = pty_settle(pty);
    screen_feed(screen, text_string(&pty->output), pty->output.length);
    text_truncate(&pty->output, 0);
    return settled && !pty->exited;
}

static bool press(struct pty *pty, struct screen *screen, char key)
{
    return pty_send(pty, &key, 1) && catch_up(pty, screen);
}

static bool play(struct pty *pty, struct screen *screen, const char *keys)
{
    bool going = catch_up(pty, screen);
    for (; going && *keys; keys++) {
        for (int i = 0; going && i < MOST_PAUSES && strstr(screen_rows(screen, screen_cursor(screen).y, 1), "--More--");
             i++) {
            going = press(pty, screen, ' ');
        }
        going = going && press(pty, screen, *keys);
    }
    return going;
}

int main(int argc, char **argv)
{
    enum { COLUMNS = 1, ROWS, BACKGROUND, KEYS, PROGRAM };
    struct picture picture = {.theme = {0xD0D0D0, 0x14141A}};
    if (argc > PROGRAM) {
        picture.width = (int)strtonum(argv[COLUMNS], 1, LARGEST, NULL);
        picture.height = (int)strtonum(argv[ROWS], 1, LARGEST, NULL);
        picture.theme = strcmp(argv[BACKGROUND], "light") == 0 ? (struct theme){0x202020, 0xFFFFFF} : picture.theme;
    }
    struct pty pty;
    struct launch launch = {.argv = (const char *const *)argv + min(argc, PROGRAM),
                            .environment = (const char *const *)environ,
                            .width = picture.width,
                            .height = picture.height};
    if (!picture.width || !picture.height || !pty_start(&pty, &launch)) {
        fputs(usage, stderr);
        return EXIT_FAILURE;
    }
    screen_start(&picture.screen, picture.width, picture.height);
    bool played = play(&pty, &picture.screen, argv[KEYS]);
    if (played) {
        print_picture(&picture);
    } else {
        fprintf(stderr, "screenshot: %s ended or hung before the last key, at:\n%s", argv[PROGRAM],
                screen_text(&picture.screen));
    }
    pty_close(&pty);
    screen_free(&picture.screen);
    return played && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
