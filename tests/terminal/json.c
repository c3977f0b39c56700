/* The port for programs. */
#include "tests/terminal/player.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BOT "-d play --no-nethackrc -u Bot -p Valkyrie -r human --gender female --align lawful --seed 1"

/* A line for the game, and what the reply must hold. Both have ' for each ". */
struct exchange {
    const char *sent, *holds[3];
};

static void add_requoted(struct text *out, const char *string)
{
    for (; *string; string++) {
        text_add_bytes(out, *string == '\'' ? "\"" : string, 1);
    }
}

static struct text shell_output(const char *home, const char *command, int status)
{
    struct text script = {0};
    struct text output = {0};
    text_format(&script, "cd '%s'; unset NETHACKOPTIONS HACKOPTIONS TENETHACKOPTIONS TERM; game='%s'; %s; echo $?",
                home, test_built("tenethack"), command);
    FILE *pipe = popen(script.bytes, "r"); /* NOLINT(cert-env33-c) */
    assert_non_null(pipe);
    for (int byte; (byte = getc(pipe)) != EOF;) {
        text_add_char(&output, (char)byte);
    }
    pclose(pipe);
    char ending[] = {(char)('0' + status), '\n', '\0'};
    if (!ends_with(text_string(&output), ending)) {
        fail_msg("the status is not %d:\n%s", status, text_string(&output));
    }
    text_truncate(&output, output.length - strlen(ending));
    text_free(&script);
    return output;
}

static struct text replies_to(const char *home, const char *flags, const char *input)
{
    struct text command = {0};
    write_file(home, "input", input);
    text_format(&command, "$game -w json %s <input", flags);
    struct text output = shell_output(home, command.bytes, 0);
    text_free(&command);
    return output;
}

/* The first exchange sends nothing. */
static void converse(const char *home, const char *flags, const struct exchange *exchanges, int count)
{
    struct text input = {0};
    for (int i = 1; i < count; i++) {
        add_requoted(&input, exchanges[i].sent);
        text_add_char(&input, '\n');
    }
    struct text output = replies_to(home, flags, text_string(&input));
    char *rest = output.bytes;
    for (int i = 0; i < count; i++) {
        const char *line = rest ? strsep(&rest, "\n") : "";
        for (int j = 0; j < COUNT_OF(exchanges[i].holds) && exchanges[i].holds[j]; j++) {
            text_truncate(&input, 0);
            add_requoted(&input, exchanges[i].holds[j]);
            if (!strstr(line, input.bytes)) {
                fail_msg("after %s there is no %s in:\n%.2500s", exchanges[i].sent, input.bytes, line);
            }
        }
    }
    assert_string_equal(rest ? rest : "no last newline", "");
    text_free(&input);
    text_free(&output);
}
#define CONVERSE(home, flags, ...) \
    converse(home, flags, (struct exchange[]){__VA_ARGS__}, COUNT_OF(((struct exchange[]){__VA_ARGS__})))

TEST(json_takes_commands_and_every_kind_of_answer)
{
    CONVERSE(
        test_folder(), BOT " -D", {"", {"'protocol': 1", "'wait': 'command'", "welcome to TeNetHack"}},
        {"{'command': 'wait', 'count': 2}", {"'turn': 3", "'map': ['   ", "'role': 'Valkyrie'"}},
        {"{'command': 'wish'}", {"'wait': 'answer'", "'kind': 'text'"}},
        {"{'answer': '5 apples named \\u00e9\\ud83c\\udf4e'}", {"'name': '5 apples named \u00e9", "'class': 'food'"}},
        {"{'command': 'drop'}", {"'kind': 'item'", "'allow_count': true"}},
        {"{'answer': 'c', 'count': 4}", {"'messages': ['You drop 4 "}},
        {"{'command': 'drop-many'}", {"'kind': 'items'", "'letter': 'a'"}},
        {"{'answer': [{'item': 2, 'count': 3}, 1]}", {"You drop 3 ", " bow"}},
        {"{'command': 'kick'}", {"'kind': 'direction'"}}, {"{'answer': null}", {"'wait': 'command'"}},
        {"{'command': 'zap'}", {"'wait': "}}, {"{'keys': '\\u001b'}", {"'wait': 'command'"}},
        {"{'command': 'open'}", {"'kind': 'direction'"}}, {"{'answer': 'north'}", {"door"}},
        {"{'command': 'name'}", {"'kind': 'menu'", "'rows': [{'key': "}}, {"{'answer': null}", {"'wait': 'command'"}},
        {"{'command': 'teleport'}", {"'kind': 'position'"}}, {"{'answer': {'x': 1, 'y': 0}}", {"no room for you"}},
        {"{'look': {'x': 1, 'y': 0}}", {"'look': '"}}, {"{'command': 'quit'}", {"'kind': 'choice'", "'choices': 'yn'"}},
        {"{'answer': 'y'}", {"'fate': 'quit'", "'wait': 'answer'"}},
        {"{'answer': 'q'}", {"'wait': 'nothing'", "score table will not hear"}});
}

TEST(json_takes_keys_and_mixes_them_with_commands)
{
    CONVERSE(test_folder(), BOT, {"", {"'wait': 'command'"}}, {"{'keys': 'msms'}", {"'turn': 3"}},
             {"{'keys': '#sea'}", {"'wait': 'keys'", "'prompt': '# sea"}},
             {"{'command': 'search'}", {"'wait': 'command'", "'turn': 4"}},
             {"{'keys': 'i'}", {"'menu': {", "{'key': 'a', 'text': '"}},
             {"{'command': 'search'}", {"'wait': 'command'", "'turn': 5"}},
             {"{'keys': 'd'}", {"'wait': 'answer'", "'kind': 'item'", "'prompt': 'What do you want to drop? ["}},
             {"{'answer': 'b'}", {"You drop", "'wait': 'command'"}}, {"{'command': 'drop'}", {"'kind': 'item'"}},
             {"{'keys': 'c'}", {"You drop"}}, {"{'keys': '\\u0018'}", {"'pages': [['", "'wait': 'command'"}},
             {"{'keys': ''}", {"'messages': [], 'pages': []"}},
             {"{'keys': 'Sy'}", {"'wait': 'nothing'", "Be seeing you"}});
}

