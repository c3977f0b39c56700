/* The creatures that the hero perceives. */
#include "view.h"

#include "sense/creature_names.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/position.h"

enum { INTERIOR_SIDE = 3 };

static bool view_warning(const struct game *g, const struct creature *creature, struct creature_view *view)
{
    static const enum color colors[] = {COLOR_WHITE, COLOR_RED,     COLOR_RED,
                                        COLOR_RED,   COLOR_MAGENTA, COLOR_BRIGHT_MAGENTA};
    int level = warning_level(g, creature);
    if (level == 0) {
        return false;
    }
    if (creature_has(g, g->you, PROP_HALLUCINATION)) {
        level = 1 + hallucinated(g, creature->at, COUNT_OF(colors) - 1);
    }
    *view = (struct creature_view){
        .self = creature->self, .at = creature->at, .glyph = {(char)('0' + level), colors[level]}, .sensed = true};
    return true;
}

/* Whether the hero makes out this square of a creature that they perceive. */
static bool part_shows(const struct game *g, const struct creature *creature, struct pos at)
{
    return creature->tail.count == 0 || hero_sees(g, at) || !hero_sees_creature(g, creature);
}

/* One square of a creature. Of those who share a square, it shows the hero, or else the host. */
static bool view_part(const struct game *g, const struct creature *creature, struct pos at, struct creature_view *view)
{
    bool you = is_hero(g, creature);
    bool tail = !same_pos(at, creature->at);
    if (!on_map(at) || (!you && (!creature_present(creature) || creature->host.id || same_pos(at, g->you->at)))) {
        return false;
    }
    if (!hero_perceives(g, creature)) {
        return !tail && view_warning(g, creature, view);
    }
    if (!you && !part_shows(g, creature, at)) {
        return false;
    }
    enum species species = apparent_species(g, creature);
    bool manner_shows = !you && !creature_has(g, g->you, PROP_HALLUCINATION);
    *view = (struct creature_view){
        .self = creature->self,
        .at = at,
        .glyph = species_defs[species].symbol,
        .species = species,
        .is_hero = you,
        .tame = manner_shows && creature->tameness > 0,
        .peaceful = manner_shows && (creature->peaceful || creature->tameness > 0),
        .asleep = manner_shows && (creature->dozing || creature->statuses[STATUS_ASLEEP]),
        .tail = tail,
        .sensed = !you && !hero_sees_creature(g, creature),
    };
    if (tail) {
        view->glyph.symbol = '~';
    } else if (you && creature->statuses[STATUS_POSING]) {
        view->glyph = object_glyph(g, OBJECT_GOLD_PIECE, SPECIES_NONE);
    } else if (you && in_own_form(creature)) {
        view->glyph = (struct glyph){'@', COLOR_WHITE};
    }
    return true;
}

/* From inside an engulfer there is only the hero, and its walls on the squares around. */
static bool view_interior(const struct game *g, struct pos at, struct creature_view *view)
{
    static const char walls[INTERIOR_SIDE][INTERIOR_SIDE + 1] = {"/-\\", "| |", "\\-/"};
    if (same_pos(at, g->you->at)) {
        return view_part(g, g->you, at, view);
    }
    const struct creature *engulfer = creature_of(g, g->you->host);
    if (!engulfer || !on_map(at) || distance(at, g->you->at) > 1) {
        return false;
    }
    enum species species = apparent_species(g, engulfer);
    bool seen = hero_perceives(g, engulfer);
    *view = (struct creature_view){
        .self = engulfer->self,
        .at = at,
        .glyph = {walls[at.y - g->you->at.y + 1][at.x - g->you->at.x + 1],
                  seen ? species_defs[species].symbol.color : COLOR_GRAY},
        .species = seen ? species : SPECIES_NONE,
        .interior = true,
    };
    return true;
}

static bool view_next_interior(const struct game *g, int *cursor, struct creature_view *view)
{
    while (*cursor < INTERIOR_SIDE * INTERIOR_SIDE) {
        int square = (*cursor)++;
        struct pos at = pos_at(g->you->at.x + square % INTERIOR_SIDE - 1, g->you->at.y + square / INTERIOR_SIDE - 1);
        if (view_interior(g, at, view)) {
            return true;
        }
    }
    return false;
}

/* The cursor counts creatures in steps of MAP_SQUARES, and the squares of each in ones. */
bool view_next_creature(const struct game *g, int *cursor, struct creature_view *creature)
{
    if (g->you->bond == BOND_SWALLOWED) {
        return view_next_interior(g, cursor, creature);
    }
    while (*cursor / MAP_SQUARES < g->level->creatures.count) {
        const struct creature *next = g->level->creatures.at[*cursor / MAP_SQUARES];
        int part = *cursor % MAP_SQUARES;
        *cursor += part < next->tail.count ? 1 : MAP_SQUARES - part;
        struct pos at = part > 0 ? *next->tail.at[part - 1] : next->at;
        bool coiled = part > 0 && same_pos(at, next->at);
        if (!coiled && view_part(g, next, at, creature)) {
            return true;
        }
    }
    return false;
}

bool view_creature_at(const struct game *g, struct pos pos, struct creature_view *creature)
{
    if (g->you->bond == BOND_SWALLOWED) {
        return view_interior(g, pos, creature);
    }
    const struct creature *there = same_pos(pos, g->you->at) ? g->you : creature_at(g, pos);
    return there && view_part(g, there, pos, creature);
}

void view_creature_name(const struct game *g, struct creature_ref ref, bool definite, struct text *out)
{
    const struct creature *creature = creature_of(g, ref);
    if (creature) {
        add_story(g, &(struct story){definite ? "{who}" : "{a who}", .who = creature}, out);
    }
}
