/* autoplay plays whole games in-process, and prints a line of JSON for each. */
#include "util/autoplay/trial.h"
#include "util/common/arguments.h"
#include "util/common/json.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { ACTIONS_PER_TURN_AT_MOST = 20 };

static const struct entrant {
    const char *name;
    void (*run)(struct trial *trial);
    int usual_max_turns;
} entrants[] = {{"monkey", run_monkey, 5000},
                {"fair", run_fair, 100000},
                {"tour", run_tour, 100000},
                {"devout", run_devout, 100000},
                {"wayward", run_wayward, 100000}};

static const char usage[] = "usage: autoplay PLAYER --seeds A-B [--role ROLE] [--race RACE] [--max-turns N] "
                            "[--actions N] [--doubling N] [--keep DIR] [--goal GOAL] [--by PLACE] [--by-force]\n"
                            "  monkey         gives random commands, in wizard mode\n"
                            "  fair           plays to win, as an ordinary hero\n"
                            "  tour           plays to win with a head start, and declines to die\n"
                            "  devout         has that start but for its levels, and keeps its code up to level 14\n"
                            "  wayward        likewise, but flouts its code\n"
                            "  --max-turns N  ends each game after N turns (5000 for the monkey, or else 100000)\n"
                            "  --actions N    stops once the games have had N actions between them\n"
                            "  --doubling N   saves, resumes and replays only the monkey's games whose seed N divides\n"
                            "  --keep DIR     keeps each game's journal, for tenethack --replay, and its dumplog\n"
                            "  --goal GOAL    what a tour is after: quest, castle, both or (by default) ascension\n"
                            "  --by PLACE     the detour of an ascension: nowhere, eternity or madness; else by seed\n"
                            "  --by-force     a tour kills its leader for the Bell, and does no quest\n"
                            "It fails if any game breaks an invariant or does not replay.\n";

struct request {
    const struct entrant *entrant;
    struct seed_range seeds;
    bool has_seeds;
    struct character character;
    struct plan plan;
    int max_turns;
    int actions;
    int doubling; /* one monkey's game in so many has doubles */
    const char *keep;
};

static const char *const goals[] = {
    [GOAL_ASCENSION] = "ascension", [GOAL_BOTH] = "both", [GOAL_QUEST] = "quest", [GOAL_CASTLE] = "castle", NULL};
static const char *const detours[] = {"nowhere", "eternity", "madness", NULL};

/* The index of the word among the choices. */
static int read_choice(const char *option, const char *word, const char *const *choices, struct text *error)
{
    int count = 0;
    for (; choices[count]; count++) {
        if (strcmp(word, choices[count]) == 0) {
            return count;
        }
    }
    text_format(error, "%s is ", option);
    for (int i = 0; i < count; i++) {
        text_format(error, "%s%s", i == 0 ? "" : i == count - 1 ? " or " : ", ", choices[i]);
    }
    text_format(error, ", not \"%.40s\"", word);
    return 0;
}

static bool read_option(const char *option, const char *value, struct request *request, struct text *error)
{
    if (!value) {
        text_format(error, "%.40s needs a value", option);
    } else if (strcmp(option, "--seeds") == 0 || strcmp(option, "--seed") == 0) {
        request->has_seeds = read_seeds(value, &request->seeds, error);
    } else if (strcmp(option, "--max-turns") == 0) {
        read_count(option, value, INT_MAX / ACTIONS_PER_TURN_AT_MOST, &request->max_turns, error);
    } else if (strcmp(option, "--actions") == 0) {
        read_count(option, value, INT_MAX, &request->actions, error);
    } else if (strcmp(option, "--doubling") == 0) {
        read_count(option, value, INT_MAX, &request->doubling, error);
    } else if (strcmp(option, "--keep") == 0) {
        request->keep = value;
    } else if (strcmp(option, "--goal") == 0) {
        request->plan.goal = (enum goal)read_choice(option, value, goals, error);
    } else if (strcmp(option, "--by") == 0) {
        request->plan.detour = (enum detour)(DETOUR_NONE + read_choice(option, value, detours, error));
    } else if (strcmp(option, "--race") == 0) {
        if (!(request->character.race = (enum race)names_find(&race_names, value))) {
            text_format(error, "there is no race called \"%.40s\"", value);
        }
    } else if (strcmp(option, "--role") != 0) {
        text_format(error, "there is no option %.40s", option);
    } else if (!(request->character.role = (enum role)names_find(&role_names, value))) {
        text_format(error, "there is no role called \"%.40s\"", value);
    }
    return error->length == 0;
}

