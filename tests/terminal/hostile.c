/* Text from players, which a server cannot trust. */
#include "base/packed.h"
#include "store/bones.h"
#include "tests/common/arena.h"
#include "tests/common/options.h"
#include "tests/terminal/player.h"

#include <bsd/string.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define WISH "\027"

/* After a control, a C1 control in UTF-8 and one in a byte, DEL, and a character cut short. */
#define TAINTED "Qa\001b\302\233c\233d\177e\342\202fQ"
#define CLEANED "QabcdefQ"

enum { PIECE = 1000 };

static void enter(struct player *player, const char *keys, const char *text)
{
    type(player, keys);
    for (int more = 0; more < 3 && shows(player, "--More--"); more++) {
        type(player, " ");
    }
    /* A terminal holds only so much, and the game answers each character. */
    for (char piece[PIECE + 1]; *text; text += strlen(piece)) {
        strlcpy(piece, text, sizeof piece);
        paste(player, piece);
    }
    type(player, "\r");
    dismiss(player);
}

/* Names an item, a type, the level and the hero's pet, and engraves. */
static void name_everything(struct player *player, const char *text)
{
    enter(player, WISH, "potion of sleeping");
    enter(player, "Cia", text);
    enter(player, "Co?:potion\r", text);
    enter(player, "#annotate\r", text);
    enter(player, "Cmm.", text);
    enter(player, "E-", text);
}

static void look_at_everything(struct player *player)
{
    roam(player, ":i");
    type(player, ESCAPE "\\");
    dismiss(player);
    enter(player, "#overview", "");
    enter(player, "#annotate\r", "");
    type(player, ESCAPE ";m");
    type(player, ESCAPE);
}

/* Ends the game, and gathers all that it has written for others to read. */
static struct text quit_and_gather(struct player *player)
{
    static const char *const patterns[] = {"dumplog/*.txt", "dumplog/*.html", "xlogfile",
                                           "livelog",       "logfile",        "record"};
    type(player, "#quit\ryes\r");
    see_out(player);
    expect_exit(player, 0);
    assert_int_equal(playground_files(player->home, "dumplog/*.txt", NULL), 1);
    struct text all = {0};
    for (int i = 0; i < COUNT_OF(patterns); i++) {
        if (playground_files(player->home, patterns[i], NULL) > 0) {
            struct text file = playground_file(player->home, patterns[i]);
            text_add_bytes(&all, text_string(&file), file.length);
            text_free(&file);
        }
    }
    assert_int_equal(playground_files(player->home, "errorlog", NULL), 0);
    return all;
}

static size_t longest_run(const char *text, const char *letter)
{
    size_t longest = 0;
    while (*(text += strcspn(text, letter))) {
        size_t run = strspn(text, letter);
        longest = run > longest ? run : longest;
        text += run;
    }
    return longest;
}

TEST(long_typed_names_cannot_overflow)
{
    enum { TYPED = 10000 };
    struct text flood = {0};
    memset(text_extend(&flood, TYPED), 'W', TYPED);
    struct player *player = run(.flags = "-D -p Valkyrie -r human --gender female --align lawful --seed $CALM");
    enter(player, "", flood.bytes);
    name_everything(player, flood.bytes);
    enter(player, WISH "dagger named ", flood.bytes);
    look_at_everything(player);
    struct text journal = playground_file(player->home, "save/*.journal");
    assert_int_equal(longest_run(journal.bytes, "W"), LONGEST_ANSWER);
    int answers = 0;
    for (const char *at = journal.bytes; (at = strstr(at, "WWW\n")); at++) {
        answers++;
    }
    assert_int_equal(answers, 6);
    struct text logs = quit_and_gather(player);
    assert_in_range(longest_run(logs.bytes, "W"), LONGEST_HERO_NAME, LONGEST_ANSWER);
    assert_non_null(strstr(logs.bytes, "name=WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW\t"));
    text_free(&journal);
    text_free(&logs);
    text_free(&flood);
    player_free(player);
}

/* All is valid UTF-8, and has no controls but those that are `allowed`. */
static void assert_clean(const struct text *text, const char *allowed)
{
    for (size_t at = 0; at < text->length;) {
        uint32_t character = 0;
        int length = utf8_decode(text->bytes + at, &character);
        bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
        if (length == 0 || (control && (!character || !strchr(allowed, (int)character)))) {
            fail_msg("byte %d, after \"%.*s\"", (unsigned char)text->bytes[at], (int)(at < 30 ? at : 30),
                     text->bytes + (at < 30 ? 0 : at - 30));
        }
        at += (size_t)length;
    }
}

