/* How a monster with wits uses stairs and traps, in a fight that it is losing or would lose. */
#include "rules/ai/appraise.h"
#include "rules/ai/behaviors.h"
#include "rules/ai/step.h"
#include "rules/item/customs.h"
#include "rules/terrain/trap.h"
#include "sense/narrate.h"
#include "world/position.h"

typedef bool trap_test(const struct game *g, const struct creature *monster, enum trap trap);

static const struct link *stairs_at(const struct game *g, struct pos at)
{
    const struct link *link = on_map(at) ? link_at(g, at) : NULL;
    return link && link->by != BY_PORTAL && !set_has(place_numbered(g, link->to)->traits, LEVEL_OUTSIDE) ? link : NULL;
}

static bool reach_stairs(struct game *g, struct creature *monster)
{
    EACH_COMPASS_POINT (direction) {
        struct pos at = step_toward(monster->at, direction);
        if (stairs_at(g, at) && step_onto(g, monster, at)) {
            return true;
        }
    }
    return false;
}

static bool take_stairs(struct game *g, struct creature *monster)
{
    const struct link *link = stairs_at(g, monster->at);
    if (!link) {
        return false;
    }
    narrate(g, "{Who} {escapes} by the {text}!", .who = monster, .text = link_called(link));
    creature_depart(g, monster, link->to, ARRIVAL_BY_LINK);
    clear_customs(g, monster);
    return true;
}

static bool is_way_out(const struct game *g, const struct creature *monster, enum trap trap)
{
    if (trap_defs[trap].bottomless) {
        return trap_can_work(g, trap) && !is_aloft(g, monster);
    }
    return trap == TRAP_TELEPORTATION_TRAP && !level_is(g, LEVEL_NO_TELEPORT);
}

static bool changes_shape(const struct game *g, const struct creature *monster, enum trap trap)
{
    (void)g;
    return trap == TRAP_POLYMORPH_TRAP && craves_change(monster);
}

static bool dive_into_trap(struct game *g, struct creature *monster, trap_test *serves)
{
    EACH_COMPASS_POINT (direction) {
        struct pos at = step_toward(monster->at, direction);
        if (on_map(at) && serves(g, monster, cell_at(g, at)->trap) && !creature_at(g, at) && !boulder_at(g, at)) {
            creature_move(g, monster, at);
            narrate(g, "{Who} {jumps} into {a text}!", .who = monster, .text = trap_defs[cell_at(g, at)->trap].name);
            trigger_trap(g, monster);
            return true;
        }
    }
    return false;
}

/* Keepers have a post, and the unique have tactics of their own. */
static bool is_free_to_go(const struct game *g, const struct creature *monster)
{
    return uses_items(monster) && !creature_is(monster, TRAIT_UNIQUE) && !monster->post.place && !monster->trapped &&
           !holder_of(g, monster) && !guest_of(g, monster, BOND_NONE);
}

bool seek_new_shape(struct game *g, struct creature *monster)
{
    return hero_is_near(monster) && is_free_to_go(g, monster) && dive_into_trap(g, monster, changes_shape);
}

bool abscond(struct game *g, struct creature *monster)
{
    if (!is_desperate(g, monster) || !is_free_to_go(g, monster)) {
        return false;
    }
    return take_stairs(g, monster) || dive_into_trap(g, monster, is_way_out) || reach_stairs(g, monster);
}
