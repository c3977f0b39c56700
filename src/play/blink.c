/* The command to teleport. */
#include "play/blink.h"

#include "play/commands.h"
#include "rules/body/attributes.h"
#include "rules/body/hunger.h"
#include "rules/body/load.h"
#include "rules/magic/teleport.h"
#include "rules/terrain/trap.h"
#include "sense/narrate.h"

enum { BLINKING_LEVEL = 12, BLINKING_NUTRITION = 100, TOO_HUNGRY_TO_BLINK = 10 };

bool can_blink(const struct game *g)
{
    int level = role_defs[g->you->role].blinks_at;
    return creature_has(g, g->you, PROP_TELEPORTITIS) && g->you->level >= (level ? level : BLINKING_LEVEL);
}

/* Why the hero cannot teleport at will, or NULL. */
static const char *bar_to_blinking(const struct game *g)
{
    if (!can_blink(g)) {
        return "You are not able to teleport at will.";
    }
    if (g->hero.nutrition <= TOO_HUNGRY_TO_BLINK) {
        return "You are too weak from hunger to teleport.";
    }
    return energy_at_hand(g, g->you) < BLINKING_ENERGY ? "You lack the energy to teleport." : NULL;
}

bool command_teleport(struct game *g, const struct command *command)
{
    if (g->birth.debugging) {
        return command_place_hero(g, command);
    }
    const struct cell *cell = cell_at(g, g->you->at);
    if (cell->trap_known && trap_defs[cell->trap].on_demand && !g->you->host.id) {
        narrate(g, "You jump onto the {text}...", .text = trap_defs[cell->trap].name);
        force_trap(g, g->you);
        return true;
    }
    const char *excuse = bar_to_blinking(g);
    if (excuse) {
        narrate(g, excuse);
        return false;
    }
    if (too_loaded_to_act(g)) {
        return false;
    }
    g->you->energy.now -= BLINKING_ENERGY;
    exercise(g, ATTRIBUTE_WISDOM, true);
    teleport(g, g->you);
    nourish(g, -BLINKING_NUTRITION);
    return true;
}
