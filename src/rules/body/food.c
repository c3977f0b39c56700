/* The taste of food, fresh and otherwise. */
#include "rules/body/food.h"

#include "base/random.h"
#include "rules/body/attributes.h"
#include "rules/body/status.h"
#include "rules/body/stoning.h"
#include "rules/effect/effect.h"
#include "rules/faith/deed.h"
#include "rules/faith/vows.h"
#include "rules/society/rumor.h"
#include "rules/spawn/revive.h"
#include "sense/item_names.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { FRESH_TURNS = 30, FRESH_EGG_TURNS = 400, ROTTEN_ODDS = 7, NAUSEA_TURNS = 15 };
/* A corpse gains a degree of rot in so many turns. Above the second figure it sickens, and above the third it kills. */
enum { FASTEST_ROT = 10, SLOWEST_ROT = 29, WHOLESOME_ROT = 3, SURVIVABLE_ROT = 5, ROT_BY_BLESSING = 2 };

/* What bad flesh does to the eater. */
enum { ACID_DIE = 15, POISON_DIE = 15, WEAKENING_DIE = 4, SICKENING_DIE = 8, SOONEST_DEATH = 10, LATEST_DEATH = 19 };

static enum meal_state taste_rot(struct game *g, struct item *food)
{
    struct creature *you = g->you;
    narrate(g, "Blecch!  Rotten food!");
    food->eaten = (item_nutrition(food) + 1) / 2;
    if (one_in(g, 4)) {
        status_extend(g, you, STATUS_CONFUSED, roll(g, DICE(2, 4)));
    } else if (one_in(g, 4)) {
        status_extend(g, you, STATUS_BLIND, roll(g, DICE(2, 10)));
    } else if (one_in(g, 3)) {
        narrate(g, "The world spins and goes dark.");
        status_set(g, you, STATUS_UNCONSCIOUS, roll_die(g, 10));
        return MEAL_BROKEN_OFF;
    }
    return MEAL_GOES_ON;
}

static int rot_of(const struct game *g, const struct item *corpse, int turns_per_degree)
{
    if (species_is(corpse->species, TRAIT_KEEPS)) {
        return 0;
    }
    return (g->turn - corpse->age) / turns_per_degree - ROT_BY_BLESSING * item_blessing(g, corpse);
}

bool may_be_tainted(const struct game *g, const struct item *food)
{
    return food->kind == OBJECT_CORPSE && !species_is(food->species, TRAIT_KEEPS) &&
           (g->turn - food->age) / FASTEST_ROT > SURVIVABLE_ROT;
}

static void eat_tainted(struct game *g, const struct item *corpse)
{
    struct creature *you = g->you;
    narrate(g, "Ulch - that meat was tainted!");
    if (resists_status(g, you, STATUS_FOOD_POISONED)) {
        narrate(g, "It doesn't seem at all sickening, though.");
    } else if (!has_status(you, STATUS_FOOD_POISONED)) {
        struct cause cause = {.what = scratch_format(g, "a rotted %s", item_name(g, corpse, NAME_ONE))};
        afflict(g, you, STATUS_FOOD_POISONED, random_between(g, SOONEST_DEATH, LATEST_DEATH), cause);
    }
}

/* Whether there was anything to say of it. */
static bool suffer_from_flesh(struct game *g, const struct item *corpse, int rot)
{
    struct creature *you = g->you;
    if (species_is(corpse->species, TRAIT_ACIDIC) && !creature_has(g, you, PROP_ACID_RESISTANCE)) {
        narrate(g, "You have a very bad case of stomach acid.");
        harm(g, you, roll_die(g, ACID_DIE), (struct cause){.what = "an acidic corpse"});
    } else if (species_is(corpse->species, TRAIT_POISONOUS) && chance(g, 4, 5)) {
        narrate(g, "Ecch - that must have been poisonous!");
        if (creature_has(g, you, PROP_POISON_RESISTANCE)) {
            narrate(g, "You seem unaffected by the poison.");
            return true;
        }
        change_attribute(g, you, ATTRIBUTE_STRENGTH, -roll_die(g, WEAKENING_DIE));
        harm(g, you, roll_die(g, POISON_DIE), (struct cause){.what = "a poisonous corpse", .fate = FATE_POISONED});
    } else if (rot > WHOLESOME_ROT && chance(g, 4, 5) && !resists_status(g, you, STATUS_FOOD_POISONED)) {
        narrate(g, "You feel sick.");
        harm(g, you, roll_die(g, SICKENING_DIE), (struct cause){.what = "a cadaver"});
    } else {
        return false;
    }
    return true;
}

static enum meal_state taste_corpse(struct game *g, struct item *corpse)
{
    answer_for_flesh(g, corpse->species);
    bool stale = g->turn - corpse->age > FRESH_TURNS && !species_is(corpse->species, TRAIT_KEEPS);
    deed(g, stale ? DEED_EAT_CARRION : DEED_EAT_FRESH_KILL, g->you);
    int rot = rot_of(g, corpse, random_between(g, FASTEST_ROT, SLOWEST_ROT));
    if (rot > SURVIVABLE_ROT) {
        eat_tainted(g, corpse);
        return MEAL_IS_GONE;
    }
    if (suffer_from_flesh(g, corpse, rot)) {
        return MEAL_GOES_ON;
    }
    if (item_blessing(g, corpse) < 0 || (!species_is(corpse->species, TRAIT_KEEPS) && one_in(g, ROTTEN_ODDS))) {
        return taste_rot(g, corpse);
    }
    narrate(g, species_is(corpse->species, TRAIT_UNIQUE) ? "{The item} {verb}!" : "This {text} {verb}!", .item = corpse,
            .text = item_name(g, corpse, NAME_ONE), .regardless = true,
            .verb = race_defs[g->you->race].scavenger ? "is delicious" : "tastes terrible");
    return MEAL_GOES_ON;
}

