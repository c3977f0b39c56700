/* The xlogfile, the score table and the dumplog. */
#include "play/ending.h"
#include "rules/faith/deed.h"
#include "sense/narrate.h"
#include "tests/unit/endings.h"

#include <errno.h>
#include <regex.h>
#include <string.h>

static void clean_up(struct memory_host *memory, struct game *g)
{
    assert_false(memory->excluding);
    arena_free(g);
    memory_host_free(memory);
}

static void assert_matches(const struct text *text, const char *pattern)
{
    regex_t compiled;
    assert_int_equal(regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB), 0);
    int result = regexec(&compiled, text_string(text), 0, NULL, 0);
    regfree(&compiled);
    if (result != 0) {
        fail_msg("no match for %s in:\n%s", pattern, text_string(text));
    }
}

TEST(every_ending_logs_one_line_and_saving_logs_none)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = hosted_game(memory, test_birth(1));
    const struct text *log = &memory->files[FILE_XLOGFILE];
    assert_true(game_save(g, &(struct text){0}) && log->length == 0);
    g->hero.experience = 1;
    quit_game(g);
    record_ending(g, 0);
    assert_int_equal(count_of(log, "\n"), 1);
    assert_int_equal(count_of(&memory->files[FILE_RECORD], "\n"), 1);
    arena_free(g);
    memory->time++;
    escape_dungeon(g = hosted_game(memory, test_birth(1)));
    arena_free(g);
    memory->time++;
    get_killed(g = hosted_game(memory, test_birth(1)), "Bob");
    assert_int_equal(count_of(log, "\n"), 3);
    assert_has(log, "\tdeaths=0\t", "\tdeath=quit\t", "\tdeath=escaped\t", "\tdeaths=1\t",
               "\tdeath=killed by a soldier ant called Bob\twhile=sleeping\t");
    clean_up(memory, g);
}

TEST(xlogfile_has_every_required_field)
{
    static const char *const keys[] = {
        "version",  "points",    "deathdnum", "deathlev",      "maxlvl",  "hp",      "maxhp",
        "deaths",   "deathdate", "birthdate", "uid",           "role",    "race",    "gender",
        "align",    "name",      "death",     "conduct",       "turns",   "achieve", "achieveX",
        "conductX", "realtime",  "starttime", "endtime",       "gender0", "align0",  "flags",
        "mode",     "gold",      "wish_cnt",  "arti_wish_cnt", "bones",   "xplevel", "exp",
    };
    struct memory_host *memory = memory_host_new();
    struct game *g = hosted_game(memory, test_birth(1));
    quit_game(g);
    struct text line = {0};
    text_format(&line, "\t%s", text_string(&memory->files[FILE_XLOGFILE]));
    for (int i = 0; i < COUNT_OF(keys); i++) {
        assert_int_equal(count_of(&line, scratch_format(g, "\t%s=", keys[i])), 1);
    }
    assert_int_equal(count_of(&line, "\t"), COUNT_OF(keys));
    text_free(&line);
    clean_up(memory, g);
}

TEST(xlogfile_values_fit_the_scoreboards)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = hosted_game(memory, test_birth(1));
    const struct text *log = &memory->files[FILE_XLOGFILE];
    g->hero.experience = 5000000001;
    g->you->level = HIGHEST_LEVEL;
    memory->utc_offset = -13 * 3600;
    memory->time += (int64_t)2 * 3600;
    get_killed(g, scratch_format(g, "%0200d", 0));
    assert_matches(log, "^version=TNH-[^\t]{1,12}\tpoints=20000000004\t");
    assert_matches(log, "\tdeathdate=20300101\tbirthdate=20291231\t");
    assert_matches(log, "(\t(role|race|gender|align)=[A-Z][a-z]{2}){4}\t.*(\t(gender0|align0)=[A-Z][a-z]{2}){2}\t");
    assert_matches(log, "\tdeath=[^\t]{100}\t");
    assert_matches(log, "\tachieve=0x3fc00000\t");
    assert_matches(log, "^(((version|role|race|gender0?|align0?|name|death|while|mode|[a-z]+X)=[^\t]*|"
                        "(conduct|achieve|flags)=0x[0-9a-f]+|[a-z_]+=-?[0-9]+)[\t\n])+$");
    clean_up(memory, g);
}

