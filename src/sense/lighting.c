/* Where light falls, and what it shows the hero. sense/sight.h declares what the rules ask of it. */
#include "sense/lighting.h"

#include "base/area.h"
#include "sense/field.h"
#include "sense/sight.h"

enum { GLOW_RADIUS = 1, X_RAY_RADIUS = 3 };

/* Whatever sheds light or darkness. */
struct lamp {
    struct pos at;
    int radius;
    bool gloomy;
};

/* What the lamps shed. A lamp that cannot reach a watched square is left out. */
struct shed {
    const struct area *watched;
    struct area glow, gloom;
};

struct eyes {
    int dark_sight;
    bool see_light, see_dark, see_through;
};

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

static void each_lamp(const struct game *g, void (*visit)(const struct game *, struct lamp, void *), void *context)
{
    EACH (item, item, &g->active) {
        bool in_the_open = item->place == ITEM_ON_FLOOR || item->place == ITEM_CARRIED;
        if (item->lit && in_the_open && on_map(item_pos(g, item)) && item_reach(g, item) > 0) {
            visit(g, (struct lamp){item_pos(g, item), item_reach(g, item), item_is(item, QUALITY_GLOOMY)}, context);
        }
    }
    const struct item *blade = equipped(g->you, SLOT_WEAPON);
    if (blade && blade->artifact && item_artifact(g, blade)->radius > 0) {
        visit(g, (struct lamp){g->you->at, light_reach(g, item_artifact(g, blade)->radius, true), false}, context);
    }
    EACH (creature, creature, &g->level->creatures) {
        if (creature_is(creature, TRAIT_GLOWS) && creature_present(creature) && on_map(creature->at)) {
            visit(g, (struct lamp){creature->at, max(form_of(creature)->glow, GLOW_RADIUS), false}, context);
        }
    }
}

static void shed_light(const struct game *g, struct lamp lamp, void *context)
{
    struct shed *shed = context;
    if (area_comes_within(shed->watched, lamp.at, lamp.radius)) {
        add_field_of_view(g, lamp.at, lamp.radius, lamp.gloomy ? &shed->gloom : &shed->glow);
    }
}

static void mix_in(const struct game *g, struct lamp lamp, void *context)
{
    (void)g;
    uint64_t *key = context;
    *key = scramble(*key + ((uint64_t)lamp.radius * MAP_SQUARES + square_index(lamp.at)) * 2 + lamp.gloomy);
}

static struct eyes heros_eyes(const struct game *g)
{
    const struct creature *you = g->you;
    return (struct eyes){
        .dark_sight = max(1, bodily_race(you)->dark_sight),
        .see_light = !creature_has(g, you, PROP_DARK_VISION) || equipped(you, SLOT_FACE),
        .see_dark = creature_has(g, you, PROP_DARK_VISION) || creature_has(g, you, PROP_NIGHT_SIGHT),
        .see_through = creature_has(g, you, PROP_X_RAY_VISION),
    };
}

uint64_t lighting_key(const struct game *g)
{
    struct eyes eyes = heros_eyes(g);
    uint64_t key =
        scramble((uint64_t)(eyes.dark_sight << 3 | eyes.see_light << 2 | eyes.see_dark << 1 | eyes.see_through));
    each_lamp(g, mix_in, &key);
    return key;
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
        /* The walls are put off, since a loop with no branch in it is much the faster. */
        uint64_t solid = 0;
        uint64_t bright = 0;
        EACH_BIT (bit, in_line->bits[word]) {
            const struct cell *cell = &g->level->cells[64 * word + (unsigned)bit];
            solid |= (uint64_t)terrain_is(cell->terrain, FOOTING_SOLID) << bit;
            bright |= (uint64_t)cell->lit << bit;
        }
        bright &= ~solid;
        EACH_BIT (bit, solid) {
            bright |= (uint64_t)looks_lit(g, NULL, 64 * word + (unsigned)bit) << bit;
        }
        lit.bits[word] = bright;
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

struct area squares_shown(const struct game *g)
{
    const struct sight *sight = &g->sight;
    struct eyes eyes = heros_eyes(g);
    struct shed shed = {.watched = &sight->in_line};
    each_lamp(g, shed_light, &shed);
    struct area shown;
    for (unsigned word = 0; word < COUNT_OF(shown.bits); word++) {
        uint64_t lit = sight->lit.bits[word];
        EACH_BIT (bit, sight->in_line.bits[word] & shed.glow.bits[word] & ~lit) {
            lit |= (uint64_t)looks_lit(g, &shed.glow, 64 * word + (unsigned)bit) << bit;
        }
        lit &= ~shed.gloom.bits[word];
        uint64_t dark = sight->in_line.bits[word] & ~lit;
        shown.bits[word] = (eyes.see_light ? lit : 0) | (eyes.see_dark ? dark : 0);
    }
    add_nearby(g, eyes.dark_sight, &sight->in_line, &shown);
    if (eyes.see_through) {
        add_nearby(g, X_RAY_RADIUS, NULL, &shown);
    }
    return shown;
}

bool square_is_lit(const struct game *g, struct pos at)
{
    struct area square = area_at(at);
    struct shed shed = {.watched = &square};
    each_lamp(g, shed_light, &shed);
    return (cell_at(g, at)->lit || area_has(&shed.glow, at)) && !area_has(&shed.gloom, at);
}
