/* Reading the launcher's entry, and starting a game as it says. */
#include "tests/terminal/launcher.h"

#include "tests/common/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { GAMES_UID = 5, GAMES_GID = 60, ADDRESS_SPACE = 100 << 20, MOST_WORDS = 16, OPEN_MODE = 0755, SPOOL_MODE = 0666 };

static bool confine(const char *root)
{
    return chroot(root) == 0 && chdir("/") == 0 && setgroups(0, NULL) == 0 && setgid(GAMES_GID) == 0 &&
           setuid(GAMES_UID) == 0;
}

static int status_of(pid_t child)
{
    int status = 0;
    assert_true(child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status));
    return WEXITSTATUS(status);
}

/* NULL if there is none. */
static const char *obstacle_to_confinement(const char *root)
{
    if (TEST_SANITIZED) {
        return "ASan needs /proc";
    }
    if (getenv("TENETHACK_COVERAGE")) {
        return "gcov needs the build folder";
    }
    pid_t child = fork();
    if (child == 0) {
        _exit(confine(root) ? 0 : errno);
    }
    int cause = status_of(child);
    return cause ? strerror(cause) : NULL;
}

static void fill(const struct server *server)
{
    const char *owner =
        server->confined ? formatted("%d:%d", GAMES_UID, GAMES_GID) : formatted("%d:%d", getuid(), getgid());
    pid_t child = fork();
    if (child == 0) {
        execl("sys/unix/fill-chroot", "fill-chroot", "-o", owner, server->root, test_built("tenethack"), NULL);
        _exit(EXIT_FAILURE);
    }
    assert_int_equal(status_of(child), 0);
}

/* Leaves out comments, and puts `prefix` before each path that is a setting's whole value. */
static const char *adapted(const char *file, const char *prefix)
{
    struct text out = {0};
    for (const char *at = disk_text(file); *at; at++) {
        at += *at == '#' ? strcspn(at, "\n") : 0;
        text_add_char(&out, *at);
        text_add(&out, starts_with(at, "=/") || starts_with(at, "\"/") ? prefix : "");
    }
    const char *kept = formatted("%s", text_string(&out));
    text_free(&out);
    return kept;
}

/* What a game must put before a path of the chroot. */
static const char *inner_root(const struct server *server)
{
    return server->confined ? "" : server->root;
}

struct server server_open(void)
{
    struct server server = {.root = test_folder()};
    assert_int_equal(chmod(server.root, OPEN_MODE), 0);
    const char *obstacle = obstacle_to_confinement(server.root);
    server.confined = !obstacle;
    fill(&server);
    server.entry = adapted("sys/unix/dgamelaunch.conf", inner_root(&server));
    if (obstacle) {
        fprintf(stderr, "The chroot and the shared account are skipped: %s.\n", obstacle);
        disk_write_text(server_path(&server, "/tenethack/sysconf"), adapted("sys/unix/sysconf", server.root));
    }
    return server;
}

const char *server_path(const struct server *server, const char *path)
{
    return formatted("%s%s", server->root, path);
}

/* Takes the next quoted string, and fills in its placeholders. */
static const char *take_string(const struct server *server, const char **at, const char *name)
{
    struct text out = {0};
    for (*at += strcspn(*at, "\"") + 1; **at != '"'; ++*at) {
        char letter = (char)(**at == '%' ? *++*at : 0);
        text_add(&out, letter == 'n'   ? name
                       : letter == 'r' ? formatted("%s/dgldir/", inner_root(server))
                                       : (char[]){*(letter == 'N' ? name : *at), '\0'});
    }
    ++*at;
    const char *kept = formatted("%s", text_string(&out));
    text_free(&out);
    return kept;
}

static const char *value_of(const struct server *server, const char *key)
{
    const char *sought = formatted(" %s = ", key);
    const char *found = strstr(server->entry, sought);
    assert_non_null(found);
    return found ? found + strlen(sought) : "";
}

static const char *inner_setting(const struct server *server, const char *key, const char *name)
{
    return take_string(server, &(const char *){value_of(server, key)}, name);
}

const char *server_setting(const struct server *server, const char *key, const char *name)
{
    return formatted("%s%s", server->confined ? server->root : "", inner_setting(server, key, name));
}

void server_register(const struct server *server, const char *name, const char *more_options)
{
    const char *usual = text_string(disk_read(server_setting(server, "rc_template", name)));
    disk_write_text(server_setting(server, "rc_fmt", name), formatted("%s%s\n", usual, more_options));
}

static void run_commands(const struct server *server, const char *name)
{
    const char *at = value_of(server, "commands");
    do {
        const char *verb = at + strspn(at, ", \n");
        const char *first = take_string(server, &at, name);
        const char *second = *at == ' ' ? take_string(server, &at, name) : "";
        if (starts_with(verb, "mkdir ")) {
            mkdir(first, OPEN_MODE);
        } else if (starts_with(verb, "unlink ")) {
            unlink(first);
        } else if (starts_with(verb, "setenv ")) {
            setenv(first, second, true);
        } else if (!starts_with(verb, "cp ")) {
            _exit(EXIT_FAILURE);
        } else if (disk_mode(first) >= 0) {
            disk_write(second, disk_read(first));
        }
    } while (*at == ',');
}

struct login {
    const struct server *server;
    const char *name;
};

/* In the process that is about to be the game. */
static void log_in(const void *context)
{
    const struct login *login = context;
    const struct server *server = login->server;
    setenv("CMOCKA_TEST_ABORT", "1", true);
    if (server->confined ? !confine(server->root) : chdir("/") != 0) {
        _exit(EXIT_FAILURE);
    }
    umask(S_IWGRP | S_IWOTH);
    signal(SIGALRM, SIG_IGN);
    dup2(STDIN_FILENO, STDERR_FILENO + 1);
    clearenv();
    setenv("TERM", "xterm-256color", true);
    setenv("HOME", "/home/missing", true);
    run_commands(server, login->name);
    disk_write_text(
        formatted("%s%s:2024-01-18.12:00:00.ttyrec", inner_setting(server, "inprogressdir", login->name), login->name),
        formatted("%ld\n24\n80\n", (long)getpid()));
    /* ASan maps terabytes. */
    if (!TEST_SANITIZED) {
        setrlimit(RLIMIT_AS, &(struct rlimit){ADDRESS_SPACE, ADDRESS_SPACE});
    }
}

struct player *server_launch(const struct server *server, const char *name)
{
    const char *argv[MOST_WORDS] = {0};
    const char *at = value_of(server, "game_args");
    for (int i = 0; i == 0 || (*at == ',' && i < MOST_WORDS - 1); i++) {
        argv[i] = take_string(server, &at, name);
    }
    assert_string_equal(argv[0], inner_setting(server, "game_path", name));
    struct login login = {server, name};
    return player_start(&(struct launch){
        .argv = argv, .width = 80, .height = 24, .detached = true, .prepare = log_in, .context = &login});
}

struct player *server_play(const struct server *server, const char *name)
{
    struct player *player = server_launch(server, name);
    catch_up(player);
    dismiss(player);
    expect(player, shows(player, "HP:") && cursor_is_on_hero(player));
    return player;
}

void send_mail(const char *spool, const char *bytes, size_t length)
{
    int descriptor = open(spool, O_WRONLY | O_APPEND | O_CREAT, SPOOL_MODE);
    assert_int_equal(fchmod(descriptor, SPOOL_MODE), 0);
    assert_int_equal(fcntl(descriptor, F_SETLKW, &(struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET}), 0);
    assert_int_equal(write(descriptor, bytes, length), length);
    close(descriptor);
}
