/* A program on a pseudo-terminal, and a way to know that it is waiting for a key. It needs Linux's /proc. */
#pragma once

#include "base/text.h"

#include <sys/types.h>
#include <termios.h>

struct launch {
    const char *const *argv, *const *environment;
    int width, height;
    bool detached; /* the terminal is not its controlling one, so it brings no signals */
    bool spiteful; /* the signals that end a process are inherited ignored and blocked */
    /* If given, it is called in the new process, and the environment that it leaves is the program's. */
    void (*prepare)(const void *context);
    const void *context;
};

struct pty {
    int master, slave;
    pid_t pid;
    struct termios found; /* the modes before the program started */
    struct text output;   /* all that it has written */
    bool exited;
    int status; /* as from waitpid() */
};

enum { PTY_PATIENCE_MS = 20000 };

bool pty_start(struct pty *pty, const struct launch *launch);
/* Kills the program if it is still there. */
void pty_close(struct pty *pty);

/* Adds what the program has written to `output`, without waiting. */
void pty_gather(struct pty *pty);
/* Gathers output until the program has taken every key and waits for more, or has exited. False on a timeout. */
bool pty_settle(struct pty *pty);
/* Sends the bytes in one piece, and settles. */
bool pty_send(struct pty *pty, const char *bytes, size_t length);
/* Waits for the program to exit, reading nothing from it meanwhile. */
bool pty_await_exit(struct pty *pty, int milliseconds);
/* Waits for the program to be held up in a write. */
bool pty_await_write(const struct pty *pty);

void pty_resize(const struct pty *pty, int width, int height);
/* Closes the far end, as a dropped line does. */
void pty_hang_up(struct pty *pty);

/* The number after a label in one of the program's files under /proc, or -1. */
long pty_figure(const struct pty *pty, const char *file, const char *label);
/* The processor time that the program has used, and the time of day, in microseconds. */
double pty_cpu_time(const struct pty *pty);
double microseconds_now(void);
