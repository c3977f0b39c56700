/* Getting into the saddle, staying there and leaving it. */
#include "rules/body/riding.h"

#include "rules/body/harm.h"
#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/faith/deed.h"
#include "rules/terrain/arrive.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/path.h"

enum { MOUNTING_DIE = 20, STEPS_PER_PRACTICE = 100, SHORTEST_GALLOP = 30, LONGEST_GALLOP = 49 };
enum { LEAST_FALL = 10, WORST_FALL = 19, SHORTEST_LIMP = 5, LONGEST_LIMP = 9 };
enum { STEED_HIT_ODDS = 4, STEED_HIT_BY_ORC_ODDS = 2 };

static const struct cause accident = {.what = "a riding accident"};

bool can_be_saddled(const struct creature *creature)
{
    return creature_is(creature, TRAIT_RIDEABLE) && form_of(creature)->size >= SIZE_MEDIUM;
}

bool can_ride(const struct creature *creature)
{
    enum size size = form_of(creature)->size;
    return creature_is(creature, TRAIT_HUMANOID) && !creature_is(creature, TRAIT_SERPENTINE) && size > SIZE_TINY &&
           size < SIZE_LARGE;
}

bool masters_steed(struct game *g, const struct creature *rider, const struct creature *steed)
{
    return steed->tameness > 0 && rider->level + steed->tameness >= roll_die(g, MOUNTING_DIE);
}

void mount(struct game *g, struct creature *rider, struct creature *steed)
{
    struct pos at = steed->at;
    creature_join(g, steed, rider, BOND_STEED);
    creature_move(g, rider, at);
    steed->pet.leash.id = 0;
    sight_refresh(g);
}

/* A free square beside the rider, and for choice one with no trap that the hero knows of. */
static struct pos landing_spot(struct game *g, const struct creature *rider)
{
    struct pos spot = NOWHERE;
    int seen = 0;
    bool safe = false;
    EACH_COMPASS_POINT (direction) {
        struct pos at = step_toward(rider->at, direction);
        if (!can_stand(g, rider, at) || square_is(g, at, FOOTING_LIQUID) || creature_at(g, at) ||
            cuts_doorway(g, rider->at, at) || (safe && cell_at(g, at)->trap_known)) {
            continue;
        }
        seen = safe == !cell_at(g, at)->trap_known ? seen + 1 : 1;
        safe = !cell_at(g, at)->trap_known;
        spot = one_in(g, seen) ? at : spot;
    }
    return spot;
}

static void take_fall(struct game *g, struct creature *rider)
{
    int turns = random_between(g, SHORTEST_LIMP, LONGEST_LIMP);
    status_extend(g, rider, STATUS_LEFT_LEG_WOUNDED, turns);
    status_extend(g, rider, STATUS_RIGHT_LEG_WOUNDED, turns);
    harm(g, rider, random_between(g, LEAST_FALL, WORST_FALL), accident);
}

/* The rider takes the spot; with none, the steed makes room. Returns whether the steed found any. */
static bool part(struct game *g, struct creature *rider, struct creature *steed, struct pos spot)
{
    struct pos at = rider->at;
    int trapped = rider->trapped;
    if (on_map(spot)) {
        creature_move(g, rider, spot);
        creature_move(g, steed, at);
        steed->trapped = trapped;
        return true;
    }
    struct pos aside = free_square_near(g, steed, at);
    if (on_map(aside)) {
        creature_move(g, steed, aside);
    }
    return on_map(aside);
}

static void leave_to_its_fate(struct game *g, struct creature *rider, struct creature *steed)
{
    bool tame = steed->tameness > 0;
    if (square_is(g, steed->at, FOOTING_LIQUID)) {
        arrive(g, steed);
    }
    if (steed->dead && tame) {
        deed(g, creature_is(steed, TRAIT_DOMESTIC) ? DEED_KILL_DOMESTIC_PET : DEED_KILL_PET, rider);
    }
}

bool dismount(struct game *g, struct creature *rider, enum fall fall)
{
    static const char *const tellings[] = {
        [FALL_BY_CHOICE] = "{Who} {dismounts} {whom}.",
        [FALL_GENTLY] = "{Who} can no longer ride {whom}.",
        [FALL_OFF] = "{Who} {falls} off {whom}!",
        [FALL_THROWN] = "{Who} {is} thrown off {whom}!",
    };
    struct creature *steed = steed_of(g, rider);
    struct pos spot = rider->host.id ? NOWHERE : landing_spot(g, rider);
    if (fall == FALL_BY_CHOICE && !on_map(spot)) {
        return false;
    }
    narrate(g, tellings[fall], .who = rider, .whom = steed);
    disturb(g);
    status_set(g, steed, STATUS_GALLOPING, 0);
    if (part(g, rider, steed, spot)) {
        sight_refresh(g);
        leave_to_its_fate(g, rider, steed);
    } else {
        slay(g, steed, accident);
    }
    if (fall >= FALL_OFF && !is_aloft(g, rider)) {
        take_fall(g, rider);
    }
    if (on_map(spot) || square_is(g, rider->at, FOOTING_LIQUID)) {
        arrive(g, rider);
    }
    return true;
}

void check_seat(struct game *g, struct creature *creature)
{
    struct creature *rider = creature->bond == BOND_STEED ? creature_of(g, creature->host) : creature;
    const struct creature *steed = rider && creature_present(rider) ? steed_of(g, rider) : NULL;
    if (!steed) {
        return;
    }
    if (!steed->tameness) {
        dismount(g, rider, FALL_THROWN);
    } else if (!equipped(steed, SLOT_SADDLE)) {
        dismount(g, rider, FALL_OFF);
    } else if (!can_ride(rider) || (creature_has(g, rider, PROP_LEVITATION) && !is_aloft(g, steed))) {
        dismount(g, rider, FALL_GENTLY);
    }
}

void practice_riding(struct game *g, const struct creature *rider)
{
    if (is_hero(g, rider) && ++g->hero.steps_ridden >= STEPS_PER_PRACTICE) {
        g->hero.steps_ridden = 0;
        practice(g, rider, SKILL_RIDING, 1);
        deed(g, DEED_RIDE_OUT, rider);
    }
}

void spur(struct game *g, struct creature *rider)
{
    struct creature *steed = steed_of(g, rider);
    narrate(g, "{Who} {kicks} {whom}.", .who = rider, .whom = steed);
    if (creature_has(g, steed, PROP_HELPLESSNESS)) {
        if (one_in(g, 2)) {
            wake(g, steed);
        }
        narrate(g, creature_has(g, steed, PROP_HELPLESSNESS) ? "{Who} {does} not respond." : "{Who} {stirs}.",
                .who = steed);
        return;
    }
    steed->tameness = max(steed->tameness - 1, 0);
    if (!masters_steed(g, rider, steed)) {
        dismount(g, rider, FALL_THROWN);
        return;
    }
    narrate(g, "{Who} {gallops}!", .who = steed, .regardless = true);
    status_extend(g, steed, STATUS_GALLOPING, random_between(g, SHORTEST_GALLOP, LONGEST_GALLOP));
}

struct creature *steed_in_the_way(struct game *g, const struct creature *attacker, const struct creature *rider)
{
    struct creature *steed = steed_of(g, rider);
    if (!steed || steed == attacker || rider->host.id) {
        return NULL;
    }
    return one_in(g, creature_is(attacker, TRAIT_ORC) ? STEED_HIT_BY_ORC_ODDS : STEED_HIT_ODDS) ? steed : NULL;
}
