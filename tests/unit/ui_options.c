/* Options, and the config file's syntax and limits. */
#include "tests/common/disk.h"
#include "tests/common/test.h"
#include "ui/actions.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum { KIB = 1024, MIB = KIB * KIB };

struct reading {
    struct options *options;
    struct text complaints;
};

static struct reading read_config(const char *contents)
{
    struct reading reading = {.options = options_new()};
    options_read_file(reading.options, "rc", contents, &reading.complaints);
    return reading;
}

static void reading_free(struct reading *reading)
{
    options_free(reading->options);
    text_free(&reading->complaints);
}

static void assert_option(const struct options *options, const char *name, const char *expected)
{
    struct text value = {0};
    options_get(options, name, &value);
    assert_string_equal(text_string(&value), expected);
    text_free(&value);
}

static void assert_mentions(const struct text *text, const char *part)
{
    if (!strstr(text_string(text), part)) {
        fail_msg("\"%s\" is not in \"%s\"", part, text_string(text));
    }
}

static enum verdict verdict_on(const struct pattern_list *patterns, const char *string)
{
    const struct ruling *ruling = patterns_match(patterns, string);
    return ruling ? ruling->verdict : VERDICT_NONE;
}

static void add_repeated(struct text *text, const char *string, int times)
{
    for (int i = 0; i < times; i++) {
        text_add(text, string);
    }
}

TEST(config_file_accepts_familiar_syntax)
{
    struct reading reading = read_config("# Mine.\n"
                                         "OPTIONS=!autopickup,number_pad:1,pickup_types:$?!,notime\n"
                                         "OPTIONS=colour,fruit:durian\n"
                                         "BIND=M-k:kick,^G:nothing\n"
                                         "MENUCOLOR=\" cursed \"=red&underline\n"
                                         "gibberish\n"
                                         "MSGTYPE=stop \"You (feel|are) weak\"\n"
                                         "AUTOPICKUP_EXCEPTION=\"<*wand*\"\n"
                                         "AUTOPICKUP_EXCEPTION=\">wand of nothing\"\n");
    const struct options *options = reading.options;
    assert_string_equal(text_string(&reading.complaints), "rc, line 3: unknown option \"colour\"\n"
                                                          "rc, line 6: expected DIRECTIVE=value, not \"gibberish\"\n");
    assert_option(options, "autopickup", "off");
    assert_option(options, "time", "off");
    assert_option(options, "number_pad", "1");
    assert_option(options, "pickup_types", "$?!");
    assert_option(options, "fruit", "durian");
    assert_int_equal(options->binding_count, 2);
    assert_int_equal(options->bindings[0].key, META | 'k');
    assert_int_equal(options->bindings[0].action->command, COMMAND_KICK);
    assert_null(options->bindings[1].action);
    struct ink ink = patterns_match(&options->menu_colors, " a cursed dagger")->ink;
    assert_true(ink.color == COLOR_RED && ink.style == STYLE_UNDERLINE);
    assert_null(patterns_match(&options->menu_colors, " an uncursed dagger"));
    assert_int_equal(verdict_on(&options->message_types, "You feel weak now."), VERDICT_STOP);
    assert_int_equal(verdict_on(&options->pickup_exceptions, "an oak wand"), VERDICT_TAKE);
    assert_int_equal(verdict_on(&options->pickup_exceptions, "a wand of nothing"), VERDICT_LEAVE);
    reading_free(&reading);
}

