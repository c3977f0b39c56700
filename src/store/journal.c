/* Recording and replaying what the player says. */
#include "store/journal.h"

#include "store/bones.h"
#include "store/entry.h"
#include "store/logs.h"
#include "world/calendar.h"

#include <bsd/stdlib.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>

enum { CHECK_DIGITS = 4, SECONDS_PER_MINUTE = 60 };

static const char mark_prefix[] = "checkpoint ";
static const char hour_prefix[] = "=hour ";

/* A few digits that tell whether a replay has come to the same state. */
static void add_check(const struct game *g, struct text *out)
{
    uint64_t hash = scramble(g->rng.drawn ^ (uint64_t)g->last_id << 32) + (uint64_t)g->tick;
    char *digits = text_extend(out, CHECK_DIGITS + 1);
    for (int i = 0; i < CHECK_DIGITS; i++, hash >>= 4) {
        digits[i] = "0123456789abcdef"[hash & 0xF];
    }
    digits[CHECK_DIGITS] = ' ';
}

void log_error(const struct game *g, const char *reason)
{
    if (!g->host) {
        return;
    }
    struct text line = {0};
    text_format(&line, "%" PRId64 " %s %s turn %d: %s\n", g->host->now(g->host->context), GAME_VERSION, g->birth.name,
                g->turn, reason);
    g->host->append(g->host->context, FILE_ERRORLOG, &line);
    text_free(&line);
}

static void note_result(struct journal *journal, int error)
{
    if (!error) {
        journal->length += (int64_t)journal->line.length;
        return;
    }
    journal->failing = true;
    struct game *g = journal->game;
    const char *warning = scratch_format(g, "The journal cannot be written: %s.  Save soon.", strerror(error));
    log_error(g, warning);
    journal->player->message(journal->player->context, g, warning);
}

static void write_line(struct journal *journal)
{
    const struct host *host = journal->game->host;
    text_add_char(&journal->line, '\n');
    if (host && !journal->failing) {
        note_result(journal, host->append(host->context, FILE_JOURNAL, &journal->line));
    }
    text_truncate(&journal->line, journal->line.length - 1);
}

static void start_line(struct journal *journal)
{
    text_truncate(&journal->line, 0);
    add_check(journal->game, &journal->line);
}

static const char *line_contents(const struct journal *journal)
{
    return journal->line.bytes + CHECK_DIGITS + 1;
}

bool journal_line_is_mark(const char *line)
{
    return starts_with(line, mark_prefix);
}

bool journal_line_is_command(const char *line)
{
    return strcspn(line, " \n") == CHECK_DIGITS && line[CHECK_DIGITS + 1] != '=';
}

bool journal_has_more(struct journal *journal)
{
    while (journal->replayed < journal->replay.length) {
        const char *line = journal->replay.bytes + journal->replayed;
        if (!journal_line_is_mark(line) && !starts_with(line, JOURNAL_CRASH_LINE)) {
            return true;
        }
        journal->replayed += strcspn(line, "\n") + 1;
    }
    return false;
}

/* With nobody to ask, the engine is brought to a halt as if the game had ended. */
static void stall(struct journal *journal, enum replay_trouble trouble)
{
    journal->trouble = journal->trouble ? journal->trouble : trouble;
    journal->game->ending.fate = FATE_QUIT;
}

/* Puts the next line of the replay where a new one would be. False if the player must be asked instead. */
static bool replay_line(struct journal *journal)
{
    start_line(journal);
    if (!journal_has_more(journal)) {
        if (journal->sealed) {
            stall(journal, REPLAY_RAN_OUT);
        }
        return journal->sealed;
    }
    const char *line = journal->replay.bytes + journal->replayed;
    size_t length = strcspn(line, "\n");
    journal->replayed += length + 1;
    if (starts_with(line, journal->line.bytes)) {
        text_add_bytes(&journal->line, line + journal->line.length, length - journal->line.length);
    } else {
        stall(journal, REPLAY_DIVERGED);
    }
    return true;
}

/* A command is followed by the hour whenever that has changed. */
static void record_hour(struct journal *journal)
{
    struct game *g = journal->game;
    int64_t now = g->host ? g->host->now(g->host->context) : 0;
    if (!g->host || now / SECONDS_PER_MINUTE == journal->clock_read) {
        return;
    }
    journal->clock_read = now / SECONDS_PER_MINUTE;
    int hour = hour_by_host(g, now);
    if (hour != g->hour) {
        g->hour = hour;
        start_line(journal);
        text_format(&journal->line, "%s%d", hour_prefix, hour);
        write_line(journal);
    }
}

static bool comes_next(struct journal *journal, const char *prefix)
{
    const char *line = journal_has_more(journal) ? journal->replay.bytes + journal->replayed : "";
    return strcspn(line, " \n") == CHECK_DIGITS && line[CHECK_DIGITS] && starts_with(line + CHECK_DIGITS + 1, prefix);
}

static void replay_hour(struct journal *journal)
{
    if (!comes_next(journal, hour_prefix)) {
        return;
    }
    replay_line(journal);
    const char *trouble = "unread";
    int hour = journal->trouble ? 0 : (int)strtonum(line_contents(journal) + strlen(hour_prefix), 0, INT_MAX, &trouble);
    if (trouble) {
        stall(journal, REPLAY_DIVERGED);
    }
    journal->game->hour = hour;
}

