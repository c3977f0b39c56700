/* Playing a scenario. The game runs as it always does, and each time it wants a key, the scenario goes on. */
#include "tests/scenarios/scenario.h"
#include "world/check.h"

#include <stdio.h>
#include <string.h>

enum { MOST_REPEATS = 5000, MOST_ESCAPES = 1000, SCREEN_COLUMNS = 80, OVERLAY_ROWS = 23 };

#define TYPED_AHEAD "{ahead}"

/* The interface, with a client in front of it that takes notes. */
struct theater {
    struct run run;
    const struct client *ui;
    int escapes;
};

static void check_invariants(struct run *run)
{
    struct text error = {0};
    if (run->between_commands && !world_check(run->g, &error)) {
        fail_run(run, "an invariant is broken: %s", text_string(&error));
    }
    text_free(&error);
}

static void expect(struct reading *reading)
{
    struct run *run = reading->run;
    struct step *step = run->step;
    struct text found = {0};
    step->seen++;
    if (accept_word(reading, "mean")) {
        bool of_change = accept_word(reading, "change");
        struct subject subject = take_subject(reading);
        step->sum += (double)(take_fact(reading, subject).value - (of_change ? step->was : 0));
    } else if (condition_holds(reading, &found)) {
        step->sum += 100;
    } else if (!step->samples) {
        fail_run(run, "found: %s\n", text_string(&found));
        text_format(&run->failure, "messages:\n%sscreen:\n", text_string(&run->messages));
        add_screen_text(run->frame, &run->failure);
    }
    text_free(&found);
}

static bool holds(struct reading *reading)
{
    struct text found = {0};
    bool result = condition_holds(reading, &found);
    text_free(&found);
    return result;
}

static void begin_keys(struct run *run)
{
    remember_figures(run);
    text_truncate(&run->messages, 0);
    text_truncate(&run->pages, 0);
    run->keys = word_at(run->step, 1);
    run->repeats = 1;
}

/* After a step's keys have all been pressed: presses them again, if the step says so. */
static void end_keys(struct run *run)
{
    struct reading reading = {run, 2};
    bool again = false;
    if (accept_word(&reading, "until")) {
        again = !holds(&reading);
    } else if (accept_word(&reading, "times")) {
        again = run->repeats < take_value(&reading, &(struct fact){0});
    } else if (*peek(&reading)) {
        fail_run(run, "keys with spaces need quotes");
    }
    if (again && ++run->repeats > MOST_REPEATS && strcmp(word_at(run->step, 2), "until") == 0) {
        fail_run(run, "that never happened\nscreen:\n");
        add_screen_text(run->frame, &run->failure);
    }
    run->keys = again ? word_at(run->step, 1) : NULL;
    if (!again) {
        check_invariants(run);
    }
}

static void do_step(struct run *run)
{
    struct reading reading = {.run = run};
    if (is_opening_step(run->step)) {
        return;
    }
    if (accept_word(&reading, "keys")) {
        begin_keys(run);
    } else if (accept_word(&reading, "expect")) {
        expect(&reading);
    } else if (accept_word(&reading, "given")) {
        run->discarded = !holds(&reading) && run->failure.length == 0;
        run->finished |= run->discarded;
    } else if (do_setup_step(&reading)) {
        run->stale_screen = true;
    } else {
        fail_run(run, "there is no such step");
    }
}

static bool waits_at_more(const struct run *run)
{
    const struct frame *frame = run->frame;
    const struct screen_line *last = frame->message_count > 0 ? &frame->messages[frame->message_count - 1] : NULL;
    return !frame->overlay && last && last->count > 0 && ends_with(last->spans[last->count - 1].text, "--More--");
}

/* The next key, or 0 when the scenario has no more. */
static int advance(struct run *run)
{
    while (!run->finished) {
        if (run->keys && starts_with(run->keys, TYPED_AHEAD)) {
            run->keys += strlen(TYPED_AHEAD);
        }
        if (run->keys && *run->keys) {
            return take_key(run);
        }
        if (run->keys) {
            end_keys(run);
        } else if (run->stale_screen) {
            run->stale_screen = false;
            return INPUT_RESIZE;
        } else if (run->next_step < run->scenario->steps.count) {
            run->step = run->scenario->steps.at[run->next_step++];
            do_step(run);
        } else {
            run->finished = true;
        }
    }
    return 0;
}

static int read_key(void *context)
{
    struct theater *theater = context;
    struct run *run = &theater->run;
    if (!run->g || (waits_at_more(run) && !run->manual_more)) {
        return ' ';
    }
    int key = advance(run);
    if (key) {
        return key;
    }
    return run->between_commands || ++theater->escapes > MOST_ESCAPES ? INPUT_HANGUP : INPUT_ESCAPE;
}

static bool drop_keys(void *context)
{
    struct run *run = context;
    bool waiting = run->keys && starts_with(run->keys, TYPED_AHEAD);
    run->keys = waiting ? "" : run->keys;
    return waiting;
}

