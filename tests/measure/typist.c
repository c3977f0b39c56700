/* Typing at the interface, and timing it. */
#include "tests/measure/typist.h"

#include "store/journal.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum { REPETITIONS = 40, RUNS = 5, WELL_FED = 900 };

static struct shape shape(void *context)
{
    (void)context;
    return (struct shape){.message_columns = 79,
                          .message_rows = 14,
                          .status_columns = 79,
                          .status_rows = 3,
                          .overlay_columns = 159,
                          .overlay_rows = 44,
                          .panel_columns = 64,
                          .panel_rows = {13, 29}};
}

static bool ends_in_more(const struct screen_line *line)
{
    return line->count > 0 && ends_with(line->spans[line->count - 1].text, "--More--");
}

static void show(void *context, const struct frame *frame)
{
    struct typist *typist = context;
    typist->held_up = frame->overlay
                          ? strcmp(frame->overlay->footer, "--More--") == 0 && *typist->keys != INPUT_ESCAPE
                          : frame->message_count > 0 && ends_in_more(&frame->messages[frame->message_count - 1]);
}

static int read_key(void *context)
{
    struct typist *typist = context;
    if (typist->held_up) {
        return ' ';
    }
    return *typist->keys ? *typist->keys++ : INPUT_ESCAPE;
}

static void delay(void *context, int milliseconds)
{
    (void)context, (void)milliseconds;
}

void typist_sit_down(struct typist *typist, struct game *g)
{
    *typist = (struct typist){
        .g = g,
        .puppet = g->journal->player,
        .options = options_new(),
        .port = {.context = typist, .shape = shape, .show = show, .read_key = read_key, .delay = delay},
        .keys = "",
    };
    typist->ui = ui_new(&typist->port, typist->options, &typist->owner);
    g->journal->player = ui_client(typist->ui);
}

void typist_get_up(struct typist *typist)
{
    typist->g->journal->player = typist->puppet;
    ui_free(typist->ui);
    options_free(typist->options);
}

/* Keys that the interface deals with alone never end a step of the game, so a search comes last. */
void typist_repeat(struct typist *typist, const char *keys, int times)
{
    struct text script = {0};
    for (int i = 0; i < times; i++) {
        text_add(&script, keys);
    }
    text_add(&script, "s");
    for (typist->keys = script.bytes; *typist->keys && game_step(typist->g) == GAME_PLAYING;) {
        typist->g->hero.nutrition = WELL_FED;
    }
    typist->keys = "";
    text_free(&script);
}

double typist_time(struct typist *typist, const char *keys, int turns)
{
    double least = 0;
    for (int run = 0; run < RUNS; run++) {
        int first = typist->g->tick;
        clock_t start = clock();
        typist_repeat(typist, keys, REPETITIONS);
        double cost = (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC / REPETITIONS;
        least = run == 0 || cost < least ? cost : least;
        if (typist->g->tick - first != turns * REPETITIONS + 1) {
            fprintf(stderr, "growth: keys that should take %d turns took %d\n", turns * REPETITIONS + 1,
                    typist->g->tick - first);
            exit(1);
        }
    }
    return least;
}
