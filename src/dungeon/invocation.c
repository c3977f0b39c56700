/* The invocation, and what the Book of the Dead does anywhere else. */
#include "dungeon/invocation.h"

#include "dungeon/generators/carve.h"
#include "dungeon/generators/walls.h"
#include "rules/ai/feud.h"
#include "rules/effect/effect.h"
#include "rules/faith/deed.h"
#include "rules/terrain/trap.h"
#include "rules/terrain/vibration.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/position.h"

enum { BELL_ECHOES_FOR = 5 };
/* Rings round the stairs, each one square deep and two wide. */
enum { MOAT_RING = 2, OUTER_RING = 3 };

static struct item *relic(const struct game *g, enum prize prize)
{
    EACH (item, item, &g->you->pack) {
        if (object_of(item)->prize == prize) {
            return item;
        }
    }
    return NULL;
}

static void raise_the_dead(struct game *g)
{
    static const struct recipe raising = {.kind = EFFECT_SUMMON_BATCHES, .fauna = FAUNA_RESTLESS_DEAD, .amount = 6};
    narrate(g, "The dead have been listening.");
    apply_recipe(g, &raising, 1, &(struct origin){0}, g->you);
}

static void lay_the_dead(struct game *g)
{
    static const struct recipe calming = {.kind = EFFECT_CALM};
    narrate(g, "It is a very soothing book, if one is dead.");
    EACH (creature, monster, creatures_now(g)) {
        if (!is_hero(g, monster) && creature_present(monster) && creature_is(monster, TRAIT_UNDEAD) &&
            clear_line(g, g->you->at, monster->at)) {
            apply_recipe(g, &calming, 1, &(struct origin){.user = g->you}, monster);
        }
    }
}

/* A moat, crossed by four causeways that each have a fire trap. It spares whoever and whatever is in its way. */
static void reshape(struct game *g, struct pos at, struct pos stairs)
{
    int ring = max(abs(at.y - stairs.y), (abs(at.x - stairs.x) + 1) / 2);
    bool causeway = at.x == stairs.x || at.y == stairs.y;
    bool occupied = creature_at(g, at) || top_item_at(g, at);
    if (link_at(g, at) || has_fixed_trap(g, at) || (occupied && !square_is(g, at, FOOTING_SOLID))) {
        return;
    }
    remove_trap(g, at);
    erase_engraving(g, at);
    set_terrain(g, at, ring == MOAT_RING && !causeway && !occupied ? TERRAIN_WATER : TERRAIN_FLOOR);
    if (ring == MOAT_RING && causeway && abs(at.x - stairs.x) % 2 == 0) {
        set_trap(g, at, TRAP_FIRE_TRAP);
        cell_at(g, at)->trap_known = true;
    }
}

static void open_the_way(struct game *g)
{
    struct pos stairs = g->you->at;
    struct room precinct = room_grown(room_of_one(stairs), 2 * OUTER_RING, OUTER_RING);
    narrate(g, "The floor heaves, and the walls think better of standing so close.");
    open_vibrating_square(g);
    EACH_SQUARE_OF (at, precinct) {
        if (room_holds(WITHIN_BORDER, at)) {
            reshape(g, at, stairs);
        }
    }
    wall_in(g, room_grown(precinct, 1, 1));
    shape_walls(g);
    g->terrain_revision++;
    narrate(g, "You are standing at the top of a stairwell leading down!");
    deed(g, DEED_MAKE_INVOCATION, g->you);
    if (!feud_is_on(g)) {
        begin_feud(g);
    }
}

/* Each of these says what is wrong with its part of the rite. */

static bool is_tainted(struct game *g, struct item *item)
{
    if (item_blessing(g, item) >= 0) {
        return false;
    }
    item->blessing_known = true;
    narrate(g, "A black film creeps over {item}.", .item = item, .regardless = true);
    return true;
}

static bool light_is_ready(struct game *g)
{
    struct item *candelabrum = relic(g, PRIZE_CANDELABRUM);
    if (candelabrum && is_tainted(g, candelabrum)) {
        return false;
    }
    if (!candelabrum || !candelabrum->lit) {
        narrate(g, "The words seem meant to be read by candlelight.");
        return false;
    }
    if (candelabrum->candles < object_of(candelabrum)->sockets) {
        narrate(g, "The flames lean toward the empty sockets.");
        return false;
    }
    return true;
}

static bool bell_is_ready(struct game *g)
{
    struct item *bell = relic(g, PRIZE_BELL);
    if (bell && is_tainted(g, bell)) {
        return false;
    }
    if (!bell || !g->hero.tolled_on || g->tick - (g->hero.tolled_on - 1) > BELL_ECHOES_FOR) {
        narrate(g, "The text pauses for the echo of a bell, but there is none.");
        return false;
    }
    return true;
}

static void invoke(struct game *g, struct item *book)
{
    if (is_tainted(g, book)) {
        narrate(g, "The runes appear scrambled.  You can't read them!");
        return;
    }
    bool lit = light_is_ready(g);
    if (bell_is_ready(g) && lit) {
        open_the_way(g);
        return;
    }
    narrate(g, "You have a feeling that something is amiss...");
    raise_the_dead(g);
}

void read_book_of_the_dead(struct game *g, struct item *book)
{
    narrate(g, "You turn the pages of the Book of the Dead...");
    discover(g, book);
    deed(g, DEED_READ, g->you);
    if (is_vibrating_square(g, g->you->at)) {
        invoke(g, book);
    } else if (item_blessing(g, book) < 0) {
        raise_the_dead(g);
    } else if (item_blessing(g, book) > 0) {
        lay_the_dead(g);
    } else {
        narrate(g, "It is mostly names.  This does not seem to be the place for the last chapter.");
    }
}
