/* #ability, and the abilities that have no other home. */
#include "play/commands.h"
#include "rules/body/attributes.h"
#include "rules/body/hunger.h"
#include "rules/body/load.h"
#include "rules/body/skills.h"
#include "rules/magic/teleport.h"
#include "rules/terrain/trap.h"
#include "sense/ask.h"
#include "sense/narrate.h"

enum { BLINKING_LEVEL = 12, BLINKING_ENERGY = 19, BLINKING_NUTRITION = 100, TOO_HUNGRY_TO_BLINK = 10 };

static bool can_blink(const struct game *g)
{
    int level = role_defs[g->you->role].blinks_at;
    return creature_has(g, g->you, PROP_TELEPORTITIS) && g->you->level >= (level ? level : BLINKING_LEVEL);
}

static bool can_turn(const struct game *g)
{
    return creature_has(g, g->you, PROP_TURNING);
}

static bool knows_spells(const struct game *g)
{
    return g->hero.spells.count > 0;
}

/* An ability keeps its letter, whatever else is on offer. */
static const struct {
    char key;
    const char *text;
    bool (*usable)(const struct game *g);
    command_handler *use;
} abilities[] = {
    {'e', "Enhance a skill", can_advance_any, command_enhance},
    {'m', "Use your form's talent", form_has_talents, command_monster},
    {'t', "Teleport", can_blink, command_teleport},
    {'u', "Turn the undead", can_turn, command_turn},
    {'z', "Cast a spell", knows_spells, command_cast},
};

bool command_ability(struct game *g, const struct command *command)
{
    struct menu_row rows[COUNT_OF(abilities)];
    int count = 0;
    for (int i = 0; i < COUNT_OF(abilities); i++) {
        if (abilities[i].usable(g)) {
            rows[count++] = (struct menu_row){abilities[i].text, .key = abilities[i].key};
        }
    }
    if (count == 0) {
        narrate(g, "You are extraordinarily mundane: you have no ability to use just now.");
        return false;
    }
    char key = ask_menu(g, "Use which ability?", rows, count);
    for (int i = 0; i < COUNT_OF(abilities); i++) {
        if (abilities[i].key == key) {
            return abilities[i].use(g, command);
        }
    }
    return false;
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
    return g->you->energy.now < BLINKING_ENERGY ? "You lack the energy to teleport." : NULL;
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
