/* What each madness does. */
#include "rules/role/madness.h"

#include "rules/body/hunger.h"
#include "rules/body/status.h"
#include "rules/role/sanity.h"
#include "rules/spawn/makemon.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { FRACTIONS = 10000, PANIC_DIE = 6, TRIES_FOR_DISGUISE = 20 };

#define EACH_AFFLICTING(def) for (const struct madness_def *def = madness_defs; (def = next_afflicting(g, def));)

static const struct madness_def *next_afflicting(const struct game *g, const struct madness_def *after)
{
    if (creature_has(g, g->you, PROP_CLEAR_THOUGHTS)) {
        return NULL;
    }
    for (int madness = (int)(after - madness_defs) + 1; madness < MADNESS_COUNT; madness++) {
        if (has_madness(g, (enum madness)madness)) {
            return &madness_defs[madness];
        }
    }
    return NULL;
}

bool madness_flares(struct game *g)
{
    int64_t product = roll_die(g, FRACTIONS);
    product *= roll_die(g, FRACTIONS);
    return product * FULL_SANITY > (int64_t)g->hero.psyche.sanity * FRACTIONS * FRACTIONS;
}

void gain_madness(struct game *g)
{
    enum madness gained = MADNESS_NONE;
    int seen = 0;
    EACH_MADNESS (madness) {
        gained = !has_madness(g, madness) && one_in(g, ++seen) ? madness : gained;
    }
    if (gained) {
        set_add(g->hero.psyche.madnesses, gained);
        narrate(g, madness_defs[gained].onset);
        narrate(g, "You now suffer from {text}.", .text = madness_defs[gained].name);
    }
}

static int share(const struct game *g, int divisor)
{
    return divisor ? insanity(g) / divisor : 0;
}

void madness_turn(struct game *g)
{
    int *craving = &g->hero.psyche.craving;
    EACH_AFFLICTING (def) {
        if (def->hunger) {
            *craving += insanity(g);
            nourish(g, -(*craving / def->hunger));
            *craving %= def->hunger;
        }
        if (def->wakeful && has_status(g->you, STATUS_ASLEEP) && madness_flares(g)) {
            narrate(g, "Your skin crawls.");
            wake(g, g->you);
        }
    }
}

int madness_exposure(const struct game *g, const struct creature *creature)
{
    int total = 0;
    EACH_AFFLICTING (def) {
        total += is_hero(g, creature) ? share(g, def->exposure) : 0;
    }
    return total;
}

int madness_fluster(const struct game *g, const struct creature *creature)
{
    int total = 0;
    EACH_AFFLICTING (def) {
        total += is_hero(g, creature) ? share(g, def->fluster) : 0;
    }
    return total;
}

static bool dreads(const struct madness_def *def, const struct creature *creature)
{
    bool dreaded = false;
    for (int i = 0; i < def->dreads_count; i++) {
        dreaded |= def->dreaded[i] == form_of(creature)->symbol.symbol;
    }
    return dreaded;
}

int madness_damage(const struct game *g, const struct creature *attacker, const struct creature *target, bool melee)
{
    int total = 0;
    EACH_AFFLICTING (def) {
        total += is_hero(g, attacker) && melee ? share(g, def->fury) : 0;
        total += is_hero(g, target) && dreads(def, attacker) ? share(g, def->dread) : 0;
    }
    return total;
}

void mistake(struct game *g, struct creature *monster)
{
    EACH_AFFLICTING (def) {
        if (!def->disguises || monster->tameness || !madness_flares(g)) {
            continue;
        }
        for (int tries = 0; tries < TRIES_FOR_DISGUISE && !monster->delusion; tries++) {
            enum species seeming = random_species(g, 0);
            monster->delusion = seeming == monster->form ? SPECIES_NONE : seeming;
        }
    }
}

bool too_panicked(struct game *g)
{
    return has_status(g->you, STATUS_PANICKING) && narrate(g, "You are in too much of a panic to attack!");
}

bool mind_stays_hand(struct game *g, const struct creature *attacker, const struct creature *target)
{
    if (!is_hero(g, attacker)) {
        return false;
    }
    EACH_AFFLICTING (def) {
        if (dreads(def, target) && madness_flares(g)) {
            return narrate(g, "You cannot bring yourself to go near {whom}!", .who = attacker, .whom = target);
        }
        if (def->doubles && madness_flares(g)) {
            return narrate(g, "You strike {whom's} accomplice, who was never there.", .who = attacker, .whom = target);
        }
    }
    return too_panicked(g);
}

static void risk_panic(struct game *g)
{
    if (creature_present(g->you) && madness_flares(g)) {
        panic(g, 1 + roll_die(g, PANIC_DIE));
    }
}

void feel_blow(struct game *g, struct creature *attacker, struct creature *target)
{
    target->delusion = SPECIES_NONE;
    if (!attacker) {
        return;
    }
    attacker->delusion = SPECIES_NONE;
    EACH_AFFLICTING (def) {
        if (def->panics_at == UPSET_MAULING && is_hero(g, target) && dreads(def, attacker)) {
            risk_panic(g);
        }
    }
}

void be_upset(struct game *g, const struct creature *creature, enum upset upset)
{
    EACH_AFFLICTING (def) {
        if (def->panics_at == upset && is_hero(g, creature)) {
            risk_panic(g);
        }
    }
}
