/* What happens to a creature or an item on reaching a square. */
#include "rules/terrain/arrive.h"

#include "rules/body/harm.h"
#include "rules/body/riding.h"
#include "rules/item/weapons.h"
#include "rules/terrain/dig.h"
#include "rules/terrain/footing.h"
#include "rules/terrain/liquid.h"
#include "rules/terrain/minefield.h"
#include "rules/terrain/trap.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"

/* In tenths. */
enum { FILLS_WATER = 9, FILLS_LAVA = 1 };

void arrive(struct game *g, struct creature *creature)
{
    if (!creature_present(creature) || creature->host.id) {
        return;
    }
    struct cell *cell = cell_at(g, creature->at);
    cell->untried &= !is_hero(g, creature);
    if (terrain_is(cell->terrain, FOOTING_GROUND) && !cell->trap && !cell->mined) {
        return;
    }
    const struct creature *steed = steed_of(g, creature);
    if (steed && square_is(g, creature->at, FOOTING_LIQUID) && !can_stand(g, steed, creature->at)) {
        dismount(g, creature, FALL_OFF);
    } else if (square_is(g, creature->at, FOOTING_LIQUID)) {
        enter_liquid(g, creature);
    } else if (square_is(g, creature->at, FOOTING_DRAINING)) {
        drain_levitation(g, creature);
    } else if (!set_off_mine(g, creature->at)) {
        spring_trap(g, creature);
    }
}

static void boulder_meets_liquid(struct game *g, struct item *boulder, struct pos at)
{
    const char *liquid = terrain_defs[terrain_at(g, at)].called;
    if (!is_deep(g, at) && chance(g, terrain_at(g, at) == TERRAIN_LAVA ? FILLS_LAVA : FILLS_WATER, 10)) {
        narrate(g, "{The item} falls into the {text}.  Now you can cross it!", .at = at, .item = boulder,
                .text = liquid, .unseen = "You hear a splash.");
        set_terrain(g, at, TERRAIN_FLOOR);
    } else {
        narrate(g, "{The item} falls into the {text}.  It sinks without a trace!", .at = at, .item = boulder,
                .text = liquid, .unseen = "You hear a splash.");
    }
    item_destroy(g, boulder);
}

static void boulder_fills_trap(struct game *g, struct item *boulder, struct pos at)
{
    const struct trap_def *trap = &trap_defs[cell_at(g, at)->trap];
    struct creature *under = creature_at(g, at);
    if (under && under->trapped) {
        narrate(g, "{The item} lands on {who}!", .item = boulder, .who = under);
        harm(g, under, roll(g, object_of(boulder)->damage.small), (struct cause){.what = "a falling boulder"});
    }
    narrate(g, "{The item} {verb} {a text}.", .item = boulder, .at = at, .verb = trap->sunken ? "fills" : "plugs",
            .text = trap->name, .unseen = "You hear a boulder fall.");
    item_destroy(g, boulder);
    bury_pile(g, at);
    remove_trap(g, at);
}

bool swallows_boulder(const struct game *g, struct pos at)
{
    const struct trap_def *trap = &trap_defs[cell_at(g, at)->trap];
    return square_is(g, at, FOOTING_LIQUID) || trap->sunken || trap->bottomless;
}

void item_lands(struct game *g, struct item *item, struct pos at)
{
    item_detach(g, item);
    bool liquid = square_is(g, at, FOOTING_LIQUID);
    if (item_is(item, QUALITY_CLINGING)) {
        item->blessing = -1;
    }
    lose_temper(g, item);
    if (item_is(item, QUALITY_BOULDER) && swallows_boulder(g, at)) {
        (liquid ? boulder_meets_liquid : boulder_fills_trap)(g, item, at);
    } else if (liquid) {
        sink_item(g, item, at);
    } else {
        item_put_on_floor(g, item, at);
    }
}
