/* The score table, kept in the classic `record` format. */
#include "base/columns.h"
#include "store/journal.h"
#include "store/log_line.h"
#include "store/logs.h"
#include "view/dates.h"
#include "view/score.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum { MOST_FORERUNNERS = 100, LONGEST_BORROWED_NAME = 32 };
enum { SHOWN_AT_TOP = 3, SHOWN_AROUND = 2, STORY_COLUMNS = 52, LONGEST_LINE = 400 };

/* It follows the death, since the classic format has no column for it. */
static const char seeded_mark[] = " {seeded}";

enum column {
    COLUMN_VERSION,
    COLUMN_POINTS,
    COLUMN_BRANCH,
    COLUMN_DEPTH,
    COLUMN_DEEPEST,
    COLUMN_HP,
    COLUMN_MAX_HP,
    COLUMN_DEATHS,
    COLUMN_DEATH_DATE,
    COLUMN_BIRTH_DATE,
    COLUMN_USER,
    COLUMN_ROLE,
    COLUMN_RACE,
    COLUMN_GENDER,
    COLUMN_ALIGNMENT,
    COLUMN_NAME,
    COLUMN_DEATH,
    COLUMN_COUNT
};

struct entry {
    struct text line;
    struct text pieces; /* a cleaned copy of the line, cut up for `words` */
    const char *words[COLUMN_COUNT];
    int64_t numbers[COLUMN_ROLE];
    bool seeded;
};
LIST_TYPE(entry);

struct table {
    struct entry_list entries; /* highest first */
    struct text unreadable;    /* lines that are kept for whoever cares to mend them */
};

static void entry_free(struct entry *entry)
{
    text_free(&entry->line);
    text_free(&entry->pieces);
    free(entry);
}

static void table_free(struct table *table)
{
    EACH (entry, entry, &table->entries) {
        entry_free(entry);
    }
    list_free(&table->entries.any);
    text_free(&table->unreadable);
}

static bool cut_up(struct entry *entry)
{
    char *rest = entry->pieces.bytes;
    for (enum column column = COLUMN_VERSION; column < COLUMN_DEATH; column++) {
        entry->words[column] = strsep(&rest, column == COLUMN_NAME ? "," : " ");
        if (!rest || !*entry->words[column]) {
            return false;
        }
    }
    entry->words[COLUMN_DEATH] = rest;
    entry->seeded = ends_with(rest, seeded_mark);
    if (entry->seeded) {
        rest[strlen(rest) - strlen(seeded_mark)] = '\0';
    }
    for (enum column column = COLUMN_POINTS; column < COLUMN_ROLE; column++) {
        char *end;
        entry->numbers[column] = strtoll(entry->words[column], &end, 10);
        if (*end) {
            return false;
        }
    }
    return true;
}

/* Takes a line without its newline. Of two equal scores, the earlier ranks higher. */
static void table_add(struct table *table, const char *line, size_t length)
{
    struct entry *entry = allocate(1, sizeof *entry);
    text_add_bytes(&entry->line, line, length);
    text_add_clean(&entry->pieces, text_string(&entry->line), LONGEST_LINE);
    text_add_char(&entry->line, '\n');
    if (!cut_up(entry)) {
        text_add_bytes(&table->unreadable, entry->line.bytes, entry->line.length);
        entry_free(entry);
        return;
    }
    int index = table->entries.count;
    while (index > 0 && table->entries.at[index - 1]->numbers[COLUMN_POINTS] < entry->numbers[COLUMN_POINTS]) {
        index--;
    }
    list_insert(&table->entries.any, index, entry);
}

static int table_read(const struct host *host, struct table *table)
{
    struct text file = {0};
    int error = host->read(host->context, FILE_RECORD, 0, &file);
    for (size_t start = 0; !error && start < file.length;) {
        const char *line = file.bytes + start;
        const char *end = memchr(line, '\n', file.length - start);
        size_t length = end ? (size_t)(end - line) : file.length - start;
        if (length > 0) {
            table_add(table, line, length);
        }
        start += length + 1;
    }
    text_free(&file);
    return error == ENOENT ? 0 : error;
}

