/* Running the game and typing at it. */
#include "tests/terminal/player.h"

#include "tests/common/arena.h"
#include "tests/common/options.h"
#include "view.h"

#include <glob.h>
#include <regex.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

/* On 18 January 2024, a day with no omen. */
#define PLAIN_NOON "1705579200"

enum { USUAL_WIDTH = 80, USUAL_HEIGHT = 24, LARGEST_SCREEN = 512, MOST_PAGES = 100, SIGNALED = 128 };

const char *const ports[2] = {"tty", "curses"};

void expect_at(struct player *player, bool holds, const char *what, const char *file, int line)
{
    if (!holds) {
        fprintf(stderr, "Expected: %s\nThe screen%s:\n%s", what, player->pty.exited ? ", after the exit" : "",
                screen_text(&player->screen));
        _fail(file, line);
    }
}

void expect_picture_at(struct player *player, const char *wanted, const char *file, int line)
{
    const char *actual = screen_picture(&player->screen);
    if (strcmp(actual, wanted) != 0) {
        fprintf(stderr, "Expected:\n%sbut the screen is:\n%s", wanted, actual);
        _fail(file, line);
    }
}

void catch_up(struct player *player)
{
    bool settled = pty_settle(&player->pty);
    const struct text *output = &player->pty.output;
    screen_feed(&player->screen, text_string(output) + player->output_seen, output->length - player->output_seen);
    player->output_seen = output->length;
    expect(player, settled);
}

static bool is_calm(const struct game *g)
{
    const struct place *plain = place_in(g, BRANCH_DUNGEONS, PLAIN_DEPTH);
    bool calm = !plain->special && plain->links.count == 2;
    EACH (creature, other, &g->level->creatures) {
        calm &= other->peaceful || is_hero(g, other) || distance(other->at, g->you->at) > MAP_WIDTH / 4;
    }
    return calm;
}

static bool is_roomy(const struct game *g)
{
    bool roomy = is_calm(g);
    for (int square = 1; square < ROOMY_SIDE * ROOMY_SIDE; square++) {
        struct pos at = pos_at(g->you->at.x + square % ROOMY_SIDE, g->you->at.y + square / ROOMY_SIDE);
        roomy =
            roomy && view_square(g, at).terrain == TERRAIN_FLOOR && !view_square(g, at).item && !cell_at(g, at)->trap;
    }
    return roomy;
}

static int first_seed_that(bool (*suits)(const struct game *g))
{
    int seed = 0;
    for (int tried = 1; !seed; tried++) {
        struct puppet puppet;
        puppet_init(&puppet);
        struct birth birth = test_birth(tried);
        struct game *g = game_new(&birth, &puppet.client, NULL);
        seed = suits(g) ? tried : 0;
        game_free(g);
        text_free(&puppet.told);
    }
    return seed;
}

/* The first on which Ada starts with no foe near, and with nothing special at PLAIN_DEPTH. */
static int calm_seed(void)
{
    static int seed;
    seed = seed ? seed : first_seed_that(is_calm);
    return seed;
}

static int roomy_seed(void)
{
    static int seed;
    seed = seed ? seed : first_seed_that(is_roomy);
    return seed;
}

static void write_script(const struct setup *setup, struct text *script)
{
    text_format(script,
                "cd '%s'\nexport HOME=\"$PWD\" LANG=C.UTF-8 TERM=xterm-256color TENETHACK_CLOCK=" PLAIN_NOON
                " CALM=%d %s\n",
                setup->home, calm_seed(), setup->variables ? setup->variables : "");
    if (setup->flags && strstr(setup->flags, "$ROOMY")) {
        text_format(script, "ROOMY=%d\n", roomy_seed());
    }
    text_format(script, "game() { %s '%s' %s %s %s \"$@\"; }\n%s", setup->script ? "" : "exec", test_built("tenethack"),
                setup->port ? "-w" : "", setup->port ? setup->port : "", setup->flags ? setup->flags : ADA,
                setup->script ? setup->script : "game");
}

static void supply_options(const char *home)
{
    struct text path = {0};
    text_format(&path, "%s/.tenethackrc", home);
    FILE *file = fopen(path.bytes, "wx");
    if (file) {
        fputs("OPTIONS=" TEST_OPTIONS "\n", file);
        assert_int_equal(fclose(file), 0);
    }
    text_free(&path);
}

