/* Glimpses of the levels that the hero has been through, as the hero remembers them. */
#include "base/packed.h"
#include "dungeon/endgame/endgame.h"
#include "world/chance.h"

#include <limits.h>

/* One begins every so many turns, and lasts so many. */
enum { INTERVAL = 16, DURATION = 7 };
/* How much more a square is worth remembering than bare floor is. */
enum { DOOR_INTEREST = 20, FEATURE_INTEREST = 300, ITEM_INTEREST = 30, GREATEST_HOARD = 50 };

/* A level that has been visited, and for choice one about as far along as the Endgame has come; or NULL. */
static const struct place *place_to_recall(struct game *g)
{
    enum { LEEWAY = 3 };
    int depth = g->hero.deepest * g->epilogue.beats / ENDGAME_BEATS;
    const struct place *chosen = NULL;
    int least = INT_MAX;
    EACH (place, place, &g->places) {
        int off = place->packed.length > 0 ? abs(place->depth - depth) + random_below(g, LEEWAY) : INT_MAX;
        chosen = off < least ? place : chosen;
        least = min(off, least);
    }
    return chosen;
}

static int interest_of(const struct cell *cell)
{
    enum terrain known = cell->memory.terrain;
    if (!known || (terrain_is(known, FOOTING_SOLID) && !terrain_is(known, FOOTING_DOOR))) {
        return 0;
    }
    int hoard = 0;
    EACH (item, item, &cell->pile) {
        hoard += cell->memory.item ? 1 + item->contents.count : 0;
    }
    hoard = min(hoard, GREATEST_HOARD);
    return 1 + DOOR_INTEREST * terrain_is(known, FOOTING_WALL) + FEATURE_INTEREST * terrain_is(known, FOOTING_FEATURE) +
           ITEM_INTEREST * hoard * hoard;
}

static struct pos landmark_of(struct game *g, const struct level *past)
{
    struct pos chosen = NOWHERE;
    int total = 0;
    EACH_SQUARE (at) {
        int interest = interest_of(&past->cells[square_index(at)]);
        total += interest;
        chosen = interest > 0 && chance(g, interest, total) ? at : chosen;
    }
    return chosen;
}

/* The top left corner of a mirage that is to one side of the hero, and wholly on the map. */
static struct pos corner_beside_hero(struct game *g)
{
    enum { GAP = 2 };
    struct pos hero = g->you->at;
    bool room_west = hero.x - GAP - MIRAGE_WIDTH >= 1;
    bool room_east = hero.x + GAP + MIRAGE_WIDTH < MAP_WIDTH;
    bool west = room_west && (!room_east || one_in(g, 2));
    int top = clamp(hero.y - random_below(g, MIRAGE_HEIGHT), 0, MAP_HEIGHT - MIRAGE_HEIGHT);
    return pos_at(west ? hero.x - GAP - MIRAGE_WIDTH : hero.x + GAP + 1, top);
}

static void project(struct game *g, const struct level *past, struct pos landmark)
{
    struct mirage *mirage = &g->level->mirage;
    mirage->corner = corner_beside_hero(g);
    for (int y = 0; y < MIRAGE_HEIGHT; y++) {
        for (int x = 0; x < MIRAGE_WIDTH; x++) {
            struct pos from = pos_at(landmark.x + x - MIRAGE_WIDTH / 2, landmark.y + y - MIRAGE_HEIGHT / 2);
            struct memory *square = allocate(1, sizeof *square);
            if (on_map(from)) {
                const struct cell *cell = &past->cells[square_index(from)];
                *square = cell->memory;
                cell_at(g, pos_at(mirage->corner.x + x, mirage->corner.y + y))->upright = cell->upright;
            }
            list_append(&mirage->squares.any, square);
        }
    }
}

static void begin_glimpse(struct game *g)
{
    const struct place *place = place_to_recall(g);
    struct level *past = allocate(1, sizeof *past);
    struct text error = {0};
    bool readable = place && unpack(&place->packed, level_layout(), past, &error);
    struct pos landmark = readable ? landmark_of(g, past) : NOWHERE;
    if (on_map(landmark)) {
        project(g, past, landmark);
    }
    text_free(&error);
    saved_release(level_layout(), past);
    free(past);
}

void glimpses_turn(struct game *g)
{
    int phase = g->epilogue.turns % INTERVAL;
    if (phase != INTERVAL - DURATION && phase != 0) {
        return;
    }
    saved_release(mirage_layout(), &g->level->mirage);
    g->level->mirage = (struct mirage){0};
    if (phase != 0) {
        begin_glimpse(g);
    }
    g->terrain_revision++;
}
