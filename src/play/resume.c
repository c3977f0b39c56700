/* Getting a game back from its checkpoint and its journal. */
#include "dungeon/dungeon.h"
#include "play/birth.h"
#include "play/turn.h"
#include "sense/sight.h"
#include "store/checkpoint.h"
#include "store/entry.h"
#include "store/journal.h"

#include <errno.h>
#include <string.h>

/* What the host has of a game. */
struct records {
    const struct client *client;
    const struct host *host;
    struct text checkpoint;
    bool has_checkpoint;
    struct birth birth;  /* if there is no checkpoint */
    struct text lines;   /* of the journal, from there on */
    int64_t lines_start; /* in the file */
    size_t file_lines;   /* the length of those in the file, before any were dropped */
    bool journal_lost;
};

static struct game *load_checkpoint(const struct records *records, int64_t *offset, struct text *error)
{
    struct checkpoint_notes notes;
    struct game *g = checkpoint_read(&records->checkpoint, &notes, error);
    if (g) {
        journal_attach(g, records->client, records->host);
        g->journal->seconds_before = notes.seconds_played;
        *offset = notes.journal_offset;
        dungeon_attach(g);
        sight_refresh(g);
    }
    return g;
}

/* Moves the first line of `lines` to `line`. */
static void take_line(struct records *records, struct text *line)
{
    size_t length = strcspn(text_string(&records->lines), "\n");
    text_add_bytes(line, records->lines.bytes, length < records->lines.length ? length : 0);
    text_drop_front(&records->lines, length + 1);
    records->lines_start += (int64_t)length + 1;
}

static int read_journal(struct records *records, int64_t offset, struct text *first_line)
{
    text_truncate(&records->lines, 0);
    text_truncate(first_line, 0);
    records->lines_start = offset;
    int failure = offset < 0 ? 0 : records->host->read(records->host->context, FILE_JOURNAL, offset, &records->lines);
    take_line(records, first_line);
    records->file_lines = records->lines.length;
    return failure == ENOENT ? 0 : failure;
}

/* The checkpoint's mark is where it says; or at the start, if the journal was lost and begun again. */
static int find_mark(struct records *records, const struct game *g, int64_t offset)
{
    struct text mark = {0};
    struct text line = {0};
    add_checkpoint_mark(g, &mark);
    int failure = read_journal(records, offset, &line);
    if (!failure && strcmp(text_string(&line), mark.bytes) != 0) {
        failure = read_journal(records, 0, &line);
    }
    records->journal_lost = strcmp(text_string(&line), mark.bytes) != 0;
    if (records->journal_lost) {
        text_truncate(&records->lines, 0);
    }
    text_free(&mark);
    text_free(&line);
    return failure;
}

/* Leaves only whole lines: a power cut may tear the last, or fill the end with zeros. */
static void drop_torn_line(struct text *lines)
{
    const char *last = strrchr(text_string(lines), '\n');
    text_truncate(lines, last ? (size_t)(last + 1 - lines->bytes) : 0);
}

static size_t start_of_last_line(const struct text *lines)
{
    size_t start = lines->length > 0 ? lines->length - 1 : 0;
    while (start > 0 && lines->bytes[start - 1] != '\n') {
        start--;
    }
    return start;
}

/* A command that has crashed the program twice running would do so again. */
static bool drop_crashing_command(struct text *lines)
{
    if (!ends_with(text_string(lines), "\n" JOURNAL_CRASH_LINE JOURNAL_CRASH_LINE)) {
        return false;
    }
    for (bool was_command = false; lines->length > 0 && !was_command;) {
        size_t start = start_of_last_line(lines);
        was_command = journal_line_is_command(lines->bytes + start);
        text_truncate(lines, start);
    }
    return true;
}

/* Brings the game to where the lines begin, and hands them to its journal. */
static struct game *start_replay(struct game *loaded, const struct records *records, bool sealed)
{
    struct game *g = loaded ? loaded : world_new(&records->birth);
    if (!loaded) {
        journal_attach(g, records->client, records->host);
    }
    text_add_bytes(&g->journal->replay, records->lines.bytes, records->lines.length);
    g->journal->silent = true;
    g->journal->sealed = sealed;
    if (!loaded) {
        be_born(g);
        world_sweep(g);
    }
    return g;
}

/* Replays commands that start before `limit`, and returns where the last one that fitted the game starts. */
static size_t replay_to(struct game *g, size_t limit)
{
    struct journal *journal = g->journal;
    size_t last = journal->replayed;
    while (journal_has_more(journal) && journal->replayed < limit && !game_is_over(g)) {
        size_t start = journal->replayed;
        last = play_command(g) ? start : last;
    }
    return last;
}

/*
 * A first replay finds out how far the journal can be trusted. Usually that is to its end. If it stops
 * inside an action, or in death, the last command is kept for game_step() to replay in the open.
 */
