/* Weight, capacity and encumbrance. */
#include "rules/body/load.h"

#include "rules/body/attributes.h"
#include "sense/heft.h"
#include "sense/narrate.h"
#include "world/position.h"

enum { GREATEST_CAPACITY = 1000, HUMAN_WEIGHT = 1450, CAPACITY_PER_LEG = 100 };
enum { LEAST_CAPACITY = 50, CAPACITY_PER_POINT = 25 };

int carried_weight(const struct game *g, const struct creature *creature)
{
    int weight = 0;
    EACH (item, item, &creature->pack) {
        weight += felt_weight(g, creature, item);
    }
    return weight;
}

/* By its bulk; the strong carry twice as much, and never less than a strong human. */
static int monster_capacity(const struct creature *monster)
{
    int by_bulk = GREATEST_CAPACITY * form_of(monster)->weight / HUMAN_WEIGHT;
    return creature_is(monster, TRAIT_STRONG) ? max(by_bulk, GREATEST_CAPACITY) : max(1, by_bulk / 2);
}

/* A strong form loses nothing by being light. One with no weight goes by its size. */
static int scaled_to_form(const struct creature *creature, int capacity)
{
    const struct species_def *form = form_of(creature);
    if (in_own_form(creature) || (creature_is(creature, TRAIT_STRONG) && form->weight <= HUMAN_WEIGHT)) {
        return capacity;
    }
    return form->weight ? capacity * form->weight / HUMAN_WEIGHT : capacity * (int)form->size / SIZE_MEDIUM;
}

int capacity_of(const struct game *g, const struct creature *creature)
{
    if (!is_hero(g, creature)) {
        return monster_capacity(creature);
    }
    const struct creature *steed = steed_of(g, creature);
    if (creature_has(g, creature, PROP_LEVITATION) || (steed && creature_is(steed, TRAIT_STRONG))) {
        return GREATEST_CAPACITY;
    }
    int sturdiness =
        plain_attribute(g, creature, ATTRIBUTE_STRENGTH) + attribute_of(g, creature, ATTRIBUTE_CONSTITUTION);
    int capacity = min(scaled_to_form(creature, LEAST_CAPACITY + CAPACITY_PER_POINT * sturdiness), GREATEST_CAPACITY);
    if (race_defs[creature->race].mighty) {
        capacity = capacity * (20 + creature->level) / 30;
    }
    return max(1, capacity - (is_aloft(g, creature) ? 0 : CAPACITY_PER_LEG * wounded_legs(creature)));
}

enum load load_with(const struct game *g, const struct creature *creature, int extra)
{
    int capacity = capacity_of(g, creature);
    int weight = carried_weight(g, creature) + extra;
    enum load load = LOAD_NONE;
    while (load < LOAD_OVERLOADED && weight > most_weight_at(capacity, load)) {
        load++;
    }
    return load;
}

int most_weight_at(int capacity, enum load load)
{
    return capacity + (load ? ((int)load * capacity - 1) / 2 : 0);
}

void notice_load(struct game *g)
{
    ballast_refresh(g);
    enum load before = g->hero.load;
    enum load load = g->hero.load = load_with(g, g->you, 0);
    if (load > before) {
        narrate(g, load_defs[load].reached);
    } else if (load < before) {
        narrate(g, load ? load_defs[load].eased : "Your movements are now unencumbered.");
    }
}

bool too_loaded_to_act(struct game *g)
{
    if (load_with(g, g->you, 0) < LOAD_OVERTAXED) {
        return false;
    }
    narrate(g, "You can't do that while carrying so much stuff.");
    return true;
}

bool too_big_to_squeeze(const struct creature *creature)
{
    return form_of(creature)->size >= SIZE_LARGE && !creature_is(creature, TRAIT_AMORPHOUS) &&
           !creature_is(creature, TRAIT_SERPENTINE);
}

bool too_laden_to_squeeze(const struct game *g, const struct creature *creature)
{
    enum { HEAVIEST_SQUEEZE = 600 };
    return carried_weight(g, creature) > HEAVIEST_SQUEEZE;
}
