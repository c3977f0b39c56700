/* Reading the command line. */
#include "sys/unix/arguments.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <string.h>

const char arguments_help[] = "Usage: tenethack [OPTION]...\n"
                              "Starts a game of TeNetHack, or resumes the one saved under your name.\n"
                              "\n"
                              "  -u NAME           play as NAME, or as NAME-role-race-gender-alignment\n"
                              "  -p ROLE           choose a role\n"
                              "  -r RACE           choose a race\n"
                              "  --gender GENDER   male or female\n"
                              "  --align ALIGNMENT lawful, neutral or chaotic\n"
                              "  -@                leave the rest of the character to chance\n"
                              "  -X                explore mode: death is optional, and nothing is scored\n"
                              "  -D                debug (wizard) mode, likewise unscored\n"
                              "  --seed NUMBER     make the dungeon that this number always makes\n"
                              "  -w PORT           choose the window port: tty, curses, or json for a program\n"
                              "  -d FOLDER         keep saves, scores and logs in FOLDER\n"
                              "  --config FILE     read options from FILE (also --nethackrc=FILE)\n"
                              "  -n                skip the server's news\n"
                              "  --no-nethackrc    read no options file\n"
                              "\n"
                              "  -s [NAME]         print the scores, of everyone or of one player\n"
                              "  --replay FILE     watch a game again\n"
                              "  --showpaths       print where the game's files are\n"
                              "  --print-charset   print the output's encoding, for a launcher\n"
                              "  --version         print the version\n"
                              "  -h, --help        print this\n";

enum {
    FLAG_GENDER = 0x100,
    FLAG_ALIGN,
    FLAG_SEED,
    FLAG_CONFIG,
    FLAG_NO_CONFIG,
    FLAG_REPLAY,
    FLAG_SHOW_PATHS,
    FLAG_PRINT_CHARSET,
    FLAG_VERSION
};

static const char short_flags[] = ":u:p:r:w:d:@DXnsh";

static const struct option long_flags[] = {
    {"gender", required_argument, NULL, FLAG_GENDER},
    {"align", required_argument, NULL, FLAG_ALIGN},
    {"seed", required_argument, NULL, FLAG_SEED},
    {"config", required_argument, NULL, FLAG_CONFIG},
    {"nethackrc", required_argument, NULL, FLAG_CONFIG},
    {"no-nethackrc", no_argument, NULL, FLAG_NO_CONFIG},
    {"replay", required_argument, NULL, FLAG_REPLAY},
    {"showpaths", no_argument, NULL, FLAG_SHOW_PATHS},
    {"print-charset", no_argument, NULL, FLAG_PRINT_CHARSET},
    {"version", no_argument, NULL, FLAG_VERSION},
    {"help", no_argument, NULL, 'h'},
    {0},
};

static bool read_seed(struct arguments *arguments, const char *digits, struct text *error)
{
    char *end = NULL;
    errno = 0;
    arguments->seed = strtoumax(digits, &end, 10);
    arguments->seeded = isdigit((unsigned char)*digits) && !*end && errno == 0;
    if (!arguments->seeded) {
        text_format(error, "--seed takes a number from 0 to %" PRIu64 ", not ", UINT64_MAX);
        text_add_quoted(error, digits, LONGEST_QUOTE);
    }
    return arguments->seeded;
}

static const char **string_of_flag(struct arguments *arguments, int flag)
{
    const struct {
        int flag;
        const char **string;
    } strings[] = {
        {'u', &arguments->name},           {'p', &arguments->role},
        {'r', &arguments->race},           {'w', &arguments->port},
        {'d', &arguments->playground},     {FLAG_GENDER, &arguments->gender},
        {FLAG_CONFIG, &arguments->config}, {FLAG_ALIGN, &arguments->alignment},
        {FLAG_REPLAY, &arguments->replay},
    };
    for (int i = 0; i < COUNT_OF(strings); i++) {
        if (strings[i].flag == flag) {
            return strings[i].string;
        }
    }
    return NULL;
}

static enum purpose purpose_of_flag(int flag)
{
    static const int flags[] = {
        [PURPOSE_REPLAY] = FLAG_REPLAY,
        [PURPOSE_SCORES] = 's',
        [PURPOSE_HELP] = 'h',
        [PURPOSE_VERSION] = FLAG_VERSION,
        [PURPOSE_SHOW_PATHS] = FLAG_SHOW_PATHS,
        [PURPOSE_PRINT_CHARSET] = FLAG_PRINT_CHARSET,
    };
    int purpose = COUNT_OF(flags) - 1;
    while (purpose > PURPOSE_PLAY && flags[purpose] != flag) {
        purpose--;
    }
    return (enum purpose)purpose;
}

static void take_flag(struct arguments *arguments, int flag)
{
    const char **string = string_of_flag(arguments, flag);
    if (string) {
        *string = optarg;
    }
    arguments->purpose = (enum purpose)max(arguments->purpose, purpose_of_flag(flag));
    arguments->random |= flag == '@';
    arguments->debugging |= flag == 'D';
    arguments->exploring |= flag == 'X';
    arguments->no_news |= flag == 'n';
    arguments->no_config |= flag == FLAG_NO_CONFIG;
}

static bool refuse(struct text *error, const char *before, const char *argument, const char *after)
{
    text_add(error, before);
    text_add_quoted(error, argument, LONGEST_QUOTE);
    text_format(error, "%s; try --help", after);
    return false;
}

bool arguments_read(struct arguments *arguments, int argc, char **argv, struct text *error)
{
    *arguments = (struct arguments){0};
    for (int flag; (flag = getopt_long(argc, argv, short_flags, long_flags, NULL)) != -1;) {
        if (flag == '?') {
            bool is_short = optopt != 0 && optopt < FLAG_GENDER && optopt != 'h';
            return refuse(error, "unknown option ", is_short ? (char[]){'-', (char)optopt, 0} : argv[optind - 1], "");
        }
        if (flag == ':') {
            return refuse(error, "the option ", argv[optind - 1], " needs a value");
        }
        if (flag == FLAG_SEED && !read_seed(arguments, optarg, error)) {
            return false;
        }
        take_flag(arguments, flag);
    }
    if (arguments->purpose == PURPOSE_SCORES && optind < argc) {
        arguments->name = strcmp(argv[optind], "all") == 0 ? NULL : argv[optind];
        optind++;
    }
    return optind >= argc || refuse(error, "unexpected argument ", argv[optind], "");
}
