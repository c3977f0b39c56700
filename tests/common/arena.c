/* Drawing a level for a test. */
#include "tests/common/arena.h"

#include "sense/sight.h"
#include "world/residence.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

static const char plain_room[] = ".....................\n.....................\n.....................\n"
                                 ".....................\n..........@..........\n.....................\n"
                                 ".....................\n.....................\n.....................\n";

static const enum terrain terrain_of[INT8_MAX + 1] = {
    [' '] = TERRAIN_ROCK,        ['.'] = TERRAIN_FLOOR,
    [','] = TERRAIN_FLOOR,       ['0'] = TERRAIN_FLOOR,
    ['@'] = TERRAIN_FLOOR,       ['#'] = TERRAIN_CORRIDOR,
    ['-'] = TERRAIN_WALL,        ['|'] = TERRAIN_WALL,
    ['+'] = TERRAIN_CLOSED_DOOR, ['='] = TERRAIN_CLOSED_DOOR,
    ['/'] = TERRAIN_OPEN_DOOR,   [':'] = TERRAIN_DOORWAY,
    ['*'] = TERRAIN_SECRET_DOOR, ['%'] = TERRAIN_SECRET_CORRIDOR,
    ['}'] = TERRAIN_WATER,       ['!'] = TERRAIN_LAVA,
    ['{'] = TERRAIN_FOUNTAIN,    ['_'] = TERRAIN_ALTAR,
    ['<'] = TERRAIN_UP_STAIRS,   ['>'] = TERRAIN_DOWN_STAIRS,
};

struct birth test_birth(int seed)
{
    static char name[] = "Tester";
    return (struct birth){
        .name = name,
        .character = {ROLE_VALKYRIE, RACE_HUMAN, GENDER_FEMALE, ALIGNMENT_LAWFUL},
        .seed = seed_from_number((uint64_t)seed),
        .time = 1893499200,
        .no_pet = true,
    };
}

static bool draw_square(struct game *g, struct pos at, char symbol, struct labels *labels)
{
    int index = symbol & INT8_MAX;
    enum terrain terrain = isalnum(index) ? TERRAIN_FLOOR : terrain_of[index];
    if (!terrain || !on_map(at)) {
        return false;
    }
    struct cell *cell = cell_at(g, at);
    cell->terrain = terrain;
    cell->lit = !strchr(" ,#%", symbol);
    cell->locked = symbol == '=';
    cell->upright = symbol == '|';
    labels->at[index] = at;
    if (symbol == '0') {
        item_put_on_floor(g, item_new(g, OBJECT_BOULDER), at);
    }
    return true;
}

static bool is_room_floor(const struct game *g, struct pos at)
{
    return !square_is(g, at, FOOTING_SOLID) && !square_is(g, at, FOOTING_WALL) && terrain_at(g, at) != TERRAIN_CORRIDOR;
}

/* Rock beside a room's floor becomes its wall. */
static void wall_in(struct game *g, struct pos floor)
{
    EACH_COMPASS_POINT (direction) {
        struct pos at = step_toward(floor, direction);
        if (on_map(at) && terrain_at(g, at) == TERRAIN_ROCK) {
            cell_at(g, at)->terrain = TERRAIN_WALL;
        }
        if (square_is(g, at, FOOTING_WALL)) {
            cell_at(g, at)->lit |= cell_at(g, floor)->lit;
            cell_at(g, at)->upright |= direction == EAST || direction == WEST;
        }
    }
}

/* Portals, and stairs that the drawing lacks, are put out of reach, in the rock. */
static void place_links(struct game *g, const struct labels *labels)
{
    int spare = 1;
    EACH (link, link, &here(g)->links) {
        if (link->latent) {
            continue;
        }
        link->at = labels->at[(int)terrain_defs[link->by].symbol.symbol];
        if (link->by == BY_PORTAL) {
            link->at = pos_at(spare++, 0);
            cell_at(g, link->at)->trap = TRAP_MAGIC_PORTAL;
        } else if (terrain_at(g, link->at) != link->by) {
            link->at = pos_at(spare++, 0);
            cell_at(g, link->at)->terrain = link->by;
        }
    }
}

static char draw(struct game *g, const char *drawing, struct labels *labels)
{
    char senseless = 0;
    struct pos at = pos_at(ARENA_LEFT, ARENA_TOP);
    for (const char *symbol = drawing; *symbol; symbol++) {
        if (*symbol != '\n' && !draw_square(g, at, *symbol, labels)) {
            senseless = *symbol;
        }
        at = *symbol == '\n' ? pos_at(ARENA_LEFT, at.y + 1) : step_toward(at, EAST);
    }
    EACH_SQUARE (square) {
        if (is_room_floor(g, square)) {
            wall_in(g, square);
        }
    }
    place_links(g, labels);
    return senseless;
}

char arena_enter(struct game *g, int depth, const char *drawing, struct labels *labels)
{
    struct labels unwanted = {0};
    labels = labels ? labels : &unwanted;
    *labels = (struct labels){0};
    struct place *place = place_in(g, BRANCH_DUNGEONS, depth);
    traveler_leave(g, g->you);
    level_close(g);
    text_free(&place->packed);
    level_open_blank(g, place->number);
    place->visited = true;
    replace_string(&place->special, NULL);
    set_add(place->traits, LEVEL_BARREN);
    g->hero.deepest = max(g->hero.deepest, depth);
    for (enum species species = 0; species < SPECIES_COUNT; species++) {
        g->unbottled[species] = INT_MAX / 4;
    }

    char senseless = draw(g, drawing ? drawing : plain_room, labels);
    struct pos start = on_map(labels->at['@']) ? labels->at['@'] : labels->at['<'];
    start = on_map(start) ? start : labels->at['>'];
    traveler_arrive(g, g->you, on_map(start) ? start : pos_at(ARENA_LEFT, ARENA_TOP));
    sight_refresh(g);
    return senseless;
}

void arena_darken(struct game *g)
{
    EACH_SQUARE (at) {
        cell_at(g, at)->lit = false;
    }
    g->terrain_revision++;
}
