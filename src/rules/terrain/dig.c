/* Digging through walls and floors, and what that brings to light. */
#include "rules/terrain/dig.h"

#include "rules/effect/effect.h"
#include "rules/faith/deed.h"
#include "rules/terrain/arrive.h"
#include "rules/terrain/feature.h"
#include "rules/terrain/flood.h"
#include "rules/terrain/trap.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/position.h"

enum { LEAST_RUBBLE = 7, MOST_RUBBLE = 66, ROCKFALL_DIE = 6, HELMETED_ROCKFALL_DIE = 2 };

void bury_pile(struct game *g, struct pos at)
{
    EACH (item, item, items_now(g, &cell_at(g, at)->pile)) {
        if (!item_is(item, QUALITY_INDESTRUCTIBLE)) {
            item_bury(g, item, at);
        }
    }
}

const struct item_list *buried_at(struct game *g, struct pos at)
{
    struct item_list *found = scratch(g, 1, sizeof *found);
    found->at = scratch(g, (size_t)g->level->buried.count + 1, sizeof(struct item *));
    EACH (item, item, &g->level->buried) {
        if (same_pos(item->at, at)) {
            found->at[found->count++] = item;
        }
    }
    return found;
}

static void unearth(struct game *g, struct pos at)
{
    EACH (item, item, buried_at(g, at)) {
        item_put_on_floor(g, item, at);
    }
}

bool can_dig_through(const struct game *g, struct pos at)
{
    return on_map(at) && terrain_defs[terrain_at(g, at)].dug_to &&
           (!cell_at(g, at)->undiggable || square_is(g, at, FOOTING_DOOR));
}

bool dig_through(struct game *g, struct pos at)
{
    if (!can_dig_through(g, at)) {
        return false;
    }
    enum terrain remains = terrain_defs[terrain_at(g, at)].dug_to;
    set_terrain(g, at, level_is(g, LEVEL_MAZE) && remains != TERRAIN_BROKEN_DOOR ? TERRAIN_FLOOR : remains);
    cell_at(g, at)->locked = false;
    unearth(g, at);
    return true;
}

bool can_dig_into(const struct game *g, struct pos at)
{
    return !square_is(g, at, FOOTING_SOLID) && !square_is(g, at, FOOTING_LIQUID) &&
           !square_is(g, at, FOOTING_UNYIELDING) && !has_fixed_trap(g, at);
}

bool open_pit(struct game *g, struct pos at)
{
    erase_engraving(g, at);
    set_trap(g, at, TRAP_PIT);
    if (hero_sees(g, at)) {
        reveal_trap(g, at);
    }
    return hero_sees(g, at);
}

static bool resist_digging(struct game *g, struct pos at)
{
    const char *called = terrain_defs[terrain_at(g, at)].called;
    if (square_is(g, at, FOOTING_LIQUID)) {
        return narrate(g, "The {text} sloshes furiously for a moment, then subsides.", .at = at, .text = called);
    }
    return narrate(g, "The {text} here is too hard to dig in.", .at = at,
                   .text = square_is(g, at, FOOTING_FEATURE) ? called : "floor");
}

/* There is plumbing under fountains and sinks. */
static bool burst_pipes(struct game *g, const struct creature *digger, struct pos at)
{
    if (terrain_at(g, at) == TERRAIN_SINK) {
        set_terrain(g, at, TERRAIN_FOUNTAIN);
        return narrate(g, "The pipes break!  Water spurts out!", .at = at);
    }
    bool noticed = narrate(g, "Water gushes forth from the overflowing fountain!", .at = at);
    flood_around(g, at);
    narrate(g, "The fountain dries up!", .at = at);
    remove_feature(g, digger, at);
    return noticed;
}

/* The more liquid there is beside a square, the likelier it is to find its way in. */
static enum terrain seepage(struct game *g, struct pos at)
{
    enum terrain liquid = TERRAIN_NONE;
    int lots = 1;
    EACH_COMPASS_POINT (way) {
        struct pos beside = step_toward(at, way);
        liquid = square_is(g, beside, FOOTING_LIQUID) && one_in(g, ++lots) ? terrain_at(g, beside) : liquid;
    }
    return liquid;
}

