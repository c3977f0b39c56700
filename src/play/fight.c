/* The hero starts a fight, on purpose or by walking into someone. */
#include "play/commands.h"
#include "play/step.h"
#include "rules/ai/hide.h"
#include "rules/body/attributes.h"
#include "rules/body/bearings.h"
#include "rules/body/hunger.h"
#include "rules/body/load.h"
#include "rules/body/prudence.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/item/gear.h"
#include "rules/role/madness.h"
#include "rules/role/monk.h"
#include "rules/role/taboo.h"
#include "sense/ask.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/position.h"

static void strike_nobody(struct game *g, struct pos at)
{
    enum terrain terrain = terrain_at(g, at);
    if (on_map(at)) {
        feel_square(g, at);
    }
    if (boulder_at(g, at)) {
        narrate(g, "You harmlessly attack the {text}.", .text = object_of(boulder_at(g, at))->name);
    } else if (terrain_is(terrain, FOOTING_SOLID)) {
        narrate(g, "You harmlessly attack the {text}.", .text = seeming_terrain_name(terrain));
    } else {
        narrate(g, "You attack thin air.");
    }
}

bool strike_at(struct game *g, struct pos at)
{
    if (too_loaded_to_act(g) || too_panicked(g)) {
        return false;
    }
    g->hero.motion = same_pos(at, g->you->at) ? DIRECTION_NONE : direction_between(g->you->at, at);
    struct creature *target = creature_at(g, at);
    if (!target) {
        strike_nobody(g, at);
        return true;
    }
    const struct item *weapon = confinement_of(g, g->you) ? NULL : equipped(g->you, SLOT_WEAPON);
    enum slot guard = confinement_of(g, g->you) ? SLOT_BOOTS : SLOT_GLOVES;
    if (!braves_harming(g, target) || !braves_blow(g, target, weapon, guard)) {
        return false;
    }
    if (time_passes_for(g, g->you)) {
        exert(g);
    }
    if (!creature_has(g, g->you, PROP_HELPLESSNESS) && !game_is_over(g)) {
        exercise(g, ATTRIBUTE_STRENGTH, true);
        g->hero.aim = at;
        mark_unseen(g, target);
        if (is_trammeled(g, g->you)) {
            narrate(g, "Your armor is rather cumbersome...");
        }
        (confinement_of(g, g->you) ? kick_creature : attack)(g, g->you, target);
    }
    return true;
}

bool is_bloodthirsty(const struct game *g)
{
    return item_has_power(g, equipped(g->you, SLOT_WEAPON), POWER_BLOODTHIRSTY);
}

bool means_to_attack(struct game *g, const struct creature *monster)
{
    const struct creature *you = g->you;
    if (!monster->peaceful || !hero_perceives(g, monster) || creature_has(g, you, PROP_CONFUSION) ||
        creature_has(g, you, PROP_STUNNING) || creature_has(g, you, PROP_HALLUCINATION) || is_bloodthirsty(g)) {
        return true;
    }
    return confirm(g, TOPIC_ATTACK_PEACEFUL, phrase(g, "Really attack {who}?", .who = monster));
}

bool confront(struct game *g, struct creature *monster, struct pos at, const struct command *command)
{
    if (stumble_on(g, monster)) {
        return true;
    }
    bool expected = hero_perceives(g, monster) || cell_at(g, at)->memory.marked;
    if (!expected) {
        narrate(g, "Wait!  There's something there you can't see!");
        mark_unseen(g, monster);
        wake(g, monster);
        disturb(g);
        return true;
    }
    if (command->running) {
        return false;
    }
    if (command->no_pickup) {
        narrate(g, "You move right into {whom}.", .who = g->you, .whom = monster);
        disturb(g);
        return true;
    }
    if (monster->peaceful && is_bloodthirsty(g)) {
        narrate(g, "Your bloodthirsty blade attacks!");
    }
    return means_to_attack(g, monster) && strike_at(g, at);
}

bool command_fight(struct game *g, const struct command *command)
{
    struct pos at = g->you->at;
    return strike_at(g, g->you->bond == BOND_SWALLOWED ? at : step_toward(at, muddled(g, g->you, command->direction)));
}
