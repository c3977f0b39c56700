/* Watching a recorded game: what is shown of it, and the watcher's keys. */
#include "ui/menu/menu.h"
#include "ui/messages.h"
#include "ui/prompts.h"
#include "ui/replay/tape.h"
#include "ui/screen.h"

#include <bsd/stdlib.h>
#include <limits.h>
#include <string.h>

enum { USUAL_SPEED = 3, READING_FACTOR = 4, STEPS_PER_GLANCE = 500, LONGEST_TURN = 9, LEAP = 100 };

static const struct {
    const char *called;
    int milliseconds; /* for a step in which nothing is said */
} speeds[] = {{"1/8", 1000}, {"1/4", 480}, {"1/2", 240}, {"1", 120}, {"2", 60}, {"4", 30}, {"8", 15}, {"30", 4}};

static const char help[] = PAGE_HEADING "Watching a replay\n\n"
                                        "Space       pause, or play on\n"
                                        ". or Right  one step on\n"
                                        ", or Left   one step back\n"
                                        "] [         a hundred steps on, or back\n"
                                        "> <         the next change of level, or the last\n"
                                        "g           go to a turn\n"
                                        "^ $         the start, or the end\n"
                                        "+ -         faster, or slower\n"
                                        "^P          the latest messages\n"
                                        "Enter       at the end, the tombstone\n"
                                        "q or Esc    leave\n";

struct viewer {
    struct ui *ui;
    struct tape tape;
    struct client audience;
    int speed;
    bool paused, leaving;
};

static const char *closing_words(enum tape_end end)
{
    static const char *const words[] = {
        [TAPE_RUNS_ON] = "",
        [TAPE_GAME_OVER] = "The game ends here.",
        [TAPE_RAN_OUT] = "The recording ends here.",
        [TAPE_DIVERGED] = "From here on, the recording does not fit this build's rules.",
    };
    return words[end];
}

/* Nothing waits at --More--: all that a step said is one prompt, however many rows that takes. */
static void compose(struct viewer *viewer)
{
    const struct tape *tape = &viewer->tape;
    struct text line = {0};
    text_format(&line, "[%s x%s] ",
                tape->end        ? "End"
                : viewer->paused ? "Paused"
                                 : "Playing",
                speeds[viewer->speed].called);
    text_format(&line, "%s%s", text_string(&tape->said), tape->said.length > 0 ? "  " : "");
    text_format(&line, "%s%s", closing_words(tape->end), tape->end || tape->step == 0 ? "  (? lists the keys)" : "");
    viewer->ui->g = tape->g;
    messages_prompt(viewer->ui, "%s", line.bytes);
    viewer->ui->frame.cursor = CURSOR_ON_MAP;
    text_free(&line);
}

static void linger(struct viewer *viewer)
{
    struct ui *ui = viewer->ui;
    compose(viewer);
    screen_show(ui);
    if (!screen_key_waiting(ui)) {
        int factor = viewer->tape.said.length > 0 ? READING_FACTOR : 1;
        ui->port->delay(ui->port->context, factor * speeds[viewer->speed].milliseconds);
    }
}

static void on_flash(void *context, const struct game *g, const struct flash *flash)
{
    struct viewer *viewer = context;
    viewer->ui->g = g;
    map_flash(viewer->ui, flash);
}

static void on_pause(void *context, const struct game *g)
{
    (void)g;
    linger(context);
}

/* A long way is shown going by, and any key ends it. */
static bool hurry_on(struct viewer *viewer)
{
    tape_play(&viewer->tape, false);
    if (viewer->tape.step % STEPS_PER_GLANCE != 0) {
        return !viewer->tape.end;
    }
    screen_forget(viewer->ui);
    viewer->ui->g = viewer->tape.g;
    messages_prompt(viewer->ui, "[Winding]");
    screen_show(viewer->ui);
    return !viewer->tape.end && !screen_key_waiting(viewer->ui);
}

static void go_to_turn(struct viewer *viewer, int turn)
{
    tape_wind_toward(&viewer->tape, turn);
    while (viewer->tape.turn < turn && hurry_on(viewer)) {
    }
}