void add_record_line(const struct game *g, struct finish finish, struct text *out)
{
    const struct creature *you = g->you;
    text_format(out, GAME_VERSION " %" PRId64 " %d %d %d %d %d %d ", score_of(g), branch_defs[here(g)->branch].logged,
                here(g)->depth, g->hero.deepest, you->hp.now, you->hp.most, g->hero.deaths);
    add_local_time(g->host, finish.time, "%Y%m%d ", out);
    add_local_time(g->host, g->birth.time, "%Y%m%d ", out);
    text_format(out, "%d %s %s %s %s ", g->host->user_id, role_defs[you->role].code, race_defs[you->race].code,
                gender_defs[you->gender].code, alignment_defs[you->alignment].code);
    add_log_value(g->birth.name, LONGEST_LOGGED_DEATH, out);
    text_add_char(out, ',');
    add_log_value(g->ending.cause ? g->ending.cause : fate_defs[g->ending.fate].verb, LONGEST_LOGGED_DEATH, out);
    if (g->ending.doing) {
        text_format(out, ", while %s", g->ending.doing);
    }
    text_format(out, "%s\n", g->birth.seeded ? seeded_mark : "");
}

static bool same_word(const struct entry *a, const struct entry *b, enum column column)
{
    return strcmp(a->words[column], b->words[column]) == 0;
}

/* Whether its player has done better too often. */
static bool is_outdone(const struct log_rules *rules, const struct entry_list *entries, int index)
{
    int better = 0;
    for (int i = 0; i < index; i++) {
        better += same_word(entries->at[i], entries->at[index], rules->person_is_uid ? COLUMN_USER : COLUMN_NAME);
    }
    return better >= rules->scores_per_person;
}

static int table_write(const struct host *host, const struct table *table)
{
    struct text file = {0};
    for (int i = 0, kept = 0; i < table->entries.count && kept < host->logs.most_scores; i++) {
        if (!is_outdone(&host->logs, &table->entries, i)) {
            text_add_bytes(&file, table->entries.at[i]->line.bytes, table->entries.at[i]->line.length);
            kept++;
        }
    }
    text_add_bytes(&file, text_string(&table->unreadable), table->unreadable.length);
    int error = host->replace(host->context, FILE_RECORD, &file);
    text_free(&file);
    return error;
}

int enter_score(const struct game *g, struct finish finish)
{
    if (!is_scored(g) || score_of(g) < g->host->logs.least_points) {
        return 0;
    }
    struct table table = {0};
    int error = table_read(g->host, &table);
    if (!error) {
        struct text line = {0};
        add_record_line(g, finish, &line);
        table_add(&table, line.bytes, line.length - 1);
        text_free(&line);
        error = table_write(g->host, &table);
    }
    table_free(&table);
    return error;
}

void read_forerunners(struct game *g)
{
    if (journal_recall(g, "names", &g->forerunners)) {
        return;
    }
    struct table table = {0};
    bool readable = g->host && !g->birth.seeded && table_read(g->host, &table) == 0;
    int ranks = readable && g->host->logs.statue_ranks > 0 ? g->host->logs.statue_ranks : MOST_FORERUNNERS;
    for (int i = 0; readable && i < min(table.entries.count, ranks); i++) {
        text_add_clean(&g->forerunners, table.entries.at[i]->words[COLUMN_NAME], LONGEST_BORROWED_NAME);
        text_add_char(&g->forerunners, '\n');
    }
    table_free(&table);
    journal_note(g, "names", &g->forerunners);
}

static void add_whereabouts(const struct entry *entry, struct text *out)
{
    for (int branch = BRANCH_NONE + 1; branch < BRANCH_COUNT; branch++) {
        if (branch_defs[branch].logged == entry->numbers[COLUMN_BRANCH]) {
            text_format(out, " in %s", branch_defs[branch].called);
        }
    }
    text_format(out, " on level %s", entry->words[COLUMN_DEPTH]);
    if (entry->numbers[COLUMN_DEEPEST] != entry->numbers[COLUMN_DEPTH]) {
        text_format(out, " [max %s]", entry->words[COLUMN_DEEPEST]);
    }
}

