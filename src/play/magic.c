/* The commands to drink, read and zap. */
#include "dungeon/invocation.h"
#include "play/commands.h"
#include "play/eat.h"
#include "play/occupation.h"
#include "play/things.h"
#include "rules/body/attributes.h"
#include "rules/body/bearings.h"
#include "rules/body/food.h"
#include "rules/body/load.h"
#include "rules/body/prudence.h"
#include "rules/combat/aim.h"
#include "rules/faith/vows.h"
#include "rules/item/handle.h"
#include "rules/item/snap.h"
#include "rules/item/use.h"
#include "rules/magic/study.h"
#include "rules/role/taboo.h"
#include "rules/terrain/feature.h"
#include "sense/ask.h"
#include "sense/discovery.h"
#include "sense/narrate.h"

static bool is_readable(const struct game *g, const struct item *item)
{
    (void)g;
    return object_of(item)->class == CLASS_SCROLL || object_of(item)->class == CLASS_SPELLBOOK ||
           item_is(item, QUALITY_ORACULAR);
}

static bool is_wand(const struct game *g, const struct item *item)
{
    (void)g;
    return object_of(item)->class == CLASS_WAND;
}

static bool chooses_plumbing(struct game *g)
{
    const struct terrain_def *terrain = &terrain_defs[terrain_at(g, g->you->at)];
    return terrain->drink && can_reach_floor(g, g->you) &&
           confirm(g, TOPIC_NONE, phrase(g, "Drink from the {text}?", .text = terrain->called));
}

bool command_quaff(struct game *g, const struct command *command)
{
    if (cannot_swallow(g)) {
        return false;
    }
    if (!command->no_pickup && chooses_plumbing(g)) {
        drink_from_feature(g);
        return true;
    }
    struct item *potion = ask_for_fitting(g, "drink", is_potion);
    if (!potion || !braves_magic(g, potion) || (item_kind_known(g, potion) && !braves_dose(g, potion->kind))) {
        return false;
    }
    quaff(g, g->you, potion);
    return true;
}

static bool study(struct game *g, struct item *book)
{
    examine(g, book);
    enum study_start start = begin_study(g, book);
    if (start == STUDY_BEGUN) {
        occupy_hero(g, OCCUPATION_STUDY, study_left(book), book);
    }
    return start != STUDY_DECLINED;
}

bool keep_studying(struct game *g, struct item *item, bool last)
{
    (void)last;
    return continue_study(g, item);
}

bool command_read(struct game *g, const struct command *command)
{
    (void)command;
    struct item *item = too_loaded_to_act(g) ? NULL : ask_for_fitting(g, "read", is_readable);
    if (!item || abstains(g, DEED_READ) || !braves_conduct(g, DEED_READ)) {
        return false;
    }
    if (item_is(item, QUALITY_ORACULAR)) {
        narrate(g, "You break up the cookie and throw away the pieces.");
        read_fortune(g, item);
        item_use_up(g, item);
        return true;
    }
    if (object_of(item)->prize == PRIZE_BOOK) {
        examine(g, item);
        read_book_of_the_dead(g, item);
        return true;
    }
    bool book = object_of(item)->class == CLASS_SPELLBOOK;
    if (creature_has(g, g->you, PROP_BLINDNESS) && (book || !item->seen)) {
        narrate(g, "Being blind, you cannot read the {text}.", .text = book ? "mystic runes" : "formula on the scroll");
        return false;
    }
    if (is_inert(g, item->kind)) {
        narrate(g, "The words on {item} have nothing to say here.", .item = item);
        return false;
    }
    if (book) {
        return study(g, item);
    }
    if (!braves_magic(g, item) || !braves_outburst(g, item)) {
        return false;
    }
    read_scroll(g, g->you, item);
    return true;
}

bool command_zap(struct game *g, const struct command *command)
{
    (void)command;
    struct item *wand = too_loaded_to_act(g) ? NULL : ask_for_fitting(g, "zap", is_wand);
    if (!wand || !braves_magic(g, wand)) {
        return false;
    }
    enum direction direction = object_of(wand)->aim ? aim_item(g, wand) : DIRECTION_SELF;
    if (direction) {
        zap(g, g->you, wand, is_compass_point(direction) ? muddled(g, g->you, direction) : direction);
    }
    return direction != DIRECTION_NONE;
}

bool snap_wand(struct game *g, struct item *wand)
{
    enum { LEAST_STRENGTH = 10 };
    if (creature_is(g->you, TRAIT_HANDLESS)) {
        narrate(g, "You can't break {item} without hands!", .item = wand);
        return false;
    }
    if (!confirm(g, TOPIC_RISK, phrase(g, "Are you really sure you want to break {item}?", .item = wand)) ||
        !braves_magic(g, wand) || !braves_snapping(g, wand)) {
        return false;
    }
    if (attribute_of(g, g->you, ATTRIBUTE_STRENGTH) < LEAST_STRENGTH) {
        narrate(g, "You don't have the strength to break {item}!", .item = wand);
        return false;
    }
    break_wand(g, g->you, wand);
    return true;
}
