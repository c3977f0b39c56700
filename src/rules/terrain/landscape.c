/* Making a trap or a feature to order. */
#include "rules/terrain/landscape.h"

#include "rules/spawn/nouns.h"
#include "rules/terrain/flood.h"
#include "rules/terrain/trap.h"
#include "sense/memory.h"
#include "sense/narrate.h"

/* What may come and go without cutting a level off from the others, or walling the hero in. */
static bool is_scenery(enum terrain terrain)
{
    return !terrain_is(terrain, FOOTING_SOLID) &&
           (terrain_is(terrain, FOOTING_LANDMARK) || terrain_is(terrain, FOOTING_LIQUID) ||
            terrain_is(terrain, FOOTING_SLIPPERY));
}

static bool finds_room(struct game *g, bool possible)
{
    struct pos at = g->you->at;
    bool room =
        possible && !has_fixed_trap(g, at) && (square_is(g, at, FOOTING_GROUND) || is_scenery(terrain_at(g, at)));
    if (!room) {
        narrate(g, "This is no place for one.");
    }
    return room;
}

static void make_scenery(struct game *g, enum terrain terrain, enum alignment god)
{
    struct pos at = g->you->at;
    if (!finds_room(g, true)) {
        return;
    }
    narrate(g, terrain_is(terrain, FOOTING_LIQUID) ? "Behold: {text}." : "Behold: the {text}.",
            .text = terrain_defs[terrain].called);
    if (terrain_is(terrain, FOOTING_LIQUID)) {
        flood_square(g, at, terrain);
        return;
    }
    remove_trap(g, at);
    set_terrain(g, at, terrain);
    cell_at(g, at)->alignment = terrain == TERRAIN_ALTAR ? god : ALIGNMENT_NONE;
}

static void make_trap(struct game *g, enum trap trap)
{
    struct pos at = g->you->at;
    if (finds_room(g, !trap_defs[trap].fixed && trap_can_work(g, trap) && square_is(g, at, FOOTING_GROUND))) {
        narrate(g, "Behold: the {text}.", .text = trap_defs[trap].name);
        install_trap(g, at, trap);
        reveal_trap(g, at);
    }
}

bool wish_for_landscape(struct game *g, const char *words)
{
    for (enum trap trap = TRAP_NONE + 1; trap < TRAP_COUNT; trap++) {
        if (same_words(words, trap_defs[trap].name)) {
            make_trap(g, trap);
            return true;
        }
    }
    for (enum terrain terrain = TERRAIN_NONE + 1; terrain < TERRAIN_COUNT; terrain++) {
        const struct terrain_def *def = &terrain_defs[terrain];
        bool meant = same_words(words, def->name) || same_words(words, def->called) ||
                     (*def->alias && same_words(words, def->alias));
        if (meant && is_scenery(terrain)) {
            make_scenery(g, terrain, g->you->alignment);
            return true;
        }
    }
    for (enum alignment god = ALIGNMENT_LAWFUL; god < ALIGNMENT_COUNT; god++) {
        if (same_words(words, scratch_format(g, "%s altar", alignment_defs[god].name))) {
            make_scenery(g, TERRAIN_ALTAR, god);
            return true;
        }
    }
    return false;
}
