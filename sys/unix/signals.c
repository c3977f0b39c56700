/* Signal handlers. None touches the game: they leave word for the terminal, or the process is done for. */
#include "sys/unix/signals.h"

#include "sys/unix/host.h"
#include "sys/unix/presence.h"
#include "win/terminal.h"

#include <string.h>
#include <unistd.h>

enum { CRASH_STACK_SIZE = 64 * 1024 };

static const struct {
    int number;
    enum terminal_event event;
} events[] = {
    {SIGHUP, TERMINAL_HANGUP},    {SIGTERM, TERMINAL_HANGUP},     {SIGXCPU, TERMINAL_HANGUP},
    {SIGQUIT, TERMINAL_HANGUP},   {SIGWINCH, TERMINAL_DISTURBED}, {SIGCONT, TERMINAL_DISTURBED},
    {SIGINT, TERMINAL_INTERRUPT}, {SIGTSTP, TERMINAL_STOP},
};

static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

/* The write that would bring one of these fails instead, and is reported. */
static const int ignored[] = {SIGPIPE, SIGXFSZ};

static const struct playground *volatile crash_playground;
static struct sigaction before_crash[COUNT_OF(crashes)];

static void on_event(int number)
{
    for (int i = 0; i < COUNT_OF(events); i++) {
        if (events[i].number == number) {
            terminal_raise(events[i].event);
        }
    }
}

static void on_summons(int number)
{
    (void)number;
    terminal_summon();
}

static bool tell(const char *words)
{
    return terminal_hung_up() || write(STDERR_FILENO, words, strlen(words)) > 0;
}

static void on_crash(int number)
{
    /* The cursor may be anywhere on the map. */
    static const char apology[] =
        "\ntenethack: the game has crashed. Start it again to carry on from where you were.\n";
    /* Whatever would have happened without us, a core dump or a sanitizer's report, still does. */
    for (int i = 0; i < COUNT_OF(crashes); i++) {
        sigaction(crashes[i], &before_crash[i], NULL);
    }
    if (crash_playground) {
        host_note_crash(crash_playground);
        presence_end(crash_playground);
    }
    terminal_restore();
    if (tell(apology) && crash_playground && crash_playground->sysconf.recover) {
        tell(crash_playground->sysconf.recover);
        tell("\n");
    }
    raise(number);
}

void signals_heed_summons(void)
{
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = on_summons, .sa_flags = SA_RESTART}, NULL);
}

static void catch_crashes(void)
{
    /* A crash may well be for lack of stack. */
    static char crash_stack[CRASH_STACK_SIZE];
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE) {
        sigaltstack(&(stack_t){.ss_sp = crash_stack, .ss_size = sizeof crash_stack}, NULL);
    }
    for (int i = 0; i < COUNT_OF(crashes); i++) {
        sigaction(crashes[i], &(struct sigaction){.sa_handler = on_crash, .sa_flags = SA_ONSTACK}, &before_crash[i]);
    }
}

void signals_catch(const struct playground *playground)
{
    crash_playground = playground;
    if (playground) {
        catch_crashes();
    }
    if (playground && playground->sysconf.present) {
        terminal_forbid_suspension();
    }
    for (int i = 0; i < COUNT_OF(events); i++) {
        sigaction(events[i].number, &(struct sigaction){.sa_handler = on_event}, NULL);
    }
    for (int i = 0; i < COUNT_OF(ignored); i++) {
        sigaction(ignored[i], &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

void signals_forget_playground(void)
{
    crash_playground = NULL;
}