struct player *player_start(const struct launch *launch)
{
    struct player *player = allocate(1, sizeof *player);
    screen_start(&player->screen, launch->width ? min(launch->width, LARGEST_SCREEN) : USUAL_WIDTH,
                 launch->height ? min(launch->height, LARGEST_SCREEN) : USUAL_HEIGHT);
    assert_true(pty_start(&player->pty, launch));
    return player;
}

struct player *run_with(struct setup setup)
{
    setup.home = setup.home ? setup.home : test_folder();
    if (!setup.modern) {
        supply_options(setup.home);
    }
    struct text script = {0};
    write_script(&setup, &script);
    struct launch launch = {
        .argv = (const char *[]){"/bin/sh", "-c", script.bytes, NULL},
        .environment = (const char *[]){"PATH=/usr/bin:/bin", NULL},
        .width = setup.width ? max(setup.width, 0) : USUAL_WIDTH,
        .height = setup.height ? max(setup.height, 0) : USUAL_HEIGHT,
        .detached = setup.detached,
        .spiteful = setup.spiteful,
    };
    struct player *player = player_start(&launch);
    player->home = setup.home;
    text_free(&script);
    if (!setup.hasty) {
        catch_up(player);
    }
    return player;
}

struct player *play_with(struct setup setup)
{
    struct player *player = run_with(setup);
    dismiss(player);
    expect(player, shows(player, "HP:") && cursor_is_on_hero(player));
    return player;
}

void player_free(struct player *player)
{
    pty_close(&player->pty);
    screen_free(&player->screen);
    free(player);
}

void paste(struct player *player, const char *bytes)
{
    expect(player, !player->pty.exited && pty_send(&player->pty, bytes, strlen(bytes)));
    catch_up(player);
}

void type(struct player *player, const char *keys)
{
    for (; *keys; keys++) {
        paste(player, (char[]){*keys, '\0'});
    }
}

bool shows(struct player *player, const char *text)
{
    return strstr(screen_text(&player->screen), text);
}

static bool cursor_row_matches(struct player *player, const char *pattern)
{
    regex_t compiled;
    assert_int_equal(regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB), 0);
    const char *row = screen_rows(&player->screen, screen_cursor(&player->screen).y, 1);
    bool matches = regexec(&compiled, row, 0, NULL, 0) == 0;
    regfree(&compiled);
    return matches && !player->pty.exited;
}

void dismiss(struct player *player)
{
    for (int page = 0; cursor_row_matches(player, "--More--|\\(end\\)|\\([0-9]+ of [0-9]+\\)"); page++) {
        expect(player, page < MOST_PAGES);
        type(player, " ");
    }
    if (shows(player, "to skip this lesson")) {
        type(player, ">");
        dismiss(player);
    }
}

void roam(struct player *player, const char *keys)
{
    for (; *keys; keys++) {
        type(player, (char[]){*keys, '\0'});
        dismiss(player);
        if (cursor_row_matches(player, "\\[y")) {
            type(player, ESCAPE);
        }
        expect(player, !player->pty.exited);
    }
}

void see_out(struct player *player)
{
    for (int question = 0; dismiss(player), !player->pty.exited; question++) {
        expect(player, question < MOST_PAGES);
        type(player, "n");
    }
}

void die_by_minotaurs(struct player *player)
{
    type(player, "\0075 minotaurs\r");
    for (int keys = 0; keys < 100 && !shows(player, "Die?"); keys++) {
        type(player, shows(player, "--More--") ? " " : "ms");
    }
    type(player, "y");
    type(player, shows(player, "Die?") ? "es\r" : "");
    see_out(player);
}

void save_and_exit(struct player *player)
{
    type(player, "S");
    expect_shown(player, "Really save? [yn] (n)");
    type(player, "y");
    expect_exit(player, 0);
}

void resize(struct player *player, int width, int height)
{
    pty_resize(&player->pty, width, height);
    if (width > 0) {
        vterm_set_size(player->screen.terminal, min(height, LARGEST_SCREEN), min(width, LARGEST_SCREEN));
    }
    catch_up(player);
    expect(player, !player->pty.exited);
}

