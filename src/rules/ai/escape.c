/* How a monster with wits leaves a fight that it is losing. */
#include "rules/ai/appraise.h"
#include "rules/ai/behaviors.h"
#include "rules/terrain/trap.h"
#include "sense/narrate.h"
#include "world/position.h"

static bool take_stairs(struct game *g, struct creature *monster)
{
    const struct link *link = link_at(g, monster->at);
    if (!link || link->by == BY_PORTAL || link->to == OUTSIDE) {
        return false;
    }
    narrate(g, "{Who} {escapes} by the {text}!", .who = monster, .text = link_called(link));
    creature_depart(g, monster, link->to, ARRIVAL_BY_LINK);
    return true;
}

static bool is_way_out(const struct game *g, const struct creature *monster, enum trap trap)
{
    if (trap_defs[trap].bottomless) {
        return trap_can_work(g, trap) && !is_aloft(g, monster);
    }
    return trap == TRAP_TELEPORTATION_TRAP && !level_is(g, LEVEL_NO_TELEPORT);
}

static bool dive_into_trap(struct game *g, struct creature *monster)
{
    EACH_COMPASS_POINT (direction) {
        struct pos at = step_toward(monster->at, direction);
        if (on_map(at) && is_way_out(g, monster, cell_at(g, at)->trap) && !creature_at(g, at) && !boulder_at(g, at)) {
            creature_move(g, monster, at);
            narrate(g, "{Who} {jumps} into {a text}!", .who = monster, .text = trap_defs[cell_at(g, at)->trap].name);
            trigger_trap(g, monster);
            return true;
        }
    }
    return false;
}

/* The unique have a post to keep, or tactics of their own. */
bool abscond(struct game *g, struct creature *monster)
{
    if (!is_desperate(monster) || !uses_items(monster) || creature_is(monster, TRAIT_UNIQUE) || monster->trapped ||
        holder_of(g, monster) || guest_of(g, monster, BOND_NONE)) {
        return false;
    }
    return take_stairs(g, monster) || dive_into_trap(g, monster);
}
