/* Cutting cells, choosing who is in them, and confiscating their belongings. */
#include "dungeon/special/prison.h"

#include "dungeon/generators/carve.h"
#include "dungeon/generators/walls.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "rules/spawn/species.h"
#include "world/chance.h"
#include "world/position.h"
#include "world/timer.h"

enum { UNCUT_ODDS = 4, DIFFICULTY_LEEWAY = 5 };

/* A level that is given over wholly to monsters of its own has no others, even in chains. */
static bool keeps_prisoners(const struct game *g, const struct room *room)
{
    return room_kind_defs[room->kind].cells && fauna_defs[here(g)->fauna].share < 100 &&
           (!room->unfilled || level_is(g, LEVEL_STATE_PRISON));
}

/* So two cells are never side by side: what was rock beside the first is now its wall. */
static bool can_be_cell(const struct game *g, struct pos at)
{
    return room_holds(WITHIN_BORDER, at) && is_sealed_rock(g, at);
}

static void cut_cell(struct game *g, struct pos bars, struct pos at, bool lit)
{
    EACH_COMPASS_POINT (direction) {
        struct cell *wall = cell_at(g, step_toward(at, direction));
        wall->terrain = TERRAIN_WALL;
        wall->lit |= lit;
    }
    cell_at(g, bars)->terrain = TERRAIN_IRON_BARS;
    cell_at(g, at)->terrain = TERRAIN_FLOOR;
    cell_at(g, at)->lit = lit;
}

void cut_cells(struct game *g)
{
    EACH (room, room, &g->level->rooms) {
        if (!keeps_prisoners(g, room)) {
            continue;
        }
        EACH_SQUARE_OF (at, *room) {
            EACH_SIDE (side) {
                struct pos wall = step_toward(at, side);
                struct pos behind = step_toward(wall, side);
                if (room_at(g, at) == room && terrain_at(g, wall) == TERRAIN_WALL && can_be_cell(g, behind) &&
                    !one_in(g, UNCUT_ODDS)) {
                    cut_cell(g, wall, behind, cell_at(g, at)->lit);
                }
            }
        }
        shape_walls(g);
    }
}

static int entries_in_pool(const struct game *g, enum species species)
{
    const struct species_def *def = &species_defs[species];
    int reach = felt_depth(g) + hero_level(g);
    if (def->difficulty < reach / 3 - DIFFICULTY_LEEWAY || def->difficulty > reach / 2 + DIFFICULTY_LEEWAY ||
        is_extinct(g, species)) {
        return 0;
    }
    bool person = species_is(species, TRAIT_HUMANOID) && !species_is(species, TRAIT_MINDLESS) &&
                  !species_is(species, TRAIT_ANIMAL);
    return def->jailed ? def->jailed : person && turns_up_here(g, species);
}

enum species random_prisoner(struct game *g, enum species ruler)
{
    enum fauna captives = species_defs[ruler].captives;
    if (captives && chance(g, fauna_defs[captives].share, 100)) {
        return random_denizen(g, captives);
    }
    enum species chosen = SPECIES_NONE;
    int total = 0;
    for (enum species species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++) {
        int entries = entries_in_pool(g, species);
        total += entries;
        chosen = entries > 0 && chance(g, entries, total) ? species : chosen;
    }
    return chosen;
}

static enum species ruler_of(const struct game *g, const struct room *room)
{
    EACH_SQUARE_OF (at, *room) {
        if (terrain_at(g, at) == room_kind_defs[room->kind].seat && creature_at(g, at)) {
            return creature_at(g, at)->species;
        }
    }
    return SPECIES_NONE;
}

/* A room that has none is given one. */
static struct item *chest_of(struct game *g, const struct room *room, struct pos otherwise)
{
    EACH_SQUARE_OF (at, *room) {
        struct item *chest = room_at(g, at) == room ? find_item(&cell_at(g, at)->pile, OBJECT_CHEST) : NULL;
        if (chest) {
            return chest;
        }
    }
    return item_put_on_floor(g, make_plain_item(g, OBJECT_CHEST), otherwise);
}

/* The jailers keep nothing that will not go in, and are not taken in by plastic. */
static void confiscate(struct game *g, struct creature *prisoner, struct item *chest)
{
    EACH (item, item, items_now(g, &prisoner->pack)) {
        if (item_is(item, QUALITY_BOULDER) || item_is(item, QUALITY_BOX) || item_is(item, QUALITY_DECEPTIVE)) {
            item_destroy(g, item);
        } else {
            item_set_lit(g, item, false);
            item_put_inside(g, item, chest);
        }
    }
}

static bool is_empty_cell(const struct game *g, struct pos at)
{
    int ways_out = 0;
    EACH_COMPASS_POINT (direction) {
        ways_out += terrain_at(g, step_toward(at, direction)) != TERRAIN_WALL;
    }
    return terrain_at(g, at) == TERRAIN_FLOOR && ways_out == 1 && !creature_at(g, at);
}

static void imprison(struct game *g, const struct room *room, struct pos at, struct pos outside)
{
    struct spawn spawn = {random_prisoner(g, ruler_of(g, room)), at, .hostile = true};
    spawn.tier = level_is(g, LEVEL_STATE_PRISON) ? TIER_GOOD : TIER_NONE;
    spawn.dozing = level_is(g, LEVEL_STATE_PRISON);
    struct creature *prisoner = spawn.species ? makemon(g, spawn) : NULL;
    if (prisoner) {
        confiscate(g, prisoner, chest_of(g, room, outside));
        item_set_slot(g, item_put_in_pack(g, make_plain_item(g, OBJECT_SHACKLES), prisoner), SLOT_BONDS);
    }
}

void fill_cells(struct game *g)
{
    EACH (room, room, &g->level->rooms) {
        if (!keeps_prisoners(g, room)) {
            continue;
        }
        EACH_SQUARE_OF (at, *room) {
            EACH_SIDE (side) {
                struct pos bars = step_toward(at, side);
                if (terrain_at(g, bars) == TERRAIN_IRON_BARS && is_empty_cell(g, step_toward(bars, side))) {
                    imprison(g, room, step_toward(bars, side), at);
                }
            }
        }
    }
}
