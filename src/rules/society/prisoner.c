/* What comes of undoing a prisoner's shackles. */
#include "rules/society/prisoner.h"

#include "rules/ai/pet.h"
#include "rules/body/attributes.h"
#include "rules/body/status.h"
#include "rules/faith/deed.h"
#include "rules/item/handle.h"
#include "rules/society/watch.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/position.h"

/* A throw below the hero's Charisma wins it over. */
enum { LOYALTY_DIE = 20, GOODWILL_DIE = 10 };

struct creature *prisoner_toward(const struct game *g, enum direction direction)
{
    if (!is_compass_point(direction) || engulfer_of(g, g->you)) {
        return NULL;
    }
    struct pos at = step_toward(g->you->at, direction);
    bool barred = square_is(g, at, FOOTING_BARRED) && !creature_at(g, at);
    struct creature *prisoner = creature_at(g, barred ? step_toward(at, direction) : at);
    return prisoner && equipped(prisoner, SLOT_BONDS) ? prisoner : NULL;
}

bool hear_plea(struct game *g, enum direction direction)
{
    const struct creature *prisoner = prisoner_toward(g, direction);
    if (!prisoner || !hero_perceives(g, prisoner)) {
        return false;
    }
    narrate(g, "{Who} {rattles} a set of shackles.  You could undo them from here (#untrap).", .who = prisoner);
    return true;
}

static void win_over(struct game *g, struct creature *prisoner)
{
    int charisma = attribute_of(g, g->you, ATTRIBUTE_CHARISMA);
    if (prisoner->tameness || creature_is(prisoner, TRAIT_MINDLESS) || creature_is(prisoner, TRAIT_ANIMAL)) {
        return;
    }
    if (roll_die(g, LOYALTY_DIE) < charisma && !is_covetous(prisoner) &&
        !species_is(prisoner->species, TRAIT_UNTAMABLE)) {
        make_tame(g, prisoner);
        narrate(g, "{Who} {has} no other plans, and {joins} you.", .who = prisoner);
    } else if (prisoner->peaceful || roll_die(g, GOODWILL_DIE) < charisma) {
        prisoner->peaceful = true;
        narrate(g, "{Who} {is} grateful.", .who = prisoner);
    } else {
        narrate(g, "{Who} {has} been waiting a long time to hit somebody.", .who = prisoner);
    }
}

void free_prisoner(struct game *g, struct creature *prisoner)
{
    narrate(g, "You undo {who's} shackles.", .who = prisoner, .regardless = true);
    if (distance(g->you->at, prisoner->at) > 1) {
        struct pos bars = step_toward(g->you->at, direction_between(g->you->at, prisoner->at));
        narrate(g, "The same pin held the bars, which swing aside.");
        set_terrain(g, bars, TERRAIN_DOORWAY);
        feel_square(g, bars);
    }
    let_fall(g, prisoner, equipped(prisoner, SLOT_BONDS));
    stir(g, prisoner);
    prisoner->liberated = true;
    deed(g, DEED_FREE_PRISONER, g->you);
    rouse_watch(g);
    win_over(g, prisoner);
}
