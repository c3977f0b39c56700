/* Effects that bring down the ceiling. */
#include "rules/combat/attack.h"
#include "rules/effect/handlers.h"
#include "rules/terrain/arrive.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

enum { THROUGH_A_HELMET = 2 };

static void land_on(struct game *g, const struct effect *effect, const struct item *stones, struct creature *victim)
{
    if (is_formless(victim)) {
        return;
    }
    int damage = roll(g, object_of(stones)->damage.small) * stones->count;
    narrate(g, "{Who} {is} hit by {an item}!", .who = victim, .item = stones);
    if (effect->blessing >= 0 && is_of_sort(g, victim, SORT_HELMETED)) {
        narrate(g, "Fortunately, {who} {is} wearing a hard helmet.", .who = victim);
        damage = min(damage, THROUGH_A_HELMET);
    }
    harm(g, victim, damage, effect->cause);
    if (effect->origin->user) {
        provoke(g, effect->origin->user, victim);
    }
}

static void fall_at(struct game *g, const struct effect *effect, struct pos at)
{
    if (square_is(g, at, FOOTING_SOLID)) {
        return;
    }
    struct item *stones = item_new(g, effect->recipe->object);
    stones->count = roll(g, effect->dice);
    examine(g, stones);
    struct creature *victim = creature_at(g, at);
    if (victim && creature_present(victim)) {
        land_on(g, effect, stones, victim);
    }
    item_lands(g, stones, at);
}

enum outcome effect_cave_in(struct game *g, const struct effect *effect, struct creature *target)
{
    struct pos center = target->at;
    bool noticed =
        narrate(g,
                effect->blessing > 0 ? "{heard}The {text} rumbles around {who}!{else}The {text} shakes around {who}!"
                                     : "{heard}The {text} rumbles above {who}!{else}The {text} shakes above {who}!",
                .who = target, .text = ceiling_called(g));
    EACH_COMPASS_POINT (direction) {
        if (effect->blessing >= 0) {
            fall_at(g, effect, step_toward(center, direction));
        }
    }
    if (effect->blessing <= 0) {
        fall_at(g, effect, center);
    }
    return noticed_if(noticed);
}
