/* Setting up the options, the port and the interface, and taking them down. */
#include "sys/unix/session.h"

#include "sys/unix/config.h"
#include "sys/unix/keepsakes.h"
#include "sys/unix/presence.h"
#include "sys/unix/signals.h"
#include "win/ports.h"
#include "win/terminal.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

bool session_prepare(struct session *session)
{
    signals_heed_summons();
    session->options = options_new();
    /* The operator's mistakes are for --showpaths to report, and not for every player to read. */
    struct text ignored = {0};
    if (session->playground.sysconf.present) {
        options_read_file(session->options, "sysconf", text_string(&session->playground.sysconf.defaults), &ignored);
    }
    text_free(&ignored);
    if (!config_load(session->options, &session->arguments, &session->complaints, &session->error)) {
        return false;
    }
    session->scripted = config_says(session->options, "windowtype", "json");
    if (!session->scripted) {
        return terminal_open(&session->error);
    }
    options_read_list(session->options, "-w json", "!tutorial,!tips,!last_look", &session->complaints);
    return terminal_open_plain(&session->error);
}

static enum line_drawing line_drawing(const struct options *options)
{
    if (config_says(options, "symset", "DECgraphics")) {
        return LINES_IN_ALTERNATE_SET;
    }
    return config_says(options, "symset", "UTF8") ? LINES_IN_UTF8 : charset_usual_lines();
}

bool session_open_port(struct session *session)
{
    signals_catch(&session->playground);
    if (session->scripted) {
        session->port = json_open();
        return true;
    }
    if (config_says(session->options, "windowtype", "curses")) {
        return curses_open(&session->port, line_drawing(session->options), &session->error);
    }
    session->port = tty_open(line_drawing(session->options));
    return true;
}

static bool save(void *context, struct text *error)
{
    struct session *session = context;
    return game_save(session->game, error);
}

/* The game is in the middle of an action, and cannot be freed. Its journal has all that is needed. */
static void abandon(void *context)
{
    struct session *session = context;
    presence_end(&session->playground);
    session->port.close(session->port.context);
    _Exit(EXIT_SUCCESS);
}

void session_open_ui(struct session *session, const struct port *port)
{
    session->owner = (struct ui_owner){.context = session,
                                       .save = save,
                                       .abandon = abandon,
                                       .may_explore = true,
                                       .load = keepsake_load,
                                       .store = keepsake_store};
    session->ui = ui_new(port, session->options, &session->owner);
    if (session->complaints.length > 0) {
        struct text page = {0};
        text_format(&page, PAGE_HEADING "Some options could not be set\n\n%s", session->complaints.bytes);
        ui_show_page(session->ui, page.bytes);
        text_free(&page);
    }
}

static void print_farewell(struct session *session)
{
    struct text out = {0};
    for (const char *line = text_string(&session->farewell); *line;) {
        size_t length = strcspn(line, "\n");
        if (starts_with(line, PAGE_HEADING)) {
            terminal_add_bold(&out, line + 1, length - 1);
        } else {
            text_add_bytes(&out, line, length);
        }
        text_add_char(&out, '\n');
        line += length + (line[length] == '\n');
    }
    bool written = fputs(text_string(&out), stdout) >= 0 && fflush(stdout) == 0;
    if (!written && session->error.length == 0) {
        text_format(&session->error, "cannot write the output: %s", strerror(errno));
    }
    text_free(&out);
}

int session_close(struct session *session)
{
    signals_forget_playground();
    terminal_answer_summons(NULL, NULL);
    presence_end(&session->playground);
    bool stillborn = !session->game && session->arguments.purpose == PURPOSE_PLAY;
    if (session->port.program) {
        json_finish(&session->port, session->game, &session->farewell, &session->error);
    }
    if (session->port.close) {
        session->port.close(session->port.context);
    }
    /* With nobody reading, a write could wait forever. */
    if (!terminal_hung_up() && !session->scripted) {
        print_farewell(session);
    }
    bool failed = session->error.length > 0;
    if (failed && (!terminal_hung_up() || terminal_takes_output())) {
        fprintf(stderr, "tenethack: %s\n", session->error.bytes);
        if (session->playground.sysconf.support) {
            fprintf(stderr, "%s\n", session->playground.sysconf.support);
        }
    }
    game_free(session->game);
    ui_free(session->ui);
    options_free(session->options);
    playground_close(&session->playground);
    text_free(&session->complaints);
    text_free(&session->farewell);
    text_free(&session->error);
    /* A launcher draws its menu the moment that we exit. The locks are free by now. */
    if (failed && stillborn && !session->scripted) {
        signals_catch(NULL);
        terminal_await_key("Press a key to leave.");
    }
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
