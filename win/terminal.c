/*
 * The terminal's size and modes, and bytes in and out.
 *
 * A signal may come between the look at the pending events and the read. So we read through a spare
 * descriptor, and terminal_raise() swaps it for one that cannot be read: whether it has begun or not,
 * the read fails at once, and an ordinary key still costs only one system call.
 */
#include "win/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <curses.h>
#include <term.h>

/* Terminfo has no names for these that old entries know. A terminal with xterm's mouse takes or ignores them. */
#define PASTE_MODE(set) "\033[?2004" set
#define MOUSE_MODE(set) "\033[?1000" set "\033[?1006" set

enum { LONGEST_QUOTED_TYPE = 40, OUTPUT_PATIENCE_MS = 200 };

static struct {
    int input, output;
    int unreadable, unwritable; /* the two ends of a pipe, each used the wrong way */
    TERMINAL *description;      /* curses loads one of its own, and may take that away again */
    struct termios found, raw;
    struct extent usual_size;
    struct text farewell;
    bool plain; /* it has no modes, and no description */
    bool never_suspends;
    void (*answer)(void *context);
    void *answer_context;
    volatile sig_atomic_t opened, taken, summoned, marks_pastes, reports_mouse;
    volatile sig_atomic_t pending[TERMINAL_EVENT_COUNT];
} terminal;

static bool load_description(struct text *error)
{
    const char *type = getenv("TERM");
    if (!type || !*type) {
        text_add(error, "TERM is not set; set it to your terminal's type, such as xterm-256color");
        return false;
    }
    int status = 0;
    bool known = setupterm(type, STDOUT_FILENO, &status) == OK;
    terminal.description = cur_term;
    if (known && cursor_address && clear_screen) {
        return true;
    }
    text_add(error, "the terminal type TERM=");
    text_add_clean(error, type, LONGEST_QUOTED_TYPE);
    text_add(error, known ? " cannot move its cursor" : " is unknown");
    text_add(error, "; try TERM=xterm-256color");
    return false;
}

static bool open_descriptors(void)
{
    int ends[2];
    if (pipe(ends) != 0) {
        return false;
    }
    terminal.unwritable = ends[0];
    terminal.unreadable = ends[1];
    terminal.input = dup(STDIN_FILENO);
    terminal.output = dup(STDOUT_FILENO);
    terminal.opened = terminal.input >= 0 && terminal.output >= 0;
    return terminal.opened;
}

static void prepare_modes(void)
{
    terminal.raw = terminal.found;
    terminal.raw.c_iflag &= ~(tcflag_t)(BRKINT | ISTRIP | INLCR | IGNCR | ICRNL | IXON);
    terminal.raw.c_oflag &= ~(tcflag_t)OPOST;
    terminal.raw.c_lflag &= ~(tcflag_t)(ECHO | ECHONL | ICANON | ISIG | IEXTEN);
    terminal.raw.c_cc[VMIN] = 1;
    terminal.raw.c_cc[VTIME] = 0;
}

static void prepare_farewell(void)
{
    terminal_add_control(&terminal.farewell, exit_attribute_mode);
    terminal_add_control(&terminal.farewell, exit_alt_charset_mode);
    terminal_add_control(&terminal.farewell, cursor_normal);
    terminal_add_control(&terminal.farewell, clear_screen);
    terminal_add_control(&terminal.farewell, exit_ca_mode);
}

bool terminal_open(struct text *error)
{
    if (tcgetattr(STDIN_FILENO, &terminal.found) != 0 || !isatty(STDOUT_FILENO)) {
        text_add(error, "the game needs a terminal for both its input and its output");
        return false;
    }
    if (!load_description(error)) {
        return false;
    }
    terminal.usual_size = (struct extent){columns > 0 ? columns : LEAST_WIDTH, lines > 0 ? lines : LEAST_HEIGHT};
    struct extent size = terminal_size();
    if (size.width < LEAST_WIDTH || size.height < LEAST_HEIGHT) {
        text_format(error, "the terminal is %dx%d, and the game needs at least %dx%d", size.width, size.height,
                    LEAST_WIDTH, LEAST_HEIGHT);
        return false;
    }
    if (!open_descriptors()) {
        text_format(error, "cannot open the terminal: %s", strerror(errno));
        return false;
    }
    prepare_modes();
    prepare_farewell();
    return true;
}

