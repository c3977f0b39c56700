/* Searching for hidden doors, passages, traps and monsters. */
#include "rules/terrain/search.h"

#include "rules/body/attributes.h"
#include "rules/faith/luck.h"
#include "rules/terrain/statue.h"
#include "sense/creature_names.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/position.h"

enum { DOOR_ODDS = 7, LENSES_BONUS = 2, TRAP_ODDS = 8 };

static bool uncover_terrain(struct game *g, struct pos at)
{
    enum terrain hidden = terrain_defs[terrain_at(g, at)].hides;
    if (hidden) {
        set_terrain(g, at, hidden);
        map_square(g, at);
    }
    return hidden != TERRAIN_NONE;
}

bool uncover(struct game *g, struct pos at)
{
    bool hidden_trap = on_map(at) && cell_at(g, at)->trap && !cell_at(g, at)->trap_known;
    if (hidden_trap) {
        reveal_trap(g, at);
    }
    return uncover_terrain(g, at) || hidden_trap;
}

static void announce_find(struct game *g, const char *what)
{
    exercise(g, ATTRIBUTE_WISDOM, true);
    narrate(g, "You find {a text}.", .text = what);
    disturb(g);
}

static void find_trap(struct game *g, struct pos at)
{
    if (trap_defs[cell_at(g, at)->trap].poses_as) {
        wake_statue(g, at);
        return;
    }
    reveal_trap(g, at);
    announce_find(g, name_of(&trap_names, cell_at(g, at)->trap));
}

static void feel_for_monster(struct game *g, struct pos at)
{
    struct creature *monster = creature_at(g, at);
    bool marked = cell_at(g, at)->memory.marked;
    if (monster && monster->hiding) {
        monster->hiding = false;
        if (hero_perceives(g, monster)) {
            announce_find(g, name_of(&species_names, apparent_species(g, monster)));
        }
    }
    if (monster && !marked && !hero_perceives(g, monster)) {
        mark_unseen(g, monster);
        narrate(g, "You feel an unseen monster!");
        exercise(g, ATTRIBUTE_WISDOM, true);
        disturb(g);
    } else if (!monster && marked) {
        unmark(g, at);
    }
}

static int search_aid(const struct game *g)
{
    return equipped_with(g->you, SLOT_FACE, QUALITY_AIDS_READING) && can_see(g, g->you) ? LENSES_BONUS : 0;
}

static void search_square(struct game *g, struct pos at, bool casual)
{
    const struct cell *cell = cell_at(g, at);
    if (!casual && creature_has(g, g->you, PROP_BLINDNESS)) {
        feel_square(g, at);
    }
    const struct terrain_def *terrain = &terrain_defs[cell->terrain];
    if (terrain->hides && luck_roll(g, DOOR_ODDS - search_aid(g)) == 0) {
        uncover_terrain(g, at);
        announce_find(g, terrain->called);
    } else if (cell->trap && !cell->trap_known && luck_roll(g, TRAP_ODDS) == 0) {
        find_trap(g, at);
    }
    if (!casual) {
        feel_for_monster(g, at);
    }
}

void search_around(struct game *g, bool casual)
{
    if (g->you->bond == BOND_SWALLOWED) {
        return;
    }
    EACH_COMPASS_POINT (direction) {
        struct pos at = step_toward(g->you->at, direction);
        if (on_map(at)) {
            search_square(g, at, casual);
        }
    }
}

bool map_vicinity(struct game *g)
{
    enum { SURVEY_COLUMNS = 20, SURVEY_ROWS = 12 };
    if (level_is(g, LEVEL_NO_MAP)) {
        return false;
    }
    struct pos corner = pos_at(g->you->at.x + 1 - SURVEY_COLUMNS / 2, g->you->at.y + 1 - SURVEY_ROWS / 2);
    for (int i = 0; i < SURVEY_COLUMNS * SURVEY_ROWS; i++) {
        struct pos at = pos_at(corner.x + i % SURVEY_COLUMNS, corner.y + i / SURVEY_COLUMNS);
        if (on_map(at)) {
            map_square(g, at);
        }
    }
    return true;
}
