/* Finding the journal that the command line names, for the interface to show. */
#include "sys/unix/files.h"
#include "sys/unix/permission.h"
#include "sys/unix/session.h"

#include <string.h>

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

static bool has_watcher(struct session *session)
{
    if (session->scripted) {
        refuse(session, "that needs the tty or the curses port");
    }
    return !session->scripted;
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
    } else if (session_prepare(session) && has_watcher(session) && session_open_port(session)) {
        session_open_ui(session, &session->port);
        if (!ui_replay(session->ui, &journal, &report)) {
            refuse(session, text_string(&report));
        }
    }
    text_free(&report);
    text_free(&journal);
}
