/* Burning nutrition, and what comes of having too little. */
#include "rules/body/hunger.h"

#include "rules/body/attributes.h"
#include "rules/body/harm.h"
#include "rules/body/status.h"
#include "rules/role/clockwork.h"
#include "rules/role/monk.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { MAGIC_LASTS = 10, HUNGRY_AT = 150, WEAK_AT = 50, JEWELRY_TURNS = 20, SHORTEST_FAINT = 10 };

/* Below 0: each such deficit makes a faint a turn longer, and adds a face to the die that brings one on. */
enum { DEFICIT_PER_STEP = 10, WAKEFUL_FACES = 19 };

/* How far below 0 the hero can live. */
enum { LEAST_RESERVE = 200, RESERVE_PER_CONSTITUTION = 20 };

enum sustenance sustenance_of(const struct game *g)
{
    return bodily_race(g->you)->lives_on ? bodily_race(g->you)->lives_on : SUSTENANCE_FOOD;
}

static const struct sustenance_def *diet(const struct game *g)
{
    return &sustenance_defs[sustenance_of(g)];
}

static bool lives_on_magic(const struct game *g)
{
    return sustenance_of(g) == SUSTENANCE_MAGIC;
}

/* A figure of the diet, as nutrition. */
static int measure(const struct game *g, int figure)
{
    return lives_on_magic(g) ? g->you->energy.most * figure / 100 : figure;
}

static enum hunger hunger_at(const struct game *g, int nutrition)
{
    if (nutrition > HUNGRY_AT) {
        return nutrition > measure(g, diet(g)->full_above) ? HUNGER_SATIATED : HUNGER_NONE;
    }
    if (nutrition > WEAK_AT) {
        return HUNGER_HUNGRY;
    }
    return nutrition > 0 || lives_on_magic(g) ? HUNGER_WEAK : HUNGER_FAINTING;
}

static void faint(struct game *g)
{
    disturb(g);
    narrate(g, diet(g)->faints);
    status_set(g, g->you, STATUS_FAINTED, SHORTEST_FAINT - g->hero.nutrition / DEFICIT_PER_STEP);
}

static bool is_eating(const struct game *g)
{
    return g->hero.task.kind == OCCUPATION_EAT;
}

static bool can_faint(const struct game *g)
{
    return !creature_has(g, g->you, PROP_HELPLESSNESS) && !is_eating(g);
}

static const char *weakness_warning(const struct creature *you)
{
    const char *own = *role_defs[you->role].famished ? role_defs[you->role].famished : race_defs[you->race].famished;
    return *own ? own : "You are beginning to feel weak.";
}

static void announce(struct game *g, bool worse)
{
    enum hunger hunger = g->hero.hunger;
    if (hunger == HUNGER_SATIATED) {
        narrate(g, diet(g)->filled);
    } else if (is_eating(g)) {
        return;
    } else if (hunger == HUNGER_HUNGRY) {
        narrate(g, worse ? diet(g)->hungry : diet(g)->only_hungry);
    } else if (hunger == HUNGER_WEAK) {
        const char *warning = sustenance_of(g) == SUSTENANCE_FOOD ? weakness_warning(g->you) : diet(g)->weak;
        narrate(g, worse ? warning : "You still feel weak.");
    } else if (hunger == HUNGER_FAINTING && can_faint(g)) {
        faint(g);
    }
    if (worse && hunger >= HUNGER_HUNGRY) {
        disturb(g);
    }
}

void nourish(struct game *g, int nutrition)
{
    enum hunger before = g->hero.hunger;
    struct health *energy = &g->you->energy;
    if (lives_on_magic(g)) {
        g->hero.nutrition = energy->now = clamp(energy->now + nutrition, 0, energy->most);
    } else {
        g->hero.nutrition += nutrition;
    }
    g->hero.hunger = hunger_at(g, g->hero.nutrition);
    if (g->hero.hunger != before) {
        announce(g, nutrition <= 0);
    }
}

void hunger_begin(struct game *g)
{
    int nutrition = role_defs[g->you->role].nutrition;
    g->hero.nutrition = nutrition ? nutrition : measure(g, diet(g)->start);
    g->you->energy.now = lives_on_magic(g) ? g->hero.nutrition : g->you->energy.now;
}

