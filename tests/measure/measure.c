/* `measure GAME [NETHACK]` types the same keys at one or two games, and prints the medians of what they cost. */
#include "base/random.h"
#include "tests/measure/trial.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_RUNS = 45, LONG_RUNS = 21, MOST_GAMES = 2, SCRIPT_KEYS = 400 };
enum { SEARCHED_TURNS = 400, FEWEST_TURNS = 40, MOST_SEARCHES = 40, BODYGUARDS = 48, CROWD = 100, DEEPEST = 30 };

enum figure {
    START_TIME,
    RESTORE_TIME,
    CPU_PER_KEY,
    BYTES_PER_KEY,
    PRIVATE_MEMORY,
    QUIET_TURNS,
    UNBROKEN_TURNS,
    HARRIED_TURNS,
    CROWDED_TURNS,
    SAVE_TIME,
    SAVE_SIZE,
    FIGURE_COUNT
};

static const char *const labels[FIGURE_COUNT] = {
    [START_TIME] = "start-up (ms)",
    [RESTORE_TIME] = "restore (ms)",
    [CPU_PER_KEY] = "CPU per key (us)",
    [BYTES_PER_KEY] = "bytes per key",
    [PRIVATE_MEMORY] = "private memory (KiB)",
    [QUIET_TURNS] = "turns/s, level 1",
    [UNBROKEN_TURNS] = "  with no --More--",
    [HARRIED_TURNS] = "turns/s, under attack",
    [CROWDED_TURNS] = "turns/s, Big Room",
    [SAVE_TIME] = "save, 30 levels (ms)",
    [SAVE_SIZE] = "save, 30 levels (kB)",
};

/* Three keys in five are steps. The rest search, look in the pack, or do nothing. */
static bool type_script(struct trial *trial)
{
    static const char keys[] = "hjklyubnhjklyubnhjklyubnssssssssiiii\033\033\033\033";
    struct rng rng = rng_start(seed_from_number(1), 0);
    for (int i = 0; i < SCRIPT_KEYS; i++) {
        if (!trial_type(trial, (char[]){keys[rng_below(&rng, (int)strlen(keys))], '\0'})) {
            return false;
        }
    }
    return true;
}

static bool play_and_restore(struct trial *trial, double figures[FIGURE_COUNT])
{
    figures[START_TIME] = trial->start_time;
    double cpu = pty_cpu_time(&trial->pty);
    size_t bytes = trial->pty.output.length;
    trial->keys = 0;
    if (!type_script(trial)) {
        return false;
    }
    figures[CPU_PER_KEY] = (pty_cpu_time(&trial->pty) - cpu) / trial->keys;
    figures[BYTES_PER_KEY] = (double)(trial->pty.output.length - bytes) / trial->keys;
    figures[PRIVATE_MEMORY] = (double)pty_figure(&trial->pty, "smaps_rollup", "Private_Dirty:");
    bool restored = trial_save(trial, &(double){0}) && trial_launch(trial);
    figures[RESTORE_TIME] = trial->start_time;
    return restored && strstr(text_string(&trial->pty.output), "elcome back");
}

/* Which searches count: those that last so many turns, with at most so many prompts to dismiss. */
struct standard {
    int turns, prompts;
};

/* Turns for each second of CPU time. A search that is interrupted is begun again. */
static bool search(struct trial *trial, struct standard standard, double *rate)
{
    long turn = trial_turn(trial);
    long turns = 0;
    double cpu = 0;
    for (int i = 0; i < MOST_SEARCHES && turns < SEARCHED_TURNS; i++) {
        if (turn < 0 || !trial_type(trial, "200")) {
            return false;
        }
        double started = pty_cpu_time(&trial->pty);
        trial->keys = 0;
        if (!trial_type(trial, "s")) {
            return false;
        }
        double spent = pty_cpu_time(&trial->pty) - started;
        int prompts = trial->keys - 1;
        long first = turn;
        turn = trial_turn(trial);
        if (turn - first >= standard.turns && prompts <= standard.prompts) {
            turns += turn - first;
            cpu += spent;
        }
    }
    *rate = turns > 0 ? (double)turns * 1e6 / cpu : 0;
    return turns >= FEWEST_TURNS;
}

static bool search_in_quiet(struct trial *trial, double figures[FIGURE_COUNT])
{
    return search(trial, (struct standard){FEWEST_TURNS, INT_MAX}, &figures[QUIET_TURNS]);
}

static bool search_unbroken(struct trial *trial, double figures[FIGURE_COUNT])
{
    return search(trial, (struct standard){FEWEST_TURNS, 0}, &figures[UNBROKEN_TURNS]);
}

static bool teleport(struct trial *trial, const char *level)
{
    return trial_type(trial, "\026") && trial_type(trial, level) && trial_type(trial, "\r");
}

/* Not every dungeon has one. */
static bool enter_big_room(struct trial *trial)
{
    return teleport(trial, trial->contender->big_room) && trial_turn(trial) >= 0 && !trial_shows(trial, "Dlvl:1[^0-9]");
}

/* Rings of molds keep the hero out of reach. */
static bool gather_crowd(struct trial *trial)
{
    for (int i = 0; i < BODYGUARDS + CROWD; i++) {
        if (!trial_type(trial, i < BODYGUARDS ? "\007peaceful brown mold\r" : "\007peaceful jackal\r")) {
            return false;
        }
    }
    return true;
}