bool terminal_open_plain(struct text *error)
{
    terminal.plain = true;
    if (!open_descriptors()) {
        text_format(error, "cannot open the standard input and output: %s", strerror(errno));
    }
    return terminal.opened;
}

struct extent terminal_size(void)
{
    struct extent size = terminal.usual_size;
    struct winsize window;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0) {
        size = (struct extent){window.ws_col, window.ws_row};
    }
    return (struct extent){min(size.width, MOST_WIDTH), min(size.height, MOST_HEIGHT)};
}

void terminal_add_control(struct text *out, const char *capability)
{
    while (capability) {
        const char *padding = strstr(capability, "$<");
        const char *end = padding ? strchr(padding, '>') : NULL;
        text_add_bytes(out, capability, end ? (size_t)(padding - capability) : strlen(capability));
        capability = end ? end + 1 : NULL;
    }
}

void terminal_add_bold(struct text *out, const char *line, size_t length)
{
    set_curterm(terminal.description);
    terminal_add_control(out, terminal.opened ? enter_bold_mode : NULL);
    text_add_bytes(out, line, length);
    terminal_add_control(out, terminal.opened ? exit_attribute_mode : NULL);
}

void terminal_take(void)
{
    terminal.taken = true;
    tcsetattr(STDIN_FILENO, TCSANOW, &terminal.raw);
}

static bool wait_for(int descriptor, short readiness, int milliseconds)
{
    struct pollfd wanted = {.fd = descriptor, .events = readiness};
    return poll(&wanted, 1, milliseconds) > 0;
}

bool terminal_takes_output(void)
{
    return wait_for(STDOUT_FILENO, POLLOUT, OUTPUT_PATIENCE_MS);
}

/* Nobody may be reading any more, and that must not keep the process alive. */
static void write_if_heard(const char *bytes)
{
    if (terminal_takes_output() && write(STDOUT_FILENO, bytes, strlen(bytes)) < 0) {
        terminal.pending[TERMINAL_HANGUP] = true;
    }
}

void terminal_report(bool mouse)
{
    if ((terminal.marks_pastes && mouse == terminal.reports_mouse) || !key_mouse || !starts_with(key_mouse, "\033[")) {
        return;
    }
    struct text modes = {0};
    text_add(&modes, terminal.marks_pastes ? "" : PASTE_MODE("h"));
    if (mouse != terminal.reports_mouse) {
        text_add(&modes, mouse ? MOUSE_MODE("h") : MOUSE_MODE("l"));
    }
    terminal.marks_pastes = true;
    terminal.reports_mouse = mouse;
    terminal_write(&modes);
    text_free(&modes);
}

void terminal_release(void)
{
    if (terminal.marks_pastes) {
        write_if_heard(terminal.reports_mouse ? PASTE_MODE("l") MOUSE_MODE("l") : PASTE_MODE("l"));
        terminal.marks_pastes = terminal.reports_mouse = false;
    }
    if (terminal.taken) {
        tcsetattr(STDIN_FILENO, TCSANOW, &terminal.found);
        terminal.taken = false;
    }
}

void terminal_restore(void)
{
    if (terminal.taken) {
        write_if_heard(text_string(&terminal.farewell));
    }
    terminal_release();
}

bool terminal_may_suspend(void)
{
    return !terminal.never_suspends && tcgetpgrp(STDIN_FILENO) == getpgrp() && getpgrp() != getsid(0);
}

