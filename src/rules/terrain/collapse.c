/* Aiming a collapse, and bringing it down. */
#include "rules/terrain/collapse.h"

#include "base/area.h"
#include "rules/ai/feud.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/species.h"
#include "rules/terrain/dig.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

enum { SHORTEST_CALM = 30, LONGEST_CALM = 70, FEWEST_STEPS = 4, MOST_STEPS = 7, RADIUS = 2, PIT_ODDS = 3 };

static bool is_passable(const struct game *g, struct pos at)
{
    bool opens = square_is(g, at, FOOTING_DOOR) || terrain_defs[terrain_at(g, at)].hides;
    return (opens || !square_is(g, at, FOOTING_SOLID)) && !square_is(g, at, FOOTING_LIQUID) && !boulder_at(g, at);
}

/* With no diagonal step, so that anybody could, however laden. */
static bool may_walk(const void *context, struct pos from, struct pos to)
{
    return is_straight_step(from, to) && is_passable(context, from);
}

static bool may_hurry(const void *context, struct pos from, struct pos to)
{
    (void)to;
    return is_passable(context, from);
}

/* If there is no way on foot, it is as the crow flies. */
static struct pos aim(struct game *g)
{
    const struct link *up = link_upward(g);
    struct pos at = g->you->at;
    if (!up) {
        return at;
    }
    struct distances map;
    distances_to(&map, up->at, may_hurry, g);
    for (int steps = random_between(g, FEWEST_STEPS, MOST_STEPS); steps > 0 && !same_pos(at, up->at); steps--) {
        enum direction way = distances_descend(&map, at, may_hurry, g);
        at = step_toward(at, way ? way : direction_between(at, up->at));
    }
    return at;
}

static bool is_bare(const struct game *g, struct pos at)
{
    return square_is(g, at, FOOTING_GROUND) && !cell_at(g, at)->trap && !creature_at(g, at) && !top_item_at(g, at);
}

static void quake(struct game *g, struct pos at)
{
    if (!dig_through(g, at) && is_bare(g, at) && can_dig_into(g, at) && one_in(g, PIT_ODDS)) {
        open_pit(g, at);
    }
}

/* Whether the squares beside this one are all joined to each other without it. */
static bool has_way_round(const struct game *g, struct pos blocked)
{
    struct distances map;
    bool measured = false;
    EACH_SIDE (side) {
        struct pos beside = step_toward(blocked, side);
        if (!is_passable(g, beside)) {
            continue;
        }
        if (!measured) {
            distances_to(&map, beside, may_walk, g);
            measured = true;
        }
        if (distances_at(&map, beside) == UNREACHED) {
            return false;
        }
    }
    return true;
}

/* One that would stop the only way shatters instead. */
static void drop_boulder(struct game *g, struct pos at)
{
    struct item *boulder = item_put_on_floor(g, item_new(g, OBJECT_BOULDER), at);
    if (!has_way_round(g, at)) {
        item_destroy(g, boulder);
        item_put_on_floor(g, item_new(g, OBJECT_ROCK), at);
    }
}

static void drop_monster(struct game *g, enum fauna fauna, struct pos at)
{
    enum species species = fauna ? random_denizen(g, fauna) : SPECIES_NONE;
    const struct creature *fallen = makemon(g, (struct spawn){species, at, .hostile = true});
    if (fallen) {
        narrate(g, "{A who} {lands} in the rubble.", .who = fallen);
    }
}

void collapse(struct game *g, const struct collapse_def *def)
{
    struct pos center = aim(g);
    struct area site = area_ellipse(center, RADIUS, RADIUS);
    struct area inland = area_rectangle(pos_at(2, 1), pos_at(MAP_WIDTH - 2, MAP_HEIGHT - 2));
    site = area_overlap(site, &inland);
    narrate(g, def->says);
    disturb(g);
    EACH_SQUARE_IN (at, &site) {
        if (def->quakes) {
            quake(g, at);
        }
    }
    for (int count = roll(g, def->fallers); count > 0; count--) {
        drop_monster(g, def->fauna, center);
    }
    EACH_SQUARE_IN (at, &site) {
        if (is_bare(g, at) && chance(g, def->boulders, 100)) {
            drop_boulder(g, at);
        }
    }
}

static const struct collapse_def *random_collapse(struct game *g)
{
    const struct collapse_def *chosen = &collapse_defs[COLLAPSE_NONE];
    for (int i = COLLAPSE_NONE + 1, total = 0; i < COLLAPSE_COUNT; i++) {
        total += collapse_defs[i].weight;
        chosen = chance(g, collapse_defs[i].weight, total) ? &collapse_defs[i] : chosen;
    }
    return chosen;
}

void collapse_turn(struct game *g)
{
    if (!amulet_is_taken(g) || !level_is(g, LEVEL_CRUMBLING) || level_is(g, LEVEL_HARD_CEILING) ||
        !creature_present(g->you)) {
        return;
    }
    if (g->feud.tremor == 1) {
        collapse(g, random_collapse(g));
    }
    g->feud.tremor = g->feud.tremor > 1 ? g->feud.tremor - 1 : random_between(g, SHORTEST_CALM, LONGEST_CALM);
}
