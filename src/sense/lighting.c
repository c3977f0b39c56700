/* Where light falls, and what it shows the hero. sense/sight.h declares what the rules ask of it. */
#include "sense/lighting.h"

#include "sense/field.h"
#include "sense/sight.h"

#include <string.h>

enum { GLOW_RADIUS = 1, X_RAY_RADIUS = 3 };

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

/* Whether a square passes light on to a wall beside it. The level's own light does not come along the wall's line. */
static inline bool lights_wall(const struct cell *cells, const struct area *glow, int before)
{
    enum terrain terrain = cells[before].terrain;
    if (terrain_is(terrain, FOOTING_SOLID)) {
        return false;
    }
    return glow ? bits_test(glow->bits, (unsigned)before) : cells[before].lit && !terrain_is(terrain, FOOTING_WALL);
}

/* By `glow`, which falls on the square, or else by the level's light. What is solid must be lit on the hero's side. */
static inline bool looks_lit(const struct game *g, const struct area *glow, unsigned index)
{
    const struct cell *cells = g->level->cells;
    if (!terrain_is(cells[index].terrain, FOOTING_SOLID)) {
        return glow || cells[index].lit;
    }
    struct pos at = square_numbered(index);
    int across = sign(g->you->at.x - at.x);
    int along = MAP_WIDTH * sign(g->you->at.y - at.y);
    return lights_wall(cells, glow, (int)index + across + along) || lights_wall(cells, glow, (int)index + across) ||
           lights_wall(cells, glow, (int)index + along);
}

struct area lit_among(const struct game *g, const struct area *in_line)
{
    struct area lit = {0};
    for (unsigned word = 0; word < COUNT_OF(lit.bits); word++) {
        EACH_BIT (bit, in_line->bits[word]) {
            lit.bits[word] |= (uint64_t)looks_lit(g, NULL, 64 * word + (unsigned)bit) << bit;
        }
    }
    return lit;
}

/* Adds the squares around the hero that are among `allowed`, or all of them if that is null. */
static void add_nearby(const struct game *g, int radius, const struct area *allowed, struct area *shown)
{
    struct pos eye = g->you->at;
    for (int y = eye.y - radius; y <= eye.y + radius; y++) {
        for (int x = eye.x - radius; x <= eye.x + radius; x++) {
            if (within_radius(eye, pos_at(x, y), radius) && (!allowed || area_has(allowed, pos_at(x, y)))) {
                area_add(shown, pos_at(x, y));
            }
        }
    }
}

struct area squares_shown(const struct game *g, const struct lighting *lighting)
{
    const struct sight *sight = &g->sight;
    struct area shown;
    for (unsigned word = 0; word < COUNT_OF(shown.bits); word++) {
        uint64_t lit = sight->lit.bits[word];
        EACH_BIT (bit, sight->in_line.bits[word] & lighting->glow.bits[word] & ~lit) {
            lit |= (uint64_t)looks_lit(g, &lighting->glow, 64 * word + (unsigned)bit) << bit;
        }
        lit &= ~lighting->gloom.bits[word];
        uint64_t dark = sight->in_line.bits[word] & ~lit;
        shown.bits[word] = (lighting->sees_light ? lit : 0) | (lighting->sees_dark ? dark : 0);
    }
    add_nearby(g, lighting->dark_sight, &sight->in_line, &shown);
    if (lighting->sees_through) {
        add_nearby(g, X_RAY_RADIUS, NULL, &shown);
    }
    return shown;
}

bool square_is_lit(const struct game *g, struct pos at)
{
    struct lighting lighting;
    lighting_now(g, &lighting);
    return (cell_at(g, at)->lit || area_has(&lighting.glow, at)) && !area_has(&lighting.gloom, at);
}
