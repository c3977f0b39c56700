/* The command to dip one thing in another. */
#include "rules/item/dip.h"

#include "play/commands.h"
#include "play/things.h"
#include "rules/body/load.h"
#include "rules/faith/vows.h"
#include "rules/item/artifact.h"
#include "rules/item/gear.h"
#include "rules/item/handle.h"
#include "rules/role/swim.h"
#include "rules/terrain/feature.h"
#include "sense/ask.h"
#include "sense/discovery.h"
#include "sense/narrate.h"

static bool chooses_open_water(struct game *g, const struct item *item)
{
    enum terrain terrain = terrain_at(g, g->you->at);
    if ((!terrain_defs[terrain].dip && terrain != TERRAIN_WATER) ||
        !(can_reach_floor(g, g->you) || treads_water(g, g->you))) {
        return false;
    }
    const char *water = terrain_defs[terrain].called;
    return confirm(g, TOPIC_NONE, phrase(g, "Dip {the item} into the {text}?", .item = item, .text = water));
}

bool command_dip(struct game *g, const struct command *command)
{
    struct item *item = too_loaded_to_act(g) ? NULL : ask_item(g, "dip", .likely = is_not_gold).item;
    if (!item) {
        return false;
    }
    const struct item *cover = worn_over(g->you, item->slot);
    if (cover) {
        narrate(g, "You can't get at it under {item}.", .item = cover);
        return false;
    }
    if (!command->no_pickup && chooses_open_water(g, item)) {
        if (!terrain_defs[terrain_at(g, g->you->at)].dip) {
            dip_in_water(g, item);
        } else if (!fountain_takes_notice(g, item)) {
            dip_in_feature(g, item);
        }
        return true;
    }
    struct item *potion = ask_item(g, phrase(g, "dip {the item} into", .item = item), .likely = is_potion).item;
    if (!potion) {
        return false;
    }
    if (potion == item && is_potion(g, potion)) {
        narrate(g, "That is a potion bottle, not a Klein bottle!");
        return false;
    }
    if (!is_potion(g, potion)) {
        narrate(g, "That is a silly thing to dip something into.");
        return false;
    }
    bool transmutes = item_kind_known(g, potion) && object_has_effect(potion->kind, EFFECT_POLYMORPH);
    if (transmutes && !braves_conduct(g, DEED_POLYMORPH_ITEM)) {
        return false;
    }
    dip_in_potion(g, item, potion);
    return true;
}
