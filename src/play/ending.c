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
    const char *message = scratch_format(g, "Cannot %s: %s.", what, strerror(error));
    if (g->client) {
        g->client->message(g->client->context, g, message);
    }
    log_error(g, message);
}

/* The player is told nothing while others wait, since a message may wait for a key. */
static void write_shared_files(struct game *g, struct finish finish, const struct text *bones)
{
    const struct host *host = g->host;
    int lock_error = host->exclude_others(host->context, true);
    if (lock_error) {
        report_failure(g, "lock the xlogfile and the score table", lock_error);
        return;
    }
    struct text line = {0};
    add_xlogfile_line(g, finish, &line);
    int xlogfile_error = host->append(host->context, FILE_XLOGFILE, &line);
    text_free(&line);
    int score_error = enter_score(g, finish);
    /* Only the line in the xlogfile keeps a game from ending twice. */
    int bones_error = bones->length > 0 && !xlogfile_error ? bones_shelve(g, bones) : 0;
    host->exclude_others(host->context, false);
    report_failure(g, "write the xlogfile", xlogfile_error);
    report_failure(g, "update the score table", score_error);
    report_failure(g, "leave bones", bones_error);
}

void record_ending(struct game *g, int64_t seconds)
{
    if (!g->host || xlogfile_has_game(g)) {
        return;
    }
    struct finish finish = {.time = g->host->now(g->host->context), .seconds = seconds};
    struct text dumplog = {0};
    add_dumplog(g, finish, &dumplog);
    int dumplog_error = g->host->replace(g->host->context, FILE_DUMPLOG, &dumplog);
    text_free(&dumplog);
    struct text bones = {0};
    bones_make(g, &bones);
    write_shared_files(g, finish, &bones);
    text_free(&bones);
    report_failure(g, "write the dumplog", dumplog_error);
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
    struct pick unused = {.count = 0};
    struct answer answer = {.picks = &unused};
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
