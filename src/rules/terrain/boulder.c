/* Pushing boulders, squeezing past them, and being in the way of one. */
#include "rules/terrain/boulder.h"

#include "rules/body/attributes.h"
#include "rules/body/load.h"
#include "rules/combat/attack.h"
#include "rules/terrain/arrive.h"
#include "rules/terrain/door.h"
#include "sense/discovery.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/path.h"
#include "world/position.h"

enum { NEXT_TO_NOTHING = 150, TURNS_BETWEEN_REMARKS = 2 };

static bool is_tiny(const struct creature *creature)
{
    return form_of(creature)->size == SIZE_TINY;
}

/* Tells why, if the boulder will not go from one square to the next. */
static bool is_stuck_fast(struct game *g, struct pos from, struct pos to)
{
    const struct creature *behind = creature_at(g, to);
    const char *called = object_of(boulder_at(g, from))->name;
    if (is_tiny(g->you)) {
        narrate(g, "You're too small to push that {text}.", .text = called);
    } else if (behind) {
        narrate(g, "There's {a who} on the other side.", .who = behind, .text = called,
                .unseen = "You hear a monster behind the {text}.");
        mark_unseen(g, behind);
        narrate(g, "Perhaps that's why you cannot move it.");
    } else if (square_is(g, to, FOOTING_SOLID) || boulder_at(g, to) || cuts_doorway(g, from, to)) {
        narrate(g, "You try to move the {text}, but in vain.", .text = called);
    } else {
        return false;
    }
    return true;
}

static bool squeeze_past(struct game *g)
{
    if (creature_is(g->you, TRAIT_THROWS_BOULDERS)) {
        narrate(g, "However, you can easily push it aside.");
        return true;
    }
    if (is_tiny(g->you) || carried_weight(g, g->you) <= NEXT_TO_NOTHING) {
        narrate(g, "However, you can squeeze yourself into a small opening.");
        return true;
    }
    return false;
}

static void push(struct game *g, struct item *boulder, struct pos to)
{
    if (!g->hero.last_push || g->tick + 1 > g->hero.last_push + TURNS_BETWEEN_REMARKS) {
        narrate(g,
                creature_is(g->you, TRAIT_THROWS_BOULDERS) ? "With little effort you move the {text}."
                                                           : "With great effort you move the {text}.",
                .text = object_of(boulder)->name);
    }
    g->hero.last_push = g->tick + 1;
    exercise(g, ATTRIBUTE_STRENGTH, true);
    item_lands(g, boulder, to);
    if (creature_has(g, g->you, PROP_BLINDNESS)) {
        feel_square(g, to);
    }
}

bool push_boulders(struct game *g, enum direction direction)
{
    struct pos at = step_toward(g->you->at, direction);
    struct pos beyond = step_toward(at, direction);
    if (creature_has(g, g->you, PROP_LEVITATION)) {
        narrate(g, "You don't have enough leverage to push the {text}.", .text = object_of(boulder_at(g, at))->name);
        return false;
    }
    for (struct item *boulder; (boulder = boulder_at(g, at));) {
        if (is_diagonal(direction) && item_is(boulder, QUALITY_CUBIC)) {
            narrate(g, "The {text} won't slide diagonally.", .text = object_of(boulder)->name);
            return false;
        }
        if (is_stuck_fast(g, at, beyond)) {
            return squeeze_past(g);
        }
        push(g, boulder, beyond);
    }
    return true;
}

void roll_boulder(struct game *g, struct item *boulder, struct pos to)
{
    struct pos at = boulder->at;
    enum direction direction = direction_between(at, to);
    if (!hero_sees(g, at)) {
        narrate(g, "You hear rumbling.");
    }
    item_detach(g, boulder);
    while (!same_pos(at, to) && !swallows_boulder(g, at) && item_present(boulder)) {
        struct pos next = step_toward(at, direction);
        if (terrain_at(g, next) == TERRAIN_CLOSED_DOOR) {
            narrate(g, "The {text} crashes through a door.", .at = next, .text = object_of(boulder)->name);
            wreck_door(g, next, TERRAIN_BROKEN_DOOR);
        }
        if (square_is(g, next, FOOTING_SOLID) || boulder_at(g, next)) {
            break;
        }
        at = next;
        flash(g, at, object_glyph(g, boulder->kind, SPECIES_NONE), false);
        if (creature_at(g, at)) {
            missile_attack(g, NULL, boulder, NULL, creature_at(g, at));
        }
    }
    flash_end(g);
    if (item_present(boulder)) {
        item_lands(g, boulder, at);
    }
}
