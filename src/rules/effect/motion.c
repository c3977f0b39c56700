/* Effects that put a creature or an item somewhere else. */
#include "rules/effect/handlers.h"
#include "rules/faith/destiny.h"
#include "rules/faith/priest.h"
#include "rules/item/customs.h"
#include "rules/magic/teleport.h"
#include "rules/spawn/revive.h"
#include "rules/terrain/arrive.h"
#include "rules/terrain/jump.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/path.h"

/* A blessed scroll gives a hero who cannot choose where a chance to think again. */
static bool declines(struct game *g, const struct effect *effect, const struct creature *target)
{
    const struct item *item = effect->origin->item;
    return is_hero(g, target) && effect->blessing > 0 && item && object_of(item)->class == CLASS_SCROLL &&
           !creature_has(g, target, PROP_TELEPORT_CONTROL) && !confirm(g, TOPIC_NONE, "Do you wish to teleport?");
}

enum outcome effect_immure(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    bool perceived = hero_perceives(g, target);
    return noticed_if(teleport_to_vault(g, target) && perceived);
}

enum outcome effect_teleport(struct game *g, const struct effect *effect, struct creature *target)
{
    if (declines(g, effect, target)) {
        return OUTCOME_NOTICED;
    }
    const struct creature *user = effect->origin->user;
    bool perceived = hero_perceives(g, target);
    bool forced = user && user != target && !is_hero(g, target);
    if (forced && priest_at(g, target->at) == target) {
        narrate(g, "{Who} {resists} the magic!", .who = target);
        return OUTCOME_RESISTED;
    }
    bool moved = forced ? teleport_away(g, target) : teleport(g, target);
    return noticed_if(perceived && moved);
}

enum outcome teleport_item(struct game *g, const struct effect *effect, struct item *item)
{
    (void)effect;
    if (rises_if_disturbed(g, item)) {
        return OUTCOME_UNNOTICED;
    }
    struct pos to = NOWHERE;
    int seen = 0;
    EACH_SQUARE (at) {
        to = square_is(g, at, FOOTING_GROUND) && !same_pos(at, item->at) && may_teleport_between(g, item->at, at) &&
                     one_in(g, ++seen)
                 ? at
                 : to;
    }
    if (!on_map(to)) {
        return OUTCOME_NOTHING;
    }
    bool noticed = hero_sees(g, item->at);
    item_lands(g, item, to);
    return noticed_if(noticed);
}

enum outcome effect_level_teleport(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    bool perceived = hero_perceives(g, target);
    return noticed_if(level_teleport(g, target) && perceived);
}

enum outcome effect_fall(struct game *g, const struct effect *effect, struct creature *target)
{
    const struct place *bottom = place_below(g, here(g));
    if (!bottom) {
        return OUTCOME_NOTHING;
    }
    /* A shaft ends at the bottom of the branch that it starts in. */
    while (!level_is(g, LEVEL_SHALLOW) && place_in(g, here(g)->branch, bottom->depth + 1) && place_below(g, bottom) &&
           one_in(g, effect->recipe->amount)) {
        bottom = place_below(g, bottom);
    }
    if (bottom->depth > here(g)->depth + 1) {
        narrate(g, "", .who = target, .self = "You fall down a deep shaft!");
    }
    bool noticed = hero_perceives(g, target);
    creature_depart(g, target, bottom->number, ARRIVAL_BY_FALL);
    return noticed_if(noticed);
}

enum outcome effect_rise(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    const struct place *above = place_above(g, here(g));
    bool barred = above && above->depth < 1 && !bears_amulet(target);
    if (!above || barred || level_is(g, LEVEL_HARD_CEILING)) {
        return strange_feeling(g, target, "You have an uneasy feeling.");
    }
    bool noticed = narrate(g, "{Who} {rises} up, through the ceiling!", .who = target);
    creature_depart(g, target, above->number, ARRIVAL_NONE);
    return noticed_if(noticed);
}

enum outcome effect_cross(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    const struct link *link = link_at(g, target->at);
    if (is_hero(g, target) && level_is(g, LEVEL_FINAL)) {
        pass_beyond(g);
        return OUTCOME_NOTICED;
    }
    if (!link) {
        return OUTCOME_NOTHING;
    }
    bool noticed = hero_perceives(g, target);
    creature_depart(g, target, link->to, ARRIVAL_BY_LINK);
    return noticed_if(noticed);
}

enum outcome effect_soar(struct game *g, const struct effect *effect, struct creature *target)
{
    const struct link *link = link_at(g, target->at);
    const struct place *above = link ? place_numbered(g, link->to) : NULL;
    if (above && terrain_is(link->by, FOOTING_UPWARD)) {
        bool noticed = narrate(g, "{Who} {floats} up, out of sight of the floor.", .who = target);
        creature_depart(g, target, above->number, ARRIVAL_BY_LINK);
        clear_customs(g, target);
        return noticed_if(noticed);
    }
    if (!has_ceiling(g)) {
        return noticed_if(narrate(g, "{Who} {bobs} up toward the sky, which stays where it is.", .who = target));
    }
    bool noticed = narrate(g, "{Who} {hits} {his} {head} on the ceiling.", .who = target);
    harm(g, target, equipped(target, SLOT_HELM) ? 1 : roll_harm(g, effect), (struct cause){.what = "the ceiling"});
    return noticed_if(noticed);
}

enum outcome effect_jump(struct game *g, const struct effect *effect, struct creature *target)
{
    if (!is_hero(g, target)) {
        return OUTCOME_NOTHING;
    }
    /* A spell has chosen the square already, so that backing out costs nothing. */
    struct pos to = on_map(effect->origin->at) ? effect->origin->at : choose_landing(g, 1, jumping_reach(GRADE_BASIC));
    return on_map(to) ? noticed_if(hero_jumps(g, to)) : OUTCOME_CANCELLED;
}
