/* The monkey's game, and the doubles that must come out the same. */
#include "util/autoplay/monkey.h"
#include "util/autoplay/trial.h"
#include "view.h"

#include <string.h>

/* One in so many actions or questions. */
enum { SAVING_ODDS = 150, RESUMING_ODDS = 300, HANGUP_ODDS = 400, LOOKING_ODDS = 100 };
enum { MONKEY_STREAM = 1U << 30, WATCHER_STREAM };

static char monkey_name[] = "Monkey";

struct watch {
    struct trial *trial;
    struct game *g;
    struct monkey monkey;
    struct rng rng; /* its own, so that watching does not change the game */
    /* The files and the monkey as they were at a prompt of this action, if it is to be hung up. */
    struct memory_host *hung_up;
    struct monkey monkey_at_hangup;
};

static void expect_same_state(struct watch *watch, const struct text *expected, const struct game *g, const char *what)
{
    struct text found = {0};
    game_state_bytes(g, &found);
    if (found.length != expected->length || memcmp(found.bytes, expected->bytes, found.length) != 0) {
        trial_fault(watch->trial, what, "the state differs");
    }
    text_free(&found);
}

/* Resumes from the files, plays the action in progress if there is one, and frees the files. */
static void compare_resumed(struct watch *watch, struct memory_host *files, struct monkey monkey, bool mid_action,
                            const char *what)
{
    struct text report = {0};
    struct text expected = {0};
    monkey.asked = NULL;
    monkey_attach(&monkey);
    struct game *twin = game_resume(monkey_name, &monkey.client, &files->host, &report);
    if (!twin || report.length > 0) {
        trial_fault(watch->trial, what, text_string(&report));
    } else {
        if (mid_action) {
            game_step(twin);
        }
        game_state_bytes(watch->g, &expected);
        expect_same_state(watch, &expected, twin, what);
    }
    game_free(twin);
    memory_host_free(files);
    text_free(&report);
    text_free(&expected);
}

static void consider_hanging_up(void *watcher)
{
    struct watch *watch = watcher;
    if (watch->g && !watch->trial->single && !watch->hung_up && rng_below(&watch->rng, HANGUP_ODDS) == 0) {
        watch->hung_up = memory_host_copy(watch->trial->files);
        watch->monkey_at_hangup = watch->monkey;
    }
}

static void look_at_everything(struct watch *watch)
{
    struct text before = {0};
    struct text words = {0};
    struct item_view item;
    game_state_bytes(watch->g, &before);
    EACH_SQUARE (at) {
        if (view_square(watch->g, at).terrain) {
            view_describe(watch->g, at, &words);
        }
    }
    for (int cursor = 0; view_next_carried(watch->g, &cursor, &item);) {
        view_item_name(watch->g, item.self, NAME_WITH_WEIGHT, &words);
    }
    for (int report = 0; report < REPORT_COUNT; report++) {
        view_report(watch->g, (enum report)report, &words);
    }
    expect_same_state(watch, &before, watch->g, "after looking at the view");
    text_free(&before);
    text_free(&words);
}

static void check_action(struct watch *watch)
{
    struct text error = {0};
    if (!game_check(watch->g, &error)) {
        trial_fault(watch->trial, "an invariant is broken", text_string(&error));
    } else if (watch->monkey.complaint) {
        trial_fault(watch->trial, watch->monkey.complaint, watch->monkey.offender);
    }
    text_free(&error);
}

static void check_doubles(struct watch *watch, enum game_state state)
{
    struct text error = {0};
    if (state == GAME_PLAYING && rng_below(&watch->rng, SAVING_ODDS) == 0 && !game_save(watch->g, &error)) {
        trial_fault(watch->trial, "saving failed", text_string(&error));
    }
    text_free(&error);
    if (watch->hung_up && state == GAME_PLAYING) {
        compare_resumed(watch, watch->hung_up, watch->monkey_at_hangup, true, "after a hangup at a prompt");
    } else if (watch->hung_up) {
        memory_host_free(watch->hung_up);
    }
    watch->hung_up = NULL;
    if (state == GAME_PLAYING && rng_below(&watch->rng, RESUMING_ODDS) == 0) {
        compare_resumed(watch, memory_host_copy(watch->trial->files), watch->monkey, false, "after resuming");
    }
    if (rng_below(&watch->rng, LOOKING_ODDS) == 0) {
        look_at_everything(watch);
    }
}

static void replay_from_birth(struct watch *watch, enum game_state state)
{
    struct memory_host *files = memory_host_copy(watch->trial->files);
    files->host.remove(files, FILE_CHECKPOINT);
    if (state == GAME_OVER) {
        files->host.move(files, FILE_REPLAY, FILE_JOURNAL);
    }
    compare_resumed(watch, files, watch->monkey, state == GAME_OVER, "after replaying the whole journal");
}

void run_monkey(struct trial *trial)
{
    struct birth birth = trial_begin(trial, monkey_name);
    birth.debugging = true;
    struct watch watch = {.trial = trial, .rng = rng_start(birth.seed, WATCHER_STREAM)};
    watch.monkey =
        (struct monkey){.rng = rng_start(birth.seed, MONKEY_STREAM), .asked = consider_hanging_up, .watcher = &watch};
    /* A monkey dies young, and would otherwise see little but the first level. */
    watch.monkey.next = trial->seed % 2 == 0 ? COMMAND_LEVEL_TELEPORT : COMMAND_NONE;
    monkey_take_up_hobbies(&watch.monkey);
    monkey_attach(&watch.monkey);
    watch.g = game_new(&birth, &watch.monkey.client, &trial->files->host);

    enum game_state state = GAME_PLAYING;
    for (; trial_goes_on(trial, watch.g, state); trial->actions++) {
        state = game_step(watch.g);
        check_action(&watch);
        if (!trial->single) {
            check_doubles(&watch, state);
        }
    }
    if (trial->fault.length == 0 && !trial->single) {
        replay_from_birth(&watch, state);
    }
    trial_report(trial, watch.g);
    game_free(watch.g);
}
