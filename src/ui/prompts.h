/* Questions put on the message line. */
#pragma once

#include "ui/state.h"

/* One of `choices`. Esc gives q or n if that is among them, and otherwise 0. */
char prompt_choice(struct ui *ui, const char *prompt, const char *choices, char usual);
/* Whether the player types out "yes". */
bool prompt_typed_yes(struct ui *ui, const char *prompt);
/* DIRECTION_NONE if the player gives none. */
enum direction prompt_direction(struct ui *ui, const char *prompt);

/* What the typed text might become, or NULL. */
typedef const char *completer(const struct ui *ui, const char *typed);

/* Appends at most `limit` bytes of clean text, without blanks at its ends. False if cancelled. */
bool prompt_text(struct ui *ui, const char *prompt, size_t limit, completer *complete, struct text *answer);

/* Applies a key from screen_text_key() to a line that is being typed. Esc clears it. */
void edit_text(struct text *typed, int key, size_t limit);

/* Appends letters, and if there are many, with their runs shortened: "$a-fq". */
void add_letter_list(struct text *out, const char *letters);
