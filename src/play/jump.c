/* The command to jump. */
#include "rules/terrain/jump.h"
#include "play/commands.h"
#include "rules/body/attributes.h"
#include "rules/body/load.h"
#include "rules/role/monk.h"
#include "sense/narrate.h"

enum { TOO_HUNGRY = 100, LEAST_STRENGTH = 6 };

/* Why the hero's legs will not do it, or NULL. */
static const char *hindrance(const struct game *g)
{
    const struct creature *you = g->you;
    if (creature_is(you, TRAIT_LIMBLESS) || creature_is(you, TRAIT_SERPENTINE)) {
        return "You can't jump; you have no legs!";
    }
    if (!creature_has(g, you, PROP_JUMPING) && !creature_has(g, you, PROP_CHESS_JUMPING) && !vaulting_reach(g)) {
        return creature_has(g, you, PROP_ACROBATICS) ? "You can't jump very far without a staff in hand."
                                                     : "You can't jump very far.";
    }
    if (load_with(g, you, 0) >= LOAD_STRESSED) {
        return "You are carrying too much to jump!";
    }
    if (g->hero.nutrition <= TOO_HUNGRY || attribute_of(g, you, ATTRIBUTE_STRENGTH) < LEAST_STRENGTH) {
        return "You lack the strength to jump!";
    }
    return wounded_legs(you) > 0 ? "Your leg is in no shape for jumping." : NULL;
}

bool command_jump(struct game *g, const struct command *command)
{
    (void)command;
    const char *excuse = hindrance(g);
    if (excuse) {
        narrate(g, excuse);
        return false;
    }
    int reach = max(vaulting_reach(g), creature_has(g, g->you, PROP_JUMPING) ? PLAIN_JUMP : 0);
    return hero_jumps(g, reach > 0 ? choose_landing(g, 1, reach) : choose_landing(g, KNIGHTS_MOVE, KNIGHTS_MOVE));
}
