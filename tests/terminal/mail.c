/* What passes between a game and its server during play: mail, notices and status files. */
#include "game.h"
#include "tests/common/disk.h"
#include "tests/terminal/launcher.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_PAGES = 500 };

struct desk {
    struct player *player;
    const char *spool;
    struct text told; /* each screen, since it was last emptied */
};

static struct desk open_desk(const char *variables, const char *config)
{
    const char *home = test_folder();
    disk_write_text(formatted("%s/game/sysconf", home),
                    formatted("WIZARDS=*\nSEEDERS=*\nWHEREISFILE=%%n.whereis\nEXTRAINFOFILE=%%n.extrainfo\n"
                              "OPTIONS=pettype:none,!tutorial\n%s\n",
                              config));
    return (struct desk){
        .player = play(.home = home, .flags = ADA " -D -d game", .variables = formatted("MAIL=spool %s", variables)),
        .spool = formatted("%s/spool", home)};
}

static const char *in_game(const struct desk *desk, const char *file)
{
    return formatted("%s/game/%s", desk->player->home, file);
}

static void close_desk(struct desk *desk)
{
    player_free(desk->player);
    text_free(&desk->told);
}

static void act(struct desk *desk, const char *keys)
{
    struct player *player = desk->player;
    paste(player, keys);
    for (int pages = 0;; pages++) {
        text_add(&desk->told, screen_text(&player->screen));
        if (!shows(player, "--More--") && !shows(player, "(end)")) {
            return;
        }
        expect(player, pages < MOST_PAGES);
        type(player, " ");
    }
}

static bool was_told(const struct desk *desk, const char *words)
{
    return strstr(text_string(&desk->told), words);
}

static void pass_turns(struct desk *desk, int turns)
{
    text_truncate(&desk->told, 0);
    for (int end = status_number(desk->player, "T:") + turns; status_number(desk->player, "T:") < end;) {
        act(desk, "ms");
    }
}

static void post(const struct desk *desk, const char *lines)
{
    send_mail(desk->spool, lines, strlen(lines));
}

/* The Valkyrie has nothing else to read. */
static void read_scroll(struct desk *desk)
{
    type(desk->player, "r");
    const char *choices = strstr(screen_text(&desk->player->screen), "read? [");
    expect(desk->player, choices != NULL);
    act(desk, (char[]){(char)(choices ? choices[strlen("read? [")] : 0), '\0'});
}

TEST(spool_mail_arrives_within_five_turns)
{
    struct desk desk = open_desk("SIMPLEMAIL=1", "");
    for (int round = 0; round < 5; round++) {
        pass_turns(&desk, round);
        post(&desk, formatted("Bob:at 10:3%d: duck\n", round));
        pass_turns(&desk, 5);
        expect(desk.player, was_told(&desk, "mail daemon") && was_told(&desk, "I have some mail for you"));
        expect(desk.player, was_told(&desk, "scroll of mail"));
        read_scroll(&desk);
        expect(desk.player, was_told(&desk, formatted("from 'Bob'.  It reads: \"at 10:3%d: duck\"", round)));
    }
    close_desk(&desk);

    /* Without SIMPLEMAIL it is someone's real mailbox. */
    static const char *const refusals[] = {"SIMPLEMAIL=1 NETHACKOPTIONS=!mail", ""};
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        desk = open_desk(refusals[i], "");
        post(&desk, "Bob:hello\n");
        pass_turns(&desk, 11);
        expect(desk.player, !was_told(&desk, "mail"));
        assert_string_equal(disk_text(desk.spool), "Bob:hello\n");
        close_desk(&desk);
    }
}

static bool try_lock(int descriptor, short type)
{
    return fcntl(descriptor, F_SETLK, &(struct flock){.l_type = type, .l_whence = SEEK_SET}) == 0;
}

static pid_t start_sending(const struct desk *desk, int count)
{
    pid_t sender = fork();
    for (int i = 0; sender == 0 && i < count; i++) {
        post(desk, formatted("Bob:<%d>\n", i));
        usleep(200);
    }
    if (sender == 0) {
        _exit(EXIT_SUCCESS);
    }
    return sender;
}

