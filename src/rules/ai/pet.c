/* Taming, feeding and neglect. */
#include "rules/ai/pet.h"

#include "rules/ai/behaviors.h"
#include "rules/ai/diet.h"
#include "rules/ai/speech.h"
#include "rules/body/harm.h"
#include "rules/body/status.h"
#include "rules/faith/chronicle.h"
#include "rules/faith/deed.h"
#include "rules/role/charm.h"
#include "rules/terrain/arrive.h"
#include "sense/narrate.h"
#include "world/calendar.h"
#include "world/chance.h"
#include "world/illusion.h"
#include "world/path.h"
#include "world/position.h"

enum { DOMESTIC_TAMENESS = 10, WILD_TAMENESS = 5, TURNS_PER_TAMENESS = 150, LONGEST_SULK = 20 };
enum { FIRST_MEAL_LASTS = 1000, WEAK_AFTER = 500, DEAD_AFTER = 750 };
enum { FULL_MOON_ODDS = 6, CALL_LASTS = 5, BIDDING_LASTS = 20, FORGIVABLE_ABUSE = 2 };
enum { FIRST_EAGERNESS = 10, REWARD = 5, REWARD_WITHIN = 20 };

void make_tame(struct game *g, struct creature *monster)
{
    if (monster->tameness) {
        return;
    }
    monster->tameness = creature_is(monster, TRAIT_DOMESTIC) ? DOMESTIC_TAMENESS : WILD_TAMENESS;
    monster->peaceful = monster->once_tame = true;
    creature_realize(monster);
    monster->hiding = false;
    monster->pet = (struct pet){.fed_until = g->turn + FIRST_MEAL_LASTS, .eagerness = FIRST_EAGERNESS};
    status_set(g, monster, STATUS_FLEEING, 0);
    if (g->you && g->you->held_by.id == monster->self.id) {
        g->you->held_by.id = 0;
    }
}

bool tame(struct game *g, struct creature *monster)
{
    bool infernal = creature_is(monster, TRAIT_DEMON) && !creature_is(g->you, TRAIT_DEMON);
    if (is_hero(g, monster) || infernal || is_covetous(monster) || species_is(monster->species, TRAIT_UNTAMABLE)) {
        return false;
    }
    make_tame(g, monster);
    return true;
}

static void reward_delivery(const struct game *g, struct pet *pet)
{
    if (pet->delivered_on && g->turn - pet->delivered_on <= REWARD_WITHIN) {
        pet->eagerness += REWARD;
        pet->delivered_on = 0;
    }
}

static bool is_moonstruck(struct game *g, const struct creature *monster)
{
    return !monster->tameness && creature_is(monster, TRAIT_MOONSTRUCK) && is_full_moon(g) && is_night(g) &&
           !one_in(g, FULL_MOON_ODDS);
}

bool offer_food(struct game *g, struct creature *thrower, struct creature *monster, struct item *food)
{
    bool willing = monster->tameness || creature_is(monster, TRAIT_DOMESTIC) || has_way_with(g, monster);
    if (!is_hero(g, thrower) || !willing || object_of(food)->class != CLASS_FOOD ||
        creature_has(g, monster, PROP_HELPLESSNESS)) {
        return false;
    }
    enum taste taste = taste_of(g, monster, food);
    bool wary = !monster->tameness && creature_is(monster, TRAIT_DOMESTIC) && creature_has(g, thrower, PROP_ILL_REPUTE);
    if (taste == TASTE_INEDIBLE || wary || is_moonstruck(g, monster) || !(monster->tameness || tame(g, monster))) {
        monster->peaceful = true;
        narrate(g, "{Who} {sniffs} at {the item}, and {loses} interest.", .who = monster, .item = food);
        item_lands(g, food, monster->at);
        return true;
    }
    if (taste == TASTE_TREAT) {
        reward_delivery(g, &monster->pet);
    }
    deed(g, DEED_FEED_PET, thrower);
    devour(g, monster, food);
    return true;
}

void mistreat_pet(struct game *g, struct creature *pet)
{
    pet->tameness--;
    pet->pet.abuse++;
    status_set(g, pet, STATUS_FLEEING, roll_die(g, LONGEST_SULK));
    if (!speak(g, pet)) {
        narrate(g, "{Who} {shrinks} from you.", .who = pet);
    }
}

