/* The command to kick. */
#include "rules/terrain/kick.h"
#include "play/commands.h"
#include "play/step.h"
#include "rules/ai/hide.h"
#include "rules/body/attributes.h"
#include "rules/body/bearings.h"
#include "rules/body/load.h"
#include "rules/body/prudence.h"
#include "rules/body/riding.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/role/madness.h"
#include "rules/role/taboo.h"
#include "sense/ask.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "world/position.h"

/* Why the hero cannot kick, or NULL. */
static const char *hindrance(const struct game *g)
{
    const struct creature *you = g->you;
    if (creature_is(you, TRAIT_LIMBLESS) || creature_is(you, TRAIT_SERPENTINE)) {
        return "You have no legs to kick with.";
    }
    if (wounded_legs(you) > 0) {
        return "Your {leg} is in no shape for kicking.";
    }
    if (load_with(g, you, 0) >= LOAD_STRESSED) {
        return "Your load is too heavy to balance yourself for a kick.";
    }
    return you->trapped > 0 ? "You can't free your {leg} to kick with." : NULL;
}

bool command_kick(struct game *g, const struct command *command)
{
    (void)command;
    if (steed_of(g, g->you)) {
        bool spurs = confirm(g, TOPIC_NONE, "Kick your steed?");
        if (spurs) {
            spur(g, g->you);
        }
        return spurs;
    }
    const char *excuse = hindrance(g);
    if (excuse) {
        narrate(g, excuse);
        return false;
    }
    enum direction direction = muddled(g, g->you, ask_direction(g, NULL));
    if (!is_compass_point(direction)) {
        return false;
    }
    struct pos at = g->you->bond == BOND_SWALLOWED ? g->you->at : step_toward(g->you->at, direction);
    struct creature *target = creature_at(g, at);
    if (target && (too_panicked(g) || !means_to_attack(g, target) || !braves_harming(g, target) ||
                   !braves_blow(g, target, NULL, SLOT_BOOTS))) {
        return false;
    }
    if (!target && !braves_punt(g, direction)) {
        return false;
    }
    make_noise(g, g->you->at, KICK_NOISE);
    if (!target) {
        kick_square(g, direction);
    } else if (!stumble_on(g, target)) {
        mark_unseen(g, target);
        if (load_spoils_kick(g)) {
            provoke(g, g->you, target);
        } else {
            kick_creature(g, g->you, target);
        }
    }
    return true;
}
