/* The message window: what is said, --More--, the prompt that follows, and the history. */
#pragma once

#include "ui/state.h"

/* A message, subject to MSGTYPE. */
void messages_add(struct ui *ui, const char *message);
/* The same, from a format. */
PRINTF_LIKE(2) void messages_note(struct ui *ui, const char *format, ...);
/* Adds to the history only. */
void messages_remember(struct ui *ui, const char *message);

/* The player has pressed a key, and so has read what is showing. */
void messages_acknowledge(struct ui *ui);
/* Takes what is unread out of the window, so that a page can come before it, and puts it back. */
struct inked_text messages_set_aside(struct ui *ui);
void messages_put_back(struct ui *ui, struct inked_text unread);
/* Waits at --More--, even if messages were being skipped. */
void messages_pause(struct ui *ui);
/* Waits at --More-- if an overlay would hide anything unread. */
void messages_make_way(struct ui *ui, bool whole_screen);

/* Puts up a prompt, or changes it, waiting first if it would displace anything unread. */
PRINTF_LIKE(2) void messages_prompt(struct ui *ui, const char *format, ...);
/* Takes the prompt down. With an answer, both go into the history. */
void messages_end_prompt(struct ui *ui, const char *answer);

/* Ctrl+P. */
void messages_recall(struct ui *ui);

/* Fills in the frame's messages. */
void messages_compose(struct ui *ui);
void messages_free(struct ui *ui);