TEST(conduct_bits_and_names_agree)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = hosted_game(memory, test_birth(1));
    quit_game(g);
    arena_free(g);
    memory->time++;
    g = hosted_game(memory, test_birth(1));
    deed(g, DEED_EAT, g->you);
    deed(g, DEED_WISH, g->you);
    deed(g, DEED_KILL, g->you);
    g->you->level = 3;
    quit_game(g);
    assert_has(&memory->files[FILE_XLOGFILE],
               "\tconductX=foodless,vegan,vegetarian,atheist,weaponless,pacifist,illiterate,polyless,polyselfless,"
               "wishless,artiwishless,genocideless\tconduct=0xfff\t",
               "\tachieveX=\tachieve=0x0\t", "\n",
               "\tconductX=vegan,vegetarian,atheist,weaponless,illiterate,polyless,polyselfless,artiwishless,"
               "genocideless\tconduct=0xdde\t",
               "\tachieveX=attained_the_rank_of_skirmisher\tachieve=0x400000\t");
    clean_up(memory, g);
}

TEST(debug_and_explore_games_are_marked_and_not_scored)
{
    struct memory_host *memory = memory_host_new();
    for (int mode = 0; mode < 3; mode++, memory->time++) {
        assert_false(memory->exists[FILE_RECORD]);
        struct birth birth = test_birth(1);
        birth.debugging = mode == 0;
        birth.exploring = mode == 1;
        struct game *g = hosted_game(memory, birth);
        g->hero.experience = 10;
        quit_game(g);
        arena_free(g);
    }
    assert_true(memory->exists[FILE_RECORD]);
    assert_has(&memory->files[FILE_XLOGFILE], "flags=0x5\tmode=debug", "flags=0x6\tmode=explore",
               "flags=0x4\tmode=normal");
    memory_host_free(memory);
}

TEST(realtime_leaves_out_time_spent_saved)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = hosted_game(memory, test_birth(1));
    struct text report = {0};
    memory->time += 30;
    assert_true(game_save(g, &report));
    struct puppet *puppet = arena_puppet(g);
    game_free(g);
    memory->time += 100000;
    g = game_resume("Tester", &puppet->client, &memory->host, &report);
    assert_non_null(g);
    memory->time += 12;
    quit_game(g);
    assert_has(&memory->files[FILE_XLOGFILE], "\trealtime=42\tstarttime=1893499200\tendtime=1893599242\t");
    text_free(&report);
    clean_up(memory, g);
}

TEST(names_add_no_field_or_line_to_a_log)
{
    char name[] = "a\tb\nc\rd:e,f=g";
    struct memory_host *memory = memory_host_new();
    struct birth birth = test_birth(1);
    birth.name = name;
    struct game *g = hosted_game(memory, birth);
    g->hero.experience = 1;
    /* The last character would straddle the place where the cause is cut. */
    get_killed(g, scratch_format(g, "x\tpoints=9\n:,%054d\xc3\xa9tude", 0));
    assert_matches(&memory->files[FILE_XLOGFILE], "^([a-zA-Z0_]+=[^=:\t\r\n]*\t)+exp=1\n$");
    assert_has(&memory->files[FILE_XLOGFILE], "\tname=abcd_e;f_g\t", "000...\twhile=");
    assert_matches(&memory->files[FILE_RECORD], "^([^ \n]+ ){15}abcd_e;f_g,killed[^,\n]*, while sleeping\n$");
    clean_up(memory, g);
}

TEST(a_failed_log_is_reported_and_stops_no_other)
{
    const enum host_file files[] = {FILE_DUMPLOG, FILE_XLOGFILE, FILE_RECORD};
    for (int i = 0; i <= COUNT_OF(files); i++) {
        struct memory_host *memory = memory_host_new();
        struct game *g = hosted_game(memory, test_birth(1));
        bool locked_out = i == COUNT_OF(files);
        *(locked_out ? &memory->lock_failure : &memory->failure[files[i]]) = ENOSPC;
        g->hero.experience = 1;
        quit_game(g);
        for (int j = 0; j < COUNT_OF(files); j++) {
            assert_int_equal(memory->exists[files[j]], locked_out ? files[j] != FILE_RECORD : j != i);
        }
        assert_has(&arena_puppet(g)->told, "Cannot ", strerror(ENOSPC));
        assert_has(&memory->files[FILE_ERRORLOG], "Tester", "Cannot ", strerror(ENOSPC));
        clean_up(memory, g);
    }
}