bool journal_recall(struct game *g, const char *what, struct text *bytes)
{
    if (!replay_line(g->journal)) {
        return false;
    }
    const char *prefix = scratch_format(g, "=%s ", what);
    if (starts_with(line_contents(g->journal), prefix)) {
        entry_read_bytes(line_contents(g->journal) + strlen(prefix), bytes);
    } else {
        stall(g->journal, REPLAY_DIVERGED);
    }
    return true;
}

void journal_note(struct game *g, const char *what, const struct text *bytes)
{
    start_line(g->journal);
    text_format(&g->journal->line, "=%s ", what);
    entry_write_bytes(&g->journal->line, bytes);
    write_line(g->journal);
}

static const char *event_name(struct game *g, const char *what)
{
    return scratch_format(g, "%s %d", what, g->tick);
}

bool journal_recall_event(struct game *g, const char *what, struct text *bytes)
{
    return journal_has_more(g->journal) && comes_next(g->journal, scratch_format(g, "=%s ", event_name(g, what))) &&
           journal_recall(g, event_name(g, what), bytes);
}

void journal_note_event(struct game *g, const char *what, const struct text *bytes)
{
    journal_note(g, event_name(g, what), bytes);
}

/* What the engine gets is always read from the line, so a replay cannot differ from the play. */
static bool relay_command(void *context, const struct game *g, struct command *command)
{
    struct journal *journal = context;
    bool replaying = replay_line(journal);
    journal->live = !replaying;
    if (!replaying) {
        if (!journal->player->command(journal->player->context, g, command)) {
            return false;
        }
        start_line(journal); /* the client may have saved meanwhile */
        entry_write_command(&journal->line, command);
        write_line(journal);
    }
    journal->commands_unsaved++;
    if (!entry_read_command(line_contents(journal), command)) {
        stall(journal, REPLAY_DIVERGED);
    } else if (replaying) {
        replay_hour(journal);
    } else {
        record_hour(journal);
    }
    return !journal->trouble;
}

static void relay_answer(void *context, const struct game *g, const struct question *question, struct answer *answer)
{
    struct journal *journal = context;
    if (!replay_line(journal)) {
        journal->player->answer(journal->player->context, g, question, answer);
        entry_write_answer(&journal->line, question, answer);
        write_line(journal);
    }
    if (!entry_read_answer(line_contents(journal), question, answer)) {
        stall(journal, REPLAY_DIVERGED);
    }
}

static void relay_message(void *context, const struct game *g, const char *message)
{
    const struct journal *journal = context;
    if (!journal->silent) {
        journal->player->message(journal->player->context, g, message);
    }
}

static void relay_page(void *context, const struct game *g, const char *page)
{
    const struct journal *journal = context;
    if (!journal->silent) {
        journal->player->page(journal->player->context, g, page);
    }
}

static void relay_flash(void *context, const struct game *g, const struct flash *flash)
{
    const struct journal *journal = context;
    if (!journal->silent) {
        journal->player->flash(journal->player->context, g, flash);
    }
}

static void relay_pause(void *context, const struct game *g)
{
    const struct journal *journal = context;
    if (!journal->silent) {
        journal->player->pause(journal->player->context, g);
    }
}

static void relay_disturb(void *context, const struct game *g)
{
    const struct journal *journal = context;
    if (!journal->silent) {
        journal->player->disturb(journal->player->context, g);
    }
}

void journal_attach(struct game *g, const struct client *player, const struct host *host)
{
    struct journal *journal = allocate(1, sizeof *journal);
    *journal = (struct journal){
        .client = {journal, relay_command, relay_answer, relay_message, relay_page, relay_flash, relay_pause,
                   relay_disturb},
        .player = player,
        .game = g,
        .sitting_began = host ? host->now(host->context) : 0,
    };
    g->journal = journal;
    g->client = &journal->client;
    g->host = host;
    g->hooks.open_bones = bones_open;
    g->hooks.read_forerunners = read_forerunners;
    g->hooks.chronicled = announce;
}

void journal_free(struct journal *journal)
{
    if (journal) {
        text_free(&journal->replay);
        text_free(&journal->line);
        free(journal);
    }
}

void journal_begin(struct game *g)
{
    if (g->host) {
        g->host->remove(g->host->context, FILE_JOURNAL);
        entry_write_birth(&g->journal->line, &g->birth);
        write_line(g->journal);
    }
}

void add_checkpoint_mark(const struct game *g, struct text *out)
{
    text_add(out, mark_prefix);
    add_check(g, out);
    text_format(out, "%" PRId64 " %d", g->birth.time, g->tick);
}

int64_t journal_mark(struct game *g)
{
    struct journal *journal = g->journal;
    int64_t offset = journal->length;
    text_truncate(&journal->line, 0);
    add_checkpoint_mark(g, &journal->line);
    journal->failing = false;
    write_line(journal);
    return offset;
}

int64_t seconds_played(const struct game *g)
{
    int64_t sitting = g->host ? g->host->now(g->host->context) - g->journal->sitting_began : 0;
    return g->journal->seconds_before + (sitting > 0 ? sitting : 0);
}
