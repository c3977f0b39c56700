/* What a borrowed set of teeth can get through: metal, wood and rock. */
#include "play/gnaw.h"

#include "play/eat.h"
#include "play/occupation.h"
#include "rules/body/attributes.h"
#include "rules/body/changes.h"
#include "rules/body/harm.h"
#include "rules/body/hunger.h"
#include "rules/body/status.h"
#include "rules/effect/effect.h"
#include "rules/faith/deed.h"
#include "rules/role/taboo.h"
#include "rules/terrain/dig.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/stack.h"

enum { COINS_PER_NUTRITION = 100, RING_ODDS = 3, AMULET_ODDS = 5, CHEWING_ACTIONS = 3, ROCK_NUTRITION = 20 };
static const struct dice floating_turns = {.count = 10, .sides = 20};

bool can_gnaw(const struct game *g, const struct item *item)
{
    enum material material = object_material(g, item->kind);
    bool fussy = creature_is(g->you, TRAIT_IRON_EATER) && !set_has(material_defs[material].suffers, EROSION_RUST);
    bool digests = (creature_is(g->you, TRAIT_METALLIVORE) && is_metal(material) && !fussy) ||
                   (creature_is(g->you, TRAIT_SWEEPS) && is_organic(material));
    return digests && object_of(item)->class != CLASS_FOOD && !item_is(item, QUALITY_INDESTRUCTIBLE) &&
           item->contents.count == 0;
}

static void absorb_property(struct game *g, enum property property)
{
    /* For good, it would put the way down out of reach for good. */
    if (property == PROP_LEVITATION) {
        status_extend(g, g->you, STATUS_LEVITATING, roll(g, floating_turns));
    } else {
        set_intrinsic(g, g->you, property, true);
    }
}

/* What a ring or an amulet gave by being worn, it may give by being eaten. */
static void absorb_magic(struct game *g, struct item *jewel)
{
    const struct object_def *def = object_of(jewel);
    if (!item_is(jewel, QUALITY_MAGICAL) || item_is(jewel, QUALITY_INDIGESTIBLE) || !magic_works(g) ||
        !one_in(g, def->class == CLASS_RING ? RING_ODDS : AMULET_ODDS)) {
        return;
    }
    narrate(g, "Magic spreads through your body as you digest {the item}.", .item = jewel, .regardless = true);
    for (enum property property = PROP_NONE + 1; property < PROP_COUNT; property++) {
        if (set_has(def->grants, property)) {
            absorb_property(g, property);
        }
    }
    bool noticed = settle_properties(g, g->you);
    for (enum attribute attribute = ATTRIBUTE_NONE + 1; attribute < ATTRIBUTE_COUNT; attribute++) {
        noticed |= set_has(def->boosts, attribute) && change_attribute(g, g->you, attribute, jewel->enchantment);
    }
    g->you->bonuses[def->bonus] += def->bonus ? jewel->enchantment : 0;
    struct origin origin = {.user = g->you, .item = jewel};
    if (apply_recipe(g, def->donnings, def->donned_count, &origin, g->you) == OUTCOME_NOTICED || noticed) {
        discover(g, jewel);
    }
}

void gnaw(struct game *g, struct item *stack)
{
    bool coins = stack->kind == OBJECT_GOLD_PIECE;
    struct item *meal = stack_split(g, stack, coins ? stack->count : 1);
    enum object_class class = object_of(meal)->class;
    sit_down_to_eat(g);
    deed(g, DEED_EAT, g->you);
    narrate(g, "You crunch up {an item}.  Delicious!", .item = meal, .regardless = true);
    int nutrition = coins ? meal->count / COINS_PER_NUTRITION : item_weight(g, meal);
    if (swallow(g, nutrition, item_as_killer(g, meal)) && (class == CLASS_RING || class == CLASS_AMULET)) {
        absorb_magic(g, meal);
    }
    item_destroy(g, meal);
}

bool can_chew_through(const struct game *g, struct pos at)
{
    return creature_is(g->you, TRAIT_TUNNEL) && !creature_is(g->you, TRAIT_NEEDS_PICK) && can_dig_through(g, at);
}

void start_chewing(struct game *g, struct pos at)
{
    narrate(g, "You start chewing a hole in the {text}.", .text = seeming_terrain_name(terrain_at(g, at)));
    occupy_hero(g, OCCUPATION_CHEW, CHEWING_ACTIONS + 1, NULL);
    g->hero.task.at = at;
}

/* It ends one action early, while the task still says where. */
bool keep_chewing(struct game *g, struct item *item, bool last)
{
    (void)item;
    (void)last;
    struct pos at = g->hero.task.at;
    if (distance(at, g->you->at) > 1 || !can_chew_through(g, at)) {
        return false;
    }
    if (g->hero.task.actions > 1) {
        return true;
    }
    narrate(g, "You chew through the {text}.", .text = seeming_terrain_name(terrain_at(g, at)));
    deed(g, DEED_EAT, g->you);
    nourish(g, roll_die(g, ROCK_NUTRITION));
    deed(g, deed_of_digging(g, at), g->you);
    dig_through(g, at);
    return false;
}
