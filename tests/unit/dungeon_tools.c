/* inspect and levcheck, run as programs. */
#include "base/text.h"
#include "tests/common/test.h"
#include "util/common/json.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Runs a tool in a folder, and gathers its output and its errors. The arguments are parted by commas. */
static int run_tool(const char *folder, const char *tool, const char *arguments, struct text *output)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    if (child == 0) {
        char *argv[16] = {copy_string(test_built(tool))};
        char *rest = copy_string(arguments);
        for (int i = 1; i < COUNT_OF(argv) - 1; i++) {
            argv[i] = *arguments ? strsep(&rest, ",") : NULL;
        }
        if (chdir(folder) == 0 && dup2(ends[1], STDOUT_FILENO) >= 0 && dup2(ends[1], STDERR_FILENO) >= 0) {
            execv(argv[0], argv);
        }
        _exit(127);
    }
    close(ends[1]);
    char block[BUFSIZ];
    for (ssize_t length; (length = read(ends[0], block, sizeof block)) > 0;) {
        text_add_bytes(output, block, (size_t)length);
    }
    close(ends[0]);
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

static int occurrences(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++) {
        count++;
    }
    return count;
}

/* It must end with that status, and print `part` so many times. */
static void expect_in(const char *folder, const char *tool, const char *arguments, int status, const char *part,
                      int times)
{
    struct text output = {0};
    int ended = run_tool(folder, tool, arguments, &output);
    if (ended != status || occurrences(text_string(&output), part) != times) {
        fail_msg("%s %s: wanted status %d and %d of [%s], but got %d and\n%s", tool, arguments, status, times, part,
                 ended, text_string(&output));
    }
    text_free(&output);
}

static void expect(const char *arguments, int status, const char *part, int times)
{
    expect_in(".", "inspect", arguments, status, part, times);
}

static void write_file(const char *folder, const char *name, const char *contents)
{
    struct text path = {0};
    text_format(&path, "%s/%s", folder, name);
    FILE *file = fopen(text_string(&path), "w");
    assert_true(file && fputs(contents, file) >= 0 && fclose(file) == 0);
    text_free(&path);
}

TEST(inspect_shows_the_dungeon)
{
    expect("dungeon,--seeds,4-6,--json", 0, "\n", 3);
    expect("dungeon,--seeds,4-6,--json", 0, "\"special\": \"oracle\"", 3);
    expect("dungeon,--seed,18446744073709551615,--json", 0,
           "{\"seed\": 18446744073709551615, \"levels\": [{\"id\": \"Dungeons:1\", \"branch\": \"Dungeons\", "
           "\"depth\": 1, \"special\": null, \"links\": [{\"to\": \"Dungeons:2\", \"by\": \"stairs\"}, "
           "{\"to\": \"Surface:0\", \"by\": \"stairs\"}]}, ",
           1);
    expect("dungeon,--seed,3", 0, " oracle ", 1);
}

TEST(inspect_shows_levels_by_id_name_and_file)
{
    const char *folder = test_folder();
    expect("level,Dungeons:3,--seeds,1-2,--json", 0, "{\"id\": \"Dungeons:3\", \"map\": [\" ", 2);
    expect("level,Dungeons:3,--json,--role,Valkyrie", 0, "\"to\": \"Dungeons:4\"}], \"traps\": [", 1);
    expect("level,oracle,--json", 0, "{\"species\": \"Oracle\", \"name\": null, \"x\": ", 1);
    expect("level,oracle", 0, "|.{.{.|", 2);
    expect("level,oracle", 0, "\033", 0);
    write_file(folder, "two.des",
               "MAZE: \"one\", ' '\nGEOMETRY: left, top\nMAP\n|...{\nENDMAP\nALTAR: (1,0), chaos, altar\n"
               "OBJECT: ')', \"long sword\", (2,0), blessed, 3\nTRAP: \"pit\", (3,0)\n"
               "MAZE: \"two\", '.'\nNOMAP\n");
    expect_in(folder, "inspect", "level,two.des,--json", 0, "\n", 2);
    expect_in(folder, "inspect", "level,two.des,--json", 0, "\"   |...{   ", 1);
    expect_in(folder, "inspect", "level,two.des,--json", 0,
              "\"altars\": [{\"x\": 4, \"y\": 3, \"align\": \"chaotic\"}], \"items\": [{\"name\": \"long sword\", "
              "\"x\": 5, \"y\": 3, \"count\": 1, \"enchantment\": 3, \"buc\": \"blessed\", \"erodeproof\": false, "
              "\"greased\": false, \"artifact\": null, \"contents\": []}], \"monsters\": []}",
              1);
}

