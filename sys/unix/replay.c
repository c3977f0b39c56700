/* Watching a journal. The interface runs as usual, on a port whose keys are pressed by a clock. */
#include "sys/unix/files.h"
#include "sys/unix/permission.h"
#include "sys/unix/session.h"
#include "win/terminal.h"

#include <string.h>

enum { USUAL_PACE_MS = 120, SLOWEST_PACE_MS = 2000, STEPS_PER_PAGE = 8, CONTROL_C = 3 };

struct viewer {
    struct port real;
    int pace; /* milliseconds for one command */
    bool paused;
    bool between_commands;
    bool finished; /* Space now turns the last pages */
};

static struct shape viewer_shape(void *context)
{
    struct viewer *viewer = context;
    return viewer->real.shape(viewer->real.context);
}

static void viewer_show(void *context, const struct frame *frame)
{
    struct viewer *viewer = context;
    viewer->real.show(viewer->real.context, frame);
}

static void viewer_delay(void *context, int milliseconds)
{
    struct viewer *viewer = context;
    viewer->real.delay(viewer->real.context, min(milliseconds, viewer->pace));
}

static bool viewer_prefer(void *context, const struct preferences *preferences)
{
    struct viewer *viewer = context;
    return viewer->real.prefer(viewer->real.context, preferences);
}

static bool viewer_suspend(void *context)
{
    struct viewer *viewer = context;
    return viewer->real.suspend(viewer->real.context);
}

/* Lets the screen be seen for a while, heeding the watcher, and then presses Space. */
static int viewer_read_key(void *context)
{
    struct viewer *viewer = context;
    while (viewer->paused || terminal_has_input(viewer->pace * (viewer->between_commands ? 1 : STEPS_PER_PAGE))) {
        int key = viewer->real.read_key(viewer->real.context);
        if (key == 'q' || key == INPUT_ESCAPE || key == CONTROL_C || key == INPUT_HANGUP) {
            return INPUT_HANGUP;
        }
        if (key == INPUT_RESIZE) {
            return key;
        }
        if (key == '.' || (key == ' ' && viewer->finished)) {
            viewer->paused = true;
            break;
        }
        if (key == ' ') {
            viewer->paused = !viewer->paused;
        } else if (key == '+' || key == '-') {
            viewer->pace = key == '+' ? viewer->pace / 2 : min(2 * viewer->pace + 1, SLOWEST_PACE_MS);
        }
    }
    return ' ';
}

static void show_step(struct session *session, struct viewer *viewer)
{
    viewer->between_commands = true;
    ui_watch(session->ui, session->game);
    viewer->between_commands = false;
}

static void watch(struct session *session, struct viewer *viewer)
{
    enum game_state state = GAME_PLAYING;
    while (state == GAME_PLAYING) {
        show_step(session, viewer);
        state = game_step(session->game);
    }
    if (state == GAME_OVER) {
        viewer->paused = viewer->finished = true;
        ui_end(session->ui, session->game);
        return;
    }
    const struct client *client = ui_client(session->ui);
    client->message(client->context, session->game, "The recording ends here.");
    viewer->paused = viewer->finished = true;
    show_step(session, viewer);
}

static void refuse(struct session *session, const char *cause)
{
    text_add(&session->error, "cannot replay ");
    text_add_quoted(&session->error, session->arguments.replay, LONGEST_QUOTE);
    text_format(&session->error, ": %s", cause);
}

/* A replay needs no playground, but if there is one, its sysconf has a say. */
static bool may_replay(struct session *session)
{
    struct playground *playground = &session->playground;
    if (!playground_find(playground, session->arguments.playground, &session->error) &&
        playground->folder.length == 0) {
        text_truncate(&session->error, 0);
    } else if (session->error.length == 0 && !is_permitted(session, playground->sysconf.replayers)) {
        refuse(session, "this server does not allow you to");
    }
    return session->error.length == 0;
}

void session_replay(struct session *session)
{
    if (!may_replay(session)) {
        return;
    }
    struct text journal = {0};
    struct text report = {0};
    int cause = file_read(session->arguments.replay, 0, &journal);
    if (cause) {
        refuse(session, strerror(cause));
    } else if (session_prepare(session) && session_open_port(session)) {
        struct viewer viewer = {.real = session->port, .pace = USUAL_PACE_MS};
        struct port port = {.context = &viewer,
                            .shape = viewer_shape,
                            .show = viewer_show,
                            .read_key = viewer_read_key,
                            .delay = viewer_delay,
                            .suspend = viewer_suspend,
                            .prefer = viewer_prefer};
        session_open_ui(session, &port);
        session->game = game_replay(&journal, ui_client(session->ui), &report);
        if (session->game) {
            watch(session, &viewer);
        } else {
            refuse(session, text_string(&report));
        }
    }
    text_free(&report);
    text_free(&journal);
}