TEST(json_refuses_bad_input_and_loses_nothing)
{
    static const struct exchange refusals[] = {
        {"", {"'wait': 'command'"}},
        {"", {"byte 1: a value is expected"}},
        {"search", {"byte 1: a value is expected"}},
        {"{'keys': 's'", {"byte 13: a comma or } is expected"}},
        {"{'keys': 's'} {}", {"the line should end"}},
        {"{'keys': 's", {"no closing quote"}},
        {"{'keys': 's\xff'}", {"not UTF-8"}},
        {"{'keys': '\\u0000'}", {"not a character"}},
        {"{'keys': '\\ud800s'}", {"not a character"}},
        {"{'keys': 's\t'}", {"must be escaped"}},
        {"[[[[[[[[[[[[[[[[", {"nested too deeply"}},
        {"[1]", {"must be an object with"}},
        {"{'keys': 5}", {"must be a string"}},
        {"{'keys': 's', 'keys': 's'}", {"there is a second"}},
        {"{'keys': 's', 'command': 'wait'}", {"no place here for \\'command\\'"}},
        {"{'command': 'stpe'}", {"there is no command \\'stpe\\'"}},
        {"{'command': 'step'}", {"needs a \\'direction\\'"}},
        {"{'command': 'step', 'direction': 'left'}", {"there is no direction"}},
        {"{'command': 'kick', 'direction': 'east'}", {"only step and fight"}},
        {"{'command': 'wait', 'count': -1}", {"from 0 to 32767"}},
        {"{'command': 'wait', 'count': 1.5}", {"must be whole"}},
        {"{'command': 'wait', 'count': 99999999999}", {"too large"}},
        {"{'command': 'wait', 'running': 1}", {"true or false"}},
        {"{'answer': 'y'}", {"asked no question"}},
        {"{'look': {'x': 80, 'y': 0}}", {"from 1 to 79"}},
        {"{'command': 'drop'}", {"'kind': 'item'"}},
        {"{'command': 'wait'}", {"must be answered first", "'kind': 'item'"}},
        {"{'answer': 'Z'}", {"something in the pack", "'kind': 'item'"}},
        {"{'answer': 'c', 'count': 500}", {"\\'count\\' must be"}},
        {"{'answer': null}", {"'wait': 'command'"}},
        {"{'command': 'drop-many'}", {"'kind': 'items'"}},
        {"{'answer': [0, 99]}", {"an item must be a number from 0"}},
        {"{'answer': [1, 1]}", {"picked twice"}},
        {"{'answer': 1}", {"an array"}},
        {"{'answer': null}", {"'wait': 'command'"}},
        {"{'command': 'quit'}", {"'kind': 'choice'"}},
        {"{'answer': 'yes'}", {"one character of \\'yn\\'"}},
        {"{'answer': 'n'}", {"'wait': 'command'", "'turn': 1,"}},
    };
    const char *home = test_folder();
    converse(home, BOT, refusals, COUNT_OF(refusals));
    struct text journal = shell_output(home, "tail -n +2 play/save/Bot.journal | grep -v ^checkpoint | cut -c6-", 0);
    assert_string_equal(journal.bytes, "drop\n=item\ndrop-many\n=items\nquit\n=choice 110\n");
    text_free(&journal);

    struct text line = {0};
    memset(text_extend(&line, 200000), ' ', 200000);
    CONVERSE(home, BOT, {"", {"welcome back"}}, {line.bytes, {"at most 65536 bytes"}},
             {"{'command': 'wait'}", {"'turn': 2,"}});
    text_free(&line);
}

TEST(json_resumes_at_the_question_where_its_input_ended)
{
    const char *home = test_folder();
    CONVERSE(home, BOT, {"", {"'turn': 1,"}}, {"{'keys': 'msd'}", {"'kind': 'item'"}});
    CONVERSE(home, BOT, {"", {"'kind': 'item'", "'turn': 2,"}}, {"{'answer': 'b'}", {"You drop"}});
    struct text refusal = shell_output(home, "$game -w json -d play --replay play/save/Bot.journal 2>&1", 1);
    assert_non_null(strstr(refusal.bytes, "needs the tty or the curses port"));
    text_free(&refusal);
}

TEST(json_cannot_get_round_the_operators_rules)
{
    const char *home = test_folder();
    struct text made = shell_output(home, "mkdir play && echo EXPLORERS= >play/sysconf", 0);
    CONVERSE(home, BOT, {"", {"'wait': 'command'"}}, {"{'command': 'explore-mode'}", {"does not allow"}},
             {"{'command': 'wish'}", {"'wait': 'command'", "Only a wizard"}});
    text_free(&made);
}

TEST(json_example_client_plays_a_game_to_its_end)
{
    char *manual = realpath("doc/json.md", NULL);
    assert_non_null(manual);
    struct text command = {0};
    text_format(&command, "sed -n '/^```python/,/^```$/p' '%s' | grep -v '^```' >bot.py; python3 bot.py $game " BOT,
                manual);
    struct text output = shell_output(test_folder(), command.bytes, 0);
    assert_non_null(strstr(output.bytes, "welcome to TeNetHack"));
    assert_non_null(strstr(output.bytes, "\nThe end, on turn "));
    text_free(&output);
    text_free(&command);
    free(manual);
}
