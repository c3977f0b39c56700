/* The replay viewer. */
#include "base/packed.h"
#include "tests/common/arena.h"
#include "tests/unit/ui_desk.h"
#include "ui/replay/tape.h"
#include "util/common/memory_host.h"

#include <stdio.h>
#include <string.h>

enum { STEPS = STEPS_PER_LANDMARK + 130, STEPS_PER_LEVEL = 300, MOST_KEYS = 400 };

/* A game in wizard mode that wanders, goes down now and then, and quits; and how it stood after each step. */
struct recording {
    struct text journal;
    struct moment {
        int turn, depth;
        struct pos at;
    } moments[STEPS + 1];
};

static void record(struct recording *recording)
{
    struct memory_host *memory = memory_host_new();
    struct puppet puppet;
    puppet_init(&puppet);
    struct birth birth = test_birth(3);
    birth.debugging = true;
    struct game *g = game_new(&birth, &puppet.client, &memory->host);
    struct rng whim = rng_start(birth.seed, 1);
    for (int step = 0; step <= STEPS; step++) {
        recording->moments[step] = (struct moment){g->turn, here(g)->depth, g->you->at};
        char depth[] = {(char)('1' + here(g)->depth), '\0'};
        puppet.text = depth;
        puppet.keys = step == STEPS ? "yq" : "nnnnnnnn";
        puppet.command = (struct command){COMMAND_STEP, .direction = NORTH + rng_below(&whim, COMPASS_POINTS)};
        puppet.command.kind = (step + 1) % STEPS_PER_LEVEL == 0 ? COMMAND_LEVEL_TELEPORT : puppet.command.kind;
        puppet.command.kind = step == STEPS ? COMMAND_QUIT : puppet.command.kind;
        assert_int_equal(game_step(g), step == STEPS ? GAME_OVER : GAME_PLAYING);
    }
    recording->journal = memory->files[FILE_REPLAY];
    memory->files[FILE_REPLAY] = (struct text){0};
    game_free(g);
    text_free(&puppet.told);
    memory_host_free(memory);
}

/* A desk at which a `_` among the keys lets one step play by itself, and which notes what is seen before each key. */
struct theater {
    struct desk desk;
    void (*show)(void *context, const struct frame *frame);
    const char *script;
    struct glance {
        struct moment moment;
        uint64_t picture;
        int delay;
        char words[120];
    } now, before[MOST_KEYS];
};

static void show(void *context, const struct frame *frame)
{
    struct theater *theater = context;
    theater->show(context, frame);
    const struct game *g = theater->desk.ui->g;
    struct glance *now = &theater->now;
    now->moment = g ? (struct moment){g->turn, here(g)->depth, g->you->at} : now->moment;
    snprintf(now->words, sizeof now->words, "%s", text_string(&theater->desk.screen));
    now->picture = 0;
    EACH_SQUARE (at) {
        now->picture = scramble(now->picture + frame->map[at.y][at.x].character);
    }
    for (int i = 0; i < frame->status_count; i++) {
        for (int j = 0; j < frame->status[i].count; j++) {
            now->picture = scramble(now->picture +
                                    checksum(frame->status[i].spans[j].text, strlen(frame->status[i].spans[j].text)));
        }
    }
}

static int read_key(void *context)
{
    struct theater *theater = context;
    assert_true(*theater->desk.keys && *theater->desk.keys != '_');
    theater->before[theater->desk.keys - theater->script] = theater->now;
    return *theater->desk.keys++;
}

/* Winding is never cut short. */
static bool key_waiting(void *context)
{
    struct theater *theater = context;
    if (theater->now.delay < 0) {
        theater->now.delay = 0;
        return false;
    }
    return *theater->desk.keys != '_' && !strstr(theater->now.words, "[Winding]");
}

static void delay(void *context, int milliseconds)
{
    struct theater *theater = context;
    if (*theater->desk.keys == '_' && strstr(theater->now.words, "[Playing")) {
        theater->now.delay = milliseconds;
        theater->before[theater->desk.keys++ - theater->script] = theater->now;
        theater->now.delay = -1;
    }
}

