/* Starting, prompting, saving and quitting, in ways that suit both games. */
#include "tests/measure/trial.h"

#include <ftw.h>
#include <glob.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PROMPTS = 200, OPEN_FOLDERS = 8, ESCAPE = 27, REDRAW = 18 };

bool trial_shows(const struct trial *trial, const char *pattern)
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

/* The key that gets past what the game is showing, or 0 if that is the map. */
static char dismissal(const struct trial *trial)
{
    if (trial_shows(trial, "Press Enter")) {
        return '\r';
    }
    if (trial_shows(trial, "More--|Space goes on")) {
        return ' ';
    }
    return trial_shows(trial, "\\(end\\)|of [0-9]\\)|\\[y|Call an? ") ? ESCAPE : 0;
}

static bool clear_prompts(struct trial *trial)
{
    for (int i = 0; i < MOST_PROMPTS && (trial->wizard_options || !trial_shows(trial, "die\\.\\.\\.|identified\\?"));
         i++) {
        char key = dismissal(trial);
        if (!key || !press(trial, key)) {
            return !key;
        }
    }
    return false;
}

bool trial_type(struct trial *trial, const char *keys)
{
    while (*keys) {
        if (!press(trial, *keys++)) {
            return false;
        }
    }
    return clear_prompts(trial);
}

static bool make_home(struct trial *trial)
{
    snprintf(trial->home, sizeof trial->home, "/tmp/tenethack-bench-XXXXXX");
    return mkdtemp(trial->home);
}

bool trial_launch(struct trial *trial)
{
    if (trial->pty.pid > 0) {
        pty_close(&trial->pty);
    } else if (!make_home(trial)) {
        return false;
    }
    char home[sizeof "HOME=" + sizeof trial->home];
    snprintf(home, sizeof home, "HOME=%s", trial->home);
    struct text options = {0};
    text_format(&options, "NETHACKOPTIONS=%s", trial->wizard_options ? trial->wizard_options : "");
    struct launch launch = {
        .argv = (const char *[]){trial->contender->program, "-u", strrchr(home, '-') + 1, "-p", "Valkyrie", "-r",
                                 "human", "-@", trial->wizard_options ? "-D" : NULL, trial->seed ? "--seed" : NULL,
                                 trial->seed, NULL},
        .environment =
            (const char *[]){home, "TERM=xterm-256color", "LANG=C.UTF-8", "PATH=/usr/bin:/bin",
                             "TENETHACKOPTIONS=!tutorial", trial->wizard_options ? options.bytes : NULL, NULL},
        .width = 80,
        .height = 24,
    };
    trial->latest = 0;
    double started = microseconds_now();
    bool waiting = pty_start(&trial->pty, &launch) && pty_settle(&trial->pty) && !trial->pty.exited;
    trial->start_time = (microseconds_now() - started) / 1e3;
    text_free(&options);
    return waiting && clear_prompts(trial);
}

bool trial_save(struct trial *trial, double *time)
{
    if (!press(trial, ESCAPE) || !press(trial, 'S')) {
        return false;
    }
    double started = microseconds_now();
    press(trial, 'y');
    for (int i = 0; i < MOST_PROMPTS && !trial->pty.exited && dismissal(trial); i++) {
        press(trial, ' ');
    }
    *time = (microseconds_now() - started) / 1e3;
    return trial->pty.exited;
}

long trial_turn(struct trial *trial)
{
    const char *field = press(trial, REDRAW) ? strstr(text_string(&trial->pty.output) + trial->latest, "T:") : NULL;
    return field ? strtol(field + strlen("T:"), NULL, 10) : -1;
}

long trial_saved_bytes(const struct trial *trial)
{
    const char *saves = trial->contender->saves;
    struct text pattern = {0};
    text_format(&pattern, "%s%s", *saves == '~' ? trial->home : "", saves + (*saves == '~'));
    glob_t found = {0};
    glob(pattern.bytes, 0, NULL, &found);
    long bytes = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct stat status;
        bytes += stat(found.gl_pathv[i], &status) == 0 ? status.st_size : 0;
    }
    globfree(&found);
    text_free(&pattern);
    return bytes;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *position)
{
    (void)status, (void)kind, (void)position;
    return remove(path);
}

/* NetHack keeps its games in a folder of the system's, where none of ours should be left. */
void trial_end(struct trial *trial)
{
    if (trial->pty.pid > 0) {
        const char *keys = "\033\033#quit\ryes\r";
        for (int i = 0; i < MOST_PROMPTS && !trial->pty.exited; i++) {
            press(trial, (char)(*keys ? *keys++ : "q \033"[i % 3]));
        }
        pty_close(&trial->pty);
    }
    nftw(trial->home, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}