/* Bones are read as a level is, whoever wrote the file. */
static void assert_bones_come_clean(void)
{
    struct puppet puppet;
    puppet_init(&puppet);
    struct birth birth = test_birth(1);
    struct game *g = game_new(&birth, &puppet.client, NULL);
    replace_string(&g->level->creatures.at[0]->name, TAINTED "\033[2J");
    struct text bytes = {0};
    struct text error = {0};
    struct level *found = allocate(1, sizeof *found);
    pack(&bytes, level_layout(), g->level);
    assert_true(unpack(&bytes, level_layout(), found, &error));
    assert_string_equal(found->creatures.at[0]->name, CLEANED "[2J");
    saved_release(level_layout(), found);
    free(found);
    text_free(&bytes);
    text_free(&puppet.told);
    game_free(g);
}

TEST(player_text_cannot_carry_escapes)
{
    EACH_PORT (port) {
        const char *home = test_folder();
        write_file(home, ".tenethackrc",
                   "OPTIONS=" TEST_OPTIONS "\nOPTIONS=name:" TAINTED ",fruit:\033]0;title\a" TAINTED ",pettype:dog\n"
                   "OPTIONS=dogname:\033[5m" TAINTED ",boulder:27,monsters:\033\233\n"
                   "SYMBOLS=S_room:\033,S_human:155,S_vwall:127\n\033]0;title\a\n");
        struct player *player = play(.home = home, .port = port, .flags = "-D -p Valkyrie -@ --seed $CALM");
        /* At a prompt, DEL rubs out. */
        name_everything(player, "Qa\001b\302\233c\233dx\177e\342\202fQ");
        enter(player, WISH, "fruit");
        look_at_everything(player);
        struct text logs = quit_and_gather(player);
        assert_clean(&logs, "\t\n");
        assert_non_null(strstr(logs.bytes, "name=" CLEANED "\t"));
        assert_non_null(strstr(logs.bytes, "named " CLEANED));
        const struct text *output = &player->pty.output;
        assert_clean(output, "\033\r\n\b\t\016\017");
        assert_true(strstr(output->bytes, CLEANED) && !strstr(output->bytes, "\033]") &&
                    !strstr(output->bytes, "\033[5m"));
        text_free(&logs);
        player_free(player);
    }
    assert_bones_come_clean();
}

TEST(rc_file_cannot_name_paths)
{
    static const char *const settings[] = {"HACKDIR=",
                                           "LEVELDIR=",
                                           "LEVELS=",
                                           "SAVEDIR=",
                                           "BONESDIR=",
                                           "DATADIR=",
                                           "SCOREDIR=",
                                           "LOCKDIR=",
                                           "CONFIGDIR=",
                                           "TROUBLEDIR=",
                                           "WIZKIT=",
                                           "SOUNDDIR=",
                                           "SOUND=MESG \".*\" ",
                                           "DUMPLOGFILE=",
                                           "OPTIONS=dumpfile:",
                                           "OPTIONS=symset:",
                                           "OPTIONS=roguesymset:",
                                           "OPTIONS=tile_file:"};
    const char *home = test_folder();
    struct text path = {0};
    struct text config = {0};
    /* Whoever opens this pipe, to read or to write, waits for good. */
    text_format(&path, "%s/pipe", home);
    assert_int_equal(mkfifo(path.bytes, 0600), 0);
    text_add(&config, "WIZARDS=*\nEXPLORERS=*\nCHECK_PLNAME=0\nOPTIONS=playmode:debug," TEST_OPTIONS "\n");
    for (int i = 0; i < COUNT_OF(settings); i++) {
        text_format(&config, "%s%s/elsewhere\n%s%s\n", settings[i], home, settings[i], path.bytes);
    }
    write_file(home, ".tenethackrc", config.bytes);
    struct player *player =
        run(.home = home, .script = "mkdir -p .local/share/tenethack\n"
                                    "printf 'WIZARDS=\\nEXPLORERS=\\n' >.local/share/tenethack/sysconf\n"
                                    "game");
    expect(player, shows(player, "only the operator can set it") && shows(player, "options cannot name files"));
    dismiss(player);
    type(player, "#wizwish\r");
    expect_shown(player, "not available");
    type(player, "#exploremode\r");
    expect_shown(player, "not available");
    struct text logs = quit_and_gather(player);
    assert_non_null(strstr(logs.bytes, "name=Ada"));
    assert_int_equal(playground_files(home, "../../../*", NULL), 1);
    text_free(&logs);
    text_free(&config);
    text_free(&path);
    player_free(player);
}