/* The engine's messages are noted as they come. This adds what the interface says itself, and none of them twice. */
static void note_interface_words(struct run *run, const struct screen_line *line)
{
    struct text words = {0};
    add_line_text(line, &words);
    text_truncate(&words, words.length - strlen(ends_with(words.bytes, "--More--\n") ? "--More--\n" : "\n"));
    for (char *part = words.bytes, *gap; part; part = gap ? gap + 2 : NULL) {
        if ((gap = strstr(part, "  "))) {
            *gap = '\0';
        }
        if (!strstr(text_string(&run->messages), part)) {
            text_format(&run->messages, "%s  ", part);
        }
    }
    text_free(&words);
}

static void show(void *context, const struct frame *frame)
{
    struct run *run = context;
    run->frame = frame;
    for (int i = 0; frame->changed_parts & PART_MESSAGES && i < frame->message_count; i++) {
        note_interface_words(run, &frame->messages[i]);
    }
    for (int i = 0; frame->overlay && i < frame->overlay->count; i++) {
        add_line_text(&frame->overlay->lines[i], &run->pages);
    }
}

static struct shape shape(void *context)
{
    (void)context;
    return (struct shape){.message_columns = SCREEN_COLUMNS - 1,
                          .message_rows = 1,
                          .status_columns = SCREEN_COLUMNS - 1,
                          .status_rows = 2,
                          .overlay_columns = SCREEN_COLUMNS - 2,
                          .overlay_rows = OVERLAY_ROWS};
}

static void delay(void *context, int milliseconds)
{
    (void)context, (void)milliseconds;
}

static bool suspend(void *context)
{
    (void)context;
    return false;
}

static bool save(void *context, struct text *error)
{
    return game_save(((struct run *)context)->g, error);
}

static void abandon(void *context)
{
    printf("%s: the interface would not leave a prompt\n", ((const struct run *)context)->scenario->name);
    exit(EXIT_FAILURE);
}

static bool relay_command(void *context, const struct game *g, struct command *command)
{
    struct theater *theater = context;
    theater->run.between_commands = true;
    bool given = theater->ui->command(theater->ui->context, g, command);
    theater->run.between_commands = false;
    return given;
}

static void relay_answer(void *context, const struct game *g, const struct question *question, struct answer *answer)
{
    struct theater *theater = context;
    theater->run.question = question;
    theater->ui->answer(theater->ui->context, g, question, answer);
    theater->run.question = NULL;
}

static void relay_message(void *context, const struct game *g, const char *message)
{
    struct theater *theater = context;
    text_format(&theater->run.messages, "%s\n", message);
    theater->ui->message(theater->ui->context, g, message);
}

static void relay_page(void *context, const struct game *g, const char *page)
{
    struct theater *theater = context;
    text_format(&theater->run.pages, "%s\n", page);
    theater->ui->page(theater->ui->context, g, page);
}

static void relay_flash(void *context, const struct game *g, const struct flash *flash)
{
    const struct client *ui = ((struct theater *)context)->ui;
    ui->flash(ui->context, g, flash);
}

static void relay_pause(void *context, const struct game *g)
{
    const struct client *ui = ((struct theater *)context)->ui;
    ui->pause(ui->context, g);
}

static void relay_disturb(void *context, const struct game *g)
{
    const struct client *ui = ((struct theater *)context)->ui;
    ui->disturb(ui->context, g);
}

static void play(struct run *run, struct ui *ui)
{
    ui_begin(ui, run->g, false);
    enum game_state state = GAME_PLAYING;
    while (state == GAME_PLAYING) {
        state = game_step(run->g);
    }
    if (state == GAME_OVER && !run->finished) {
        ui_end(ui, run->g);
    }
    for (int key; (key = advance(run));) {
        if (key != INPUT_RESIZE) {
            fail_run(run, "the game ended before these keys did");
        }
    }
}

void run_scenario(struct scenario *scenario, int seed, struct text *failure)
{
    struct theater theater = {.run = {.scenario = scenario}};
    struct run *run = &theater.run;
    const struct port port = {.context = &theater,
                              .shape = shape,
                              .show = show,
                              .read_key = read_key,
                              .delay = delay,
                              .suspend = suspend,
                              .drop_keys = drop_keys};
    const struct ui_owner owner = {.context = run, .save = save, .abandon = abandon, .may_explore = true};
    const struct client client = {&theater,   relay_command, relay_answer, relay_message,
                                  relay_page, relay_flash,   relay_pause,  relay_disturb};
    struct options *options = options_new();
    read_options(run, options);
    struct ui *ui = ui_new(&port, options, &owner);
    theater.ui = ui_client(ui);
    open_game(run, ui, seed, &client);
    play(run, ui);

    text_add(failure, text_string(&run->failure));
    game_free(run->g);
    ui_free(ui);
    options_free(options);
    text_free(&run->failure);
    text_free(&run->messages);
    text_free(&run->pages);
}
