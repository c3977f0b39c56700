/* Monsters' use of potions, scrolls and wands. */
#include "rules/ai/appraise.h"
#include "rules/ai/behaviors.h"
#include "rules/item/throw.h"
#include "rules/item/use.h"

enum { BADLY_HURT = 3, DANGER_RANGE = 6 };

static bool is_usable(const struct game *g, const struct creature *monster, const struct item *item)
{
    switch (object_of(item)->class) {
    case CLASS_WAND:
        return item_charges(g, item) > 0;
    case CLASS_SCROLL:
        return !creature_has(g, monster, PROP_BLINDNESS);
    default:
        return true;
    }
}

static struct item *item_for(const struct game *g, const struct creature *monster, enum purpose purpose)
{
    EACH (item, item, &monster->pack) {
        if (purpose_of(item->kind) == purpose && is_usable(g, monster, item) &&
            !would_be_wasted(g, monster, item->kind)) {
            return uses_items(monster) ? item : NULL;
        }
    }
    return NULL;
}

static bool use_on_itself(struct game *g, struct creature *monster, struct item *item)
{
    if (!item) {
        return false;
    }
    if (object_of(item)->class == CLASS_POTION) {
        quaff(g, monster, item);
    } else if (object_of(item)->class == CLASS_SCROLL) {
        read_scroll(g, monster, item);
    } else {
        zap(g, monster, item, object_of(item)->aim == AIM_BORE ? DIRECTION_DOWN : DIRECTION_SELF);
    }
    return true;
}

static bool hero_is_near(const struct creature *monster)
{
    return distance(monster->at, monster->mind.quarry) <= DANGER_RANGE;
}

bool is_desperate(const struct creature *monster)
{
    return monster->hp.now * BADLY_HURT <= monster->hp.most && hero_is_near(monster);
}

bool save_itself(struct game *g, struct creature *monster)
{
    return is_desperate(monster) && use_on_itself(g, monster, item_for(g, monster, PURPOSE_DEFENSE));
}

bool boost_itself(struct game *g, struct creature *monster)
{
    return hero_is_near(monster) && use_on_itself(g, monster, item_for(g, monster, PURPOSE_BOOST));
}

bool bewitch_hero(struct game *g, struct creature *monster)
{
    struct item *item = hero_is_near(monster) ? item_for(g, monster, PURPOSE_OFFENSE) : NULL;
    if (!item || !has_shot(g, monster)) {
        return false;
    }
    enum direction aim = direction_between(monster->at, monster->mind.quarry);
    if (object_of(item)->class == CLASS_WAND) {
        zap(g, monster, item, aim);
    } else {
        throw_item(g, monster, item, aim);
    }
    return true;
}
