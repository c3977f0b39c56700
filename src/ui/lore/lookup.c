/* Finding an entry by its name, however that is spelt. */
#include "base/english.h"
#include "lore.h"
#include "ui/actions.h"
#include "ui/lore/explain.h"
#include "ui/messages.h"
#include "ui/prompts.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_NAME = 60, LETTERS_PER_SLIP = 4, MOST_GUESSES = 15 };
/* How far a title is from what was asked. Beyond these, one more for each slip of the finger. */
enum { EXACT, PARTIAL, UNRELATED = 100 };

struct match {
    struct lore_ref entry;
    char *title;
    int distance;
};

struct matches {
    struct match *at;
    int count;
};

/* In lower case, with single spaces for all that parts its words, and without an article. */
static void add_plain(const char *name, struct text *out)
{
    static const char *const articles[] = {"a ", "an ", "the "};
    for (const unsigned char *at = (const unsigned char *)name; *at && out->length < LONGEST_NAME; at++) {
        bool gap = *at == ' ' || *at == '-';
        if (!gap || (out->length > 0 && !ends_with(out->bytes, " "))) {
            text_add_char(out, (char)(gap ? ' ' : tolower(*at)));
        }
    }
    for (int i = 0; i < COUNT_OF(articles); i++) {
        if (starts_with(text_string(out), articles[i]) && out->length > strlen(articles[i])) {
            text_drop_front(out, strlen(articles[i]));
        }
    }
}

/* The fewest letters to add, drop, change or swap that make `asked` a run of whole words of `title`. */
static int count_slips(const char *asked, const char *title)
{
    int rows[LONGEST_NAME + 1][LONGEST_NAME + 1] = {0};
    int length = (int)strlen(asked);
    int width = (int)strlen(title);
    int fewest = UNRELATED;
    for (int j = 1; j <= width; j++) {
        rows[0][j] = title[j - 1] == ' ' ? 0 : rows[0][j - 1] + 1;
    }
    for (int i = 1; i <= length; i++) {
        rows[i][0] = i;
        for (int j = 1; j <= width; j++) {
            int slips =
                min(min(rows[i - 1][j], rows[i][j - 1]) + 1, rows[i - 1][j - 1] + (asked[i - 1] != title[j - 1]));
            bool swapped = i > 1 && j > 1 && asked[i - 1] == title[j - 2] && asked[i - 2] == title[j - 1];
            rows[i][j] = swapped ? min(slips, rows[i - 2][j - 2] + 1) : slips;
        }
    }
    for (int j = 1; j <= width; j++) {
        fewest = j == width || title[j] == ' ' ? min(fewest, rows[length][j]) : fewest;
    }
    return fewest;
}

static int distance_from(const char *asked, const char *name)
{
    struct text title = {0};
    struct text plural = {0};
    add_plain(name, &title);
    add_plural(&plural, text_string(&title));
    int distance = PARTIAL;
    if (strcmp(asked, text_string(&title)) == 0 || strcmp(asked, plural.bytes) == 0) {
        distance = title.length > 0 ? EXACT : UNRELATED;
    } else if (!strstr(text_string(&title), asked)) {
        int slips = count_slips(asked, text_string(&title));
        distance = slips <= ((int)strlen(asked) + 1) / LETTERS_PER_SLIP ? PARTIAL + slips : UNRELATED;
    }
    text_free(&title);
    text_free(&plural);
    return distance;
}

/* The status line has its own words for conditions, and some roles have theirs for items. */
static bool is_other_name(const char *asked, struct lore_ref entry)
{
    bool found = false;
    for (int i = 0; entry.kind == LORE_CONDITION && i < condition_defs[entry.value].label_count; i++) {
        found |= distance_from(asked, condition_defs[entry.value].labels[i]) == EXACT;
    }
    if (entry.kind == LORE_ITEM) {
        const struct object_def *def = &object_defs[entry.value];
        const char *const names[] = {def->japanese, def->nautical, def->if_blessed, def->if_cursed};
        for (int i = 0; i < COUNT_OF(names); i++) {
            found |= *names[i] &&
                     (distance_from(asked, names[i]) == EXACT || (strchr(asked, ' ') && ends_with(names[i], asked)));
        }
    }
    return found;
}

static void add_match(struct matches *matches, struct lore_ref entry, const char *title, int distance)
{
    matches->at = reallocate(matches->at, (size_t)matches->count + 1, sizeof *matches->at);
    matches->at[matches->count++] = (struct match){entry, copy_string(title), distance};
}

static int compare_matches(const void *first, const void *second)
{
    const struct match *a = first;
    const struct match *b = second;
    int by_title = strcasecmp(a->title, b->title);
    if (a->distance != b->distance) {
        return a->distance - b->distance;
    }
    return by_title ? by_title : (int)a->entry.kind - (int)b->entry.kind;
}