static void add_entry_story(const struct entry *entry, struct text *out)
{
    const char *const *words = entry->words;
    text_format(out, "%s-%s-%s-%s-%s ", words[COLUMN_NAME], words[COLUMN_ROLE], words[COLUMN_RACE],
                words[COLUMN_GENDER], words[COLUMN_ALIGNMENT]);
    if (starts_with(words[COLUMN_DEATH], fate_defs[FATE_ESCAPED].verb)) {
        text_format(out, "escaped the dungeon [max level %s].", words[COLUMN_DEEPEST]);
        return;
    }
    if (starts_with(words[COLUMN_DEATH], fate_defs[FATE_ASCENDED].verb)) {
        text_add(out, "ascended to immortality.");
        return;
    }
    bool quit = starts_with(words[COLUMN_DEATH], fate_defs[FATE_QUIT].verb);
    text_add(out, quit ? "quit" : "died");
    add_whereabouts(entry, out);
    if (!quit) {
        text_add(out, ".  ");
        size_t start = out->length;
        text_add(out, words[COLUMN_DEATH]);
        text_capitalize(out, start);
    }
    text_add_char(out, '.');
}

static void add_entry(const struct entry *entry, int rank, bool marked, struct text *page)
{
    struct text story = {0};
    add_entry_story(entry, &story);
    text_add(&story, entry->seeded ? "  (Seeded.)" : "");
    const char *mark = marked ? PAGE_HEADING : "";
    text_format(page, "%s%3d %10" PRId64 "  ", mark, rank, entry->numbers[COLUMN_POINTS]);
    for (const char *rest = text_string(&story); *rest;) {
        const char *row = rest;
        int columns = 0;
        text_add_bytes(page, row, bytes_fitting(row, wrap_row(&rest, STORY_COLUMNS), STORY_COLUMNS, &columns));
        if (*rest) {
            text_format(page, "\n%s%16s", mark, "");
        } else {
            const char *hp = entry->numbers[COLUMN_HP] > 0 ? entry->words[COLUMN_HP] : "-";
            text_format(page, "%*s %3s [%s]\n", STORY_COLUMNS - columns, "", hp, entry->words[COLUMN_MAX_HP]);
        }
    }
    text_free(&story);
}

static bool player_is_near(const struct entry_list *entries, int index, int reach, const char *name)
{
    for (int i = max(index - reach, 0); i <= index + reach && i < entries->count; i++) {
        if (strcmp(entries->at[i]->words[COLUMN_NAME], name) == 0) {
            return true;
        }
    }
    return false;
}

static void add_entries(const struct entry_list *entries, const char *name, struct text *page)
{
    text_format(page, " No     Points  %-*s  Hp [max]\n", STORY_COLUMNS, "Name");
    bool skipped = false;
    for (int i = 0; i < entries->count; i++) {
        bool shown = !name || i < SHOWN_AT_TOP || player_is_near(entries, i, SHOWN_AROUND, name);
        if (shown) {
            text_add(page, skipped ? "\n" : "");
            add_entry(entries->at[i], i + 1, name && player_is_near(entries, i, 0, name), page);
        }
        skipped = !shown;
    }
}

void game_scores(const struct host *host, const char *name, struct text *page)
{
    struct table table = {0};
    int error = table_read(host, &table);
    if (error) {
        text_format(page, "Cannot read the score table: %s.\n", strerror(error));
    } else if (table.entries.count == 0) {
        text_add(page, "The score table is empty.\n");
    } else {
        struct text logged = {0};
        add_log_value(name ? name : "", LONGEST_LOGGED_DEATH, &logged);
        add_entries(&table.entries, name ? text_string(&logged) : NULL, page);
        if (name && !player_is_near(&table.entries, 0, table.entries.count, text_string(&logged))) {
            text_format(page, "\nThe table has no entry for %s.\n", text_string(&logged));
        }
        text_free(&logged);
    }
    table_free(&table);
}
