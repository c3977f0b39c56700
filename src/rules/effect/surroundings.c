/* Effects on the place around the target. */
#include "rules/body/status.h"
#include "rules/combat/aim.h"
#include "rules/effect/handlers.h"
#include "rules/item/light.h"
#include "rules/spawn/makemon.h"
#include "rules/terrain/cloud.h"
#include "sense/ask.h"
#include "sense/field.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"

enum { CLOUD_RANGE = 5, GLARE_DIE = 5 };

static void set_light(struct game *g, struct pos center, int radius, bool lit)
{
    struct area field = {0};
    add_field_of_view(g, center, radius, &field);
    EACH_SQUARE_IN (at, &field) {
        cell_at(g, at)->lit = lit;
    }
    g->terrain_revision++;
}

static void scorch_the_light_shy(struct game *g, const struct effect *effect, struct pos center)
{
    EACH (creature, creature, creatures_now(g)) {
        if (creature_present(creature) && creature_is(creature, TRAIT_LIGHT_SHY) &&
            within_radius(center, creature->at, light_reach(g, effect->recipe->amount, true)) &&
            clear_line(g, center, creature->at)) {
            narrate(g, "{heard}{Who} {cries} out in pain!{else}{Who} {writhes} in pain!", .who = creature);
            harm(g, creature, roll_die(g, GLARE_DIE), effect->cause);
        }
    }
}

enum outcome light_square(struct game *g, const struct effect *effect, struct pos at)
{
    set_light(g, at, light_reach(g, effect->recipe->amount, true), true);
    bool noticed = narrate(g, "Light wells up, and stays.", .at = at);
    scorch_the_light_shy(g, effect, at);
    return noticed_if(noticed);
}

enum outcome effect_light(struct game *g, const struct effect *effect, struct creature *target)
{
    set_light(g, target->at, light_reach(g, effect->recipe->amount, true), true);
    bool noticed =
        !creature_has(g, g->you, PROP_BLINDNESS) && narrate(g, "A lit field surrounds {who}!", .who = target);
    scorch_the_light_shy(g, effect, target->at);
    return noticed_if(noticed);
}

enum outcome effect_darken(struct game *g, const struct effect *effect, struct creature *target)
{
    bool noticed = !creature_has(g, g->you, PROP_BLINDNESS) && narrate(g, "Darkness surrounds {who}.", .who = target);
    set_light(g, target->at, effect->recipe->amount, false);
    EACH (item, item, &target->pack) {
        snuff(g, item);
    }
    return noticed_if(noticed);
}

enum outcome effect_cloud(struct game *g, const struct effect *effect, struct creature *target)
{
    struct pos center = target->at;
    if (is_hero(g, target)) {
        do {
            center = ask_among(g, "Where do you want to center the cloud?", target->at,
                               sighted_within(g, 0, CLOUD_RANGE * (CLOUD_RANGE + 1)));
        } while (on_map(center) && !braves_blast(g, center, effect->recipe->amount));
        bool in_view = hero_sees(g, center) || same_pos(center, target->at);
        if (!in_view || !within_radius(target->at, center, CLOUD_RANGE) || square_is(g, center, FOOTING_SOLID)) {
            return strange_feeling(g, target, "You smell rotten eggs.");
        }
    }
    int turns = roll(g, effect->dice);
    struct cloud *cloud = make_cloud(g, effect->recipe->region, center, effect->recipe->amount, turns, target);
    cloud->blessing = (int8_t)effect->blessing;
    return noticed_if(hero_sees(g, center));
}

enum outcome effect_create_monster(struct game *g, const struct effect *effect, struct creature *target)
{
    bool noticed = false;
    for (int count = roll(g, effect->dice); count > 0; count--) {
        const struct creature *made = makemon(g, (struct spawn){.species = effect->recipe->species, .at = target->at});
        noticed |= made && narrate(g, "{A who} {appears} out of thin air.", .who = made);
    }
    return noticed_if(noticed);
}

enum outcome effect_squeak(struct game *g, const struct effect *effect, struct creature *target)
{
    bool hisses = level_is(g, LEVEL_SIBILANT);
    bool seen = narrate(g, "{heard}A board beneath {who} {text} loudly.{else}A board beneath {who} gives a little.",
                        .who = target, .text = hisses ? "hisses" : "squeaks");
    if (!seen) {
        narrate(g, "You hear a distant {text}.", .text = hisses ? "hiss" : "squeak");
    }
    make_noise(g, target->at, effect->recipe->amount);
    return noticed_if(seen);
}

enum outcome effect_aggravate(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    EACH (creature, creature, &g->level->creatures) {
        if (creature != target && creature_present(creature)) {
            wake(g, creature);
            creature->mind.quarry = is_hero(g, target) ? target->at : creature->mind.quarry;
        }
    }
    return strange_feeling(g, target, "For some reason, you feel your presence is known.");
}
