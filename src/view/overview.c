/* The report on the levels that the hero has been to, and what was found on each. */
#include "atlas.h"
#include "base/english.h"
#include "view/pages.h"

#define INDENT "      "

/* Adds to a list that is one line. A thing without a name is not worth noting. */
static void note(struct text *line, const char *name, int count)
{
    if (count == 0 || !*name) {
        return;
    }
    text_add(line, line->length > 0 ? ", " : "");
    if (count == 1) {
        add_with_article(line, name);
    } else {
        text_format(line, "%d ", count);
        add_plural(line, name);
    }
}

static void note_rooms(const struct place *place, struct text *line)
{
    for (int trade = TRADE_NONE + 1; trade < TRADE_COUNT; trade++) {
        note(line, trade_defs[trade].called, set_has(place->shops, trade));
    }
    for (int kind = ROOM_NONE + 1; kind < ROOM_COUNT; kind++) {
        note(line, room_kind_defs[kind].noted, set_has(place->rooms, kind));
    }
}

static int count_named(const struct landmark_list *landmarks, int first, int end, const char *name)
{
    int count = 0;
    for (int i = first; i < end; i++) {
        count += strcmp(landmarks->at[i]->name, name) == 0;
    }
    return count;
}

static void note_landmarks(const struct game *g, const struct place *place, struct text *line)
{
    struct chart *chart = view_chart(g, place->number);
    const struct landmark_list *all = &chart->landmarks;
    for (enum terrain terrain = TERRAIN_NONE + 1; terrain < TERRAIN_COUNT; terrain++) {
        for (int i = 0; i < all->count; i++) {
            const struct landmark *landmark = all->at[i];
            if (landmark->kind == LANDMARK_FEATURE && landmark->terrain == terrain &&
                count_named(all, 0, i, landmark->name) == 0) {
                note(line, landmark->name, count_named(all, i, all->count, landmark->name));
            }
        }
    }
    EACH (landmark, landmark, all) {
        note(line, landmark->name, landmark->kind == LANDMARK_STASH);
    }
    chart_free(chart);
}

static void add_line(struct text *line, struct text *out)
{
    if (line->length > 0) {
        text_capitalize(line, 0);
        text_format(out, INDENT "%s.\n", text_string(line));
        text_truncate(line, 0);
    }
}

static void add_sights(const struct game *g, const struct place *place, struct text *out)
{
    struct text line = {0};
    note(&line, special_defs[special_of(place)].noted, 1);
    if (band_of(g, place)) {
        text_format(&line, "Part of %s", band_defs[band_of(g, place)].called);
    }
    add_line(&line, out);
    note_rooms(place, &line);
    add_line(&line, out);
    note_landmarks(g, place, &line);
    add_line(&line, out);
    text_free(&line);
}

/* The ways to other branches, once the hero has gone along them. */
static void add_junctions(const struct game *g, const struct place *place, struct text *out)
{
    EACH (link, link, &place->links) {
        const struct place *beyond = place_numbered(g, link->to);
        if (beyond && link->traveled && beyond->branch != place->branch) {
            text_format(out, INDENT "A %s to %s.\n", link_called(link), branch_defs[beyond->branch].called);
        }
    }
}

void view_level_notes(const struct game *g, int place, struct text *out)
{
    const struct place *found = place_numbered(g, place);
    if (!found || (!found->visited && found != here(g))) {
        return;
    }
    if (!found->forgotten) {
        add_sights(g, found, out);
    }
    add_junctions(g, found, out);
}

static void add_place(const struct game *g, const struct place *place, struct text *out)
{
    text_format(out, "   Level %d:", place->depth);
    if (place->annotation) {
        text_format(out, " \"%s\"", place->annotation);
    }
    if (place == here(g)) {
        text_format(out, " <- You %s here.", game_is_over(g) ? "were" : "are");
    }
    text_add_char(out, '\n');
    view_level_notes(g, place->number, out);
}

void add_overview(const struct game *g, struct text *out)
{
    struct level_view level;
    enum branch branch = BRANCH_NONE;
    for (int cursor = 0; view_next_level(g, &cursor, &level); branch = level.branch) {
        if (level.branch != branch) {
            size_t start = out->length + strlen(PAGE_HEADING);
            text_format(out, PAGE_HEADING "%s:\n", branch_defs[level.branch].called);
            text_capitalize(out, start);
        }
        add_place(g, place_numbered(g, level.place), out);
    }
}
