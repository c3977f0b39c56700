/* The program: it does what the command line asks. */
#include "sys/unix/config.h"
#include "sys/unix/host.h"
#include "sys/unix/session.h"

static void show_setting(struct session *session, const char *label, const char *setting)
{
    struct text path = {0};
    if (setting) {
        text_format(&session->farewell, "%-12s%s\n", label,
                    playground_join(&session->playground, setting, NULL, &path));
    }
    text_free(&path);
}

static void show_server(struct session *session)
{
    const struct sysconf *sysconf = &session->playground.sysconf;
    show_setting(session, "sysconf", "sysconf");
    show_setting(session, "whereis", sysconf->whereis);
    show_setting(session, "extra-info", sysconf->extra_info);
    show_setting(session, "admin_msg", sysconf->admin_message);
    show_setting(session, "news", sysconf->news);
    struct text *complaints = &session->playground.complaints;
    session->options = options_new();
    options_read_file(session->options, "sysconf", text_string(&sysconf->defaults), complaints);
    if (complaints->length > 0) {
        text_format(&session->farewell, "\nThese lines are ignored:\n%s", complaints->bytes);
    }
}

static void show_paths(struct session *session)
{
    struct playground *playground = &session->playground;
    if (!playground_find(playground, session->arguments.playground, &session->error)) {
        return;
    }
    struct text *out = &session->farewell;
    text_add(out, "options     ");
    config_path(&session->arguments, out);
    text_format(out, "\nplayground  %s\n", playground->folder.bytes);
    show_setting(session, "saves", playground->sysconf.save_folder);
    show_setting(session, "bones", playground->sysconf.bones_folder);
    show_setting(session, "dumplogs", playground->sysconf.dumplog);
    text_format(out, "scores      %s\n", playground_path(playground, FILE_RECORD));
    text_format(out, "xlogfile    %s\n", playground_path(playground, FILE_XLOGFILE));
    text_format(out, "errors      %s\n", playground_path(playground, FILE_ERRORLOG));
    if (playground->sysconf.present) {
        show_server(session);
    }
}

static void show_scores(struct session *session)
{
    if (playground_find(&session->playground, session->arguments.playground, &session->error)) {
        session->host = host_in(&session->playground);
        game_scores(&session->host, session->arguments.name, &session->farewell);
    }
}

static void run(struct session *session)
{
    switch (session->arguments.purpose) {
    case PURPOSE_PLAY:
        session_play(session);
        break;
    case PURPOSE_REPLAY:
        session_replay(session);
        break;
    case PURPOSE_SCORES:
        show_scores(session);
        break;
    case PURPOSE_HELP:
        text_add(&session->farewell, arguments_help);
        break;
    case PURPOSE_VERSION:
        text_add(&session->farewell, "TeNetHack " GAME_VERSION "\n");
        break;
    case PURPOSE_SHOW_PATHS:
        show_paths(session);
        break;
    case PURPOSE_PRINT_CHARSET:
        text_add(&session->farewell, "UTF-8\n");
        break;
    }
}

int main(int argc, char **argv)
{
    struct session session = {.playground = PLAYGROUND_CLOSED};
    if (arguments_read(&session.arguments, argc, argv, &session.error)) {
        run(&session);
    }
    return session_close(&session);
}
