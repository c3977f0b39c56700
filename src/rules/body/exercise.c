/* Exercise and abuse, and their slow effect on the hero's attributes. */
#include "rules/body/attributes.h"
#include "rules/body/status.h"
#include "rules/role/monk.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { LARGEST_TALLY = 50, EXERCISE_LIMIT = 18, FIRST_SETTLING = 600 };
enum { SOONEST_SETTLING = 800, LATEST_SETTLING = 999, DIET_TURNS = 10, AILMENT_TURNS = 5 };

/* A tally moves its attribute that many times in so many. */
enum { TALLY_OUT_OF = 75, WISDOM_TALLY_OUT_OF = 50 };

void exercise(struct game *g, enum attribute attribute, bool well)
{
    if (!g->you || !*attribute_defs[attribute].trained) {
        return;
    }
    int change = well ? random_below(g, EXERCISE_LIMIT + 1) > attribute_of(g, g->you, attribute) : -random_below(g, 2);
    g->hero.exercise[attribute] = clamp(g->hero.exercise[attribute] + change, -LARGEST_TALLY, LARGEST_TALLY);
}

static void exercise_by_diet_and_load(struct game *g)
{
    switch (g->hero.hunger) {
    case HUNGER_SATIATED:
        exercise(g, ATTRIBUTE_DEXTERITY, false);
        break;
    case HUNGER_NONE:
        exercise(g, ATTRIBUTE_CONSTITUTION, true);
        break;
    case HUNGER_WEAK:
        exercise(g, ATTRIBUTE_STRENGTH, false);
        break;
    case HUNGER_FAINTING:
        exercise(g, ATTRIBUTE_CONSTITUTION, false);
        break;
    default:
        break;
    }
    if (g->hero.load == LOAD_STRESSED || g->hero.load == LOAD_STRAINED) {
        exercise(g, ATTRIBUTE_STRENGTH, true);
    }
}

static void abuse_by_ailments(struct game *g)
{
    const struct creature *you = g->you;
    if (has_status(you, STATUS_FOOD_POISONED) || has_status(you, STATUS_ILL)) {
        exercise(g, ATTRIBUTE_CONSTITUTION, false);
    }
    if (creature_has(g, you, PROP_CONFUSION) || creature_has(g, you, PROP_HALLUCINATION)) {
        exercise(g, ATTRIBUTE_WISDOM, false);
    }
    if (creature_has(g, you, PROP_STUNNING) || creature_has(g, you, PROP_FUMBLING) || wounded_legs(you) > 0) {
        exercise(g, ATTRIBUTE_DEXTERITY, false);
    }
}

static void settle(struct game *g, enum attribute attribute)
{
    int *tally = &g->hero.exercise[attribute];
    int way = sign(*tally);
    bool moves = way != 0 && g->hero.attributes[attribute] < EXERCISE_LIMIT &&
                 chance(g, abs(*tally), attribute == ATTRIBUTE_WISDOM ? WISDOM_TALLY_OUT_OF : TALLY_OUT_OF);
    if (moves && change_attribute(g, g->you, attribute, way)) {
        narrate(g, way > 0 ? attribute_defs[attribute].trained : attribute_defs[attribute].abused);
        *tally = 0;
    }
    *tally /= 2;
}

void exercise_turn(struct game *g)
{
    if (once_every(g, DIET_TURNS)) {
        exercise_by_diet_and_load(g);
        reflect_on_diet(g);
    }
    if (once_every(g, AILMENT_TURNS)) {
        abuse_by_ailments(g);
    }
    if (g->turn < max(g->hero.next_exercise, FIRST_SETTLING)) {
        return;
    }
    for (enum attribute attribute = ATTRIBUTE_STRENGTH; attribute < ATTRIBUTE_COUNT; attribute++) {
        settle(g, attribute);
    }
    g->hero.next_exercise = g->turn + random_between(g, SOONEST_SETTLING, LATEST_SETTLING);
}