/* One who digs their own way down does so under control: unhurt, and by one level. */
static void follow_down(struct game *g, struct creature *digger, const struct trap_def *cavity)
{
    if (is_aloft(g, digger)) {
        return;
    }
    if (cavity->sunken) {
        digger->trapped = roll(g, cavity->holds);
    } else if (is_of_sort(g, digger, cavity->spares)) {
        tell(g, cavity->spared, digger);
    } else {
        narrate(g, "{Who} {falls} through...", .who = digger);
        creature_depart(g, digger, place_below(g, here(g))->number, ARRIVAL_BY_FALL);
    }
}

static bool open_ground(struct game *g, struct creature *digger, struct pos at, enum trap cavity)
{
    const struct trap_def *def = &trap_defs[cavity];
    struct creature *over = creature_at(g, at);
    if (!square_is(g, at, FOOTING_GROUND) && !square_is(g, at, FOOTING_WALL)) {
        set_terrain(g, at, TERRAIN_FLOOR);
    }
    erase_engraving(g, at);
    set_trap(g, at, cavity);
    unearth(g, at);
    const char *way = def->sunken ? "in" : "through";
    bool noticed = over && over == digger ? narrate(g, "{Who} {digs} {a text} the floor.", .who = digger,
                                                    .text = scratch_format(g, "%s %s", def->name, way))
                                          : narrate(g, "{A text} opens in the floor.", .at = at, .text = def->name);
    if (noticed) {
        reveal_trap(g, at);
    }
    struct item *boulder = boulder_at(g, at);
    if (boulder) {
        item_lands(g, boulder, at);
    } else if (over && over == digger) {
        follow_down(g, digger, def);
    } else if (over && same_pos(over->at, at)) {
        arrive(g, over);
    }
    return noticed;
}

bool dig_down(struct game *g, struct creature *digger, struct pos at, enum trap cavity)
{
    cavity = trap_can_work(g, cavity) ? cavity : TRAP_PIT;
    if (!can_dig_into(g, at) || (cavity == TRAP_PIT && trap_defs[cell_at(g, at)->trap].sunken)) {
        return resist_digging(g, at);
    }
    if (terrain_at(g, at) == TERRAIN_FOUNTAIN || terrain_at(g, at) == TERRAIN_SINK) {
        return burst_pipes(g, digger, at);
    }
    enum terrain liquid = seepage(g, at);
    enum lottery lottery = terrain_defs[terrain_at(g, at)].digging;
    if (!liquid && lottery && digger) {
        bool noticed = open_ground(g, digger, at, TRAP_PIT);
        draw_lot(g, lottery, digger, at, NULL);
        return noticed;
    }
    if (!liquid) {
        return open_ground(g, digger, at, cavity);
    }
    bool noticed = narrate(g, "The hole fills with {text}!", .at = at, .text = terrain_defs[liquid].called);
    unearth(g, at);
    flood_square(g, at, liquid);
    return noticed;
}

void reduce_to_rubble(struct game *g, const struct creature *breaker, struct item *stone)
{
    struct pos at = stone->at;
    if (stone->historic) {
        deed(g, DEED_DEFACE_HISTORY, breaker);
    }
    EACH (item, inner, items_now(g, &stone->contents)) {
        item_put_on_floor(g, inner, at);
    }
    item_destroy(g, stone);
    struct item *rubble = item_new(g, OBJECT_ROCK);
    rubble->count = random_between(g, LEAST_RUBBLE, MOST_RUBBLE);
    item_put_on_floor(g, rubble, at);
}

bool loosen_rock(struct game *g, struct creature *under)
{
    if (!has_ceiling(g)) {
        return false;
    }
    bool noticed = narrate(g, "A rock is dislodged from the ceiling and falls on {who's} {head}!", .who = under);
    int damage = roll_die(g, is_of_sort(g, under, SORT_HELMETED) ? HELMETED_ROCKFALL_DIE : ROCKFALL_DIE);
    item_lands(g, item_new(g, OBJECT_ROCK), under->at);
    harm(g, under, damage, (struct cause){.what = "a falling rock"});
    return noticed;
}
