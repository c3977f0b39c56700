/* Broken mirrors, broken eggs and pies in the face. */
#include "rules/item/smash.h"

#include "rules/effect/effect.h"
#include "rules/faith/luck.h"
#include "rules/role/madness.h"
#include "sense/narrate.h"

enum { OMEN_LUCK = 2, MOST_EGG_LUCK = 5 };

void smash(struct game *g, const struct creature *breaker, struct item *item)
{
    if (is_hero(g, breaker) && item_is(item, QUALITY_ILL_OMENED)) {
        change_luck(g, -OMEN_LUCK);
    } else if (is_hero(g, breaker) && item->laid_by_hero) {
        change_luck(g, -min(item->count, MOST_EGG_LUCK));
    }
    item_destroy(g, item);
}

void lose_to_mishap(struct game *g, struct item *item)
{
    const struct creature *carrier = item_carrier(g, item);
    item_destroy(g, item);
    be_upset(g, carrier, UPSET_LOSS);
}

bool splatters_on(struct game *g, struct creature *attacker, struct item *weapon, struct creature *target)
{
    const struct object_def *def = weapon ? object_of(weapon) : NULL;
    if (!def || def->class != CLASS_FOOD || def->splash_count == 0) {
        return false;
    }
    narrate(g, "The {text} splashes over {who}!", .who = target, .text = def->name, .unseen = "Splat!");
    apply_recipe(g, def->splashes, def->splash_count, &(struct origin){.user = attacker, .item = weapon}, target);
    item_use_up(g, weapon);
    return true;
}
