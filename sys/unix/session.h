/* One run of the program at a terminal, and the two things that can be done there. */
#pragma once

#include "sys/unix/arguments.h"
#include "sys/unix/playground.h"
#include "ui/ui.h"

struct session {
    struct arguments arguments;
    struct playground playground;
    struct host host;
    struct options *options;
    struct text complaints; /* about the options, a line each */
    bool scripted;          /* a program is at the other end, and not a terminal */
    struct port port;
    struct ui_owner owner;
    struct ui *ui;
    struct game *game;
    struct text farewell; /* a page to print when the terminal has been given back */
    struct text error;    /* why the program must fail, if it must */
};

/* Reads the options and looks at the terminal. Like the rest, it leaves the cause of a failure in `error`. */
bool session_prepare(struct session *session);
bool session_open_port(struct session *session);
/* Starts the interface on a port, and shows any complaints. */
void session_open_ui(struct session *session, const struct port *port);

/* Gives the terminal back, prints the farewell or the error, frees everything, and returns the exit status. */
int session_close(struct session *session);

/* Resumes the player's game or starts one, and plays until it is saved or over. */
void session_play(struct session *session);
/* Shows the game in the journal that the command line names. */
void session_replay(struct session *session);