/* The room's own monsters end a search every few turns in either game, by coming into range or by shooting. */
static bool search_under_attack(struct trial *trial, double figures[FIGURE_COUNT])
{
    return enter_big_room(trial) && gather_crowd(trial) &&
           search(trial, (struct standard){1, INT_MAX}, &figures[HARRIED_TURNS]);
}

/* A wizard's genocide of "*" clears the level. The last key agrees to that, or is a step where nothing is asked. */
static bool banish_natives(struct trial *trial)
{
    if (!trial_type(trial, "\027blessed scroll of genocide\ry") || !trial_type(trial, "r")) {
        return false;
    }
    const char *choices = strstr(text_string(&trial->pty.output) + trial->latest, "read? [");
    return choices && trial_type(trial, (char[]){choices[strlen("read? [")], '\0'}) && trial_type(trial, "*\ry") &&
           strstr(text_string(&trial->pty.output), "Eliminated");
}

static bool search_in_crowd(struct trial *trial, double figures[FIGURE_COUNT])
{
    return enter_big_room(trial) && banish_natives(trial) && gather_crowd(trial) &&
           search(trial, (struct standard){FEWEST_TURNS, INT_MAX}, &figures[CROWDED_TURNS]);
}

static bool save_when_deep(struct trial *trial, double figures[FIGURE_COUNT])
{
    for (int depth = 2; depth <= DEEPEST; depth++) {
        char level[sizeof "-2147483648"];
        snprintf(level, sizeof level, "%d", depth);
        if (!teleport(trial, level)) {
            return false;
        }
    }
    bool saved = trial_save(trial, &figures[SAVE_TIME]);
    figures[SAVE_SIZE] = (double)trial_saved_bytes(trial) / 1e3;
    return saved && trial_launch(trial);
}

/* NetHack would spend minutes of a run on its animations. */
static const char big_room_options[] = "time,pettype:none,!timed_delay,!sparkle";

/* Each is played in a new game, and gives the figures from `first` to `last`. */
static const struct scene {
    bool (*play)(struct trial *trial, double figures[FIGURE_COUNT]);
    enum figure first, last;
    int runs;
    const char *wizard_options;
} scenes[] = {
    {play_and_restore, START_TIME, PRIVATE_MEMORY, MOST_RUNS, NULL},
    {search_in_quiet, QUIET_TURNS, QUIET_TURNS, MOST_RUNS, "time"},
    {search_unbroken, UNBROKEN_TURNS, UNBROKEN_TURNS, MOST_RUNS, "time"},
    {search_under_attack, HARRIED_TURNS, HARRIED_TURNS, LONG_RUNS, big_room_options},
    {search_in_crowd, CROWDED_TURNS, CROWDED_TURNS, LONG_RUNS, big_room_options},
    {save_when_deep, SAVE_TIME, SAVE_SIZE, LONG_RUNS, "time"},
};

/* A run that goes astray, as when the hero dies, is made again. */
static bool run_scene(const struct scene *scene, const struct contender *contender, double figures[FIGURE_COUNT])
{
    enum { MOST_TRIES = 40 };
    bool measured = false;
    for (int i = 0; i < MOST_TRIES && !measured; i++) {
        struct trial trial = {.contender = contender, .wizard_options = scene->wizard_options};
        measured = trial_launch(&trial) && scene->play(&trial, figures);
        trial_end(&trial);
    }
    return measured;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double runs[MOST_RUNS][FIGURE_COUNT], int count, enum figure figure)
{
    double values[MOST_RUNS];
    for (int run = 0; run < count; run++) {
        values[run] = runs[run][figure];
    }
    qsort(values, (size_t)count, sizeof *values, compare);
    return values[count / 2];
}

/* The games take turns, so that both meet the same load. */
static bool print_rows(const struct scene *scene, const struct contender *contenders, int games)
{
    double runs[MOST_GAMES][MOST_RUNS][FIGURE_COUNT] = {0};
    for (int turn = 0; turn < scene->runs * games; turn++) {
        const struct contender *contender = &contenders[turn % games];
        if (!run_scene(scene, contender, runs[turn % games][turn / games])) {
            fprintf(stderr, "measure: %s never gets as far as \"%s\"\n", contender->program, labels[scene->last]);
            return false;
        }
    }
    for (enum figure figure = scene->first; figure <= scene->last; figure++) {
        double ours = median(runs[0], scene->runs, figure);
        double theirs = median(runs[1], scene->runs, figure);
        printf("%-22s%12.1f", labels[figure], ours);
        if (theirs > 0) {
            printf("%12.1f%8.2f", theirs, ours / theirs);
        }
        putchar('\n');
    }
    return fflush(stdout) == 0;
}

int main(int argc, char **argv)
{
    int games = argc - 1;
    if (games < 1 || games > MOST_GAMES) {
        fprintf(stderr, "usage: %s GAME [NETHACK]\n", argv[0]);
        return 2;
    }
    const struct contender contenders[MOST_GAMES] = {
        {argv[1], "bigroom", "~/.local/share/tenethack/save/*"},
        {argv[2], "bigrm", "/var/games/nethack/save/*wizard*"},
    };
    printf("%-22s%12s%s\n", "", "TeNetHack", games > 1 ? "     NetHack   ratio" : "");
    bool whole = true;
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        whole &= print_rows(&scenes[i], contenders, games);
    }
    return whole ? 0 : 1;
}