static struct theater *watch(const struct text *journal, const char *keys)
{
    struct theater *theater = allocate(1, sizeof *theater);
    struct text report = {0};
    desk_open(&theater->desk, "!sparkle", keys);
    theater->script = keys;
    theater->show = theater->desk.port.show;
    theater->desk.port.show = show;
    theater->desk.port.read_key = read_key;
    theater->desk.port.key_waiting = key_waiting;
    theater->desk.port.delay = delay;
    assert_true(ui_replay(theater->desk.ui, journal, &report));
    desk_close(&theater->desk);
    return theater;
}

/* What was seen before a key must be how the game stood after a step. */
static void assert_at(const struct theater *theater, int key, const struct recording *recording, int step)
{
    struct moment seen = theater->before[key].moment;
    assert_int_equal(seen.turn, recording->moments[step].turn);
    assert_int_equal(seen.depth, recording->moments[step].depth);
    assert_true(same_pos(seen.at, recording->moments[step].at));
}

static void check_pause_and_speed(const struct recording *recording)
{
    struct theater *theater = watch(&recording->journal, "___ . _ ^+ _ ^-- _q");
    const struct glance *before = theater->before;
    assert_at(theater, 3, recording, 3);
    assert_non_null(strstr(before[4].words, "[Paused"));
    assert_at(theater, 4, recording, 3);
    assert_at(theater, 5, recording, 4);
    assert_at(theater, 7, recording, 5);
    assert_true(before[0].delay > 0 && before[11].delay == before[0].delay / 2);
    assert_int_equal(before[17].delay, 2 * before[0].delay);
    free(theater);
}

/* From before a landmark to beyond it, and back. */
static void check_steps_back(const struct recording *recording)
{
    enum { FROM = STEPS_PER_LANDMARK - 100, SPAN = 110, LEAPS = FROM / 100 };
    struct text keys = {0};
    memset(text_extend(&keys, LEAPS), ']', LEAPS);
    memset(text_extend(&keys, SPAN), '.', SPAN);
    memset(text_extend(&keys, SPAN), ',', SPAN);
    text_add(&keys, "<<>[^,q");
    struct theater *theater = watch(&recording->journal, keys.bytes);
    for (int i = 0; i <= SPAN; i++) {
        const struct glance *back = &theater->before[LEAPS + 2 * SPAN - i];
        assert_at(theater, LEAPS + 2 * SPAN - i, recording, FROM + i);
        assert_int_equal(back->picture, theater->before[LEAPS + i].picture);
        assert_string_equal(back->words, theater->before[LEAPS + i].words);
    }
    static const int then[] = {600, 300, 600, 500, 0, 0};
    for (int i = 0; i < COUNT_OF(then); i++) {
        assert_at(theater, LEAPS + 2 * SPAN + 1 + i, recording, then[i]);
    }
    free(theater);
    text_free(&keys);
}

static void check_jumps(const struct recording *recording)
{
    static const int steps[] = {STEPS - 20, 70, STEPS - 100, 1};
    struct text keys = {0};
    int looked[COUNT_OF(steps)];
    for (int i = 0; i < COUNT_OF(steps); i++) {
        text_format(&keys, "g%d\r", recording->moments[steps[i]].turn);
        looked[i] = (int)keys.length;
    }
    text_add(&keys, "gsoon\r99999\r,q");
    struct theater *theater = watch(&recording->journal, keys.bytes);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        int first = 0;
        while (recording->moments[first].turn < recording->moments[steps[i]].turn) {
            first++;
        }
        assert_at(theater, looked[i], recording, first);
    }
    assert_non_null(strstr(theater->before[keys.length - 8].words, "not a number"));
    assert_non_null(strstr(theater->before[keys.length - 2].words, "The game ends here"));
    assert_at(theater, (int)keys.length - 1, recording, STEPS);
    free(theater);
    text_free(&keys);
}

static void check_damage_is_told(struct recording *recording)
{
    char *line = strchr(recording->journal.bytes + recording->journal.length / 8, '\n') + 1;
    *line = 'x';
    struct theater *theater = watch(&recording->journal, "$,^q");
    assert_non_null(strstr(theater->before[1].words, "does not fit"));
    assert_at(theater, 3, recording, 0);
    free(theater);
}

TEST(replay_viewer_steps_both_ways)
{
    struct recording *recording = allocate(1, sizeof *recording);
    record(recording);
    check_pause_and_speed(recording);
    check_steps_back(recording);
    check_jumps(recording);
    check_damage_is_told(recording);
    text_free(&recording->journal);
    free(recording);
}
