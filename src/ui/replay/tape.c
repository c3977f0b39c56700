/* Winding a recorded game, by its bookmarks. */
#include "ui/replay/tape.h"

#include "view.h"

#include <string.h>

enum { LONGEST_SAYING = 400 };

static void add_said(struct tape *tape, const char *words, size_t length)
{
    size_t mark = starts_with(words, VERSE_MARK) || starts_with(words, PAGE_HEADING);
    if (length > mark && tape->said.length < LONGEST_SAYING) {
        text_add(&tape->said, tape->said.length > 0 ? "  " : "");
        text_add_bytes(&tape->said, words + mark, length - mark);
    }
}

static bool no_command(void *context, const struct game *g, struct command *command)
{
    (void)context, (void)g, (void)command;
    return false;
}

/* The journal has every answer but those about the disclosures, which come after the end. */
static void no_answer(void *context, const struct game *g, const struct question *question, struct answer *answer)
{
    (void)context, (void)g, (void)question;
    answer->cancelled = true;
}

static void on_words(void *context, const struct game *g, const char *words)
{
    (void)g;
    for (size_t length; *words; words += length + (words[length] == '\n')) {
        length = strcspn(words, "\n");
        add_said(context, words, length);
    }
}

static void on_flash(void *context, const struct game *g, const struct flash *flash)
{
    const struct tape *tape = context;
    if (tape->aloud) {
        tape->audience->flash(tape->audience->context, g, flash);
    }
}

static void on_pause(void *context, const struct game *g)
{
    const struct tape *tape = context;
    if (tape->aloud) {
        tape->audience->pause(tape->audience->context, g);
    }
}

static void on_disturbance(void *context, const struct game *g)
{
    (void)context, (void)g;
}

static void take_bearings(struct tape *tape)
{
    struct status_view status;
    view_status(tape->g, &status);
    tape->turn = status.turn;
    tape->place = status.place;
}

static void set_bookmark(const struct tape *tape, struct bookmark *mark)
{
    mark->step = tape->step;
    mark->turn = tape->turn;
    text_truncate(&mark->said, 0);
    text_add(&mark->said, text_string(&tape->said));
    text_truncate(&mark->state, 0);
    game_bookmark(tape->g, &mark->state);
}

static void leave_landmark(struct tape *tape)
{
    if (!tape->end && tape->step == tape->landmarks.count * STEPS_PER_LANDMARK) {
        struct bookmark *landmark = allocate(1, sizeof *landmark);
        set_bookmark(tape, landmark);
        list_append(&tape->landmarks.any, landmark);
    }
}

static void leave_mark(struct tape *tape)
{
    struct bookmark *mark = &tape->marks[tape->step / STEPS_PER_MARK % MARKS];
    if (!tape->end && tape->step % STEPS_PER_MARK == 0 && mark->step != tape->step) {
        set_bookmark(tape, mark);
    }
}

bool tape_open(struct tape *tape, const struct text *journal, struct text *report)
{
    tape->client = (struct client){tape, no_command, no_answer, on_words, on_words, on_flash, on_pause, on_disturbance};
    tape->g = game_replay(journal, &tape->client, report);
    if (tape->g) {
        take_bearings(tape);
        leave_landmark(tape);
    }
    return tape->g != NULL;
}

static void bookmark_release(struct bookmark *mark)
{
    text_free(&mark->said);
    text_free(&mark->state);
}

void tape_close(struct tape *tape)
{
    EACH (bookmark, landmark, &tape->landmarks) {
        bookmark_release(landmark);
        free(landmark);
    }
    list_free(&tape->landmarks.any);
    for (int i = 0; i < MARKS; i++) {
        bookmark_release(&tape->marks[i]);
    }
    free(tape->arrivals);
    text_free(&tape->said);
    game_free(tape->g);
}

static void note_arrival(struct tape *tape)
{
    if (tape->arrival_count == 0 || tape->arrivals[tape->arrival_count - 1] < tape->step) {
        tape->arrivals = reallocate(tape->arrivals, (size_t)tape->arrival_count + 1, sizeof *tape->arrivals);
        tape->arrivals[tape->arrival_count++] = tape->step;
    }
}

void tape_play(struct tape *tape, bool aloud)
{
    if (tape->end) {
        return;
    }
    int place = tape->place;
    tape->aloud = aloud;
    text_truncate(&tape->said, 0);
    enum game_state state = game_step(tape->g);
    tape->step++;
    if (state != GAME_PLAYING) {
        tape->end = state == GAME_OVER ? TAPE_GAME_OVER : game_has_diverged(tape->g) ? TAPE_DIVERGED : TAPE_RAN_OUT;
    }
    take_bearings(tape);
    if (tape->place != place) {
        note_arrival(tape);
    }
    leave_landmark(tape);
}

static void return_to(struct tape *tape, const struct bookmark *mark)
{
    if (game_return_to(&tape->g, &mark->state)) {
        tape->step = mark->step;
        tape->end = TAPE_RUNS_ON;
        text_truncate(&tape->said, 0);
        text_add(&tape->said, text_string(&mark->said));
        take_bearings(tape);
    }
}

void tape_wind_to(struct tape *tape, int step)
{
    const struct bookmark *best = tape->landmarks.at[min(step / STEPS_PER_LANDMARK, tape->landmarks.count - 1)];
    for (int i = 0; i < MARKS; i++) {
        const struct bookmark *mark = &tape->marks[i];
        best = mark->step > best->step && mark->step <= step ? mark : best;
    }
    if (tape->step > step || tape->step < best->step) {
        return_to(tape, best);
    }
    while (tape->step < step && !tape->end) {
        tape_play(tape, false);
        leave_mark(tape);
    }
}

void tape_wind_toward(struct tape *tape, int turn)
{
    const struct bookmark *best = tape->landmarks.at[0];
    EACH (bookmark, landmark, &tape->landmarks) {
        best = landmark->turn < turn ? landmark : best;
    }
    if (tape->end || tape->turn >= turn || tape->step < best->step) {
        return_to(tape, best);
    }
}

int tape_last_arrival(const struct tape *tape)
{
    int last = 0;
    for (int i = 0; i < tape->arrival_count && tape->arrivals[i] < tape->step; i++) {
        last = tape->arrivals[i];
    }
    return last;
}