static bool has_spoiled(struct game *g, const struct item *food)
{
    if (item_is(food, QUALITY_ORACULAR)) {
        return false;
    }
    return item_blessing(g, food) < 0 ||
           (!item_is(food, QUALITY_PRESERVED) && g->turn - food->age > FRESH_TURNS && one_in(g, ROTTEN_ODDS));
}

static void taste_offal(struct game *g)
{
    bool beastly = creature_is(g->you, TRAIT_CARNIVORE) && !creature_is(g->you, TRAIT_HUMANOID);
    if (beastly || race_defs[g->you->race].scavenger || creature_has(g, g->you, PROP_STRONG_STOMACH)) {
        narrate(g, "Mmm, tripe... not bad!");
        return;
    }
    narrate(g, "Yak - dog food!");
    if (one_in(g, 2)) {
        status_extend(g, g->you, STATUS_NAUSEOUS, NAUSEA_TURNS);
    }
}

static enum meal_state first_taste(struct game *g, struct item *food)
{
    const struct object_def *object = object_of(food);
    deed(g, DEED_EAT, g->you);
    deed(g, item_is(food, QUALITY_FRUIT) ? DEED_EAT_FRUIT : DEED_NONE, g->you);
    if (food->kind == OBJECT_CORPSE) {
        return taste_corpse(g, food);
    }
    if (item_is(food, QUALITY_ANIMAL_PRODUCT)) {
        deed(g, DEED_EAT_ANIMAL_PRODUCT, g->you);
    } else if (object->material == MATERIAL_FLESH) {
        deed(g, DEED_EAT_MEAT, g->you);
    }
    if (food->kind == OBJECT_EGG && g->turn - food->age > FRESH_EGG_TURNS) {
        narrate(g, "Ugh.  Rotten egg.");
        status_extend(g, g->you, STATUS_NAUSEOUS, NAUSEA_TURNS);
        return MEAL_GOES_ON;
    }
    if (has_spoiled(g, food)) {
        return taste_rot(g, food);
    }
    if (item_is(food, QUALITY_OFFAL)) {
        taste_offal(g);
    } else if (g->hero.hunger >= HUNGER_HUNGRY && object->delay > 1) {
        narrate(g, "This food really hits the spot!");
    } else {
        narrate(g, *object->taste ? object->taste : "This {text} is delicious!", .text = item_name(g, food, NAME_ONE));
    }
    return MEAL_GOES_ON;
}

/* Some flesh kills at the first bite. True if this did, even if the hero's life was then saved. */
static bool is_fatal_to_taste(struct game *g, struct item *food)
{
    if (food->kind == OBJECT_CORPSE && species_is(food->species, TRAIT_RIDER)) {
        narrate(g, "Eating that is instantly fatal.");
        slay(g, g->you, (struct cause){.what = scratch_format(g, "a mouthful of %s", species_name(food->species))});
        raise_corpse(g, food);
        return true;
    }
    return food->kind == OBJECT_CORPSE && savor_flesh(g, food->species, item_as_killer(g, food));
}

enum meal_state taste_food(struct game *g, struct item *food)
{
    if (is_fatal_to_taste(g, food)) {
        return MEAL_BROKEN_OFF;
    }
    if (!food->eaten) {
        return first_taste(g, food);
    }
    narrate(g, "You resume your meal.");
    if (may_be_tainted(g, food) && rot_of(g, food, random_between(g, FASTEST_ROT, SLOWEST_ROT)) > SURVIVABLE_ROT) {
        eat_tainted(g, food);
        return MEAL_IS_GONE;
    }
    return MEAL_GOES_ON;
}

void read_fortune(struct game *g, const struct item *cookie)
{
    if (creature_has(g, g->you, PROP_BLINDNESS) || is_forsworn(g, DEED_READ)) {
        narrate(g, "This cookie has a scrap of paper inside.  What a pity that you cannot read it!");
        return;
    }
    narrate(g, "This cookie has a scrap of paper inside.  It reads:");
    narrate(g, "{text}", .text = random_rumor(g, item_blessing(g, cookie)));
    deed(g, DEED_READ, g->you);
}

void aftertaste(struct game *g, struct item *food)
{
    if (food->kind == OBJECT_CORPSE) {
        absorb_flesh(g, food->species, item_as_killer(g, food));
    } else if (petrifies_on_impact(food)) {
        start_stoning(g, g->you, (struct cause){.what = item_as_killer(g, food)});
    } else if (item_is(food, QUALITY_ORACULAR)) {
        read_fortune(g, food);
    } else {
        apply_effects(g, object_of(food), (&(struct origin){.user = g->you, .item = food}), g->you);
    }
}