static int jewelry_cost(const struct game *g)
{
    int cost = 0;
    EACH (item, item, &g->you->pack) {
        bool is_ring = item->slot == SLOT_LEFT_RING || item->slot == SLOT_RIGHT_RING;
        bool idle = item_is(item, QUALITY_ENCHANTABLE) && item_enchantment(g, item) == 0;
        cost += item->slot == SLOT_NECK || (is_ring && !idle);
        cost += item->kind == OBJECT_AMULET_OF_YENDOR;
    }
    return cost;
}

static bool needs_food(const struct creature *you)
{
    return in_own_form(you) || creature_is(you, TRAIT_CARNIVORE) || creature_is(you, TRAIT_HERBIVORE) ||
           creature_is(you, TRAIT_METALLIVORE);
}

/* An artifact's regeneration comes free, and so does a race's. */
static bool regenerates_hungrily(const struct game *g)
{
    EACH (item, item, &g->you->pack) {
        struct property_set granted = item_grants(g, item);
        if (!item->artifact && set_has(granted, PROP_REGENERATION)) {
            return true;
        }
    }
    enum source source = property_source(g, g->you, PROP_REGENERATION, NULL);
    return source != SOURCE_ITEM && source != SOURCE_RACE;
}

/* How many turns the body makes a point of nutrition last. */
static int thrift(const struct game *g)
{
    enum { WHEN_HUNGRY = 2, WHEN_WEAK = 5, WHEN_ASLEEP = 10 };
    if (lives_on_magic(g)) {
        return MAGIC_LASTS;
    }
    if (has_status(g->you, STATUS_ASLEEP)) {
        return WHEN_ASLEEP;
    }
    if (g->hero.hunger < HUNGER_HUNGRY || !creature_has(g, g->you, PROP_ENDURANCE)) {
        return 1;
    }
    return g->hero.hunger == HUNGER_HUNGRY ? WHEN_HUNGRY : WHEN_WEAK;
}

static int appetite(const struct game *g)
{
    const struct creature *you = g->you;
    int burned =
        once_every(g, thrift(g) * frugality(g)) && needs_food(you) && !creature_has(g, you, PROP_SLOW_DIGESTION);
    burned = sustenance_of(g) == SUSTENANCE_SPRING ? tension_used(g, frugality(g)) : burned;
    if (once_every(g, 2)) {
        burned += (creature_has(g, you, PROP_REGENERATION) && regenerates_hungrily(g)) +
                  creature_has(g, you, PROP_CONFLICT) + creature_has(g, you, PROP_HUNGER) +
                  (g->hero.load >= LOAD_STRESSED);
    }
    return burned + (once_every(g, JEWELRY_TURNS) ? jewelry_cost(g) : 0);
}

void digest(struct game *g)
{
    int cost = appetite(g);
    bool spent = lives_on_magic(g) && cost > g->you->energy.now;
    nourish(g, -cost);
    int nutrition = g->hero.nutrition;
    if (nutrition > 0) {
        return;
    }
    int reserve = LEAST_RESERVE + RESERVE_PER_CONSTITUTION * attribute_of(g, g->you, ATTRIBUTE_CONSTITUTION);
    if (spent || nutrition < -reserve) {
        narrate(g, diet(g)->starves);
        slay(g, g->you, (struct cause){.what = diet(g)->cause, .fate = FATE_STARVED});
    } else if (g->hero.hunger == HUNGER_FAINTING && can_faint(g) &&
               roll_die(g, WAKEFUL_FACES + 1 - nutrition / DEFICIT_PER_STEP) > WAKEFUL_FACES) {
        faint(g);
    }
}

void exert(struct game *g)
{
    if (sustenance_of(g) == SUSTENANCE_FOOD || sustenance_of(g) == SUSTENANCE_BLOOD) {
        digest(g);
    }
}

void vomit(struct game *g, struct creature *creature)
{
    enum { RETCHING_TURNS = 2, NUTRITION_LOST = 20 };
    narrate(g, "{Who} {vomits}!", .who = creature);
    status_end(g, creature, STATUS_FOOD_POISONED);
    status_set(g, creature, STATUS_NAUSEOUS, 0);
    status_set(g, creature, STATUS_RETCHING, RETCHING_TURNS);
    if (is_hero(g, creature)) {
        nourish(g, -NUTRITION_LOST);
    }
}