void displace_pet(struct game *g, struct creature *pet)
{
    bool knowingly = cell_at(g, pet->at)->trap_known;
    arrive(g, pet);
    if (pet->dead) {
        deed(g, DEED_KILL, g->you);
        chronicle_kill(g, pet);
        deed(g, creature_is(pet, TRAIT_DOMESTIC) ? DEED_KILL_DOMESTIC_PET : DEED_KILL_PET, g->you);
        return;
    }
    if (!pet->trapped && creature_present(pet)) {
        return;
    }
    if (creature_present(pet) && pet->tameness > 1) {
        mistreat_pet(g, pet);
    } else {
        pet->pet.abuse++;
    }
    if (knowingly) {
        deed(g, DEED_DISPLACE_INTO_TRAP, g->you);
    }
}

/* In turns. What never eats is never hungry. */
static int meal_overdue(const struct game *g, const struct creature *pet)
{
    bool eats = creature_is(pet, TRAIT_CARNIVORE) || creature_is(pet, TRAIT_HERBIVORE);
    return eats ? g->turn - pet->pet.fed_until : 0;
}

bool pet_is_hungry(const struct game *g, const struct creature *pet)
{
    return pet->tameness && meal_overdue(g, pet) > 0;
}

void pet_left_alone(struct game *g, struct creature *monster, int turns, int excused)
{
    if (!monster->tameness) {
        return;
    }
    monster->pet.fed_until += excused;
    int lost = (turns - excused) / TURNS_PER_TAMENESS;
    if (meal_overdue(g, monster) >= DEAD_AFTER) {
        monster->tameness = 0;
        monster->peaceful = false;
    } else if (lost >= monster->tameness) {
        monster->peaceful = chance(g, monster->tameness, lost + 1);
        monster->tameness = 0;
    } else {
        monster->tameness -= lost;
    }
}

bool go_hungry(struct game *g, struct creature *pet)
{
    int overdue = meal_overdue(g, pet);
    if (overdue >= DEAD_AFTER) {
        narrate(g, "{Who} {starves}.", .who = pet);
        slay(g, pet, (struct cause){.what = "starvation", .fate = FATE_STARVED});
        return true;
    }
    if (overdue < WEAK_AFTER || has_status(pet, STATUS_CONFUSED)) {
        return false;
    }
    if (!pet->pet.wasted) {
        pet->pet.wasted = pet->hp.most - max(pet->hp.most / 3, 1);
        pet->hp.most -= pet->pet.wasted;
        pet->hp.now = min(pet->hp.now, pet->hp.most);
    }
    status_set(g, pet, STATUS_CONFUSED, DEAD_AFTER - overdue);
    narrate(g, "{Who} {is} confused from hunger.", .who = pet, .unseen = "You feel worried about your pet.");
    return true;
}

void call_pet(const struct game *g, struct creature *pet)
{
    pet->pet.called_until = g->turn + CALL_LASTS;
}

void whistle_for_pets(struct game *g)
{
    EACH (creature, pet, &g->level->creatures) {
        if (pet->tameness) {
            pet->pet.bidden_until = g->turn + BIDDING_LASTS;
        }
    }
}

bool balks_at(const struct game *g, const struct creature *pet, const struct place *place)
{
    return set_has(place->traits, LEVEL_NO_PETS) && !leash_of(g, pet) && g->turn >= pet->pet.bidden_until;
}

bool bring_to_heel(struct game *g, struct creature *pet)
{
    if (!creature_present(pet) || pet->host.id || (distance(pet->at, g->you->at) <= 1 && !pet->trapped)) {
        return false;
    }
    struct pos to = free_square_near(g, pet, g->you->at);
    if (!on_map(to)) {
        return false;
    }
    creature_move(g, pet, to);
    bool noticed = narrate(g, "{Who} {appears} beside you.", .who = pet);
    arrive(g, pet);
    return noticed;
}

int loyalty_left(const struct game *g, const struct creature *victim, const struct creature *killer)
{
    return is_hero(g, killer) || victim->pet.abuse > FORGIVABLE_ABUSE ? 0 : victim->tameness;
}

void pet_revived(struct game *g, struct creature *monster, int loyalty)
{
    monster->hp.most += monster->pet.wasted;
    monster->pet = (struct pet){
        .fed_until = g->turn + FIRST_MEAL_LASTS, .eagerness = FIRST_EAGERNESS, .leash = monster->pet.leash};
    monster->tameness = loyalty > 0 && !one_in(g, loyalty) ? loyalty : 0;
    monster->peaceful = monster->tameness || (loyalty > 0 && one_in(g, 2));
}
