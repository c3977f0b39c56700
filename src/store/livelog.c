/* The livelog: a line for each notable event as it happens, which a server's announcer reads. */
#include "store/journal.h"
#include "store/log_line.h"
#include "store/logs.h"

#include <string.h>

enum { LONGEST_MESSAGE = 512 };

static void add_livelog_line(const struct game *g, const struct event *event, int classes, struct text *line)
{
    log_number("lltype", classes, line);
    log_word("name", g->birth.name, line);
    log_character(g->you, line);
    log_number("turns", event->turn, line);
    log_number("starttime", g->birth.time, line);
    log_number("curtime", time_in_logs(g), line);
    log_key("message", line);
    add_log_value(event->words, LONGEST_MESSAGE, line);
    log_end(g->host, line);
}

void announce(struct game *g, const struct event *event)
{
    /* The journal tells an event that a resumed game has announced from one that a hangup kept it from reaching. */
    struct text line = {0};
    if (journal_recall(g, "news", &line)) {
        text_free(&line);
        return;
    }
    journal_note(g, "news", &line);
    int classes = g->host && is_scored(g) ? news_defs[event->news].classes & g->host->logs.livelog_classes : 0;
    if (!classes) {
        return;
    }
    add_livelog_line(g, event, classes, &line);
    int error = g->host->append(g->host->context, FILE_LIVELOG, &line);
    text_free(&line);
    if (error) {
        log_error(g, scratch_format(g, "Cannot write the livelog: %s.", strerror(error)));
    }
}
