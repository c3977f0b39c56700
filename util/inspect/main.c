/* inspect shows what the game's own generators make. This file reads its command line. */
#include "util/inspect/inspect.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char usage[] =
    "usage: inspect dungeon                the levels and their links\n"
    "       inspect level LEVEL [-p ROLE]  an id (Dungeons:3), a special's name (oracle) or a .des file\n"
    "       inspect monster SPECIES [--tier standard|good|endgame] [--count N]\n"
    "       inspect hero [-p ROLE] [-r RACE] [--count N]\n"
    "       inspect content                the names of all monsters, objects, artifacts, roles and races\n"
    "\n"
    "  --seed N, --seeds A-B   the seed, or a range of them; 1 if none is given\n"
    "  -p, --role ROLE         the hero's role\n"
    "  -r, --race RACE         and race\n"
    "  --json                  one JSON object to a line, instead of maps and tables\n";

enum { MOST_SAMPLES = 1000000, BAD_USAGE = 2 };

static const struct option options[] = {
    {"seed", required_argument, NULL, 's'},  {"seeds", required_argument, NULL, 's'},
    {"role", required_argument, NULL, 'p'},  {"race", required_argument, NULL, 'r'},
    {"count", required_argument, NULL, 'c'}, {"tier", required_argument, NULL, 't'},
    {"json", no_argument, NULL, 'j'},        {0},
};

static const struct job {
    const char *name;
    subcommand *run;
    const char *subject; /* what must follow its name, if anything */
    const char *options; /* the letters of those that it takes */
} jobs[] = {
    {"dungeon", inspect_dungeon, NULL, "jspr"},        {"level", inspect_level, "level", "jspr"},
    {"monster", inspect_monster, "species", "jsprct"}, {"hero", inspect_hero, NULL, "jsprc"},
    {"content", inspect_content, NULL, "j"},
};

static int read_name(const struct names *names, const char *name, struct text *error)
{
    int value = names_find(names, name);
    if (!value) {
        text_format(error, "there is no %s called \"%s\"; there are:", names->noun, name);
        for (int i = 1; i < names->count; i++) {
            text_format(error, "%s %s", i > 1 ? "," : "", name_of(names, i));
        }
    }
    return value;
}

static bool read_option(int letter, struct request *request, struct text *error)
{
    switch (letter) {
    case 's':
        return read_seeds(optarg, &request->seeds, error);
    case 'p':
        request->character.role = read_name(&role_names, optarg, error);
        return request->character.role;
    case 'r':
        request->character.race = read_name(&race_names, optarg, error);
        return request->character.race;
    case 'c':
        return read_count("--count", optarg, MOST_SAMPLES, &request->count, error);
    case 't':
        request->tier = read_name(&tier_names, optarg, error);
        return request->tier;
    default:
        request->json = true;
        return true;
    }
}

static const char *option_name(int letter)
{
    const struct option *option = options;
    while (option->name && option->val != letter) {
        option++;
    }
    return option->name;
}

/* The first argument is the job's name. */
static bool read_request(const struct job *job, int argc, char **argv, struct request *request, struct text *error)
{
    for (int letter; (letter = getopt_long(argc, argv, ":p:r:", options, NULL)) != -1;) {
        if (letter == ':') {
            text_format(error, "%s needs a value", argv[optind - 1]);
        } else if (letter == '?' && optopt && !starts_with(argv[optind - 1], "--")) {
            text_format(error, "there is no option -%c", optopt);
        } else if (letter == '?') {
            text_format(error, "there is no option %s", argv[optind - 1]);
        } else if (!strchr(job->options, letter)) {
            text_format(error, "--%s means nothing to \"%s\"", option_name(letter), job->name);
        }
        if (error->length > 0 || !read_option(letter, request, error)) {
            return false;
        }
    }
    request->subject = job->subject && optind < argc ? argv[optind++] : NULL;
    if (job->subject && !request->subject) {
        text_format(error, "which %s?", job->subject);
    } else if (optind < argc) {
        text_format(error, "\"%s\" is one argument too many (a name with spaces needs quotes)", argv[optind]);
    } else if (!character_possible(request->character)) {
        text_format(error, "no %s can be a %s", race_defs[request->character.race].name,
                    role_defs[request->character.role].name);
    }
    return error->length == 0;
}

static const struct job *find_job(const char *name)
{
    for (int i = 0; i < COUNT_OF(jobs); i++) {
        if (strcmp(jobs[i].name, name) == 0) {
            return &jobs[i];
        }
    }
    return NULL;
}

static int run(const struct job *job, int argc, char **argv, struct text *error)
{
    struct request request = {.seeds = {1, 1}, .count = 1, .color = isatty(STDOUT_FILENO) && !getenv("NO_COLOR")};
    if (!read_request(job, argc, argv, &request, error)) {
        return BAD_USAGE;
    }
    if (!job->run(&request, error)) {
        return EXIT_FAILURE;
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        text_add(error, "cannot write the output");
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            fputs(usage, stdout);
            return EXIT_SUCCESS;
        }
    }
    const struct job *job = argc > 1 ? find_job(argv[1]) : NULL;
    if (!job) {
        if (argc > 1) {
            fprintf(stderr, "inspect: there is no subcommand called \"%s\"\n", argv[1]);
        }
        fputs(usage, stderr);
        return BAD_USAGE;
    }
    struct text error = {0};
    int status = run(job, argc - 1, argv + 1, &error);
    if (status != EXIT_SUCCESS) {
        fprintf(stderr, "inspect: %s\n", text_string(&error));
    }
    text_free(&error);
    return status;
}