static struct game *replay(struct game *loaded, struct records *records, struct text *report)
{
    struct game *g = start_replay(loaded, records, true);
    size_t last = replay_to(g, SIZE_MAX);
    if (!game_is_over(g)) {
        return g;
    }
    if (g->journal->trouble == REPLAY_DIVERGED || journal_has_more(g->journal)) {
        text_add(report, "The journal does not fit this build's rules, so play resumes at the last command that does.");
        text_truncate(&records->lines, last);
    }
    game_free(g);
    int64_t offset = 0;
    g = start_replay(records->has_checkpoint ? load_checkpoint(records, &offset, report) : NULL, records, false);
    replay_to(g, last);
    return g;
}

/* Makes the file end where the lines do, so that new ones can follow. */
static int mend_journal(struct game *g, const struct records *records)
{
    const struct host *host = records->host;
    struct text contents = {0};
    int failure = 0;
    g->journal->length = records->lines_start + (int64_t)records->lines.length;
    if (records->journal_lost) {
        add_checkpoint_mark(g, &contents);
        text_add_char(&contents, '\n');
        g->journal->length = (int64_t)contents.length;
    } else if (records->lines.length < records->file_lines) {
        failure = host->read(host->context, FILE_JOURNAL, 0, &contents);
        text_truncate(&contents, (size_t)g->journal->length);
    }
    if (!failure && contents.length > 0) {
        failure = host->replace(host->context, FILE_JOURNAL, &contents);
    }
    text_free(&contents);
    return failure;
}

/* Reads the host's files. False if there is no game in them; `*loaded` stays null if there is no checkpoint. */
static bool gather(struct records *records, struct game **loaded, struct text *report)
{
    int failure =
        records->host->read(records->host->context, FILE_CHECKPOINT, -(LARGEST_CHECKPOINT + 1), &records->checkpoint);
    records->has_checkpoint = !failure;
    if (failure == ENOENT) {
        struct text line = {0};
        failure = read_journal(records, 0, &line);
        bool born = !failure && entry_read_birth(text_string(&line), &records->birth);
        bool damaged = !born && records->lines.length > 0 && !journal_line_is_mark(text_string(&line));
        text_add(report, damaged ? "its journal does not start as a journal should" : "");
        text_add(report, failure ? strerror(failure) : "");
        text_free(&line);
        return born;
    }
    int64_t offset = 0;
    *loaded = failure ? NULL : load_checkpoint(records, &offset, report);
    failure = *loaded ? find_mark(records, *loaded, offset) : failure;
    text_add(report, failure ? strerror(failure) : "");
    return *loaded && !failure;
}

static struct game *resume_from(struct game *loaded, struct records *records, struct text *report)
{
    size_t start = report->length;
    drop_torn_line(&records->lines);
    bool crashed = ends_with(text_string(&records->lines), JOURNAL_CRASH_LINE);
    if (drop_crashing_command(&records->lines)) {
        text_add(report, "Your last command crashed the game twice, so it has been undone.  ");
    }
    struct game *g = replay(loaded, records, report);
    g->journal->silent = g->journal->sealed = false;
    int failure = mend_journal(g, records);
    if (failure) {
        g->journal->failing = true;
        text_format(report, "The journal cannot be written: %s.", strerror(failure));
    }
    if (report->length > start) {
        log_error(g, report->bytes + start);
    } else if (crashed) {
        log_error(g, "the program crashed, and the game has been recovered from its journal");
    }
    return g;
}

struct game *game_resume(const char *name, const struct client *client, const struct host *host, struct text *report)
{
    struct records records = {.client = client, .host = host};
    struct game *loaded = NULL;
    struct game *g = NULL;
    bool found = gather(&records, &loaded, report);
    const char *owner = loaded ? loaded->birth.name : records.birth.name;
    if (found && strcmp(owner, name) == 0) {
        g = resume_from(loaded, &records, report);
    } else {
        if (found) {
            text_format(report, "it belongs to %s", owner);
        }
        game_free(loaded);
    }
    text_free(&records.checkpoint);
    text_free(&records.lines);
    saved_release(birth_layout(), &records.birth);
    return g;
}

struct game *game_replay(const struct text *journal, const struct client *client, struct text *report)
{
    struct records records = {.client = client};
    struct text line = {0};
    struct game *g = NULL;
    text_add_bytes(&records.lines, journal->bytes, journal->length);
    take_line(&records, &line);
    drop_torn_line(&records.lines);
    if (entry_read_birth(text_string(&line), &records.birth)) {
        g = start_replay(NULL, &records, true);
        g->journal->silent = false;
    } else {
        text_add(report, "it is not a journal that starts at the hero's birth");
    }
    text_free(&line);
    text_free(&records.lines);
    saved_release(birth_layout(), &records.birth);
    return g;
}
