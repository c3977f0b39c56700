/* Finding what there is to hear on a level. */
#include "dungeon/ambience.h"

#include "dungeon/generators/carve.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"

/* A multiple of all the odds, so that one draw serves for every sound. */
enum { LOTS = 1200 };

static bool room_resounds(const struct game *g, const struct room *room, const struct ambience_def *def)
{
    enum object telling = def->with ? def->with : def->without;
    bool tenanted = false;
    bool stocked = false;
    EACH_SQUARE_OF (at, *room) {
        if (room_at(g, at) == room) {
            tenanted |= creature_at(g, at) != NULL;
            stocked |= find_item(&cell_at(g, at)->pile, telling) != NULL;
        }
    }
    return special_room_at(g, g->you->at) != room && (tenanted || !def->tenanted) && stocked == (def->with != 0);
}

static bool has_source(const struct game *g, const struct ambience_def *def)
{
    EACH (room, room, &g->level->rooms) {
        if (def->room && room->kind == def->room && room_resounds(g, room, def)) {
            return true;
        }
    }
    EACH (creature, creature, &g->level->creatures) {
        if (creature->form == def->monster && creature_present(creature)) {
            return true;
        }
    }
    return def->terrain && level_has(g, def->terrain);
}

/* NULL on most turns. */
static const struct ambience_def *draw_ambience(struct game *g)
{
    int lot = random_below(g, LOTS);
    for (int ambience = AMBIENCE_NONE + 1; ambience < AMBIENCE_COUNT; ambience++) {
        lot -= LOTS / ambience_defs[ambience].odds;
        if (lot < 0) {
            return &ambience_defs[ambience];
        }
    }
    return NULL;
}

void play_ambience(struct game *g, enum level_event event)
{
    const struct ambience_def *def = event == LEVEL_TURNED ? draw_ambience(g) : NULL;
    if (!def || g->you->bond == BOND_SWALLOWED || is_submerged(g, g->you) || !has_source(g, def)) {
        return;
    }
    int comics = creature_has(g, g->you, PROP_HALLUCINATION) ? def->comic_count : 0;
    int pick = random_below(g, def->sound_count + comics);
    narrate(g, pick < def->sound_count ? def->sounds[pick] : def->comics[pick - def->sound_count]);
}