TEST(mail_is_read_once_without_blocking)
{
    enum { LETTERS = 100, MOST_ROUNDS = 6 };
    struct desk desk = open_desk("SIMPLEMAIL=1", "OPTIONS=!timed_delay");
    act(&desk, "#levelchange\r20\r");
    post(&desk, "Bob:first\n");
    int spool = open(desk.spool, O_WRONLY);
    assert_true(try_lock(spool, F_WRLCK));
    pass_turns(&desk, 6);
    expect(desk.player, !was_told(&desk, "mail") && try_lock(spool, F_UNLCK));
    for (int turns = 0; !shows(desk.player, "mail"); turns++) {
        expect(desk.player, turns < 20);
        paste(desk.player, shows(desk.player, "--More--") ? " " : "ms");
    }
    expect(desk.player, shows(desk.player, "--More--") && try_lock(spool, F_WRLCK));
    close(spool);
    dismiss(desk.player);

    pid_t sender = start_sending(&desk, LETTERS);
    for (int round = 0; waitpid(sender, NULL, round < MOST_ROUNDS ? WNOHANG : 0) == 0; round++) {
        act(&desk, "m5s");
    }
    pass_turns(&desk, 5);
    text_truncate(&desk.told, 0);
    read_scroll(&desk);
    for (int i = 0; i < LETTERS; i++) {
        assert_int_equal(occurrences(desk.told.bytes, formatted("<%d>", i)), 1);
    }
    pass_turns(&desk, 5);
    expect(desk.player, !was_told(&desk, "daemon"));
    close_desk(&desk);
}

TEST(hostile_mail_is_harmless)
{
    static const char awkward[] = "Eve\033]0;title\007:\033[5n\a\016red\302\233"
                                  "6n\23377n\n"
                                  "Eve:%n%s%n {who} {\nEve:nul\0byte\nno colon\n\n:\n";
    struct desk desk = open_desk("SIMPLEMAIL=1", "");
    send_mail(desk.spool, awkward, sizeof awkward - 1);
    post(&desk, formatted("Eve:%0*d\nEve:unfinished", 1 << 20, 0));
    size_t before = desk.player->pty.output.length;
    pass_turns(&desk, 5);
    read_scroll(&desk);
    static const char *const remains[] = {"red", "%n%s%n {who} {", "nul byte", "\"no colon\"", "00000", "unfinished"};
    for (int i = 0; i < COUNT_OF(remains); i++) {
        expect(desk.player, was_told(&desk, remains[i]));
    }
    const struct text *output = &desk.player->pty.output;
    const char *sent = output->bytes + before;
    assert_int_equal(strlen(sent), output->length - before);
    expect(desk.player, !strstr(sent, "\033]") && !strstr(sent, "\033[5n") && !strpbrk(sent, "\a\016\233"));

    assert_int_equal(truncate(desk.spool, 1 << 30), 0);
    pass_turns(&desk, 5);
    expect(desk.player, !was_told(&desk, "daemon") && disk_read(desk.spool)->length == 0);
    close_desk(&desk);
}

TEST(admin_message_shows_once_per_change)
{
    struct desk desk = open_desk("NETHACKOPTIONS=!mail", "MSGTYPE=hide \".*\"\nMSGTYPE=hide \"*\"");
    static const char *const notices[] = {"Operator:Reboot at 10:30.", "Operator:Reboot at 11:30.\n"};
    for (int i = 0; i < COUNT_OF(notices); i++) {
        disk_write_text(in_game(&desk, "admin_msg"), notices[i]);
        pass_turns(&desk, 10);
        assert_int_equal(occurrences(desk.told.bytes, formatted("Operator: Reboot at 1%d:30.", i)), 1);
        pass_turns(&desk, 11);
        expect(desk.player, !was_told(&desk, "Reboot"));
    }
    save_and_exit(desk.player);
    assert_string_equal(disk_text(in_game(&desk, "admin_msg")), notices[1]);
    close_desk(&desk);
}

static void go_to(struct desk *desk, const char *level)
{
    paste(desk->player, formatted("\026%s\r", level));
    roam(desk->player, ESCAPE ESCAPE);
}

static void expect_extra_info(const struct desk *desk, const char *line)
{
    assert_string_equal(disk_text(in_game(desk, "Ada.extrainfo")), line);
    assert_int_equal(disk_mode(in_game(desk, "Ada.extrainfo")), 0644);
}

