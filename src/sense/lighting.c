/* Where light falls, and what it shows the hero. sense/sight.h declares what the rules ask of it. */
#include "sense/lighting.h"

#include "sense/field.h"
#include "sense/sight.h"

#include <string.h>

enum { GLOW_RADIUS = 1 };

int light_reach(const struct game *g, int radius, bool magical)
{
    if (!level_is(g, LEVEL_SMOTHERING)) {
        return radius;
    }
    return magical ? (radius + 1) / 2 : 0;
}

int item_reach(const struct game *g, const struct item *item)
{
    int radius = item_radius(item);
    return item_is(item, QUALITY_GLOOMY) ? radius
                                         : light_reach(g, radius, item_is(item, QUALITY_MAGICAL) || item->artifact);
}

static void add_burning_items(const struct game *g, struct lighting *lighting)
{
    EACH (item, item, &g->active) {
        bool in_the_open = item->place == ITEM_ON_FLOOR || item->place == ITEM_CARRIED;
        if (item->lit && in_the_open && on_map(item_pos(g, item)) && item_reach(g, item) > 0) {
            struct area *shed = item_is(item, QUALITY_GLOOMY) ? &lighting->gloom : &lighting->glow;
            add_field_of_view(g, item_pos(g, item), item_reach(g, item), shed);
        }
    }
}

void lighting_now(const struct game *g, struct lighting *lighting)
{
    const struct creature *you = g->you;
    memset(lighting, 0, sizeof *lighting);
    lighting->dark_sight = max(1, bodily_race(you)->dark_sight);
    lighting->sees_dark = creature_has(g, you, PROP_DARK_VISION) || creature_has(g, you, PROP_NIGHT_SIGHT);
    lighting->sees_light = !creature_has(g, you, PROP_DARK_VISION) || equipped(you, SLOT_FACE);
    lighting->sees_through = creature_has(g, you, PROP_X_RAY_VISION);
    add_burning_items(g, lighting);
    const struct item *blade = equipped(you, SLOT_WEAPON);
    if (blade && blade->artifact && item_artifact(g, blade)->radius > 0) {
        add_field_of_view(g, you->at, light_reach(g, item_artifact(g, blade)->radius, true), &lighting->glow);
    }
    EACH (creature, creature, &g->level->creatures) {
        if (creature_is(creature, TRAIT_GLOWS) && creature_present(creature) && on_map(creature->at)) {
            add_field_of_view(g, creature->at, max(form_of(creature)->glow, GLOW_RADIUS), &lighting->glow);
        }
    }
}

/* Whether light falls on a wall from the square before it. Light that is in the wall's own line does not. */
static inline bool lights_wall(const struct game *g, const struct area *glow, struct pos before, struct pos wall)
{
    const struct cell *cell = cell_at(g, before);
    if (terrain_is(cell->terrain, FOOTING_SOLID)) {
        return false;
    }
    return (cell->lit && !terrain_is(cell->terrain, FOOTING_WALL)) || (area_has(glow, wall) && area_has(glow, before));
}

/* What is solid shows only if it is lit on the side that faces the hero. */
static bool looks_lit(const struct game *g, const struct area *glow, struct pos at)
{
    const struct cell *cell = cell_at(g, at);
    if (!terrain_is(cell->terrain, FOOTING_SOLID)) {
        return cell->lit || area_has(glow, at);
    }
    struct pos nearer = pos_at(at.x + sign(g->you->at.x - at.x), at.y + sign(g->you->at.y - at.y));
    return lights_wall(g, glow, nearer, at) || lights_wall(g, glow, pos_at(nearer.x, at.y), at) ||
           lights_wall(g, glow, pos_at(at.x, nearer.y), at);
}

bool light_shows(const struct game *g, const struct lighting *lighting, struct pos at)
{
    bool lit = looks_lit(g, &lighting->glow, at) && !area_has(&lighting->gloom, at);
    return (lit ? lighting->sees_light : lighting->sees_dark) || within_radius(g->you->at, at, lighting->dark_sight);
}

bool square_is_lit(const struct game *g, struct pos at)
{
    struct lighting lighting;
    lighting_now(g, &lighting);
    return (cell_at(g, at)->lit || area_has(&lighting.glow, at)) && !area_has(&lighting.gloom, at);
}
