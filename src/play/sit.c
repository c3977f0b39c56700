/* #sit. */
#include "play/commands.h"
#include "rules/body/hunger.h"
#include "rules/body/prudence.h"
#include "rules/faith/altar.h"
#include "rules/faith/deed.h"
#include "rules/society/ferry.h"
#include "rules/terrain/feature.h"
#include "rules/terrain/trap.h"
#include "rules/tool/quicken.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/position.h"

enum { EGG_NUTRITION = 80 };

static bool cannot_sit(struct game *g)
{
    const struct creature *steed = steed_of(g, g->you);
    if (steed) {
        narrate(g, "You are already sitting on {who}.", .who = steed);
    } else if (engulfer_of(g, g->you)) {
        narrate(g, "There are no seats in here!");
    } else if (creature_has(g, g->you, PROP_LEVITATION)) {
        narrate(g, "You tumble in place.");
    } else {
        return false;
    }
    return true;
}

static void sit_on_trap(struct game *g, const struct trap_def *trap)
{
    if (g->you->trapped) {
        narrate(g, "You sit down in the {text}.  It does not help.", .text = trap->name);
        return;
    }
    narrate(g, "You sit down.");
    if (trap_can_work(g, cell_at(g, g->you->at)->trap)) {
        trigger_trap(g, g->you);
    }
}

static void sit_on_item(struct game *g, struct item *item)
{
    bool soft = object_material(g, item->kind) == MATERIAL_CLOTH || item_is(item, QUALITY_BOX);
    examine(g, item);
    narrate(g, soft ? "You sit on {the item}." : "You sit on {the item}.  It's not very comfortable...", .item = item,
            .regardless = true);
}

static void lay_egg(struct game *g)
{
    if (g->hero.nutrition < EGG_NUTRITION) {
        narrate(g, "You don't have enough energy to lay an egg.");
        return;
    }
    struct item *egg = item_new(g, OBJECT_EGG);
    egg->species = g->you->form;
    egg->laid_by_hero = egg->seen = egg->power_known = true;
    start_incubating(g, egg);
    narrate(g, "You lay an egg.");
    item_put_on_floor(g, egg, g->you->at);
    nourish(g, -EGG_NUTRITION);
}

bool command_sit(struct game *g, const struct command *command)
{
    (void)command;
    if (cannot_sit(g)) {
        return false;
    }
    const struct cell *cell = cell_at(g, g->you->at);
    const struct terrain_def *terrain = &terrain_defs[cell->terrain];
    struct item *item = terrain_is(cell->terrain, FOOTING_LIQUID) ? NULL : top_item_at(g, g->you->at);
    if (!braves_springing(g, cell->memory.trap)) {
        return false;
    }
    if (cell->trap) {
        sit_on_trap(g, &trap_defs[cell->trap]);
    } else if (cell->terrain == TERRAIN_BOAT) {
        narrate(g, terrain->seat);
        take_oars(g);
    } else if (item) {
        sit_on_item(g, item);
    } else if (*terrain->seat) {
        narrate(g, terrain->seat);
        abuse_altar(g, g->you->at);
        if (terrain->sitting) {
            sit_on_feature(g);
        }
    } else if (creature_is(g->you, TRAIT_LAYS_EGGS) && g->you->gender == GENDER_FEMALE) {
        lay_egg(g);
    } else {
        narrate(g, "Having fun sitting on the floor?");
        deed(g, DEED_MEDITATE, g->you);
    }
    return true;
}