TEST(extra_info_file_tracks_the_hero)
{
    struct desk desk = open_desk("", "");
    expect_extra_info(&desk, "1|  D1\n");
    static const char *const stops[][2] = {
        {"Mines", "216|  M1\n"}, {"Quest", "251|  Q1\n"}, {"Dungeons:12", "12|  D12\n"}};
    for (int i = 0; i < COUNT_OF(stops); i++) {
        go_to(&desk, stops[i][0]);
        expect_extra_info(&desk, stops[i][1]);
    }
    act(&desk, "\027the Amulet of Yendor\r");
    expect_extra_info(&desk, "1036|A D12\n");
    go_to(&desk, "earth");
    expect_extra_info(&desk, "1280|A End\n");
    close_desk(&desk);
}

TEST(status_files_do_not_wait_for_the_welcome_to_be_read)
{
    struct desk desk = open_desk("", "MSGTYPE=stop \"welcome\"");
    const char *home = desk.player->home;
    save_and_exit(desk.player);
    player_free(desk.player);
    desk.player = run(.home = home, .flags = "-u Ada -d game");
    expect(desk.player, shows(desk.player, "welcome back") && shows(desk.player, "--More--"));
    expect_extra_info(&desk, "1|  D1\n");
    close_desk(&desk);
}

static ino_t expect_whereis(const struct desk *desk, const char *wanted)
{
    static const char *const keys[] = {"depth", "dnum", "hp",     "maxhp", "turns",   "score",
                                       "role",  "race", "gender", "align", "conduct", "amulet"};
    const char *path = in_game(desk, "Ada.whereis");
    const char *line = formatted(":%s", disk_text(path));
    for (int i = 0; i < COUNT_OF(keys); i++) {
        assert_int_equal(occurrences(line, formatted(":%s=", keys[i])), 1);
    }
    assert_true(occurrences(line, "\n") == 1 && ends_with(line, "\n") &&
                occurrences(line, ":") == occurrences(line, "="));
    assert_non_null(strstr(line, wanted));
    assert_int_equal(disk_mode(path), 0664);
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return status.st_ino;
}

static void expect_branch_numbers_documented(void)
{
    static const int numbers[BRANCH_COUNT] = {
        [BRANCH_GEHENNOM] = 1, [BRANCH_MINES] = 2,     [BRANCH_QUEST] = 3,    [BRANCH_SOKOBAN] = 4,
        [BRANCH_LUDIOS] = 5,   [BRANCH_SILENCE] = 6,   [BRANCH_PLANES] = 7,   [BRANCH_CATACOMBS] = 8,
        [BRANCH_MAZE] = 11,    [BRANCH_ARENA] = 12,    [BRANCH_SURFACE] = 13, [BRANCH_GATEWAY] = 14,
        [BRANCH_MADNESS] = 15, [BRANCH_ETERNITY] = 16, [BRANCH_WIZARD] = 17,  [BRANCH_ENDGAME] = 18};
    const char *manual = disk_text("doc/hosting.md");
    for (int branch = BRANCH_NONE + 1; branch < BRANCH_COUNT; branch++) {
        assert_int_equal(branch_defs[branch].logged, numbers[branch]);
        assert_non_null(strstr(manual, formatted("| %d | %s |", numbers[branch], branch_defs[branch].name)));
    }
}

TEST(whereis_file_has_what_beholder_reads)
{
    expect_branch_numbers_documented();
    struct desk desk = open_desk("", "");
    expect_whereis(&desk, ":depth=1:dnum=0:");
    ino_t file = expect_whereis(&desk, ":role=Val:race=Hum:gender=Fem:align=Law:");
    pass_turns(&desk, 3);
    type(desk.player, "d");
    const char *asking = formatted("%s", screen_picture(&desk.player->screen));
    send_signal(desk.player, SIGUSR1);
    catch_up(desk.player);
    /* A file that was rewritten in place could be seen empty. */
    assert_int_not_equal(expect_whereis(&desk, ":turns=4:"), file);
    expect_picture(desk.player, asking);
    type(desk.player, ESCAPE);
    go_to(&desk, "Mines");
    expect_whereis(&desk, ":dnum=2:");
    act(&desk, "\027the Amulet of Yendor\r");
    expect_whereis(&desk, ":amulet=1:");

    const char *path = in_game(&desk, "Ada.whereis");
    const char *home = desk.player->home;
    save_and_exit(desk.player);
    assert_int_equal(disk_mode(path), -1);
    player_free(desk.player);
    desk.player = play(.home = home, .flags = "-u Ada -d game");
    expect_whereis(&desk, ":dnum=2:");
    type(desk.player, "d");
    send_signal(desk.player, SIGHUP);
    expect_exit(desk.player, 0);
    assert_int_equal(disk_mode(path), -1);
    close_desk(&desk);
}
