/* Effects of the unicorn's horn and the horn of plenty. */
#include "rules/body/attributes.h"
#include "rules/body/status.h"
#include "rules/body/vitality.h"
#include "rules/effect/handlers.h"
#include "rules/item/handle.h"
#include "rules/spawn/mkobj.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { LONGEST_AILMENT = 100, SHORTEST_ILLNESS = 20, DRINK_ODDS = 13 };

/* The first of these stands for both kinds of sickness. */
static const enum status ailments[] = {STATUS_ILL,     STATUS_BLIND,         STATUS_CONFUSED,
                                       STATUS_STUNNED, STATUS_HALLUCINATING, STATUS_NAUSEOUS};

static bool suffers(const struct creature *creature, enum status ailment)
{
    return has_status(creature, ailment) || (ailment == STATUS_ILL && has_status(creature, STATUS_FOOD_POISONED));
}

/* An ailment, or a lost point of an attribute. */
struct trouble {
    enum status ailment;
    enum attribute attribute;
};

static struct trouble random_trouble(struct game *g, const struct creature *creature)
{
    struct trouble picked = {0};
    int total = 0;
    for (int i = 0; i < COUNT_OF(ailments); i++) {
        if (suffers(creature, ailments[i]) && one_in(g, ++total)) {
            picked = (struct trouble){.ailment = ailments[i]};
        }
    }
    for (enum attribute attribute = ATTRIBUTE_NONE + 1; attribute < ATTRIBUTE_COUNT; attribute++) {
        int lost = is_hero(g, creature) ? g->hero.lost[attribute] : 0;
        total += lost;
        if (lost > 0 && chance(g, lost, total)) {
            picked = (struct trouble){.attribute = attribute};
        }
    }
    return picked;
}

enum outcome effect_relieve(struct game *g, const struct effect *effect, struct creature *target)
{
    struct trouble trouble = random_trouble(g, target);
    enum outcome outcome = trouble.ailment || trouble.attribute ? OUTCOME_UNNOTICED : OUTCOME_NOTHING;
    bool restored = false;
    for (int left = random_below(g, roll(g, effect->dice)); left > 0; left--, trouble = random_trouble(g, target)) {
        if (trouble.attribute) {
            g->hero.lost[trouble.attribute]--;
            g->hero.attributes[trouble.attribute]++;
            restored = true;
        } else if (trouble.ailment) {
            bool noticed = trouble.ailment == STATUS_ILL && status_end(g, target, STATUS_FOOD_POISONED);
            noticed |= status_end(g, target, trouble.ailment);
            outcome = best_outcome(outcome, noticed_if(noticed));
        }
    }
    if (restored) {
        settle_vigor(g);
        narrate(g, "This makes you feel better!");
    }
    return restored ? OUTCOME_NOTICED : outcome;
}

enum outcome effect_trouble(struct game *g, const struct effect *effect, struct creature *target)
{
    int lot = random_below(g, COUNT_OF(ailments));
    if (ailments[lot] == STATUS_NAUSEOUS) {
        enum attribute attribute = (enum attribute)roll_die(g, ATTRIBUTE_COUNT - 1);
        return noticed_if(change_attribute(g, target, attribute, -1));
    }
    if (resists_status(g, target, ailments[lot])) {
        return OUTCOME_RESISTED;
    }
    if (ailments[lot] == STATUS_ILL) {
        int turns = SHORTEST_ILLNESS + random_below(g, attribute_of(g, target, ATTRIBUTE_CONSTITUTION));
        return noticed_if(afflict(g, target, STATUS_ILL, turns, effect->cause));
    }
    return noticed_if(status_extend(g, target, ailments[lot], roll_die(g, LONGEST_AILMENT)));
}

static enum object random_refreshment(struct game *g)
{
    if (!one_in(g, DRINK_ODDS)) {
        return random_object(g, CLASS_FOOD);
    }
    enum object kind = random_object(g, CLASS_POTION);
    while (object_is(kind, QUALITY_MAGICAL)) {
        kind = random_object(g, CLASS_POTION);
    }
    return kind;
}

enum outcome effect_cater(struct game *g, const struct effect *effect, struct creature *target)
{
    struct item *item = make_plain_item(g, random_refreshment(g));
    item->blessing = (int8_t)effect->blessing;
    bool noticed = narrate(g, "{Text} spills out.", .who = target,
                           .text = object_of(item)->class == CLASS_POTION ? "a potion" : "some food");
    if (is_hero(g, target)) {
        hand_to_hero(g, item);
    } else {
        let_fall(g, target, item);
    }
    return noticed_if(noticed);
}
