/* Fetching letters and notices from the host. */
#include "store/post.h"

#include "store/journal.h"

#include <string.h>

/* Room for a letter of LONGEST_LETTER, even if most of it has to be cleaned away. */
enum { LONGEST_RAW_LINE = 4096 };

static bool add_letter(const char *bytes, size_t length, struct text *out)
{
    char line[LONGEST_RAW_LINE + 1] = {0};
    for (size_t i = 0; i < length && i < LONGEST_RAW_LINE; i++) {
        line[i] = (char)(bytes[i] && bytes[i] != '\t' ? bytes[i] : ' ');
    }
    char *colon = strchr(line, ':');
    size_t start = out->length;
    if (colon) {
        *colon = '\0';
        text_add_clean(out, line, LONGEST_SENDER);
    }
    text_add_char(out, ':');
    size_t text_start = out->length;
    text_add_clean(out, colon ? colon + 1 : line, LONGEST_LETTER);
    bool blank = !out->bytes[text_start + strspn(out->bytes + text_start, " ")];
    text_add_char(out, '\n');
    text_truncate(out, blank ? start : out->length);
    return !blank;
}

void add_letters(const struct text *raw, struct text *out)
{
    int count = 0;
    for (size_t offset = 0; offset < raw->length && count < MOST_LETTERS;) {
        const char *line = raw->bytes + offset;
        const char *end = memchr(line, '\n', raw->length - offset);
        size_t length = end ? (size_t)(end - line) : raw->length - offset;
        count += length > 0 && add_letter(line, length, out);
        offset += length + 1;
    }
}

static void take(const struct game *g, enum host_file file, struct recipient recipient)
{
    if (g->host && g->host->take && g->journal->live) {
        g->host->take(g->host->context, file, recipient);
    }
}

struct collection {
    struct game *g;
    struct text *letters;
};

/* The spool still has them, so a game that is killed here gets its letters twice at worst. */
static void receive_mail(void *context, const struct text *raw)
{
    const struct collection *collection = context;
    add_letters(raw, collection->letters);
    if (collection->letters->length > 0) {
        journal_note_event(collection->g, "mail", collection->letters);
    }
}

static void receive_notice(void *lines, const struct text *raw)
{
    add_letters(raw, lines);
}

void post_collect_mail(struct game *g, struct text *letters)
{
    struct text recalled = {0};
    if (journal_recall_event(g, "mail", &recalled)) {
        add_letters(&recalled, letters);
        text_free(&recalled);
        return;
    }
    take(g, FILE_MAIL, (struct recipient){&(struct collection){g, letters}, receive_mail});
}

static void add_notice(const char *lines, struct text *page)
{
    text_add(page, PAGE_HEADING "A voice booms through the caverns\n\n");
    for (const char *line = lines; *line; line += strcspn(line, "\n") + 1) {
        int sender = (int)strcspn(line, ":");
        const char *words = line + sender + 1;
        words += strspn(words, " ");
        text_format(page, "%.*s%s%.*s\n", sender, line, sender > 0 ? ": " : "", (int)strcspn(words, "\n"), words);
    }
}

void post_show_notice(const struct game *g)
{
    struct text lines = {0};
    struct text page = {0};
    take(g, FILE_NOTICE, (struct recipient){&lines, receive_notice});
    if (lines.length > 0) {
        add_notice(lines.bytes, &page);
        g->client->page(g->client->context, g, page.bytes);
    }
    text_free(&page);
    text_free(&lines);
}
