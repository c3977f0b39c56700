/* The xlogfile and the score table. */
#include "store/logs.h"
#include "dungeon/dungeon.h"
#include "play/ending.h"
#include "rules/body/harm.h"
#include "rules/faith/deed.h"
#include "rules/faith/destiny.h"
#include "rules/spawn/wish.h"
#include "tests/unit/heaven.h"

#include <errno.h>
#include <string.h>

static void clean_up(struct memory_host *memory, struct game *g)
{
    assert_false(memory->excluding);
    arena_free(g);
    memory_host_free(memory);
}

TEST(each_game_logs_one_xlogfile_line)
{
    for (int colons = 0; colons <= 1; colons++) {
        struct memory_host *memory = memory_host_new();
        const struct text *log = &memory->files[FILE_XLOGFILE];
        memory->host.logs.colon_separated = colons;
        struct game *g = hosted_game(memory, test_birth(1));
        struct puppet *puppet = arena_puppet(g);
        struct text error = {0};
        assert_true(game_save(g, &error));
        arena_play(g, (struct command){.kind = COMMAND_WAIT});
        assert_int_equal(game_step(g), GAME_PAUSED);
        game_free(g);
        g = game_resume("Tester", &puppet->client, &memory->host, &error);
        assert_int_equal(log->length + error.length, 0);
        g->hero.experience = 1;
        quit_game(g);
        record_ending(g, 0);
        assert_int_equal(count_of(log, "\n") + count_of(&memory->files[FILE_RECORD], "\n"), 2);
        arena_free(g);
        escape_dungeon(g = hosted_game(memory, test_birth(1)));
        arena_free(g);
        ascend(g = hosted_game(memory, test_birth(1)));
        arena_free(g);
        get_killed(g = hosted_game(memory, test_birth(1)), "Bob");
        assert_int_equal(count_of(log, "\n"), 4);
        assert_has(log, "death=quit", "\n", "death=escaped", "\n", "death=ascended", "\n", "deaths=1",
                   "death=killed by");
        assert_matches(log, colons ? "^([a-zA-Z0_]+=[^=:\t\n]*[:\n])+$" : "^([a-zA-Z0_]+=[^=:\t\n]*[\t\n])+$");
        text_free(&error);
        clean_up(memory, g);
    }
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

static void assert_logged(const struct game *g, const char *fields)
{
    struct text line = {0};
    add_xlogfile_line(g, (struct finish){0}, &line);
    assert_has(&line, fields);
    text_free(&line);
}

/* By bit. */
static const struct {
    const char *conduct;
    enum deed breach;
    enum deed feat;
    const char *achievement;
} conventions[] = {
    {"foodless", DEED_EAT, DEED_GAIN_BELL, "obtained_the_bell_of_opening"},
    {"vegan", DEED_EAT_ANIMAL_PRODUCT, DEED_ENTER_GEHENNOM, "entered_gehennom"},
    {"vegetarian", DEED_EAT_MEAT, DEED_GAIN_CANDELABRUM, "obtained_the_candelabrum_of_invocation"},
    {"atheist", DEED_WORSHIP, DEED_GAIN_BOOK, "obtained_the_book_of_the_dead"},
    {"weaponless", DEED_HIT_WITH_WEAPON, DEED_MAKE_INVOCATION, "performed_the_invocation_ritual"},
    {"pacifist", DEED_KILL, DEED_GAIN_AMULET, "obtained_the_amulet_of_yendor"},
    {"illiterate", DEED_READ, DEED_REACH_PLANES, "entered_elemental_planes"},
    {"polyless", DEED_POLYMORPH_ITEM, DEED_ENTER_ASTRAL, "entered_astral_plane"},
    {"polyselfless", DEED_CHANGE_FORM, DEED_ASCEND, "ascended"},
    {"wishless", DEED_WISH, DEED_GAIN_LUCKSTONE, "obtained_the_luckstone_from_the_mines"},
    {"artiwishless", DEED_WISH_FOR_ARTIFACT, DEED_TAKE_CRATER_PRIZE, "obtained_the_sokoban_prize"},
    {"genocideless", DEED_GENOCIDE, DEED_SLAY_MEDUSA, "defeated_medusa"},
};

TEST(conduct_and_achieve_bits_match_convention)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = hosted_game(memory, test_birth(1));
    quit_game(g);
    assert_has(&memory->files[FILE_XLOGFILE], "\tconduct=0xfff\tturns=1\tachieveX=\tachieve=0x0\t");
    arena_free(g);
    g = hosted_game(memory, test_birth(1));
    const char *earned = "";
    for (int bit = 0; bit < COUNT_OF(conventions); bit++) {
        const char *kept = "";
        for (int later = bit + 1; later < COUNT_OF(conventions); later++) {
            kept = scratch_format(g, "%s%s%s", kept, *kept ? "," : "", conventions[later].conduct);
        }
        earned = scratch_format(g, "%s%s%s", earned, *earned ? "," : "", conventions[bit].achievement);
        deed(g, conventions[bit].breach, g->you);
        deed(g, conventions[bit].feat, g->you);
        int so_far = (2 << bit) - 1;
        assert_logged(g, scratch_format(g, "\tconductX=%s\tconduct=0x%x\t", kept, 0xFFF - so_far));
        assert_logged(g, scratch_format(g, "\tachieveX=%s\tachieve=0x%x\t", earned, so_far));
    }
    assert_has(&memory->files[FILE_XLOGFILE], "\tconductX=foodless,vegan,");
    clean_up(memory, g);
}

