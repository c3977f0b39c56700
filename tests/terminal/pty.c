/* Starting a program on a pseudo-terminal, and watching it through /proc. */
#include "tests/terminal/pty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { PROC_FILE_SIZE = 4096, FIRST_NAP_US = 20, LONGEST_NAP_US = 2000, PARTING_MS = 2000, COULD_NOT_START = 127 };

static double microseconds_on(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

double microseconds_now(void)
{
    return microseconds_on(CLOCK_MONOTONIC);
}

double pty_cpu_time(const struct pty *pty)
{
    clockid_t clock = 0;
    return clock_getcpuclockid(pty->pid, &clock) == 0 ? microseconds_on(clock) : 0;
}

static void inherit_badly(void)
{
    static const int numbers[] = {SIGHUP, SIGTERM, SIGXCPU};
    sigset_t blocked;
    sigemptyset(&blocked);
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        signal(numbers[i], SIG_IGN);
        sigaddset(&blocked, numbers[i]);
    }
    sigprocmask(SIG_BLOCK, &blocked, NULL);
}

static void become_program(const struct pty *pty, const struct launch *launch)
{
    setsid();
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    if (!launch->detached) {
        ioctl(pty->slave, TIOCSCTTY, 0);
    }
    if (launch->spiteful) {
        inherit_badly();
    }
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        dup2(pty->slave, descriptor);
    }
    if (launch->prepare) {
        launch->prepare(launch->context);
    }
    /* A test that fails halfway leaves its game running. A change of user would undo this. */
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (launch->prepare) {
        execv(launch->argv[0], (char *const *)launch->argv);
    }
    execve(launch->argv[0], (char *const *)launch->argv, (char *const *)launch->environment);
    _exit(COULD_NOT_START);
}

bool pty_start(struct pty *pty, const struct launch *launch)
{
    *pty = (struct pty){0};
    if (openpty(&pty->master, &pty->slave, NULL, NULL, NULL) != 0) {
        return false;
    }
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    fcntl(pty->slave, F_SETFD, FD_CLOEXEC);
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    pty_resize(pty, launch->width, launch->height);
    tcgetattr(pty->slave, &pty->found);
    pty->pid = fork();
    if (pty->pid == 0) {
        become_program(pty, launch);
    }
    return pty->pid > 0;
}

void pty_resize(const struct pty *pty, int width, int height)
{
    ioctl(pty->master, TIOCSWINSZ, &(struct winsize){.ws_col = (uint16_t)width, .ws_row = (uint16_t)height});
}

void pty_hang_up(struct pty *pty)
{
    if (pty->master >= 0) {
        close(pty->master);
        pty->master = -1;
    }
}

void pty_close(struct pty *pty)
{
    /* See tests/coverage: a game that is killed outright takes its counts with it. */
    if (!pty->exited && getenv("TENETHACK_COVERAGE")) {
        kill(pty->pid, SIGUSR2);
        pty_await_exit(pty, PARTING_MS);
    }
    if (!pty->exited) {
        kill(pty->pid, SIGKILL);
        waitpid(pty->pid, &pty->status, 0);
    }
    pty_hang_up(pty);
    close(pty->slave);
    text_free(&pty->output);
}

static bool read_proc(pid_t pid, const char *file, char contents[PROC_FILE_SIZE])
{
    snprintf(contents, PROC_FILE_SIZE, "/proc/%ld/%s", (long)pid, file);
    int descriptor = open(contents, O_RDONLY);
    ssize_t length = descriptor < 0 ? -1 : read(descriptor, contents, PROC_FILE_SIZE - 1);
    contents[length > 0 ? length : 0] = '\0';
    if (descriptor >= 0) {
        close(descriptor);
    }
    return length > 0;
}

long pty_figure(const struct pty *pty, const char *file, const char *label)
{
    char contents[PROC_FILE_SIZE];
    const char *found = read_proc(pty->pid, file, contents) ? strstr(contents, label) : NULL;
    return found ? strtol(found + strlen(label), NULL, 10) : -1;
}

/* A shell without job control shares the foreground with its child, and then it is the child that counts. */
static pid_t foreground_process(const struct pty *pty)
{
    pid_t foreground = tcgetpgrp(pty->master);
    if (foreground > 0 && foreground != pty->pid) {
        return foreground;
    }
    char file[sizeof "task/18446744073709551615/children"];
    char children[PROC_FILE_SIZE];
    snprintf(file, sizeof file, "task/%ld/children", (long)pty->pid);
    return read_proc(pty->pid, file, children) ? (pid_t)strtol(children, NULL, 10) : pty->pid;
}

static bool sleeps_in(pid_t pid, long system_call)
{
    char contents[PROC_FILE_SIZE];
    if (!read_proc(pid, "stat", contents) || !strstr(contents, ") S ")) {
        return false;
    }
    /* Where we may not ask which system call it sleeps in, any sleep has to do. */
    if (!read_proc(pid, "syscall", contents)) {
        return errno == EACCES || errno == EPERM;
    }
    char *end = NULL;
    return strtol(contents, &end, 10) == system_call && end > contents;
}

static bool waits_for_key(const struct pty *pty)
{
    /* Polling the program's side makes the kernel deliver any key that is still on its way. */
    return poll(&(struct pollfd){.fd = pty->slave, .events = POLLIN}, 1, 0) == 0 &&
           (sleeps_in(pty->pid, SYS_read) || sleeps_in(foreground_process(pty), SYS_read));
}

static bool has_exited(struct pty *pty)
{
    pty->exited = pty->exited || waitpid(pty->pid, &pty->status, WNOHANG) == pty->pid;
    return pty->exited;
}

void pty_gather(struct pty *pty)
{
    char block[PROC_FILE_SIZE];
    for (ssize_t count; pty->master >= 0 && (count = read(pty->master, block, sizeof block)) > 0;) {
        text_add_bytes(&pty->output, block, (size_t)count);
    }
}

/* Naps grow with the wait, so that a quick answer is timed well and a slow one costs little. */
static bool nap(double since, int patience_ms)
{
    double waited = microseconds_now() - since;
    select(0, NULL, NULL, NULL, &(struct timeval){.tv_usec = min(FIRST_NAP_US + (int)(waited / 50), LONGEST_NAP_US)});
    return waited < patience_ms * 1e3;
}

bool pty_settle(struct pty *pty)
{
    double since = microseconds_now();
    bool settled = false;
    do {
        settled = has_exited(pty) || waits_for_key(pty);
        pty_gather(pty);
    } while (!settled && nap(since, PTY_PATIENCE_MS));
    return settled;
}

bool pty_send(struct pty *pty, const char *bytes, size_t length)
{
    return write(pty->master, bytes, length) == (ssize_t)length && pty_settle(pty);
}

bool pty_await_exit(struct pty *pty, int milliseconds)
{
    double since = microseconds_now();
    while (!has_exited(pty)) {
        if (!nap(since, milliseconds)) {
            return false;
        }
    }
    return true;
}

bool pty_await_write(const struct pty *pty)
{
    double since = microseconds_now();
    while (!sleeps_in(pty->pid, SYS_write)) {
        if (!nap(since, PTY_PATIENCE_MS)) {
            return false;
        }
    }
    return true;
}