static bool read_request(int argc, char **argv, struct request *request, struct text *error)
{
    for (int i = 0; argc > 1 && i < COUNT_OF(entrants); i++) {
        request->entrant = strcmp(argv[1], entrants[i].name) == 0 ? &entrants[i] : request->entrant;
    }
    if (!request->entrant) {
        text_add(error, "the first argument names the player: monkey, fair, tour, devout or wayward");
        return false;
    }
    request->max_turns = request->entrant->usual_max_turns;
    for (char **word = argv + 2; *word; word++) {
        if (strcmp(*word, "--by-force") == 0) {
            request->plan.by_force = true;
        } else if (read_option(word[0], word[1], request, error)) {
            word++;
        } else {
            return false;
        }
    }
    if (request->entrant->run != run_tour && (request->plan.by_force || request->plan.goal || request->plan.detour)) {
        text_add(error, "--goal, --by and --by-force are only for the tour");
        return false;
    }
    if (request->plan.detour && request->plan.goal != GOAL_ASCENSION) {
        text_add(error, "--by is a detour on the way to an ascension, which that --goal stops short of");
        return false;
    }
    if (request->plan.by_force && request->plan.goal == GOAL_CASTLE) {
        text_add(error, "--by-force wins the Bell, which --goal castle leaves out");
        return false;
    }
    if (!character_possible(request->character)) {
        text_format(error, "no %s is of the race \"%s\"", role_defs[request->character.role].name,
                    race_defs[request->character.race].name);
        return false;
    }
    text_add(error, request->has_seeds ? "" : "--seeds is needed");
    return request->has_seeds;
}

static bool keep_file(const char *folder, const struct trial *trial, enum host_file file, const char *extension)
{
    const struct text *contents = &trial->files->files[file];
    if (contents->length == 0) {
        return true;
    }
    struct text path = {0};
    text_format(&path, "%s/%" PRIu64 ".%s", folder, trial->seed, extension);
    FILE *out = mkdir(folder, ACCESSPERMS) == 0 || errno == EEXIST ? fopen(path.bytes, "wb") : NULL;
    bool kept = out && fwrite(contents->bytes, contents->length, 1, out) == 1;
    kept = out && fclose(out) == 0 && kept;
    if (!kept) {
        fprintf(stderr, "autoplay: cannot write %s: %s\n", path.bytes, strerror(errno));
    }
    text_free(&path);
    return kept;
}

static bool play(const struct request *request, uint64_t seed, int *actions_left)
{
    struct trial trial = {
        .seed = seed,
        .character = request->character,
        .plan = request->plan,
        .max_turns = request->max_turns,
        .single = request->doubling > 0 && seed % (uint64_t)request->doubling != 0,
        .max_actions = min(*actions_left, request->max_turns * ACTIONS_PER_TURN_AT_MOST),
    };
    request->entrant->run(&trial);
    json_print(&trial.report);
    fflush(stdout);
    bool sound = trial.fault.length == 0;
    if (!sound) {
        fprintf(stderr, "autoplay: seed %" PRIu64 ", action %d: %s\n", seed, trial.actions, trial.fault.bytes);
    }
    if (request->keep) {
        sound &= keep_file(request->keep, &trial, FILE_JOURNAL, "journal") &&
                 keep_file(request->keep, &trial, FILE_REPLAY, "journal") &&
                 keep_file(request->keep, &trial, FILE_DUMPLOG, "txt") &&
                 keep_file(request->keep, &trial, FILE_HTML_DUMPLOG, "html");
    }
    *actions_left -= request->actions ? trial.actions : 0;
    trial_free(&trial);
    return sound;
}

int main(int argc, char **argv)
{
    struct request request = {0};
    struct text error = {0};
    if (argc == 2 && strcmp(argv[1], "--help") == 0) {
        fputs(usage, stdout);
        return 0;
    }
    if (!read_request(argc, argv, &request, &error)) {
        fprintf(stderr, "autoplay: %s; see autoplay --help\n", text_string(&error));
        text_free(&error);
        return 2;
    }
    bool sound = true;
    int actions_left = request.actions ? request.actions : INT_MAX;
    EACH_SEED (seed, request.seeds) {
        sound &= play(&request, seed, &actions_left);
        if (actions_left <= 0) {
            break;
        }
    }
    return !sound;
}
