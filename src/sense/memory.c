/* The hero's memory of the map. */
#include "sense/memory.h"

#include "sense/recall.h"
#include "sense/sight.h"

static void store(struct game *g, struct pos at, const struct memory *memory)
{
    struct memory *old = &cell_at(g, at)->memory;
    if (old->terrain != memory->terrain || old->trap != memory->trap || old->item != memory->item ||
        old->species != memory->species || old->item_seen != memory->item_seen || old->item_felt != memory->item_felt ||
        old->pile != memory->pile || old->lit != memory->lit || old->marked != memory->marked ||
        old->hearsay != memory->hearsay || old->novel != memory->novel || old->excluded != memory->excluded ||
        old->locked != memory->locked || old->alignment != memory->alignment) {
        bool had_items = old->item != OBJECT_NONE;
        *old = *memory;
        if (had_items) {
            revise_recall(g, at);
        }
        g->level->ever_marked |= memory->marked;
        sight_revise(&g->sight, (int)square_index(at));
        sight_unsettle(g, at);
    }
}

static void note_terrain(struct memory *memory, const struct cell *cell)
{
    memory->terrain = seeming_terrain(cell->terrain);
    memory->alignment = cell->alignment;
    memory->trap = cell->trap_known ? cell->trap : TRAP_NONE;
    memory->locked = memory->locked && memory->terrain == TERRAIN_CLOSED_DOOR;
}

static void note_item(struct memory *memory, const struct item *item, bool pile)
{
    memory->item = item ? item->kind : OBJECT_NONE;
    memory->species = item ? item->species : SPECIES_NONE;
    memory->item_seen = item && item->seen;
    memory->item_felt = false;
    memory->novel = item && !item->familiar;
    memory->pile = pile;
}

/* What has sunk, or is buried in a wall, does not show. */
static void note_pile(struct memory *memory, const struct cell *cell)
{
    int count = cell->pile.count;
    bool shows = count > 0 && !terrain_is(cell->terrain, FOOTING_LIQUID) &&
                 (!terrain_is(cell->terrain, FOOTING_SOLID) || terrain_is(cell->terrain, FOOTING_BARRED));
    note_item(memory, shows ? cell->pile.at[count - 1] : NULL, shows && count > 1);
}

static void note_mimic(struct memory *memory, const struct creature *mimic)
{
    if (mimic && mimic->hiding && creature_is(mimic, TRAIT_MIMIC)) {
        note_item(memory, NULL, false);
        memory->item = mimic->guise;
        memory->novel = mimic->guise != OBJECT_NONE;
        memory->terrain = mimic->facade ? mimic->facade : memory->terrain;
    }
}

/* What is really lying there shows through. */
static void note_mirage(struct memory *memory, const struct mirage *mirage, struct pos at)
{
    int x = at.x - mirage->corner.x;
    int index = (at.y - mirage->corner.y) * MIRAGE_WIDTH + x;
    if (x < 0 || x >= MIRAGE_WIDTH || index < 0 || index >= mirage->squares.count) {
        return;
    }
    const struct memory *pictured = mirage->squares.at[index];
    memory->terrain = pictured->terrain ? pictured->terrain : memory->terrain;
    if (!memory->item) {
        memory->item = pictured->item;
        memory->novel = pictured->item != OBJECT_NONE;
        memory->species = pictured->species;
    }
}

void see_square(struct game *g, struct pos at)
{
    const struct cell *cell = cell_at(g, at);
    struct memory memory = cell->memory;
    note_terrain(&memory, cell);
    note_pile(&memory, cell);
    note_mimic(&memory, cell->occupant);
    if (g->level->mirage.squares.count > 0) {
        note_mirage(&memory, &g->level->mirage, at);
    }
    memory.lit = cell->lit;
    memory.hearsay = false;
    store(g, at, &memory);
}

void feel_square(struct game *g, struct pos at)
{
    if (!on_map(at)) {
        return;
    }
    const struct cell *cell = cell_at(g, at);
    struct memory memory = cell->memory;
    note_terrain(&memory, cell);
    if (!creature_has(g, g->you, PROP_LEVITATION) || boulder_at(g, at)) {
        note_pile(&memory, cell);
        bool familiar = memory.item == cell->memory.item && !cell->memory.item_felt;
        memory.item_felt = memory.item && !memory.item_seen && !familiar && !hero_sees(g, at);
    }
    memory.hearsay = false;
    memory.marked = memory.marked && cell->occupant && !is_hero(g, cell->occupant);
    store(g, at, &memory);
}

void map_square(struct game *g, struct pos at)
{
    if (on_map(at)) {
        struct memory memory = cell_at(g, at)->memory;
        memory.hearsay |= !memory.terrain;
        note_terrain(&memory, cell_at(g, at));
        store(g, at, &memory);
    }
}

void forget_square(struct game *g, struct pos at)
{
    cell_at(g, at)->trap_known = false;
    store(g, at, &(struct memory){0});
}

void map_item(struct game *g, const struct item *item)
{
    struct pos at = item_pos(g, item);
    if (on_map(at)) {
        struct memory memory = cell_at(g, at)->memory;
        note_item(&memory, item, false);
        store(g, at, &memory);
    }
}

void unmap_item(struct game *g, struct pos at)
{
    struct memory memory = cell_at(g, at)->memory;
    note_item(&memory, NULL, false);
    store(g, at, &memory);
}

void reveal_trap(struct game *g, struct pos at)
{
    cell_at(g, at)->trap_known = cell_at(g, at)->trap != TRAP_NONE;
    map_square(g, at);
}

void remember_lock(struct game *g, struct pos at, bool locked)
{
    struct memory memory = cell_at(g, at)->memory;
    memory.locked = locked;
    note_terrain(&memory, cell_at(g, at));
    store(g, at, &memory);
}

void remember_exclusion(struct game *g, struct pos at, bool excluded)
{
    struct memory memory = cell_at(g, at)->memory;
    memory.excluded = excluded;
    store(g, at, &memory);
}

static void set_marker(struct game *g, struct pos at, bool marked)
{
    if (on_map(at)) {
        struct memory memory = cell_at(g, at)->memory;
        memory.marked = marked;
        store(g, at, &memory);
    }
}

void mark_unseen(struct game *g, const struct creature *creature)
{
    if (creature_present(creature) && !hero_perceives(g, creature)) {
        set_marker(g, creature->at, true);
    }
}

void unmark(struct game *g, struct pos at)
{
    set_marker(g, at, false);
}