TEST(inspect_samples_monsters_heroes_and_content)
{
    expect("monster,hill orc,--count,5,--tier,standard,--json", 0, "{\"species\": \"hill orc\"", 5);
    expect("monster,Oracle,--count,2", 0, "Oracle, level", 2);
    expect("hero,-p,Valkyrie,-r,human,--count,4,--json", 0,
           "{\"role\": \"Valkyrie\", \"race\": \"human\", \"str\": ", 4);
    expect("hero,-p,Valkyrie", 0, "(weapon in hand)", 1);
    expect("content,--json", 0, "\"floating eye\"", 1);
    expect("content,--json", 0, "\"artifacts\": [\"Excalibur\", ", 1);
    expect("content,--json", 0, "\"roles\": [\"", 1);
    expect("content", 0, "  gold piece\n", 1);
}

TEST(inspect_explains_bad_arguments)
{
    expect("", 2, "usage: inspect", 1);
    expect("--help", 0, "usage: inspect", 1);
    expect("levle", 2, "no subcommand called \"levle\"", 1);
    expect("level", 2, "which level?", 1);
    expect("level,Dungeons:99", 1, "has no level \"Dungeons:99\"", 1);
    expect("level,absent.des", 1, "cannot read absent.des: No such file", 1);
    expect("level,./", 1, "cannot read ./: Is a directory", 1);
    expect("dungeon,--seed", 2, "--seed needs a value", 1);
    expect("dungeon,--seed,-1", 2, "\"-1\" is neither a seed", 1);
    expect("dungeon,--seed,18446744073709551616", 2, "is neither a seed", 1);
    expect("dungeon,--seeds,9-2", 2, "runs backward", 1);
    expect("dungeon,--colour", 2, "no option --colour", 1);
    expect("dungeon,--count,2", 2, "--count means nothing to \"dungeon\"", 1);
    expect("monster,hill,orc", 2, "needs quotes", 1);
    expect("monster,snark", 1, "no monster called \"snark\"", 1);
    expect("monster,newt,--count,0", 2, "--count takes a number from 1", 1);
    expect("monster,newt,--tier,endgame", 1, "is for player monsters", 1);
    expect("hero,-p,Plumber", 2, "no role called \"Plumber\"", 1);
}

TEST(levcheck_names_each_faulty_file)
{
    const char *folder = test_folder();
    write_file(folder, "good.des", "MAZE: \"good\", '.'\nNOMAP\n");
    write_file(folder, "bad.des", "MAZE: \"bad\", '.'\nNOMAP\nPORTHOLE: 1\n");
    write_file(folder, "odd.des", "MAZE: \"odd\", ' '\nNOMAP\nMONSTER: 'd', \"jakal\", random\n");
    expect_in(folder, "levcheck", "good.des", 0, "\n", 0);
    expect_in(folder, "levcheck", "bad.des,good.des,bad.des", 1, "bad.des:3: there is no statement called PORTHOLE\n",
              2);
    expect_in(folder, "levcheck", "", 2, "usage: levcheck", 1);
    expect_in(folder, "inspect", "level,bad.des", 1, "bad.des:3: there is no statement called PORTHOLE\n", 1);
    expect_in(folder, "inspect", "level,odd.des", 0, "odd.des:3: warning: there is no monster called", 1);
    expect_in(folder, "levcheck", "odd.des", 1, "odd.des:3: warning: there is no monster called", 1);
}

TEST(makedefs_refuses_types_that_it_could_not_finish)
{
    static const char *const cases[][2] = {
        {"shape a\n  x b\nshape b\n  y a required\n", "x.def:4: shape \"b\" cannot be a part of itself"},
        {"table t\n  f flag many fs\nt r\n  f 1\n", "x.def:2: \"many\" cannot describe a field of type flag"},
        {"shape a\n  \"\" number\n", "x.def:2: \"\" cannot name a type or a field"},
    };
    const char *folder = test_folder();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_file(folder, "x.def", cases[i][0]);
        expect_in(folder, "makedefs", "header,x.def", 1, cases[i][1], 1);
    }
}

TEST(json_strings_are_escaped)
{
    struct text out = {0};
    json_begin_array(&out, NULL);
    json_string(&out, NULL, "a\"b\\c\n\xC3\xA9\xFF[");
    json_number(&out, NULL, -1);
    json_end_array(&out);
    assert_string_equal(text_string(&out), "[\"a\\\"b\\\\c\\u000a\xC3\xA9\\ufffd[\", -1]");
    text_free(&out);
}