void expect_terminal_restored(struct player *player)
{
    struct termios now;
    const struct termios *found = &player->pty.found;
    assert_int_equal(tcgetattr(player->pty.slave, &now), 0);
    expect(player, now.c_iflag == found->c_iflag && now.c_oflag == found->c_oflag && now.c_cflag == found->c_cflag);
    expect(player, now.c_lflag == found->c_lflag && memcmp(now.c_cc, found->c_cc, sizeof now.c_cc) == 0);
    expect(player, !player->screen.cursor_hidden && !player->screen.alternate);
    /* In the alternate set, this letter would be a line. */
    screen_feed(&player->screen, "\rq\r", strlen("\rq\r"));
    VTermScreenCell cell = screen_cell(&player->screen, screen_cursor(&player->screen));
    expect(player, cell.chars[0] == 'q' && cell_is_plain(cell));
}

void send_signal(struct player *player, int number)
{
    expect(player, !player->pty.exited && kill(player->pty.pid, number) == 0);
}

int exit_status(struct player *player)
{
    catch_up(player);
    if (!player->pty.exited && ends_with(text_string(&player->pty.output), LAST_PROMPT)) {
        type(player, "x");
    }
    expect(player, pty_await_exit(&player->pty, PTY_PATIENCE_MS));
    catch_up(player);
    int status = player->pty.status;
    return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALED + WTERMSIG(status);
}

void expect_refusal(struct player *player, const char *cause)
{
    expect_exit(player, 1);
    const char *message = strstr(text_string(&player->pty.output), "tenethack: ");
    expect(player, message && strstr(message, cause));
    expect(player, message && strchr(message, '\n') == strrchr(message, '\n'));
    expect(player, starts_with(screen_text(&player->screen), "tenethack: "));
    expect_terminal_restored(player);
    player_free(player);
}

char *picture(struct player *player)
{
    return copy_string(screen_picture(&player->screen));
}

int status_number(struct player *player, const char *label)
{
    const char *status = strstr(screen_text(&player->screen), " St:");
    const char *found = status ? strstr(status, label) : NULL;
    expect(player, found);
    return found ? (int)strtol(found + strlen(label), NULL, 10) : 0;
}

bool cursor_is_on_hero(struct player *player)
{
    return screen_cell(&player->screen, screen_cursor(&player->screen)).chars[0] == '@';
}

static glob_t find_files(const char *home, const char *pattern)
{
    struct text path = {0};
    text_format(&path, "%s/.local/share/tenethack/%s", home, pattern);
    glob_t found = {0};
    glob(path.bytes, 0, NULL, &found);
    text_free(&path);
    return found;
}

int playground_files(const char *home, const char *pattern, struct text *first)
{
    glob_t found = find_files(home, pattern);
    int count = (int)found.gl_pathc;
    if (first && count > 0) {
        text_add(first, found.gl_pathv[0]);
    }
    globfree(&found);
    return count;
}

static void add_contents(struct text *out, const char *path)
{
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    for (int byte; (byte = getc(file)) != EOF;) {
        text_add_char(out, (char)byte);
    }
    fclose(file);
}

struct text playground_file(const char *home, const char *pattern)
{
    struct text path = {0};
    struct text contents = {0};
    assert_int_equal(playground_files(home, pattern, &path), 1);
    add_contents(&contents, text_string(&path));
    text_free(&path);
    return contents;
}

struct text playground_contents(const char *home)
{
    struct text contents = {0};
    glob_t found = find_files(home, "*/*");
    for (size_t i = 0; i < found.gl_pathc; i++) {
        text_add(&contents, found.gl_pathv[i]);
        add_contents(&contents, found.gl_pathv[i]);
    }
    globfree(&found);
    return contents;
}

void expect_playground_unchanged(const char *home, struct text *before)
{
    struct text after = playground_contents(home);
    assert_true(before->length > 0);
    assert_int_equal(after.length, before->length);
    assert_memory_equal(after.bytes, before->bytes, after.length);
    text_free(before);
    text_free(&after);
}

void write_file(const char *folder, const char *name, const char *contents)
{
    struct text path = {0};
    text_format(&path, "%s/%s", folder, name);
    FILE *file = fopen(path.bytes, "wb");
    assert_non_null(file);
    fputs(contents, file);
    assert_int_equal(fclose(file), 0);
    text_free(&path);
}
