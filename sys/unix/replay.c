/* Watching a journal. The interface runs as usual, on a port whose keys are pressed by a clock. */
#include "sys/unix/files.h"
#include "sys/unix/session.h"
#include "win/terminal.h"

#include <string.h>

enum { USUAL_PACE_MS = 120, SLOWEST_PACE_MS = 2000, STEPS_PER_PROMPT = 6, CONTROL_C = 3 };

struct viewer {
    struct port real;
    int pace; /* milliseconds for one command */
    bool paused;
    bool leaving;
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

static bool viewer_suspend(void *context)
{
    struct viewer *viewer = context;
    return viewer->real.suspend(viewer->real.context);
}

/* Lets the screen be seen for some steps' time, and heeds the watcher. Returns the key to go on with. */
static int linger(struct viewer *viewer, int steps)
{
    while (!viewer->leaving && (viewer->paused || terminal_has_input(steps * viewer->pace))) {
        int key = viewer->real.read_key(viewer->real.context);
        if (key == INPUT_RESIZE) {
            return key;
        }
        viewer->leaving = key == 'q' || key == INPUT_ESCAPE || key == CONTROL_C || key == INPUT_HANGUP;
        viewer->paused = key == '.' || viewer->paused != (key == ' ');
        if (key == '+' || key == '-') {
            viewer->pace = key == '+' ? viewer->pace / 2 : min(2 * viewer->pace + 1, SLOWEST_PACE_MS);
        } else if (key == '.') {
            break;
        }
    }
    return viewer->leaving ? INPUT_HANGUP : ' ';
}

static int viewer_read_key(void *context)
{
    return linger(context, STEPS_PER_PROMPT);
}

static void watch(struct session *session, struct viewer *viewer)
{
    const struct client *client = ui_client(session->ui);
    enum game_state state = GAME_PLAYING;
    while (state == GAME_PLAYING && !viewer->leaving) {
        client->pause(client->context, session->game);
        if (linger(viewer, 1) == ' ') {
            state = game_step(session->game);
        }
    }
    if (viewer->leaving) {
        return;
    }
    viewer->paused = true;
    if (state == GAME_OVER) {
        ui_end(session->ui, session->game);
    } else {
        client->message(client->context, session->game, "The recording ends here.");
        client->pause(client->context, session->game);
    }
}

static void refuse(struct session *session, const char *cause)
{
    text_add(&session->error, "cannot replay ");
    add_quoted(&session->error, session->arguments.replay);
    text_format(&session->error, ": %s", cause);
}

void session_replay(struct session *session)
{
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
                            .suspend = viewer_suspend};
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
