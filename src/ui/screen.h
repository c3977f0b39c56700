/* Bringing the frame up to date, showing it, and reading keys. */
#pragma once

#include "ui/state.h"

enum { WHEEL_ROWS = 3 };

void screen_show(struct ui *ui);
/* Brings the shape up to date with the options, as showing the frame does. */
void screen_heed_options(struct ui *ui);
/* Asks the port for its shape, and has everything drawn afresh at the next showing. */
void screen_reset(struct ui *ui);
/* Likewise, but the port is sent only what has changed. */
void screen_forget(struct ui *ui);
/* Lays an overlay on the screen, or with NULL takes it away. It is borrowed until then. */
void screen_set_overlay(struct ui *ui, const struct overlay *overlay);

/*
 * Shows the frame and waits for a key, which may be INPUT_RESIZE. Ctrl+C comes as Esc, and an Alt key
 * as Esc and then the key. After a hangup between commands every key is Esc; at other times a hangup
 * does not return.
 */
int screen_key(struct ui *ui);
/* The same, but Ctrl+C is itself, an Alt key has META, and a resize is never returned. */
int screen_command_key(struct ui *ui);

/* Like screen_key(), for a line of text. Only this returns what is pasted, and characters beyond ASCII. */
int screen_text_key(struct ui *ui);
/* What the mouse was on, after a key of its own. */
struct spot screen_spot(const struct ui *ui);
/* Whether a key has been typed ahead. It costs a system call. */
bool screen_key_waiting(const struct ui *ui);
/* Lets an animation be seen, unless a key is waiting or the player wants none. */
void screen_linger(struct ui *ui, int milliseconds);

bool screen_has_color(const struct ui *ui);
/* Whether what a color says must also be said by a style. */
bool screen_needs_styles(const struct ui *ui);
/* A color that only a framed screen has any use for. */
struct ink screen_adornment(const struct ui *ui, enum color color);
/* Throws away the keys that have been typed and not yet read. True if there were any. */
bool screen_drop_keys(struct ui *ui);

/* An ink as the options let it appear. */
struct ink screen_ink(const struct ui *ui, struct ink ink);

/* map.c */
void map_refresh(struct ui *ui);
void map_put_tile(struct ui *ui, struct pos pos, struct tile tile);
/* Writes words over a whole row of the map. */
void map_put_row(struct ui *ui, int y, const char *words, size_t length, struct ink ink);
/* A tile on a colored ground or, where color will not do, in a style. */
struct tile map_tinted(const struct ui *ui, struct tile tile, enum color background, uint8_t style);
void map_flash(struct ui *ui, const struct flash *flash);
/* The symbol of a square's terrain, before any line drawing. */
char map_terrain_symbol(const struct options *options, enum terrain terrain, bool upright);

/* lesson.c: draws its advice over the bottom of the map. */
void lesson_draw(struct ui *ui);

/* status.c: brings `ui->status` and its lines up to date. */
void status_lines_refresh(struct ui *ui);
bool status_shows_turn(const struct ui *ui);
/* Appends "The Gnomish Mines, level 5". */
void status_add_place(const struct status_view *status, struct text *out);
