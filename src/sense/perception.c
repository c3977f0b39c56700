/* Which creatures are noticed, and by what sense. sense/sight.h declares these. */
#include "sense/sight.h"

enum { ECHO_RANGE = 8, TELEPATHY_RANGE = 8, WARNING_RANGE = 10, LEVELS_PER_WARNING = 4, HIGHEST_WARNING = 5 };

static bool within_range(const struct game *g, const struct creature *creature, int range)
{
    return distance_squared(g->you->at, creature->at) <= range * range;
}

/* Whether the viewer's eyes would show the target, given light and a clear line. */
static bool eyes_can_show(const struct game *g, const struct creature *viewer, const struct creature *target)
{
    if (creature_has(g, viewer, PROP_BLINDNESS) || target->bond == BOND_SWALLOWED || target->hiding) {
        return false;
    }
    if (viewer->bond == BOND_SWALLOWED) {
        return viewer->host.id == target->self.id;
    }
    return !creature_has(g, target, PROP_INVISIBILITY) || creature_has(g, viewer, PROP_SEE_INVISIBLE);
}

bool hero_sees_creature(const struct game *g, const struct creature *creature)
{
    if (!hero_is_about(g) || !eyes_can_show(g, g->you, creature)) {
        return false;
    }
    if (g->you->bond == BOND_SWALLOWED || hero_sees(g, creature->at)) {
        return true;
    }
    EACH (pos, segment, &creature->tail) {
        if (hero_sees(g, *segment)) {
            return true;
        }
    }
    return creature_has(g, g->you, PROP_INFRAVISION) && creature_is(creature, TRAIT_INFRAVISIBLE) &&
           area_has(&g->sight.in_line, creature->at);
}

static bool wears_telepathy(const struct game *g)
{
    EACH (item, item, &g->you->pack) {
        struct property_set granted = item_grants(g, item);
        if (set_has(granted, PROP_TELEPATHY)) {
            return true;
        }
    }
    return false;
}

bool hero_senses_mind(const struct game *g, const struct creature *creature)
{
    if (!hero_is_about(g) || !creature_has(g, g->you, PROP_TELEPATHY) || creature_is(creature, TRAIT_MINDLESS) ||
        !on_map(creature->at)) {
        return false;
    }
    return creature_has(g, g->you, PROP_BLINDNESS) ||
           (within_range(g, creature, TELEPATHY_RANGE) && wears_telepathy(g));
}

static bool hero_is_warned_of(const struct game *g, const struct creature *creature)
{
    return hero_is_about(g) && creature_has(g, g->you, PROP_ORC_WARNING) && creature_is(creature, TRAIT_ORC) &&
           on_map(creature->at);
}

static bool hero_detects(const struct game *g, const struct creature *creature)
{
    return hero_is_about(g) && on_map(creature->at) &&
           (creature_has(g, g->you, PROP_MONSTER_DETECTION) ||
            (g->hero.sought && form_of(creature)->symbol.symbol == g->hero.sought));
}

bool echo_returns_from(const struct game *g, struct pos at)
{
    const struct creature *you = g->you;
    if (!hero_is_about(g) || !creature_has(g, you, PROP_ECHOLOCATION) || you->bond == BOND_SWALLOWED || !on_map(at)) {
        return false;
    }
    bool submerged = is_deep(g, you->at) || (terrain_at(g, you->at) == TERRAIN_WATER && !is_aloft(g, you));
    return !submerged && distance(you->at, at) <= ECHO_RANGE && area_has(&g->sight.in_line, at);
}

static bool hero_hears_echo(const struct game *g, const struct creature *creature)
{
    return echo_returns_from(g, creature->at) && !creature->hiding && creature->bond != BOND_SWALLOWED;
}

bool hero_perceives(const struct game *g, const struct creature *creature)
{
    return is_hero(g, creature) || creature->bond == BOND_STEED || hero_sees_creature(g, creature) ||
           hero_senses_mind(g, creature) || hero_is_warned_of(g, creature) || hero_detects(g, creature) ||
           hero_hears_echo(g, creature);
}

const char *hero_sense_of(const struct game *g, const struct creature *creature)
{
    if (hero_senses_mind(g, creature)) {
        return "telepathy";
    }
    if (hero_is_warned_of(g, creature)) {
        return "warning";
    }
    if (hero_hears_echo(g, creature)) {
        return "echolocation";
    }
    return hero_detects(g, creature) ? "monster detection" : "touch";
}

int warning_level(const struct game *g, const struct creature *creature)
{
    if (!hero_is_about(g) || !creature_has(g, g->you, PROP_WARNING) || creature->peaceful || creature->tameness > 0 ||
        !within_range(g, creature, WARNING_RANGE) || hero_perceives(g, creature)) {
        return 0;
    }
    return min(creature->level / LEVELS_PER_WARNING, HIGHEST_WARNING);
}

/* Most monsters are nowhere near a line to the hero, and the cache knows it. */
static bool surely_out_of_line(const struct game *g, struct pos from, struct pos to)
{
    const struct sight *sight = &g->sight;
    return same_pos(sight->from, to) && sight->terrain_revision == g->terrain_revision &&
           !area_has(&sight->in_line, from);
}

/* Monsters are at home in the dungeon, and need no light. */
bool creature_sees(const struct game *g, const struct creature *viewer, const struct creature *target)
{
    if (is_hero(g, viewer)) {
        return hero_sees_creature(g, target);
    }
    if (!on_map(viewer->at) || !on_map(target->at) || surely_out_of_line(g, viewer->at, target->at)) {
        return false;
    }
    return eyes_can_show(g, viewer, target) && clear_line(g, viewer->at, target->at);
}
