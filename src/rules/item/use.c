/* Drinking, reading and zapping, and what the hero learns by them. */
#include "rules/item/use.h"

#include "base/random.h"
#include "rules/body/changes.h"
#include "rules/body/skills.h"
#include "rules/faith/deed.h"
#include "rules/item/call.h"
#include "rules/item/smash.h"
#include "rules/magic/bolt.h"
#include "rules/role/taboo.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/stack.h"

enum { PRACTICE_PER_ZAP = 2 };
enum { WREST_ODDS = 121, BACKFIRE_ODDS = 100, BACKFIRE_DIE = 6, OCCUPANT_ODDS = 13, OCCUPANT_ODDS_STEP = 2 };

/* The hero has a look at what a monster uses, if they can see the monster. Returns whether they are a witness. */
static bool witness(struct game *g, const struct creature *user, struct item *item)
{
    bool watching = user == g->you || hero_sees_creature(g, user);
    if (watching) {
        examine(g, item);
    }
    return watching;
}

static enum outcome with_changes(struct game *g, struct creature *creature, enum outcome outcome)
{
    return creature_present(creature) && settle_properties(g, creature) ? OUTCOME_NOTICED : outcome;
}

static enum outcome take_effect(struct game *g, struct creature *user, struct item *item, int power)
{
    struct origin origin = {.user = user, .item = item, .direction = DIRECTION_SELF, .power = power};
    return with_changes(g, user, apply_effects(g, object_of(item), &origin, user));
}

/* True if the bottle holds someone, and so no drink. They grow scarcer as they are let out. */
static bool lets_out_occupant(struct game *g, struct creature *drinker, struct item *potion)
{
    const struct look_def *look = &look_defs[g->guises[potion->kind].look];
    if (!look->occupant || !magic_works(g) ||
        !one_in(g, OCCUPANT_ODDS + OCCUPANT_ODDS_STEP * g->unbottled[look->occupant])) {
        return false;
    }
    g->unbottled[look->occupant]++;
    narrate(g, "{Who} {opens} {an item}.", .who = drinker, .item = potion, .self = "");
    struct origin origin = {.user = drinker, .item = potion};
    apply_effects(g, look, &origin, drinker);
    return true;
}

void quaff(struct game *g, struct creature *drinker, struct item *potion)
{
    bool watching = witness(g, drinker, potion);
    potion = stack_split(g, potion, 1);
    if (lets_out_occupant(g, drinker, potion)) {
        item_destroy(g, potion);
        return;
    }
    narrate(g, "{Who} {drinks} {an item}!", .who = drinker, .item = potion, .self = "",
            .unseen = "You hear a chugging sound.");
    unsigned said = g->narrations;
    enum outcome outcome = take_effect(g, drinker, potion, POTION_POWER);
    if (outcome == OUTCOME_NOTHING || (outcome != OUTCOME_NOTICED && g->narrations == said)) {
        narrate(g, "", .who = drinker, .self = "You have a peculiar feeling for a moment, then it passes.");
    }
    if (watching) {
        learn_from(g, potion, outcome);
    }
    item_destroy(g, potion);
}

static void recite(struct game *g, const struct creature *reader, const struct item *scroll)
{
    bool blind = creature_has(g, reader, PROP_BLINDNESS);
    narrate(g, "{Who} {reads} {an item}!", .who = reader, .item = scroll, .unseen = "You hear someone reading aloud.",
            .self = blind ? "As you pronounce the formula on it, the scroll disappears."
                          : "As you read the scroll, it disappears.");
    if (creature_has(g, reader, PROP_CONFUSION)) {
        narrate(g, "Being confused, {who} {mispronounces} the magic words...", .who = reader);
    }
    deed(g, DEED_READ, reader);
}

void read_scroll(struct game *g, struct creature *reader, struct item *scroll)
{
    bool watching = witness(g, reader, scroll);
    if (object_of(scroll)->effect_count == 0) {
        if (narrate(g, "", .who = reader, .self = "This scroll seems to be blank.")) {
            discover(g, scroll);
        }
        return;
    }
    scroll = stack_split(g, scroll, 1);
    recite(g, reader, scroll);
    enum outcome outcome = take_effect(g, reader, scroll, SCROLL_POWER);
    if (watching) {
        learn_from(g, scroll, outcome);
    }
    item_destroy(g, scroll);
}

enum spark spend_charge(struct game *g, struct creature *zapper, struct item *wand)
{
    bool empty = item_charges(g, wand) <= 0;
    if (empty && (wand->charges < 0 || !magic_works(g) || !one_in(g, WREST_ODDS))) {
        narrate(g, "", .who = zapper, .self = "Nothing happens.");
        return SPARK_NONE;
    }
    if (item_blessing(g, wand) < 0 && one_in(g, BACKFIRE_ODDS)) {
        narrate(g, "{Item} suddenly {explodes}!", .item = wand);
        int damage = roll(g, DICE(wand->charges + 2, BACKFIRE_DIE));
        lose_to_mishap(g, wand);
        harm(g, zapper, damage, (struct cause){.what = "an exploding wand"});
        return SPARK_NONE;
    }
    deed(g, deed_of_using(wand->kind), zapper);
    if (empty) {
        narrate(g, "{Who} {wrests} one last charge from the worn-out wand.", .who = zapper);
        return SPARK_LAST;
    }
    wand->charges--;
    return SPARK_CHARGE;
}

void settle_wand(struct game *g, struct item *wand, enum spark spark)
{
    if (spark == SPARK_LAST && item_present(wand)) {
        narrate(g, "{Item} {turns} to dust.", .item = wand);
        item_destroy(g, wand);
    }
}

void zap(struct game *g, struct creature *zapper, struct item *wand, enum direction direction)
{
    bool watching = witness(g, zapper, wand);
    narrate(g,
            direction == DIRECTION_SELF && object_of(wand)->aim ? "{Who} {zaps} {himself} with {an item}!"
                                                                : "{Who} {zaps} {an item}!",
            .who = zapper, .item = wand, .self = "", .unseen = "You hear a nearby zap.",
            .distant = "You hear a distant zap.");
    enum spark spark = spend_charge(g, zapper, wand);
    if (!spark) {
        return;
    }
    struct bolt bolt = bolt_of(object_of(wand));
    struct origin origin = {.user = zapper, .item = wand, .direction = direction, .power = WAND_POWER};
    if (bolt.aim == AIM_RAY) {
        origin.extra_dice = ranks_above_unskilled(g, zapper, SKILL_WAND_POWER);
        practice(g, zapper, SKILL_WAND_POWER, PRACTICE_PER_ZAP);
    }
    if (send_bolt(g, &bolt, origin) == OUTCOME_NOTICED && watching) {
        discover(g, wand);
    }
    settle_wand(g, wand, spark);
}
