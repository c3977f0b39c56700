/* The levels that the hero has been to, and a chart of each. */
#include "atlas.h"

#include "base/area.h"
#include "base/english.h"
#include "base/packed.h"
#include "sense/item_names.h"
#include "view/map.h"

#include <stdlib.h>

enum { SMALLEST_HEAP = 2 };

/* A level, whether or not it is the hero's, and the chart that is being made of it. */
struct survey {
    const struct game *g;
    const struct place *place;
    const struct level *level;
    struct chart *chart;
};

static bool has_been_to(const struct game *g, const struct place *place)
{
    return place && (place->visited || place == here(g));
}

/* The cursor counts the places once for each branch. */
bool view_next_level(const struct game *g, int *cursor, struct level_view *level)
{
    for (int count = g->places.count; *cursor < BRANCH_COUNT * count;) {
        const struct place *place = g->places.at[*cursor % count];
        if ((int)place->branch == (*cursor)++ / count && has_been_to(g, place)) {
            *level =
                (struct level_view){place->number, place->branch, place->depth, place->annotation, place == here(g)};
            return true;
        }
    }
    return false;
}

void view_level_name(const struct game *g, int place, struct text *out)
{
    const struct place *found = place_numbered(g, place);
    if (has_been_to(g, found)) {
        text_format(out, "level %d of %s", found->depth, branch_defs[found->branch].called);
    }
}

static const struct memory *memory_at(const struct survey *survey, struct pos at)
{
    return &survey->level->cells[square_index(at)].memory;
}

/* Takes over the name's bytes. */
static struct landmark *add_landmark(const struct survey *survey, enum landmark_kind kind, struct pos at,
                                     struct text name)
{
    struct landmark *landmark = allocate(1, sizeof *landmark);
    *landmark = (struct landmark){.kind = kind, .at = at, .name = name.bytes};
    list_append(&survey->chart->landmarks.any, landmark);
    return landmark;
}

static void chart_terrain(const struct survey *survey, struct pos at)
{
    const struct memory *memory = memory_at(survey, at);
    bool way = terrain_is(memory->terrain, FOOTING_UPWARD) || terrain_is(memory->terrain, FOOTING_DOWNWARD);
    struct text name = {0};
    if (memory->trap == TRAP_MAGIC_PORTAL) {
        text_add(&name, trap_defs[memory->trap].name);
        add_landmark(survey, LANDMARK_WAY, at, name)->leads_to = known_destination(survey->place, at);
    } else if (way || terrain_is(memory->terrain, FOOTING_LANDMARK)) {
        add_terrain_name(survey->place, memory, &name);
        struct landmark *landmark = add_landmark(survey, way ? LANDMARK_WAY : LANDMARK_FEATURE, at, name);
        landmark->terrain = memory->terrain;
        landmark->leads_to = way ? known_destination(survey->place, at) : 0;
    }
}

/* Its door or, for a hero who came in some other way, the first of its floor that they know. */
static struct pos known_entrance(const struct survey *survey, const struct room *room)
{
    if (on_map(room->door) && memory_at(survey, room->door)->terrain &&
        memory_at(survey, room->door)->terrain != TERRAIN_WALL) {
        return room->door;
    }
    struct area floor = area_rectangle(room->low, room->high);
    EACH_SQUARE_IN (at, &floor) {
        if (terrain_is(memory_at(survey, at)->terrain, FOOTING_GROUND)) {
            return at;
        }
    }
    return NOWHERE;
}

static void chart_room(const struct survey *survey, const struct room *room)
{
    const char *called = room->trade ? trade_defs[room->trade].called : room_kind_defs[room->kind].noted;
    struct pos at = room->entered && *called ? known_entrance(survey, room) : NOWHERE;
    if (on_map(at)) {
        struct text name = {0};
        text_add(&name, called);
        add_landmark(survey, room->trade ? LANDMARK_SHOP : LANDMARK_ROOM, at, name);
    }
}

static struct sighting *add_sighting(const struct survey *survey, struct pos at, enum object kind, struct text name)
{
    struct sighting *sighting = allocate(1, sizeof *sighting);
    *sighting = (struct sighting){.at = at, .class = object_defs[kind].class, .name = name.bytes};
    list_append(&survey->chart->sightings.any, sighting);
    return sighting;
}

/* Returns how many things are inside it, at any depth. */
static int chart_likeness(const struct survey *survey, const struct item *likeness, const struct item *container)
{
    struct text name = {0};
    add_item_name(survey->g, likeness, NAME_FULL | NAME_PRICE, &name);
    struct sighting *sighting = add_sighting(survey, likeness->at, likeness->kind, name);
    if (container) {
        struct text holder = {0};
        add_item_name(survey->g, container, NAME_FULL, &holder);
        sighting->container = holder.bytes;
    }
    int inside = 0;
    EACH (item, inner, &likeness->contents) {
        inside += 1 + chart_likeness(survey, inner, likeness);
    }
    return inside;
}

/* What the hero has stood over, and then whatever has since been seen on top of it. */
static void chart_things(const struct survey *survey, struct pos at)
{
    const struct memory *memory = memory_at(survey, at);
    bool top_recalled = false;
    int stowed = 0;
    int dropped = 0;
    EACH (item, likeness, &survey->level->recalled) {
        if (same_pos(likeness->at, at)) {
            stowed += chart_likeness(survey, likeness, NULL);
            dropped += likeness->dropped && !likeness->owner.id;
            top_recalled |= likeness->kind == memory->item && likeness->species == memory->species;
        }
    }
    if (!top_recalled) {
        struct text name = {0};
        add_glimpsed_item(survey->g, memory, false, &name);
        add_sighting(survey, at, memory->item, name);
    }
    if (stowed > 0 || dropped >= SMALLEST_HEAP) {
        struct text name = {0};
        text_format(&name, "stash of %d thing%s", stowed + dropped, plural_s(stowed + dropped));
        add_landmark(survey, LANDMARK_STASH, at, name);
    }
}

static void chart_level(const struct survey *survey)
{
    EACH_SQUARE (at) {
        const struct cell *cell = &survey->level->cells[square_index(at)];
        survey->chart->squares[square_index(at)] = remembered_square(survey->g, survey->place, at, cell, &cell->memory);
        chart_terrain(survey, at);
        if (cell->memory.item) {
            chart_things(survey, at);
        }
    }
    EACH (room, room, &survey->level->rooms) {
        chart_room(survey, room);
    }
}

struct chart *view_chart(const struct game *g, int place)
{
    struct survey survey = {g, place_numbered(g, place), g->level, allocate(1, sizeof(struct chart))};
    if (survey.place == here(g)) {
        chart_level(&survey);
    } else if (has_been_to(g, survey.place) && !survey.place->forgotten) {
        struct level *level = allocate(1, sizeof *level);
        struct text error = {0};
        survey.level = level;
        if (unpack(&survey.place->packed, level_layout(), level, &error)) {
            chart_level(&survey);
        }
        text_free(&error);
        saved_release(level_layout(), level);
        free(level);
    }
    return survey.chart;
}

void chart_free(struct chart *chart)
{
    if (!chart) {
        return;
    }
    EACH (landmark, landmark, &chart->landmarks) {
        free(landmark->name);
        free(landmark);
    }
    EACH (sighting, sighting, &chart->sightings) {
        free(sighting->name);
        free(sighting->container);
        free(sighting);
    }
    list_free(&chart->landmarks.any);
    list_free(&chart->sightings.any);
    free(chart);
}
