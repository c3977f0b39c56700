/* A game from its start or its save to its end or its next save. */
#include "sys/unix/config.h"
#include "sys/unix/files.h"
#include "sys/unix/host.h"
#include "sys/unix/permission.h"
#include "sys/unix/presence.h"
#include "sys/unix/saved_games.h"
#include "sys/unix/session.h"
#include "sys/unix/spool.h"
#include "view.h"
#include "win/terminal.h"

#include <bsd/stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

/* Takes the lock, if the options name a player by now and it has not been taken. False if it is refused. */
static bool claim(struct session *session, struct text *name)
{
    if (name->length > 0) {
        return true;
    }
    options_get(session->options, "name", name);
    return name->length == 0 || playground_claim(&session->playground, name->bytes, &session->error);
}

static void refuse_save(struct session *session, struct text *report)
{
    while (ends_with(text_string(report), "\n") || ends_with(text_string(report), ".")) {
        text_truncate(report, report->length - 1);
    }
    const char *path = playground_path(&session->playground, FILE_CHECKPOINT);
    if (access(path, F_OK) != 0) {
        path = playground_path(&session->playground, FILE_JOURNAL);
    }
    text_add(&session->error, "cannot resume the game in ");
    text_add_quoted(&session->error, path, LONGEST_QUOTE);
    text_format(&session->error, ": %s. It has been left as it is; to start afresh, move it and its journal away.",
                text_string(report));
    host_log_error(&session->playground, session->error.bytes);
}

static void show_news(struct session *session)
{
    if (!session->playground.sysconf.present || session->arguments.no_news ||
        !config_says(session->options, "news", "on")) {
        return;
    }
    struct text path = {0};
    struct text news = {0};
    struct text page = {0};
    playground_resolve(&session->playground, session->playground.sysconf.news, &path);
    char *rest = file_read_at_most(path.bytes, LARGEST_NOTICE, &news) == 0 && news.length > 0 ? news.bytes : NULL;
    while (rest && *rest) {
        text_add_clean(&page, strsep(&rest, "\n"), LARGEST_NOTICE);
        text_add_char(&page, '\n');
    }
    if (page.length > 0) {
        ui_show_page(session->ui, page.bytes);
    }
    text_free(&page);
    text_free(&news);
    text_free(&path);
}

static void note_unheeded_mode(const struct session *session, struct text *report)
{
    struct status_view status;
    view_status(session->game, &status);
    bool debugging_lost = session->arguments.debugging && !status.debugging;
    if (debugging_lost || (session->arguments.exploring && !status.exploring && !status.debugging)) {
        text_format(report, "%s is for new games only, and this one carries on as it was.\n",
                    debugging_lost ? "-D" : "-X");
    }
}

/* The status files come first, since the welcome may wait for a key. */
static void begin(struct session *session, bool resumed)
{
    presence_update(&session->playground, session->game, false);
    ui_begin(session->ui, session->game, resumed);
}

/* True if there is a game, or nothing in the way of a new one. */
static bool resume(struct session *session, const char *name)
{
    session->owner.may_explore = is_permitted(session, session->playground.sysconf.explorers);
    show_news(session);
    struct text report = {0};
    session->game = game_resume(name, ui_client(session->ui), &session->host, &report);
    bool refused = !session->game && report.length > 0;
    if (refused) {
        refuse_save(session, &report);
    } else if (session->game) {
        text_add(&report, report.length == 0 || ends_with(report.bytes, "\n") ? "" : "\n");
        note_unheeded_mode(session, &report);
        if (report.length > 0) {
            ui_show_page(session->ui, report.bytes);
        }
        begin(session, true);
    }
    text_free(&report);
    return !refused;
}

static void start(struct session *session)
{
    const struct arguments *arguments = &session->arguments;
    struct birth birth = {0};
    struct text refusals = {0};
    grant_privileges(session, &birth, &refusals);
    if (refusals.length > 0) {
        ui_show_page(session->ui, refusals.bytes);
    }
    text_free(&refusals);
    if (birth.seeded) {
        birth.seed = seed_from_number(arguments->seed);
    } else {
        arc4random_buf(birth.seed.words, sizeof birth.seed.words);
    }
    if (ui_ask_birth(session->ui, &birth) && ui_teach(session->ui, ui_client(session->ui), &birth, &session->game)) {
        birth.time = session->host.now(session->host.context);
        session->game = game_new(&birth, ui_client(session->ui), &session->host);
        begin(session, false);
    }
    saved_release(birth_layout(), &birth);
}

static void add_scores(struct session *session)
{
    struct status_view status;
    view_status(session->game, &status);
    if (status.debugging || status.exploring) {
        text_format(&session->farewell, "Since you were in %s mode, the score table will not hear of this.\n",
                    status.debugging ? "debug" : "explore");
        return;
    }
    if (status.score == 0) {
        text_add(&session->farewell, "Since you scored no points, the score table will not hear of this.\n");
    }
    game_scores(&session->host, status.name, &session->farewell);
}

/* A server's paths would mean nothing to its players. */
static void mention_dumplog(struct session *session)
{
    const char *path = playground_path(&session->playground, FILE_HTML_DUMPLOG);
    if (!session->playground.sysconf.present && access(path, F_OK) == 0) {
        text_add(&session->farewell, "\nThe whole story is in ");
        text_add_clean(&session->farewell, path, SIZE_MAX);
        text_add_char(&session->farewell, '\n');
    }
}

static void answer_summons(void *context)
{
    struct session *session = context;
    presence_update(&session->playground, session->game, true);
}

/* Making, loading or saving a level takes much more memory than playing on it, and glibc would keep it all. */
static void give_back_memory(struct playground *playground)
{
#ifdef __GLIBC__
    if (!playground->trimmed) {
        malloc_trim(0);
    }
#endif
    playground->trimmed = true;
}

static void play(struct session *session)
{
    terminal_answer_summons(answer_summons, session);
    enum game_state state;
    do {
        give_back_memory(&session->playground);
        presence_update(&session->playground, session->game, false);
        state = game_step(session->game);
    } while (state == GAME_PLAYING);

    if (state == GAME_OVER) {
        ui_end(session->ui, session->game);
        add_scores(session);
        mention_dumplog(session);
    } else if (ui_hung_up(session->ui)) {
        game_save(session->game, &session->error);
    } else {
        text_add(&session->farewell, "Be seeing you...\n");
    }
}

static bool open_playground(struct session *session)
{
    session->playground.options = session->options;
    session->playground.spool = spool_path();
    session->host = host_in(&session->playground);
    /* Whoever picks the date picks the moon, and the start time by which the logs know a game. */
    bool may_set_clock = is_permitted(session, session->playground.sysconf.seeders);
    return (!may_set_clock || host_set_clock(&session->playground, &session->error)) &&
           playground_open(&session->playground, &session->error);
}

void session_play(struct session *session)
{
    struct text name = {0};
    if (playground_find(&session->playground, session->arguments.playground, &session->error) &&
        session_prepare(session) && open_playground(session) && claim(session, &name) && session_open_port(session)) {
        session_open_ui(session, &session->port);
        if (offer_saved_games(session) && ui_ask_name(session->ui) && claim(session, &name) &&
            resume(session, name.bytes) && !session->game) {
            start(session);
        }
    }
    text_free(&name);
    if (session->game) {
        play(session);
    }
}