TEST(gehennom_and_ranks_are_achievements)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = hosted_game(memory, test_birth(1));
    warp_to(g, special_place(g, SPECIAL_VIBRATING));
    g->you->level = 3;
    assert_logged(g, "\tachieveX=entered_gehennom,attained_the_rank_of_skirmisher\tachieve=0x400002\t");
    clean_up(memory, g);
}

TEST(unscored_games_are_marked_twice)
{
    enum { DEBUGGING, EXPLORING, EXPLORING_LATER, NORMAL };
    struct memory_host *memory = memory_host_new();
    for (int mode = DEBUGGING; mode <= NORMAL; mode++) {
        assert_false(memory->exists[FILE_RECORD] || memory->exists[FILE_LIVELOG]);
        struct birth birth = test_birth(1);
        birth.debugging = mode == DEBUGGING;
        birth.exploring = mode == EXPLORING;
        struct game *g = hosted_game(memory, birth);
        if (mode == EXPLORING_LATER) {
            bench_play(g, COMMAND_EXPLORE_MODE, (struct replies){.keys = "y"});
        }
        g->hero.experience = 10;
        deed(g, DEED_REACH_CASTLE, g->you);
        quit_game(g);
        arena_free(g);
    }
    assert_true(memory->exists[FILE_RECORD] && memory->exists[FILE_LIVELOG]);
    assert_has(&memory->files[FILE_XLOGFILE], "flags=0x5\tmode=debug", "\n", "flags=0x6\tmode=explore", "\n",
               "flags=0x6\tmode=explore", "\n", "flags=0x4\tmode=normal");
    memory_host_free(memory);
}

static void die_by_name(struct game *g)
{
    get_killed(g, "ascended");
}

static void die_by_ghost(struct game *g)
{
    struct creature *ghost = arena_monster(g, "ghost", east_by(g, 1));
    replace_string(&ghost->name, "ascended");
    slay(g, g->you, (struct cause){.by = ghost});
}

static void choke_on_fruit(struct game *g)
{
    replace_string(&g->birth.fruit, "ascended");
    slay(
        g, g->you,
        (struct cause){.what = item_as_killer(g, arena_give(g, g->you, "slime mold", SLOT_NONE)), .fate = FATE_CHOKED});
}

static void die_by_own_dagger(struct game *g)
{
    slay(g, g->you,
         (struct cause){.what = item_as_killer(g, arena_give(g, g->you, "dagger named ascended", SLOT_NONE))});
}

static void die_with_the_amulet(struct game *g)
{
    item_put_in_pack(g, item_new(g, OBJECT_AMULET_OF_YENDOR), g->you);
    slay(g, g->you, (struct cause){.what = "a test"});
}

static void escape_with_a_fake(struct game *g)
{
    item_put_in_pack(g, item_new(g, OBJECT_CHEAP_PLASTIC_IMITATION_OF_THE_AMULET_OF_YENDOR), g->you);
    escape_dungeon(g);
}