static void add_score(struct memory_host *memory, int points, const char *name)
{
    memory->exists[FILE_RECORD] = true;
    text_format(&memory->files[FILE_RECORD],
                "0.1.0 %d 0 3 4 0 20 1 20290102 20290101 7 Val Dwa Fem Law %s,killed by a newt\n", points, name);
}

TEST(record_stays_sorted_and_loses_no_line_to_a_bad_one)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = hosted_game(memory, test_birth(1));
    const struct text *record = &memory->files[FILE_RECORD];
    add_score(memory, 10, "Low");
    text_add(&memory->files[FILE_RECORD], "0.1.0 lots of points\n");
    add_score(memory, 900, "High");
    add_score(memory, 40, "Tied");
    g->hero.experience = 10;
    g->you->hp = (struct health){5, 16};
    quit_game(g);
    assert_has(record, "High,", "Tied,", " 40 0 1 1 5 16 0 20300101 20300101 1000 Val Hum Fem Law Tester,quit\n",
               "Low,", "lots of points\n");
    assert_int_equal(count_of(record, "\n"), 5);
    clean_up(memory, g);
}

TEST(record_keeps_a_hundred_games_and_three_of_a_kind)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = hosted_game(memory, test_birth(1));
    for (int i = 0; i < 110; i++) {
        add_score(memory, 2000 - 10 * i, i < 5 ? "Keen" : scratch_format(g, "P%d", i));
    }
    g->hero.experience = 374;
    quit_game(g);
    assert_int_equal(count_of(&memory->files[FILE_RECORD], "\n"), 100);
    assert_int_equal(count_of(&memory->files[FILE_RECORD], "Keen,"), 3);

    struct text page = {0};
    game_scores(&memory->host, "Tester", &page);
    assert_has(&page, "  1       2000  Keen-Val-Dwa-Fem-Law died in the Dungeons of Doom",
               "[max 4].  Killed by a newt.", "\n\n 48", "P49-", "P50-", PAGE_HEADING, " 50       1496  Tester-",
               "P51-", "P52-");
    assert_int_equal(count_of(&page, "-Val-"), 8);
    text_free(&page);
    game_scores(&memory->host, NULL, &page);
    assert_int_equal(count_of(&page, "-Val-"), 100);
    game_scores(&memory->host, "Nobody", &page);
    assert_has(&page, "no entry for Nobody");
    text_free(&page);
    clean_up(memory, g);
}

TEST(the_dumplog_comes_first_and_holds_what_was_not_disclosed)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = hosted_game(memory, test_birth(1));
    const struct text *dump = &memory->files[FILE_DUMPLOG];
    struct item *wand = arena_give(g, g->you, "cursed wand of sleep", SLOT_NONE);
    wand->blessing_known = false;
    item_put_inside(g, wand, arena_give(g, g->you, "sack", SLOT_NONE));
    deed(g, DEED_WISH, g->you);
    deed(g, DEED_EAT, g->you);
    for (int i = 1; i <= 60; i++) {
        narrate(g, "Message {number}.", .number = i);
    }
    quit_game(g);
    assert_true(memory->written_at[FILE_DUMPLOG] < memory->written_at[FILE_XLOGFILE]);
    assert_has(dump, "TeNetHack ", GAME_VERSION, "began 2030-01-01 12:00:00", "Tester, a lawful female human Valkyrie",
               "|@.....|", "St:", "Dlvl:1", "Latest messages:\nMessage 11.\n", "Message 60.\n", "sack",
               "a cursed wand of sleep", "Final Attributes", "Spells", "Skills", "basic", "ate for the first time",
               "vanquished", "You wished 1 time.", "Level 1:", "You quit in the Dungeons of Doom");
    assert_matches(dump, "^[ -~\n]*$");
    clean_up(memory, g);
}