void terminal_forbid_suspension(void)
{
    terminal.never_suspends = true;
    sigaction(SIGTTIN, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
    sigaction(SIGTTOU, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
}

void terminal_suspend(void)
{
    struct sigaction stop = {.sa_handler = SIG_DFL};
    struct sigaction before;
    sigaction(SIGTSTP, &stop, &before);
    kill(0, SIGTSTP);
    sigaction(SIGTSTP, &before, NULL);
}

void terminal_raise(enum terminal_event event)
{
    int cause = errno;
    terminal.pending[event] = true;
    if (terminal.opened) {
        dup2(terminal.unreadable, terminal.input);
    }
    if (terminal.opened && event == TERMINAL_HANGUP) {
        dup2(terminal.unwritable, terminal.output);
    }
    errno = cause;
}

bool terminal_hung_up(void)
{
    return terminal.pending[TERMINAL_HANGUP];
}

void terminal_answer_summons(void (*answer)(void *context), void *context)
{
    terminal.answer = answer;
    terminal.answer_context = context;
}

void terminal_summon(void)
{
    int cause = errno;
    terminal.summoned = true;
    if (terminal.opened) {
        dup2(terminal.unreadable, terminal.input);
    }
    errno = cause;
}

static enum terminal_event next_event(void)
{
    while (terminal.summoned && terminal.answer) {
        terminal.summoned = false;
        terminal.answer(terminal.answer_context);
    }
    for (enum terminal_event event = TERMINAL_HANGUP; event < TERMINAL_EVENT_COUNT; event++) {
        if (terminal.pending[event]) {
            terminal.pending[event] = event == TERMINAL_HANGUP;
            return event;
        }
    }
    return TERMINAL_QUIET;
}

/* Gets ready to try a failed read again. False if the terminal has gone. */
static bool mend_input(int cause)
{
    if (cause == EAGAIN) { /* some other program has left the terminal nonblocking */
        return fcntl(STDIN_FILENO, F_SETFL, fcntl(STDIN_FILENO, F_GETFL) & ~O_NONBLOCK) == 0;
    }
    if (cause == EBADF) {
        return (fcntl(STDIN_FILENO, F_GETFL) & O_ACCMODE) != O_WRONLY && dup2(STDIN_FILENO, terminal.input) >= 0;
    }
    return cause == EINTR;
}

enum terminal_event terminal_read(unsigned char *buffer, int size, int *length)
{
    enum terminal_event event;
    while (!(event = next_event())) {
        ssize_t count = read(terminal.input, buffer + *length, (size_t)(size - *length));
        if (count > 0) {
            *length += (int)count;
            break;
        }
        if (count == 0 || !mend_input(errno)) {
            terminal_raise(TERMINAL_HANGUP);
        }
    }
    /* Whoever had the terminal while the game was stopped will have changed its modes. */
    if (event == TERMINAL_DISTURBED && !terminal.plain) {
        terminal_take();
    }
    return event;
}

void terminal_await_key(const char *prompt)
{
    if (terminal_hung_up() || !isatty(STDOUT_FILENO) || !isatty(STDERR_FILENO) ||
        tcgetattr(STDIN_FILENO, &terminal.found) != 0 || (!terminal.opened && !open_descriptors())) {
        return;
    }
    prepare_modes();
    terminal_take();
    /* What was typed ahead was not meant for this. */
    tcflush(STDIN_FILENO, TCIFLUSH);
    struct text out = {0};
    text_add(&out, prompt);
    terminal_write(&out);
    unsigned char keys[LEAST_WIDTH];
    int length = 0;
    while (terminal_read(keys, sizeof keys, &length) == TERMINAL_DISTURBED) {
        length = 0;
    }
    text_truncate(&out, 0);
    text_format(&out, "\r%*s\r", (int)strlen(prompt), "");
    terminal_write(&out);
    text_free(&out);
    terminal_release();
}

bool terminal_has_input(int milliseconds)
{
    bool ready = wait_for(STDIN_FILENO, POLLIN, milliseconds);
    for (int event = 0; event < TERMINAL_EVENT_COUNT; event++) {
        ready |= terminal.pending[event];
    }
    return ready;
}

bool terminal_drop_input(void)
{
    int waiting = 0;
    return ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting > 0 && tcflush(STDIN_FILENO, TCIFLUSH) == 0;
}

bool terminal_is_slow(void)
{
    speed_t speed = cfgetospeed(&terminal.found);
    return speed != B0 && speed < B38400;
}

void terminal_write(const struct text *bytes)
{
    size_t written = 0;
    while (written < bytes->length && !terminal_hung_up()) {
        ssize_t count = write(terminal.output, bytes->bytes + written, bytes->length - written);
        if (count >= 0) {
            written += (size_t)count;
        } else if (errno == EAGAIN) {
            wait_for(terminal.output, POLLOUT, OUTPUT_PATIENCE_MS);
        } else if (errno != EINTR) {
            terminal_raise(TERMINAL_HANGUP);
        }
    }
}

int terminal_output(void)
{
    return terminal.output;
}
