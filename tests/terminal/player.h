/* Someone at a terminal who runs the game. Whatever goes wrong fails the test, and shows the screen. */
#pragma once

#include "tests/common/test.h"
#include "tests/terminal/pty.h"
#include "tests/terminal/screen.h"

/* Flags that start a game without a question. */
enum { PLAIN_DEPTH = 17 };
#define ADA "-u Ada -p Valkyrie -r human --gender female --align lawful --seed $CALM"

/* Likewise, at the top left of a square of bare floor in plain sight. */
enum { ROOMY_SIDE = 4 };
#define ROOMY_ADA "-u Ada -p Valkyrie -r human --gender female --align lawful --seed $ROOMY"

/* Variables for a game that puts the terminal into its alternate character set. */
#define DEC_LINES "NETHACKOPTIONS=symset:DECgraphics"

#define CONTROL(letter) ((char[]){(letter) - '@', '\0'})
#define ESCAPE "\033"
#define LAST_PROMPT "Press a key to leave."

/* What is left out has its usual value. */
struct setup {
    const char *flags;     /* as for the shell; ADA */
    const char *home;      /* a new folder */
    const char *port;      /* given to -w */
    const char *variables; /* as for the shell, beyond HOME, LANG=C.UTF-8, TERM=xterm-256color and the clock */
    const char *script;    /* shell commands, run in `home`, in which `game` is the program with its flags */
    int width, height;     /* 80 by 24; negative for a terminal that does not know */
    bool detached, spiteful;
    bool modern; /* do not put TEST_OPTIONS into ~/.tenethackrc, as is done if `home` has no such file */
    bool hasty;  /* do not wait for it to want a key */
};

struct player {
    struct pty pty;
    struct screen screen;
    size_t output_seen;
    const char *home;
};

extern const char *const ports[2];
#define EACH_PORT(name) \
    for (const char *name, *const *name##_at = ports; name##_at < ports + 2 && (name = *name##_at); name##_at++)

/* Starts the program. `play` also dismisses the opening pages, and expects to reach the map. */
#define run(...) run_with((struct setup){__VA_ARGS__})
#define play(...) play_with((struct setup){__VA_ARGS__})
struct player *run_with(struct setup setup);
struct player *play_with(struct setup setup);
/* Starts any program, with no home, and does not wait for it. */
struct player *player_start(const struct launch *launch);
/* Kills the program if need be, and frees the player. */
void player_free(struct player *player);

void catch_up(struct player *player);
/* One key at a time, each after the last has been dealt with. */
void type(struct player *player, const char *keys);
/* All in one piece. */
void paste(struct player *player, const char *bytes);
/* Presses Space while a page, a menu or --More-- shows, and skips the lesson. */
void dismiss(struct player *player);
/* Types each key and dismisses what follows, declining any question. */
void roam(struct player *player, const char *keys);
/* Dismisses pages and declines to see more, until the program exits. */
void see_out(struct player *player);
/* In wizard mode, and sees the game out. */
void die_by_minotaurs(struct player *player);
void save_and_exit(struct player *player);
void resize(struct player *player, int width, int height);
void send_signal(struct player *player, int number);

bool shows(struct player *player, const char *text);
/* Every color and style, and the cursor. The caller frees it. */
char *picture(struct player *player);
/* The number after a label such as "T:". */
int status_number(struct player *player, const char *label);
bool cursor_is_on_hero(struct player *player);

/* Counts the files that match a pattern in the playground. `first` gains the path of one, unless it is NULL. */
int playground_files(const char *home, const char *pattern, struct text *first);
/* The contents of the one file that matches. */
struct text playground_file(const char *home, const char *pattern);
/* The names and contents of all that is in save/ and dumplog/. */
struct text playground_contents(const char *home);
/* Frees `before`, which came from playground_contents(). */
void expect_playground_unchanged(const char *home, struct text *before);
void write_file(const char *folder, const char *name, const char *contents);

#define expect(player, condition) expect_at(player, condition, #condition, __FILE__, __LINE__)
#define expect_shown(player, text) expect_at(player, shows(player, text), text, __FILE__, __LINE__)
#define expect_picture(player, wanted) expect_picture_at(player, wanted, __FILE__, __LINE__)
#define expect_exit(player, code) expect(player, exit_status(player) == (code))
void expect_at(struct player *player, bool holds, const char *what, const char *file, int line);
void expect_picture_at(struct player *player, const char *wanted, const char *file, int line);
/* Modes, cursor, colors and character set are as a shell expects them. */
void expect_terminal_restored(struct player *player);
/* Waits for the exit, answering LAST_PROMPT. A death by a signal gives 128 and its number. */
int exit_status(struct player *player);
/* The program must fail with one message that holds `cause`, and give the terminal back. It frees the player. */
void expect_refusal(struct player *player, const char *cause);