static void die_in_disgrace(struct game *g)
{
    deed(g, DEED_WORSHIP, g->you);
    offer_amulet_to(g, ALIGNMENT_CHAOTIC);
    slay(g, g->you, (struct cause){.what = "a test"});
}

static void die_unaided(struct game *g)
{
    go_unaided(g);
    slay(g, g->you, (struct cause){.what = "a test"});
}

static void ascend_unaided(struct game *g)
{
    go_unaided(g);
    pass_beyond(g);
}

TEST(death_text_has_the_expected_shapes)
{
    static const struct {
        void (*end)(struct game *g);
        const char *death;
    } endings[] = {
        {quit_game, "quit"},
        {escape_dungeon, "escaped"},
        {escape_with_a_fake, "escaped (with a fake Amulet)"},
        {ascend, "ascended"},
        {ascend_unaided, "ascended"},
        {die_unaided, "killed by a test"},
        {die_in_disgrace, "killed by a test (in celestial disgrace)"},
        {die_with_the_amulet, "killed by a test (with the Amulet)"},
        {die_by_name, "killed by a soldier ant called ascended\twhile=sleeping"},
        {die_by_ghost, "killed by the ghost of ascended"},
        {die_by_own_dagger, "killed by a dagger"},
        {choke_on_fruit, "choked on a slime mold called ascended"},
    };
    for (int i = 0; i < COUNT_OF(endings); i++) {
        struct memory_host *memory = memory_host_new();
        const struct text *log = &memory->files[FILE_XLOGFILE];
        struct game *g = hosted_game(memory, test_birth(1));
        endings[i].end(g);
        record_ending(g, 0);
        assert_has(log, scratch_format(g, "\tdeath=%s\tconductX=", endings[i].death));
        long achieve = strtol(strstr(log->bytes, "\tachieve=") + strlen("\tachieve="), NULL, 16);
        assert_int_equal(achieve >> 8 & 1, starts_with(endings[i].death, "ascended"));
        clean_up(memory, g);
    }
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

#define FORGERY "a\tb\nc\rd:e,f=g"
#define FIELDS "([a-zA-Z0_]+=[^=:\t\r\n]*\t)"

TEST(player_text_cannot_forge_log_fields)
{
    char name[] = FORGERY;
    struct memory_host *memory = memory_host_new();
    struct birth birth = test_birth(1);
    birth.name = name;
    struct game *g = hosted_game(memory, birth);
    g->hero.experience = 1;
    arena_puppet(g)->text = "dagger named " FORGERY;
    grant_idle_wish(g);
    assert_matches(&memory->files[FILE_LIVELOG], "^" FIELDS "{9}message=wished for \"dagger named abcd_e;f_g\"\n$");
    struct text status = {0};
    game_whereis(g, &status);
    game_extra_info(g, &status);
    assert_matches(&status, "^([a-z]+=[^=:\t\r\n]*:)+playing=1\n1[|]  D1\n$");
    text_free(&status);

    /* The last character but four would straddle the place where the cause is cut. */
    replace_string(&g->birth.fruit, scratch_format(g, FORGERY "%056d\xc3\xa9tude", 0));
    const char *fruit = item_as_killer(g, arena_give(g, g->you, "slime mold", SLOT_NONE));
    slay(g, g->you, (struct cause){.what = fruit, .fate = FATE_CHOKED});
    record_ending(g, 0);
    assert_matches(&memory->files[FILE_XLOGFILE], "^" FIELDS "{34}exp=1\n$");
    assert_matches(&memory->files[FILE_XLOGFILE],
                   "\tname=abcd_e;f_g\tdeath=choked on a slime mold called abcd_e;f_g0{56}[.]{3}\t");
    for (int i = 0; i < 2; i++) {
        assert_matches(&memory->files[i ? FILE_RECORD : FILE_LOGFILE], "^([^ \n]+ ){15}abcd_e;f_g,choked[^,\r\n]*\n$");
    }
    clean_up(memory, g);
}

TEST(a_failed_log_is_reported_and_stops_no_other)
{
    const enum host_file files[] = {FILE_DUMPLOG, FILE_HTML_DUMPLOG, FILE_XLOGFILE, FILE_LOGFILE, FILE_RECORD};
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

TEST(record_keeps_a_hundred_games_and_three_of_one_player)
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