/* The nearest come first. With a `noun`, they are all the entries of that kind. */
static struct matches find_matches(const char *asked, const char *noun)
{
    struct matches matches = {0};
    struct text title = {0};
    for (enum lore_kind kind = 0; kind < LORE_KINDS; kind++) {
        bool wanted = !noun || strcmp(noun, view_lore_noun(kind)) == 0;
        for (struct lore_ref entry = {kind, 0}; wanted && view_next_lore(&entry, &title); text_truncate(&title, 0)) {
            int distance = noun ? PARTIAL : is_other_name(asked, entry) ? EXACT : distance_from(asked, title.bytes);
            if (distance < UNRELATED) {
                add_match(&matches, entry, title.bytes, distance);
            }
        }
    }
    if (matches.count > 0) {
        qsort(matches.at, (size_t)matches.count, sizeof *matches.at, compare_matches);
    }
    text_free(&title);
    return matches;
}

static void matches_free(struct matches *matches)
{
    for (int i = 0; i < matches->count; i++) {
        free(matches->at[i].title);
    }
    free(matches->at);
}

static void show_entries(struct ui *ui, const struct match *matches, int count)
{
    struct text page = {0};
    for (int i = 0; i < count; i++) {
        text_add(&page, i > 0 ? "\n" : "");
        view_lore(ui->g, matches[i].entry, &page);
    }
    menu_show_page(ui, text_string(&page), false);
    text_free(&page);
}

static void offer_entries(struct ui *ui, const char *title, const struct match *matches, int count)
{
    struct menu menu = {.title = title};
    struct text row = {0};
    for (int i = 0; i < count; i++) {
        text_truncate(&row, 0);
        text_format(&row, "%s (%s)", matches[i].title, view_lore_noun(matches[i].entry.kind));
        menu_add_choice(&menu, 0, row.bytes, i);
    }
    const struct entry *picked = menu_pick(ui, &menu);
    if (picked) {
        show_entries(ui, &matches[picked->value], 1);
    }
    text_free(&row);
    menu_free(&menu);
}

void look_up(struct ui *ui, const char *name)
{
    struct text asked = {0};
    add_plain(name, &asked);
    struct matches matches = asked.length > 0 ? find_matches(asked.bytes, NULL) : (struct matches){0};
    int nearest = 0;
    while (nearest < matches.count && matches.at[nearest].distance == matches.at[0].distance) {
        nearest++;
    }
    if (matches.count == 0) {
        messages_note(ui, "You have never heard of such a thing.");
    } else if (matches.at[0].distance == EXACT || (matches.at[0].distance == PARTIAL && nearest == 1)) {
        show_entries(ui, matches.at, nearest);
    } else if (matches.at[0].distance == PARTIAL) {
        offer_entries(ui, "Which of these?", matches.at, nearest);
    } else {
        offer_entries(ui, "Did you mean one of these?", matches.at, min(matches.count, MOST_GUESSES));
    }
    matches_free(&matches);
    text_free(&asked);
}

static void browse_entries(struct ui *ui)
{
    struct menu menu = {.title = "Browse which entries?"};
    struct text plural = {0};
    for (enum lore_kind kind = 0; kind < LORE_DEALT_LOOK; kind++) {
        if (kind == 0 || strcmp(view_lore_noun(kind), view_lore_noun(kind - 1)) != 0) {
            text_truncate(&plural, 0);
            (kind == LORE_TERRAIN ? text_add : add_plural)(&plural, view_lore_noun(kind));
            menu_add_choice(&menu, 0, plural.bytes, (int)kind);
        }
    }
    const struct entry *picked = menu_pick(ui, &menu);
    if (picked) {
        struct matches matches = find_matches("", view_lore_noun((enum lore_kind)picked->value));
        offer_entries(ui, "Which of these?", matches.at, matches.count);
        matches_free(&matches);
    }
    text_free(&plural);
    menu_free(&menu);
}

void perform_lookup(struct ui *ui)
{
    struct text name = {0};
    if (prompt_text(ui, "Look up what (or Enter to browse)?", LONGEST_NAME, NULL, &name)) {
        if (name.length > 0) {
            look_up(ui, name.bytes);
        } else {
            browse_entries(ui);
        }
    }
    text_free(&name);
}

bool look_up_square(struct ui *ui, struct pos pos)
{
    struct text page = {0};
    struct creature_view creature;
    if (view_creature_at(ui->g, pos, &creature)) {
        view_describe_fully(ui->g, pos, &page);
        text_capitalize(&page, 0);
        text_add(&page, "\n\n");
    }
    size_t start = page.length;
    view_lore_at(ui->g, pos, &page);
    bool any = page.length > start;
    if (any) {
        menu_show_page(ui, page.bytes, false);
    }
    text_free(&page);
    return any;
}
