/* makedefs and autoplay, run as their users run them. */
#include "base/text.h"
#include "tests/common/test.h"

#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

static const char schema[] = "words trait coded\n    fly swim\n"
                             "shape attack\n    dice dice required\n    trait trait\n"
                             "table monster\n    level number required range 0 49\n"
                             "    attack attack many attacks\n    traits trait set\n";

/* Runs a built program in a folder, and returns its exit status. Both of its outputs go to `output`. */
static int run_in(const char *folder, const char *program, const char *arguments, struct text *output)
{
    struct text command = {0};
    text_format(&command, "cd '%s' && '%s' %s 2>&1", folder, test_built(program), arguments);
    FILE *pipe = popen(command.bytes, "r");
    assert_non_null(pipe);
    for (int c; (c = fgetc(pipe)) != EOF;) {
        text_add_char(output, (char)c);
    }
    text_free(&command);
    int status = pclose(pipe);
    return WEXITSTATUS(status);
}

static void put_file(const char *folder, const char *name, const char *contents)
{
    struct text path = {0};
    text_format(&path, "%s/%s", folder, name);
    FILE *file = fopen(path.bytes, "w");
    assert_non_null(file);
    fputs(contents, file);
    fclose(file);
    text_free(&path);
}

TEST(a_mistake_in_the_data_gives_one_message_with_its_file_and_line)
{
    static const char *const mistakes[][2] = {
        {"monster bat\n    level 1\n    traits fyl\n", "m.def:3: there is no trait called \"fyl\"\n"},
        {"monster bat\n    level 50\n", "m.def:2: \"level\" takes a number from 0 to 49, not \"50\"\n"},
        {"monster bat\n    traits fly\n", "m.def:1: monster \"bat\" lacks \"level\"\n"},
        {"monster bat\n    level 1\n    level 2\n", "m.def:3: \"level\" is given twice\n"},
        {"monster bat\n    level 1 2\n", "m.def:2: \"2\" makes no sense in \"level\"\n"},
        {"monster bat\n    lvl 1\n", "m.def:2: monster \"bat\" can have no field called \"lvl\"\n"},
        {"monster bat\n    attack 2x4\n", "m.def:2: \"dice\" takes dice such as 2d4, 1d6+1, 4-8 or 3, not \"2x4\"\n"},
        {"monster bat\n    level 1\nmonster Bat\n", "m.def:3: monster \"Bat\" is already at m.def:1\n"},
        {"monster \"bat\n", "m.def:1: a quote is never closed\n"},
        {"monster giant bat\n", "m.def:1: expected one name after \"monster\"; put it in quotes if it has spaces\n"},
        {"monster bat\nlevel 1\n", "m.def:2: there is no table called \"level\" (a field must be indented)\n"},
    };
    const char *folder = test_folder();
    put_file(folder, "schema.def", schema);
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        struct text output = {0};
        put_file(folder, "m.def", mistakes[i][0]);
        assert_int_equal(run_in(folder, "makedefs", "tables schema.def m.def", &output), 1);
        assert_string_equal(text_string(&output), mistakes[i][1]);
        text_free(&output);
    }
}

TEST(data_saved_on_windows_reads_the_same)
{
    const char *folder = test_folder();
    struct text output = {0};
    put_file(folder, "schema.def", schema);
    put_file(folder, "m.def", "\xEF\xBB\xBFmonster bat\r\n\tlevel 3 # low\r\n\r\n\tattack 1d4 trait fly");
    assert_int_equal(run_in(folder, "makedefs", "tables schema.def m.def", &output), 0);
    assert_non_null(strstr(output.bytes, "\"bat\", .level = 3, .attacks = {{.dice = {1, 4, 0, 0, 0}, .trait = TRAIT_FLY"));
    text_free(&output);
}

TEST(makedefs_refuses_a_word_that_has_no_code)
{
    const char *folder = test_folder();
    struct text output = {0};
    put_file(folder, "schema.def", schema);
    put_file(folder, "rules.c", "int a = TRAIT_FLY, b = TRAIT_SWIMMER; /* TRAIT_SWIM */\n");
    assert_int_equal(run_in(folder, "makedefs", "check schema.def -- rules.c", &output), 1);
    assert_string_equal(output.bytes, "schema.def:2: trait \"swim\" has no code: no source file uses TRAIT_SWIM\n");
    put_file(folder, "rules.c", "int a = TRAIT_FLY, b = TRAIT_SWIM;\n");
    assert_int_equal(run_in(folder, "makedefs", "check schema.def -- rules.c", &output), 0);
    text_free(&output);
}

TEST(the_monkey_breaks_no_invariant_and_every_replay_agrees)
{
    struct text output = {0};
    int status = run_in(test_folder(), "autoplay", "monkey --seeds 1-1000 --actions 20000 --max-turns 3000", &output);
    if (status != 0) {
        fail_msg("%s", text_string(&output));
    }
    assert_true(starts_with(text_string(&output), "{\"seed\":1,\"role\":\""));
    assert_null(strstr(text_string(&output), "stuck"));
    text_free(&output);
}

TEST(autoplay_names_a_bad_argument)
{
    struct text output = {0};
    assert_int_equal(run_in(test_folder(), "autoplay", "monkey --seeds 1 --role Plumber", &output), 2);
    assert_string_equal(output.bytes, "autoplay: there is no role called \"Plumber\"; see autoplay --help\n");
    text_free(&output);
}