static void ask_for_turn(struct viewer *viewer)
{
    struct text typed = {0};
    const char *prompt = "Go to what turn?";
    while (prompt_text(viewer->ui, prompt, LONGEST_TURN, NULL, &typed) && typed.length > 0) {
        const char *flaw = NULL;
        int turn = (int)strtonum(typed.bytes, 0, INT_MAX, &flaw);
        if (!flaw) {
            go_to_turn(viewer, turn);
            break;
        }
        prompt = "That is not a number.  Go to what turn?";
        text_truncate(&typed, 0);
    }
    text_free(&typed);
}

static void go_to_next_level(struct viewer *viewer)
{
    for (int place = viewer->tape.place; viewer->tape.place == place && hurry_on(viewer);) {
    }
}

/* False if the key moves nothing. */
static bool wind(struct viewer *viewer, int key)
{
    struct tape *tape = &viewer->tape;
    if (key == '.' || key == INPUT_RIGHT) {
        tape_play(tape, true);
    } else if (key == ',' || key == INPUT_LEFT) {
        tape_wind_to(tape, max(tape->step - 1, 0));
    } else if (key == ']' || key == INPUT_PAGE_DOWN) {
        tape_wind_to(tape, tape->step + LEAP);
    } else if (key == '[' || key == INPUT_PAGE_UP) {
        tape_wind_to(tape, max(tape->step - LEAP, 0));
    } else if (key == '>') {
        go_to_next_level(viewer);
    } else if (key == '<') {
        tape_wind_to(tape, tape_last_arrival(tape));
    } else if (key == '^' || key == INPUT_HOME) {
        tape_wind_to(tape, 0);
    } else if (key == '$' || key == INPUT_END) {
        go_to_turn(viewer, INT_MAX);
    } else if (key == 'g') {
        ask_for_turn(viewer);
    } else {
        return false;
    }
    return true;
}

static void obey(struct viewer *viewer, int key)
{
    struct ui *ui = viewer->ui;
    messages_end_prompt(ui, NULL);
    if (wind(viewer, key)) {
        viewer->paused = true;
        ui->g = viewer->tape.g;
        screen_forget(ui);
    } else if (key == ' ') {
        viewer->paused = !viewer->paused;
    } else if (key == '+' || key == '=' || key == '-') {
        viewer->speed = clamp(viewer->speed + (key == '-' ? -1 : 1), 0, COUNT_OF(speeds) - 1);
    } else if (key == '?') {
        menu_show_page(ui, help, false);
    } else if (key == CONTROL('P')) {
        menu_show_page(ui, view_messages(viewer->tape.g), true);
    } else if (is_enter(key) && viewer->tape.end == TAPE_GAME_OVER) {
        ui_end(ui, viewer->tape.g);
    } else {
        viewer->leaving = key == 'q' || key == INPUT_ESCAPE;
    }
}

static void watch(struct viewer *viewer)
{
    struct ui *ui = viewer->ui;
    while (!viewer->leaving && !ui->hung_up) {
        viewer->paused |= viewer->tape.end != TAPE_RUNS_ON;
        if (!viewer->paused) {
            linger(viewer);
        }
        if (viewer->paused || screen_key_waiting(ui)) {
            compose(viewer);
            obey(viewer, screen_key(ui));
        } else {
            tape_play(&viewer->tape, viewer->speed <= USUAL_SPEED);
        }
    }
}

bool ui_replay(struct ui *ui, const struct text *journal, struct text *report)
{
    struct viewer viewer = {.ui = ui, .speed = USUAL_SPEED};
    viewer.audience = (struct client){.context = &viewer, .flash = on_flash, .pause = on_pause};
    viewer.tape.audience = &viewer.audience;
    bool opened = tape_open(&viewer.tape, journal, report) && options_set(ui->options, "time", "on", report);
    if (opened) {
        /* No action is ever under way, so a hangup is only Esc. */
        ui->between_commands = true;
        watch(&viewer);
        ui->between_commands = false;
    }
    ui->g = NULL;
    tape_close(&viewer.tape);
    return opened;
}
