/* `measure GAME [RIVAL]` types the same keys at one or two games, and prints the medians of what they cost. */
#include "base/random.h"
#include "tests/terminal/pty.h"

#include <ftw.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { RUNS = 15, SCRIPT_KEYS = 400, MOST_PROMPTS = 60, MOST_GAMES = 2, OPEN_FOLDERS = 8, ESCAPE = 27 };

enum figure { START_TIME, CPU_PER_KEY, BYTES_PER_KEY, PRIVATE_MEMORY, FIGURE_COUNT };

static const char *const labels[FIGURE_COUNT] = {"start-up (ms)", "CPU per key (us)", "bytes per key",
                                                 "private memory (KiB)"};

struct trial {
    struct pty pty;
    size_t latest; /* where the answer to the last key starts in the output */
    int keys;
};

static bool latest_matches(const struct trial *trial, const char *pattern)
{
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB) != 0) {
        return false;
    }
    bool matches = regexec(&compiled, text_string(&trial->pty.output) + trial->latest, 0, NULL, 0) == 0;
    regfree(&compiled);
    return matches;
}

static bool press(struct trial *trial, char key)
{
    trial->latest = trial->pty.output.length;
    trial->keys++;
    return pty_send(&trial->pty, &key, 1) && !trial->pty.exited;
}

/* Gets back to the map. False if the hero has died instead. */
static bool clear_prompts(struct trial *trial)
{
    for (int i = 0; i < MOST_PROMPTS && !latest_matches(trial, "die\\.\\.\\.|identified\\?"); i++) {
        bool more = latest_matches(trial, "More--");
        if (!more && !latest_matches(trial, "\\(end\\)|of [0-9]\\)|\\[y")) {
            return true;
        }
        if (!press(trial, more ? ' ' : ESCAPE)) {
            break;
        }
    }
    return false;
}

/* Mostly steps, with some searching and a look in the pack now and then. */
static bool type_script(struct trial *trial)
{
    static const char keys[] = "hjklyubnhjklyubnssssi";
    struct rng rng = rng_start(seed_from_number(1), 0);
    for (int i = 0; i < SCRIPT_KEYS; i++) {
        if (!press(trial, keys[rng_below(&rng, (int)strlen(keys))]) || !clear_prompts(trial)) {
            return false;
        }
    }
    return true;
}

static bool take_figures(struct trial *trial, double started, double figures[FIGURE_COUNT])
{
    if (!pty_settle(&trial->pty)) {
        return false;
    }
    figures[START_TIME] = (microseconds_now() - started) / 1e3;
    if (!clear_prompts(trial)) {
        return false;
    }
    double cpu = pty_cpu_time(&trial->pty);
    size_t bytes = trial->pty.output.length;
    trial->keys = 0;
    if (!type_script(trial)) {
        return false;
    }
    figures[CPU_PER_KEY] = (pty_cpu_time(&trial->pty) - cpu) / trial->keys;
    figures[BYTES_PER_KEY] = (double)(trial->pty.output.length - bytes) / trial->keys;
    figures[PRIVATE_MEMORY] = (double)pty_figure(&trial->pty, "smaps_rollup", "Private_Dirty:");
    return true;
}

/* NetHack keeps its games in a folder of the system's, where none of ours should be left. */
static void quit(struct trial *trial)
{
    const char *keys = "\033\033#quit\ryes\r";
    for (int i = 0; i < MOST_PROMPTS && !trial->pty.exited; i++) {
        press(trial, (char)(*keys ? *keys++ : "q \033"[i % 3]));
    }
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *position)
{
    (void)status, (void)kind, (void)position;
    return remove(path);
}

static bool run_trial(const char *game, double figures[FIGURE_COUNT])
{
    char home[] = "HOME=/tmp/tenethack-bench-XXXXXX";
    char *folder = mkdtemp(strchr(home, '/'));
    struct launch launch = {
        .argv = (const char *[]){game, "-u", strrchr(home, '-') + 1, "-p", "Valkyrie", "-r", "human", "-@", NULL},
        .environment = (const char *[]){home, "TERM=xterm-256color", "LANG=C.UTF-8", "PATH=/usr/bin:/bin",
                                        "TENETHACKOPTIONS=!tutorial", NULL},
        .width = 80,
        .height = 24,
    };
    struct trial trial = {0};
    double started = microseconds_now();
    if (!folder || !pty_start(&trial.pty, &launch)) {
        return false;
    }
    bool measured = take_figures(&trial, started, figures);
    quit(&trial);
    pty_close(&trial.pty);
    nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    return measured;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double runs[RUNS][FIGURE_COUNT], enum figure figure)
{
    double values[RUNS];
    for (int run = 0; run < RUNS; run++) {
        values[run] = runs[run][figure];
    }
    qsort(values, RUNS, sizeof *values, compare);
    return values[RUNS / 2];
}

static void print_table(double runs[MOST_GAMES][RUNS][FIGURE_COUNT], bool with_rival)
{
    printf("%-22s%12s%s\n", "", "TeNetHack", with_rival ? "     NetHack   ratio" : "");
    for (enum figure figure = START_TIME; figure < FIGURE_COUNT; figure++) {
        double ours = median(runs[0], figure);
        double theirs = with_rival ? median(runs[1], figure) : 0;
        printf("%-22s%12.1f", labels[figure], ours);
        if (theirs > 0) {
            printf("%12.1f%8.2f", theirs, ours / theirs);
        }
        putchar('\n');
    }
}

int main(int argc, char **argv)
{
    int games = argc - 1;
    if (games < 1 || games > MOST_GAMES) {
        fprintf(stderr, "usage: %s GAME [RIVAL]\n", argv[0]);
        return 2;
    }
    static double runs[MOST_GAMES][RUNS][FIGURE_COUNT];
    /* The games take turns, so that both meet the same load. A run in which the hero dies is made again. */
    for (int turn = 0, failures = 0; turn < RUNS * games;) {
        if (run_trial(argv[1 + turn % games], runs[turn % games][turn / games])) {
            turn++;
        } else if (++failures > 2 * RUNS) {
            fprintf(stderr, "%s: %s does not survive the script\n", argv[0], argv[1 + turn % games]);
            return 1;
        }
    }
    print_table(runs, games > 1);
    return 0;
}