TEST(rc_line_syntax_is_understood)
{
    struct reading reading = read_config("\xEF\xBB\xBFOPTION = catname:Tom,\\\r\n"
                                         "    dogname=Rex  # a good dog\r\n"
                                         "SYMBOLS=S_tree:#, S_grave:\\\\\r\n"
                                         "menucolor=\"#1\"=light blue # \"first\"\r\n"
                                         "CHOOSE=one,two\r\n"
                                         "[one]\nOPTIONS=role:Val,horsename:One\n"
                                         "[two]\nOPTIONS=role:wiz,horsename:Two\n"
                                         "[three]\nOPTIONS=showscore\n"
                                         "[]\nOPTIONS=pile_limit:3");
    const struct options *options = reading.options;
    assert_string_equal(text_string(&reading.complaints), "");
    assert_option(options, "catname", "Tom");
    assert_option(options, "dogname", "Rex");
    assert_int_equal(options->terrain_symbols[TERRAIN_TREE][0], '#');
    assert_int_equal(options->terrain_symbols[TERRAIN_GRAVE][0], '\\');
    assert_int_equal(patterns_match(&options->menu_colors, "the #1 sword")->ink.color, COLOR_BRIGHT_BLUE);
    assert_option(options, "horsename", options->role == ROLE_VALKYRIE ? "One" : "Two");
    assert_option(options, "role", *options->horsename == 'O' ? "Valkyrie" : "Wizard");
    assert_option(options, "showscore", "off");
    assert_option(options, "pile_limit", "3");
    reading_free(&reading);
}

TEST(huge_rc_values_cannot_overflow)
{
    static const char *const starts[] = {"MENUCOLOR=\"",  "SYMBOLS=", "SYMBOLS=S_tree:", "AUTOCOMPLETE=",
                                         "BIND=",         "BIND=a:",  "OPTIONS=",        "OPTIONS=name:",
                                         "OPTIONS=role:", "",         "MSGTYPE=stop ",   "MENUCOLOR=a="};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        struct text file = {0};
        text_add(&file, starts[i]);
        add_repeated(&file, "%n\033x", MIB / 4);
        text_add(&file, "\nOPTIONS=");
        add_repeated(&file, "color,\\\n", 10000);
        text_add(&file, "showscore\n");
        struct reading reading = read_config(file.bytes);
        assert_mentions(&reading.complaints, "rc, line 1: ");
        assert_in_range(reading.complaints.length, 1, 400); /* the roles, if it lists them, and never the value */
        assert_in_range(occurrences(text_string(&reading.complaints), "%n") * (int)strlen("%nx"), 0, 80);
        assert_null(strchr(text_string(&reading.complaints), '\033'));
        assert_option(reading.options, "showscore", "on");
        reading_free(&reading);
        text_free(&file);
    }
}

TEST(out_of_range_rc_numbers_are_rejected)
{
    static const char *const forms[] = {"OPTIONS=msghistory:%s",
                                        "OPTIONS=boulder:%s",
                                        "SYMBOLS=S_boulder:%s",
                                        "BIND=%s:kick",
                                        "OPTIONS=hilite_status:hitpoints/<%s/red",
                                        "STATUSCOLOR=hp%%%s:red"};
    static const char *const numbers[] = {"-5", "99999999999999999999", "4294967344", "many"};
    for (int i = 0; i < COUNT_OF(forms) * COUNT_OF(numbers); i++) {
        char line[100];
        snprintf(line, sizeof line, forms[i / COUNT_OF(numbers)], numbers[i % COUNT_OF(numbers)]);
        struct reading reading = read_config(line);
        assert_mentions(&reading.complaints, "rc, line 1: ");
        assert_option(reading.options, "msghistory", "1000");
        assert_option(reading.options, "boulder", "0");
        assert_int_equal(reading.options->binding_count, 0);
        assert_int_equal(reading.options->highlight_count, 0);
        reading_free(&reading);
    }
}

