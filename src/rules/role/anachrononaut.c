/* Processed food, a distrust of gods, and the bullet fabber. */
#include "rules/role/anachrononaut.h"

#include "rules/body/polymorph.h"
#include "rules/item/handle.h"
#include "rules/spawn/artifacts.h"
#include "sense/ask.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/stack.h"

enum { WEIGHT_PER_BULLET = 2, WEIGHT_PER_SHELL = 4 };

bool is_too_raw(const struct game *g, const struct item *food)
{
    return role_defs[g->you->role].squeamish && !in_borrowed_form(g->you) && object_of(food)->class == CLASS_FOOD &&
           !item_is(food, QUALITY_PROCESSED);
}

bool refuses_worship(struct game *g)
{
    return role_defs[g->you->role].faithless && g->hero.deeds[DEED_GAIN_QUEST_ARTIFACT] == 0 &&
           narrate(g, "You know too well who else is listening.  The gods can wait until you have won {text}.",
                   .text = scratch_format(g, "the %s", artifact_name(quest_artifact(g))));
}

static bool is_scrap(const struct game *g, const struct item *item)
{
    return object_of(item)->use && is_metal(object_material(g, item->kind));
}

/* None, if the player thinks better of it. */
static enum object choose_round(struct game *g, const struct item *scrap)
{
    static const struct menu_row rows[] = {{"Bullets", 'b', false}, {"Shotgun shells", 's', false}};
    if (object_material(g, scrap->kind) == MATERIAL_SILVER) {
        return OBJECT_SILVER_BULLET;
    }
    char key = ask_menu(g, "Make what?", rows, COUNT_OF(rows));
    return key == 'b' ? OBJECT_BULLET : key == 's' ? OBJECT_SHOTGUN_SHELL : OBJECT_NONE;
}

static bool fits_hopper(struct game *g, struct item *item)
{
    if (!is_scrap(g, item)) {
        narrate(g, "The hopper takes only metal weapons.");
    } else if (item_endures(item)) {
        narrate(g, "The hopper takes one look at {item}, and shuts.", .item = item);
    } else {
        return can_let_go(g, item, "melt down");
    }
    return false;
}

bool use_fabber(struct game *g, struct item *tool)
{
    if (!role_defs[g->you->role].gadgeteer) {
        narrate(g, "You poke at {item}, but can make nothing of it.", .item = tool);
        return true;
    }
    if (is_inert(g, tool->kind)) {
        narrate(g, "Nothing happens.");
        return true;
    }
    struct chosen scrap = ask_item(g, "melt down", .likely = is_scrap, .allow_count = true);
    enum object kind = scrap.item && fits_hopper(g, scrap.item) ? choose_round(g, scrap.item) : OBJECT_NONE;
    if (!kind) {
        return false;
    }
    int count = object_of(scrap.item)->weight * scrap.count /
                (kind == OBJECT_SHOTGUN_SHELL ? WEIGHT_PER_SHELL : WEIGHT_PER_BULLET);
    if (count == 0) {
        narrate(g, "That is not enough metal for a single round.");
        return false;
    }
    struct item *used = stack_split(g, scrap.item, scrap.count);
    narrate(g, "The fabber swallows {the item}, and rattles.", .item = used, .regardless = true);
    item_destroy(g, used);
    discover(g, tool);
    struct item *rounds = item_new(g, kind);
    rounds->count = count;
    identify(g, rounds);
    hand_to_hero(g, rounds);
    return true;
}
