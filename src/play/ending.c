/* The end of a game: quitting, the logs, and what the player is offered. */
#include "play/ending.h"

#include "play/commands.h"
#include "rules/body/harm.h"
#include "rules/faith/destiny.h"
#include "sense/ask.h"
#include "store/bones.h"
#include "store/journal.h"
#include "store/logs.h"
#include "view.h"

#include <errno.h>
#include <string.h>

bool command_quit(struct game *g, const struct command *command)
{
    (void)command;
    if (!must_endure(g) && confirm(g, TOPIC_QUIT, "Really quit?")) {
        end_game(g, (struct cause){.fate = FATE_QUIT});
    }
    return false;
}

/* Tells the player and the operator, if there was an error. */
static void report_failure(struct game *g, const char *what, int error)
{
    if (!error) {
        return;
    }
    const char *cause = error == EAGAIN ? "another process has kept it locked" : strerror(error);
    const char *message = scratch_format(g, "Cannot %s: %s.", what, cause);
    if (g->client) {
        g->client->message(g->client->context, g, message);
    }
    log_error(g, message);
}

typedef void log_maker(const struct game *g, struct finish finish, struct text *out);

/* In the order of their writing: whoever reads a line of the xlogfile will look for the dumplogs at once. */
static const struct {
    enum host_file file;
    bool shared; /* by all games, and so appended to */
    log_maker *make;
    const char *task;
} logs[] = {
    {FILE_DUMPLOG, false, add_dumplog, "write the dumplog"},
    {FILE_HTML_DUMPLOG, false, add_html_dumplog, "write the HTML dumplog"},
    {FILE_XLOGFILE, true, add_xlogfile_line, "write the xlogfile"},
    {FILE_LOGFILE, true, add_record_line, "write the logfile"},
};

/* What came of writing each file: 0 or an errno value. */
struct outcomes {
    int of[FILE_COUNT];
};

static void write_logs(const struct game *g, struct finish finish, struct outcomes *outcomes)
{
    const struct host *host = g->host;
    for (int i = 0; i < COUNT_OF(logs); i++) {
        struct text bytes = {0};
        logs[i].make(g, finish, &bytes);
        outcomes->of[logs[i].file] =
            (logs[i].shared ? host->append : host->replace)(host->context, logs[i].file, &bytes);
        text_free(&bytes);
    }
}

static void leave_score_and_bones(struct game *g, struct finish finish, struct outcomes *outcomes)
{
    const struct host *host = g->host;
    struct text bones = {0};
    bones_make(g, &bones);
    outcomes->of[FILE_RECORD] = host->exclude_others(host->context, true);
    if (!outcomes->of[FILE_RECORD]) {
        outcomes->of[FILE_RECORD] = enter_score(g, finish);
        /* Only the line in the xlogfile keeps a game from ending twice. */
        outcomes->of[FILE_BONES] = bones.length > 0 && !outcomes->of[FILE_XLOGFILE] ? bones_shelve(g, &bones) : 0;
        host->exclude_others(host->context, false);
    }
    text_free(&bones);
}

void record_ending(struct game *g, int64_t seconds)
{
    if (!g->host) {
        return;
    }
    struct finish finish = {.time = time_in_logs(g), .seconds = seconds};
    g->host->choose_ending(g->host->context, g->birth.time, finish.time);
    if (xlogfile_has_game(g->host, &g->birth)) {
        return;
    }
    /* The player is told nothing until all is written, since a message may wait for a key. */
    struct outcomes outcomes = {0};
    write_logs(g, finish, &outcomes);
    leave_score_and_bones(g, finish, &outcomes);
    for (int i = 0; i < COUNT_OF(logs); i++) {
        report_failure(g, logs[i].task, outcomes.of[logs[i].file]);
    }
    report_failure(g, "update the score table", outcomes.of[FILE_RECORD]);
    report_failure(g, "leave bones", outcomes.of[FILE_BONES]);
}

/* False if the player wants no more. */
static bool offer(struct game *g, enum report report, const char *prompt)
{
    struct question question = {.kind = QUESTION_CHOICE,
                                .topic = TOPIC_DISCLOSE,
                                .prompt = prompt,
                                .choices = "ynq",
                                .usual = 'n',
                                .amount = (int)report};
    struct answer answer = {.picks = &(struct pick){.count = 0}};
    g->client->answer(g->client->context, g, &question, &answer);
    if (answer.cancelled || answer.key == 'q') {
        return false;
    }
    if (answer.key == 'y') {
        struct text page = {0};
        view_report(g, report, &page);
        g->client->page(g->client->context, g, text_string(&page));
        text_free(&page);
    }
    return true;
}

void disclose(struct game *g)
{
    static const char *const prompts[] = {
        [REPORT_POSSESSIONS] = "Do you want your possessions identified?",
        [REPORT_ATTRIBUTES] = "Do you want to see your attributes?",
        [REPORT_KILLS] = "Do you want an account of creatures vanquished?",
        [REPORT_CONDUCT] = "Do you want to see your conduct?",
        [REPORT_OVERVIEW] = "Do you want to see the dungeon overview?",
    };
    for (enum report report = REPORT_POSSESSIONS; g->client && report <= REPORT_OVERVIEW; report++) {
        bool empty = (report == REPORT_POSSESSIONS && g->you->pack.count == 0) ||
                     (report == REPORT_KILLS && g->hero.kills.count == 0);
        if (!empty && !offer(g, report, prompts[report])) {
            return;
        }
    }
}