static double seconds_since(clock_t start)
{
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

TEST(costly_patterns_are_refused)
{
    static const char *const lines[] = {"MENUCOLOR=\"((a{99}){99}){99}\"=red", "MENUCOLOR=\"(a*)\\1b\"=red",
                                        "MENUCOLOR=\"a++++++++++++++++++++\"=red", "MENUCOLOR=\"(a\"=red"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        struct reading reading = read_config(lines[i]);
        assert_mentions(&reading.complaints, "rc, line 1: the pattern");
        assert_int_equal(reading.options->menu_colors.count, 0);
        reading_free(&reading);
    }
}

TEST(rc_patterns_cannot_stall_the_server)
{
    enum { ROWS_IN_A_MENU = 22 };
    struct text file = {0};
    add_repeated(&file, "MENUCOLOR=\"(a*)*b\"=red\nMENUCOLOR=\"(x{1,4}){1,4}y\"=red\n", 500);
    text_add(&file, "MENUCOLOR=\"one too many\"=red\nMSGTYPE=hide \"(a{255}){255}\"\n");
    clock_t start = clock();
    struct reading reading = read_config(file.bytes);
    assert_true(seconds_since(start) < 1);
    assert_mentions(&reading.complaints, "line 1001: there are too many patterns");
    assert_mentions(&reading.complaints, "line 1002: the pattern repeats too much");
    start = clock();
    for (int i = 0; i < ROWS_IN_A_MENU; i++) {
        assert_null(
            patterns_match(&reading.options->menu_colors, " an uncursed +0 dagger named aaaaaaaaaaaaaaaaaaaaaa"));
    }
    assert_true(seconds_since(start) < 0.1);
    reading_free(&reading);
    text_free(&file);
}

TEST(an_endless_config_file_is_cut_short_quickly)
{
    static const char *const repeated[] = {"x,", "x\nOPTIONS=", "preset:classic,"};
    for (int i = 0; i < COUNT_OF(repeated); i++) {
        struct text file = {0};
        text_add(&file, "OPTIONS=showscore,");
        add_repeated(&file, repeated[i], MIB / 4);
        clock_t start = clock();
        struct reading reading = read_config(file.bytes);
        assert_true(seconds_since(start) < 5); /* with room for the sanitizers */
        assert_mentions(&reading.complaints, "reading stops here, after 20000 settings");
        assert_option(reading.options, "showscore", "on");
        reading_free(&reading);
        text_free(&file);
    }
}

TEST(complaints_about_a_config_file_fit_one_screen)
{
    struct text file = {0};
    for (int i = 0; i < 500; i++) {
        text_format(&file, "OPTIONS=frobnicate%d\n", i);
    }
    struct reading reading = read_config(file.bytes);
    assert_mentions(&reading.complaints, "also not understood: lines 10, 11, ");
    assert_in_range(wrapped_rows(text_string(&reading.complaints), 78), 1, 20);
    reading_free(&reading);
    text_free(&file);
}

TEST(fixed_switches_complain_only_when_thrown)
{
    struct reading reading =
        read_config("OPTIONS=fixinv,nonews,news,font_size_map=18,suppress_alert:3.4.3\nOPTIONS=!fixinv\n");
    assert_string_equal(text_string(&reading.complaints), "rc, line 2: fixinv is always on\n");
    reading_free(&reading);
}

TEST(character_options_take_names_codes_and_prefixes)
{
    struct options *options = options_new();
    struct text error = {0};
    options_read_list(options, "list", "role:VAL,race:dwarven,gender:f,align:random", &error);
    assert_string_equal(text_string(&error), "");
    assert_option(options, "role", "Valkyrie");
    assert_option(options, "race", "dwarf");
    assert_option(options, "gender", "female");
    assert_option(options, "align", "random");
    assert_false(options_set(options, "role", "plumber", &error));
    assert_mentions(&error, "unknown role \"plumber\"");
    assert_mentions(&error, "Valkyrie");
    assert_option(options, "role", "Valkyrie");
    text_free(&error);
    options_free(options);
}

TEST(every_option_takes_its_default_and_its_classic_value)
{
    struct options *options = options_new();
    struct text error = {0};
    assert_true(options_set(options, "preset", "classic", &error));
    EACH_OPTION (option) {
        if (option_is_preset(option)) {
            continue;
        }
        assert_option(options, option->name, option->classic ? option->classic : option->usual);
        assert_true(options_set(options, option->name, option->usual, &error));
        assert_option(options, option->name, option->usual);
    }
    options_free(options);
}

TEST(every_engine_command_has_a_name)
{
    struct command_kind_set named = {0};
    for (const struct action *action = action_table; action->name; action++) {
        set_add(named, action->command);
        assert_ptr_equal(action_named(action->name), action);
    }
    for (int kind = 1; kind < COMMAND_COUNT; kind++) {
        if (!set_has(named, kind) && kind != COMMAND_STEP && kind != COMMAND_FIGHT) {
            fail_msg("no key or name gives the command %s", command_kind_defs[kind].name);
        }
    }
}

TEST(each_mistake_in_a_config_file_is_named)
{
    static const char *const cases[][2] = {
        {"OPTIONS=!catname:Tom", "a value cannot go with"},
        {"OPTIONS=time:maybe", "on or off"},
        {"OPTIONS=pickup_types:$a", "symbols of item classes"},
        {"OPTIONS=paranoid_confirmation:quit sneeze", "sneeze"},
        {"OPTIONS=disclose:yz", "yi na"},
        {"MONSTERCOLOR=jakal:red", "unknown monster"},
        {"MONSTERCOLOR=jackal:mauve", "unknown color"},
        {"MSGTYPE=whisper \"x\"", "expected show, hide, stop or norep"},
        {"QUERYTYPE=maybe \"x\"", "expected yn or yesno"},
        {"AUTOPICKUP_EXCEPTION=\"<\"", "expected \"<pattern\""},
        {"SYMBOLS=S_teapot:x", "unknown symbol"},
        {"BIND=x:kick,x:pray", "x is bound to both kick and pray"},
        {"HILITE_STATUS=mood/always/red", "unknown status field"},
        {"HILITE_STATUS=gold", "expected a color after"},
        {"HILITE_STATUS=gold/up/mauve", "unknown color"},
        {"STATUSCOLOR=mood<5:red", "unknown status field"},
        {"STATUSCOLOR=hp<5:mauve", "unknown color"},
        {"STATUSCOLOR=hp<5", "expected a colon and a color"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct reading reading = read_config(cases[i][0]);
        assert_mentions(&reading.complaints, cases[i][1]);
        reading_free(&reading);
    }
}

TEST(symbols_are_set_by_name_or_by_place_in_a_list)
{
    struct reading reading = read_config("OPTIONS=monsters:\"xy\"\nOPTIONS=dungeon:\"_!=\"\n"
                                         "SYMBOLS=S_boulder:8,S_pool:~,S_book:&,S_vcdoor:1\n");
    const struct options *options = reading.options;
    assert_true(options->creature_symbols['a'] == 'x' && options->creature_symbols['b'] == 'y');
    assert_int_equal(options->terrain_symbols[TERRAIN_ROCK][false], '_');
    assert_int_equal(options->terrain_symbols[TERRAIN_WALL][true], '!');
    assert_int_equal(options->terrain_symbols[TERRAIN_WALL][false], '=');
    assert_int_equal(options->terrain_symbols[TERRAIN_WATER][false], '~');
    assert_true(options->terrain_symbols[TERRAIN_CLOSED_DOOR][true] == '1' &&
                options->terrain_symbols[TERRAIN_CLOSED_DOOR][false] != '1');
    assert_true(options->boulder == '8' && options->class_symbols[CLASS_SPELLBOOK] == '&');
    assert_string_equal(text_string(&reading.complaints), "");
    reading_free(&reading);
}

TEST(a_menu_color_sees_a_row_without_its_weight)
{
    struct reading reading = read_config("MENUCOLOR=\" apple$\"=red\n");
    assert_non_null(patterns_match_row(&reading.options->menu_colors, "apple {2}"));
    assert_non_null(patterns_match_row(&reading.options->menu_colors, "an apple"));
    assert_null(patterns_match_row(&reading.options->menu_colors, "an apple {mine}"));
    reading_free(&reading);
}
