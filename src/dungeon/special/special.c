/* Choosing special rooms, and the table of what makes each. */
#include "dungeon/special/special.h"

#include "base/area.h"
#include "dungeon/dungeon.h"
#include "dungeon/generators/carve.h"
#include "dungeon/special/prison.h"
#include "dungeon/special/stockings.h"
#include "world/chance.h"

/* Any of these may be null. `lay` draws from the stream of terrain, and so must not depend on the hero. */
static const struct {
    room_test *suits; /* besides having no stairs */
    room_step *lay, *stock;
} stockings[STOCKING_COUNT] = {
    [STOCKING_TEMPLE] = {.lay = lay_temple, .stock = stock_temple},
    [STOCKING_SHOP] = {.suits = suits_shop, .lay = lay_shop, .stock = stock_shop},
    [STOCKING_LAIR] = {.lay = lay_lair, .stock = stock_lair},
    [STOCKING_MINEFIELD] = {.lay = lay_minefield, .stock = stock_minefield},
    [STOCKING_KEEP] = {.stock = garrison_keep},
    [STOCKING_VAULT] = {.stock = stock_vault},
};

struct area doors_of(const struct game *g, const struct room *room)
{
    struct area doors = {0};
    EACH_SQUARE_OF (at, *room) {
        EACH_SIDE (side) {
            struct pos beside = step_toward(at, side);
            area_add(&doors,
                     is_entrance(g, beside) && !is_entrance(g, at) && room_at(g, at) == room ? beside : NOWHERE);
        }
    }
    return doors;
}

static enum room_kind roll_for_kind(struct game *g)
{
    int depth = here(g)->depth;
    for (int kind = ROOM_NONE + 1; kind < ROOM_COUNT; kind++) {
        const struct room_kind_def *def = &room_kind_defs[kind];
        const struct place *limit = def->above ? special_place(g, def->above) : NULL;
        if (depth >= def->depth && (!limit || depth < limit->depth) &&
            ((def->odds && one_in(g, def->odds)) || (def->in_depth && chance(g, def->in_depth, depth)))) {
            return kind;
        }
    }
    return ROOM_NONE;
}

void choose_special_room(struct game *g)
{
    enum room_kind kind = roll_for_kind(g);
    room_test *suits = stockings[room_kind_defs[kind].stocking].suits;
    struct room *chosen = NULL;
    int seen = 0;
    EACH (room, room, &g->level->rooms) {
        if (kind && !room->kind && !room_has_link(g, room) && (!suits || suits(g, room)) && one_in(g, ++seen)) {
            chosen = room;
        }
    }
    if (chosen) {
        chosen->kind = kind;
    }
}

void lay_special_rooms(struct game *g)
{
    EACH (room, room, &g->level->rooms) {
        if (!room->kind) {
            continue;
        }
        struct area doors = doors_of(g, room);
        room->door = area_nth(&doors, 0);
        room_step *lay = stockings[room_kind_defs[room->kind].stocking].lay;
        if (lay && !room->unfilled) {
            lay(g, room);
        }
    }
    cut_cells(g);
}

void stock_special_rooms(struct game *g)
{
    EACH (room, room, &g->level->rooms) {
        room_step *stock = stockings[room_kind_defs[room->kind].stocking].stock;
        if (stock && !room->unfilled) {
            stock(g, room);
        }
    }
}
