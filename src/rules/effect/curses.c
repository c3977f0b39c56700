/* Effects that lay curses on what a creature carries, and lift them. */
#include "rules/effect/handlers.h"
#include "rules/item/punishment.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { WARD_FAILURE_ODDS = 20, WILL_FAILURE_ODDS = 5 };
enum { MOST_CURSES = 6, MUDDLE_ODDS = 4 };

static struct item *random_belonging(struct game *g, const struct creature *creature)
{
    struct item *found = NULL;
    int seen = 0;
    EACH (item, item, &creature->pack) {
        found = item->kind != OBJECT_GOLD_PIECE && one_in(g, ++seen) ? item : found;
    }
    return found;
}

enum outcome effect_curse_pack(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    struct item *ward = NULL;
    if (property_source(g, target, PROP_CURSE_RESISTANCE, &ward) == SOURCE_ITEM && !one_in(g, WARD_FAILURE_ODDS)) {
        return noticed_if(narrate(g, "A malignant aura surrounds {item}, and fades.", .who = target, .item = ward));
    }
    int defenses = creature_has(g, target, PROP_MAGIC_RESISTANCE) + creature_has(g, target, PROP_HALF_SPELL_DAMAGE);
    bool noticed = narrate(g, "A malignant aura surrounds {who}.", .who = target,
                           .self = "You feel a malignant aura surround you.");
    for (int curses = roll_die(g, MOST_CURSES / (1 + defenses)); curses > 0; curses--) {
        struct item *item = random_belonging(g, target);
        if (item_has_power(g, item, POWER_SELF_WILLED) && !one_in(g, WILL_FAILURE_ODDS)) {
            narrate(g, "{Item} {resists}!", .who = target, .item = item);
        } else if (item && item->blessing >= 0) {
            item->blessing--;
        }
    }
    return noticed_if(noticed);
}

enum outcome taint_item(struct game *g, const struct effect *effect, struct item *item)
{
    if (item->kind == OBJECT_GOLD_PIECE || !one_in(g, effect->recipe->amount)) {
        return OUTCOME_NOTHING;
    }
    item->blessing = -1;
    return OUTCOME_UNNOTICED;
}

enum outcome effect_taint(struct game *g, const struct effect *effect, struct creature *target)
{
    EACH (item, item, &target->pack) {
        taint_item(g, effect, item);
    }
    return OUTCOME_UNNOTICED;
}

enum outcome uncurse_item(struct game *g, const struct effect *effect, struct item *item)
{
    if (item->blessing >= 0) {
        return strange_feeling(g, effect->origin->user, "A feeling of loss comes over you.");
    }
    item->blessing = 0;
    return noticed_if(narrate(g, "{seen}{Item} {glows} for a moment.", .item = item));
}

/* A blessing reaches the whole pack, and otherwise only what is in use. */
static bool is_reached(const struct game *g, const struct effect *effect, const struct item *item)
{
    bool in_use =
        (item->slot && item->slot != SLOT_ALTERNATE) || leashed_by(g, item) || item_is(item, QUALITY_CLINGING);
    return item->kind != OBJECT_GOLD_PIECE && (effect->blessing > 0 || in_use);
}

enum outcome effect_remove_curse(struct game *g, const struct effect *effect, struct creature *target)
{
    bool noticed = false;
    EACH (item, item, &target->pack) {
        if (is_reached(g, effect, item) && item->blessing < 0) {
            item->blessing = 0;
            noticed |= item->blessing_known && is_hero(g, target);
        }
    }
    return noticed_if(noticed);
}

enum outcome effect_muddle_blessings(struct game *g, const struct effect *effect, struct creature *target)
{
    static const int8_t lots[MUDDLE_ODDS] = {1, -1};
    EACH (item, item, &target->pack) {
        if (is_reached(g, effect, item) && item->blessing == 0) {
            item->blessing = lots[random_below(g, MUDDLE_ODDS)];
            item->blessing_known = false;
        }
    }
    return OUTCOME_UNNOTICED;
}

enum outcome effect_punish(struct game *g, const struct effect *effect, struct creature *target)
{
    if (!is_hero(g, target)) {
        return OUTCOME_NOTHING;
    }
    punish(g, max(effect->recipe->amount, 1));
    return OUTCOME_NOTICED;
}

enum outcome effect_unpunish(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    if (!is_hero(g, target) || !unpunish(g)) {
        return OUTCOME_NOTHING;
    }
    return noticed_if(narrate(g, "Your chain falls away."));
}
