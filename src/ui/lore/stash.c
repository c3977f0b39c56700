/* Searching all that has been seen lying about, on every level. */
#include "atlas.h"
#include "ui/actions.h"
#include "ui/errand/errand.h"
#include "ui/menu/menu.h"
#include "ui/messages.h"
#include "ui/prompts.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct whereabouts {
    int place;
    struct pos at;
};

struct search {
    const char *words;
    struct menu menu; /* each entry's value is an index into the finds */
    struct whereabouts *finds;
    int count;
};

static bool contains(const char *text, const char *word, size_t length)
{
    while (*text && strncasecmp(text, word, length) != 0) {
        text++;
    }
    return *text;
}

/* Each word must be in the row, or be the name or the symbol of the item's class. */
static bool is_sought(const char *words, const char *row, enum object_class class)
{
    const struct object_class_def *def = &object_class_defs[class];
    for (size_t length = 0; *(words += strspn(words, " ")); words += length) {
        length = strcspn(words, " ");
        bool by_class = length == 1 ? *words == def->symbol
                                    : contains(def->name, words, length) || contains(def->heading, words, length);
        bool symbolic = length == 1 && strchr("([)+", *words);
        if (!by_class && (symbolic || !contains(row, words, length))) {
            return false;
        }
    }
    return true;
}

static void search_level(const struct ui *ui, struct search *search, const struct level_view *level)
{
    struct chart *chart = view_chart(ui->g, level->place);
    struct text row = {0};
    int earlier = search->count;
    EACH (sighting, sighting, &chart->sightings) {
        text_truncate(&row, 0);
        text_format(&row, "%s%s%s", sighting->name, sighting->container ? ", in " : "",
                    sighting->container ? sighting->container : "");
        if (!is_sought(search->words, row.bytes, sighting->class)) {
            continue;
        }
        if (search->count == earlier) {
            add_level_heading(ui, &search->menu, level);
        }
        if (level->here) {
            add_bearing(ui, sighting->at, &row);
        }
        menu_add_choice(&search->menu, 0, row.bytes, search->count);
        search->finds = reallocate(search->finds, (size_t)search->count + 1, sizeof *search->finds);
        search->finds[search->count++] = (struct whereabouts){level->place, sighting->at};
    }
    text_free(&row);
    chart_free(chart);
}

static void search_levels(const struct ui *ui, struct search *search, bool here)
{
    struct level_view level;
    for (int cursor = 0; view_next_level(ui->g, &cursor, &level);) {
        if (level.here == here) {
            search_level(ui, search, &level);
        }
    }
}

void perform_find(struct ui *ui)
{
    struct text words = {0};
    if (prompt_text(ui, "Find what, of all you have seen (or Enter for everything)?", LONGEST_ANSWER, NULL, &words)) {
        struct search search = {.words = text_string(&words), .menu = {.title = "Travel to which?"}};
        search_levels(ui, &search, true);
        search_levels(ui, &search, false);
        const struct entry *picked = search.count > 0 ? menu_pick(ui, &search.menu) : NULL;
        if (picked) {
            travel_to(ui, search.finds[picked->value].place, search.finds[picked->value].at);
        } else if (search.count == 0) {
            messages_note(ui, "You remember nothing like that lying about.");
        }
        free(search.finds);
        menu_free(&search.menu);
    }
    text_free(&words);
}
