/* Monsters' use of potions, scrolls, wands and horns. */
#include "rules/ai/appraise.h"
#include "rules/ai/behaviors.h"
#include "rules/body/status.h"
#include "rules/effect/effect.h"
#include "rules/item/throw.h"
#include "rules/item/use.h"
#include "rules/tool/charge.h"
#include "rules/tool/music.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"

enum { FEW_HIT_POINTS = 10, DANGER_RANGE = 6, RAY_SHYNESS = 2, RECKLESSNESS = 10 };
/* A monster gives up at a fifth of its health; from these levels of the hero, at a quarter and at a third. */
enum { DESPERATE_SHARE = 5, ALARMING_LEVEL = 10, TERRIFYING_LEVEL = 14 };

static bool is_usable(const struct game *g, const struct creature *monster, const struct item *item)
{
    if (is_inert(g, item->kind)) {
        return false;
    }
    switch (object_of(item)->class) {
    case CLASS_WAND:
    case CLASS_TOOL:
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

bool hero_is_near(const struct creature *monster)
{
    return distance(monster->at, monster->mind.quarry) <= DANGER_RANGE;
}

bool is_desperate(const struct game *g, const struct creature *monster)
{
    struct health hp = monster->hp;
    int share = DESPERATE_SHARE - (g->you->level >= ALARMING_LEVEL) - (g->you->level >= TERRIFYING_LEVEL);
    return hp.now < hp.most && (hp.now < FEW_HIT_POINTS || hp.now * share < hp.most) && hero_is_near(monster);
}

bool save_itself(struct game *g, struct creature *monster)
{
    return is_desperate(g, monster) && use_on_itself(g, monster, item_for(g, monster, PURPOSE_DEFENSE));
}

bool boost_itself(struct game *g, struct creature *monster)
{
    return hero_is_near(monster) && use_on_itself(g, monster, item_for(g, monster, PURPOSE_BOOST));
}

/* A scroll that it reads brings the roof down on itself as well. */
static bool is_worth_trying(struct game *g, const struct creature *monster, const struct item *item)
{
    if (object_of(item)->class == CLASS_SCROLL) {
        return can_strike(monster, g->you->at) && (is_of_sort(g, monster, SORT_HELMETED) || one_in(g, RECKLESSNESS));
    }
    bool bounces = object_of(item)->aim == AIM_RAY && creature_has(g, g->you, PROP_REFLECTION);
    return has_shot(g, monster) && !(bounces && one_in(g, RAY_SHYNESS));
}

bool bewitch_hero(struct game *g, struct creature *monster)
{
    struct item *item = hero_is_near(monster) ? item_for(g, monster, PURPOSE_OFFENSE) : NULL;
    if (!item || !is_worth_trying(g, monster, item)) {
        return false;
    }
    enum direction aim = direction_between(monster->at, monster->mind.quarry);
    switch (object_of(item)->class) {
    case CLASS_WAND:
        zap(g, monster, item, aim);
        break;
    case CLASS_TOOL:
        play_instrument(g, monster, item, aim);
        break;
    case CLASS_SCROLL:
        read_scroll(g, monster, item);
        break;
    default:
        throw_item(g, monster, item, aim);
    }
    return true;
}

static bool is_call_to_arms(const struct item *item)
{
    const struct object_def *def = object_of(item);
    return def->effect_count > 0 && def->effects[def->effect_count - 1].kind == EFFECT_RALLY;
}

static bool has_sleeping_comrade(const struct game *g, const struct creature *monster)
{
    EACH (creature, other, &g->level->creatures) {
        if (creature_present(other) && heeds_call(g, other, monster)) {
            return true;
        }
    }
    return false;
}

bool sound_alarm(struct game *g, struct creature *monster)
{
    if (!hero_is_near(monster) || !same_pos(monster->mind.quarry, g->you->at) || !uses_items(monster)) {
        return false;
    }
    EACH (item, item, &monster->pack) {
        if (is_call_to_arms(item) && clear_line(g, monster->at, g->you->at) && has_sleeping_comrade(g, monster)) {
            play_instrument(g, monster, item, DIRECTION_SELF);
            return true;
        }
    }
    return false;
}

bool clear_head(struct game *g, struct creature *monster)
{
    bool ailing = has_status(monster, STATUS_BLIND) || has_status(monster, STATUS_CONFUSED) ||
                  has_status(monster, STATUS_STUNNED);
    if (!ailing || !uses_items(monster)) {
        return false;
    }
    EACH (item, item, &monster->pack) {
        const struct object_def *def = object_of(item);
        if (def->effect_count > 0 && def->effects[0].kind == EFFECT_RELIEVE && item_blessing(g, item) >= 0) {
            narrate(g, "{Who} {uses} {an item}!", .who = monster, .item = item);
            activate(g, monster, item);
            return true;
        }
    }
    return false;
}
