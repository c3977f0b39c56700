/* What horrors do to sanity and insight, and what time does. */
#include "rules/role/sanity.h"

#include "base/random.h"
#include "rules/body/attributes.h"
#include "rules/body/status.h"
#include "rules/effect/handlers.h"
#include "rules/role/madness.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"

enum { FIRST_SANITY = 75, FIRST_BRINK = 65, BRINK_STEP = 10 };
enum { COMPOSURE_DIE = 30, COMPOSED_DIVISOR = 4, DIFFICULTY_PER_INSIGHT = 10 };
enum { SHARP_SHARE = 10, INSANITY_PER_PANIC = 10, LEAST_RESILIENCE = 15, PLAIN_WISDOM = 10 };

void sanity_begin(struct game *g)
{
    if (!tracks_sanity(g)) {
        return;
    }
    g->hero.psyche.sanity = FIRST_SANITY;
    EACH_MADNESS (madness) {
        set_assign(g->hero.psyche.madnesses, madness, madness_defs[madness].innate);
    }
}

void panic(struct game *g, int turns)
{
    status_extend(g, g->you, STATUS_PANICKING, turns - g->you->statuses[STATUS_PANICKING]);
}

void change_sanity(struct game *g, int amount)
{
    struct psyche *psyche = &g->hero.psyche;
    if (!tracks_sanity(g)) {
        return;
    }
    int before = psyche->sanity;
    psyche->sanity = clamp(before + amount, 0, FULL_SANITY);
    for (; psyche->sanity < FIRST_BRINK - BRINK_STEP * psyche->brinks; psyche->brinks++) {
        gain_madness(g);
    }
    bool sharp = amount < 0 && -amount * SHARP_SHARE >= before;
    if (sharp && !creature_has(g, g->you, PROP_CLEAR_THOUGHTS) && roll_die(g, FULL_SANITY) > psyche->sanity) {
        panic(g, 1 + roll(g, DICE(2, insanity(g) / INSANITY_PER_PANIC + 1)));
    }
}

static bool is_horror(enum species species)
{
    return species_is(species, TRAIT_HORROR) || species_is(species, TRAIT_UNDEAD) || species_is(species, TRAIT_DEMON) ||
           species_is(species, TRAIT_UNIQUE);
}

static void be_shaken(struct game *g, const struct creature *horror)
{
    struct ordeal *ordeal = &g->hero.psyche.ordeals[horror->form];
    int difficulty = form_of(horror)->difficulty;
    bool composed = roll_die(g, COMPOSURE_DIE) < attribute_of(g, g->you, ATTRIBUTE_WISDOM);
    int loss = roll_die(g, max(1, composed ? (difficulty - g->you->level) / COMPOSED_DIVISOR : difficulty));
    narrate(g, composed ? "You wish that you had not seen {who}." : "You cannot stop seeing {who}!", .who = horror);
    ordeal->seen = true;
    ordeal->cost = min(loss, g->hero.psyche.sanity);
    change_sanity(g, -loss);
    disturb(g);
}

void behold_monsters(struct game *g)
{
    if (!tracks_sanity(g)) {
        return;
    }
    EACH (creature, monster, &g->level->creatures) {
        bool was_beheld = monster->beheld;
        monster->beheld = !is_hero(g, monster) && creature_present(monster) && hero_sees_creature(g, monster);
        if (monster->beheld && is_horror(monster->form) && !g->hero.psyche.ordeals[monster->form].seen) {
            monster->delusion = SPECIES_NONE;
            be_shaken(g, monster);
        } else if (monster->beheld && !was_beheld) {
            mistake(g, monster);
        }
    }
}

static int insight_from(enum species species)
{
    return max(1, species_defs[species].difficulty / DIFFICULTY_PER_INSIGHT - 1);
}

void learn_from_kill(struct game *g, enum species species)
{
    struct ordeal *ordeal = &g->hero.psyche.ordeals[species];
    if (!tracks_sanity(g) || !is_horror(species) || ordeal->slain) {
        return;
    }
    narrate(g, "So they can die.  You understand a little more than you did.");
    int relief = ordeal->cost / 2;
    ordeal->slain = true;
    ordeal->cost -= relief;
    g->hero.psyche.insight += insight_from(species);
    change_sanity(g, relief);
}

void sanity_turn(struct game *g)
{
    /* Below the hero's resilience, below twice that, and below three times. */
    static const int turns_per_point[] = {10, 32, 100};
    if (!tracks_sanity(g)) {
        return;
    }
    int resilience = attribute_of(g, g->you, ATTRIBUTE_WISDOM) - PLAIN_WISDOM;
    for (int insight = g->hero.psyche.insight; insight > 1; insight /= 2) {
        resilience--;
    }
    int band = g->hero.psyche.sanity / max(LEAST_RESILIENCE, resilience);
    if (band < COUNT_OF(turns_per_point) && once_every(g, turns_per_point[band])) {
        change_sanity(g, 1);
    }
    madness_turn(g);
}

enum outcome effect_steady(struct game *g, const struct effect *effect, struct creature *target)
{
    if (!is_hero(g, target) || insanity(g) == 0) {
        return OUTCOME_NOTHING;
    }
    change_sanity(g, effect->recipe->amount);
    return OUTCOME_UNNOTICED;
}

enum outcome effect_forget_horrors(struct game *g, const struct effect *effect, struct creature *target)
{
    struct psyche *psyche = &g->hero.psyche;
    int known = 0;
    for (int species = SPECIES_NONE + 1; is_hero(g, target) && species < SPECIES_COUNT; species++) {
        known += psyche->ordeals[species].seen || psyche->ordeals[species].slain;
    }
    struct draw draw = {known > 0 ? max(1, (known * roll(g, effect->dice) + 50) / 100) : 0, known};
    for (int species = SPECIES_NONE + 1; draw.wanted > 0 && species < SPECIES_COUNT; species++) {
        struct ordeal *ordeal = &psyche->ordeals[species];
        if ((ordeal->seen || ordeal->slain) && is_drawn(g, &draw)) {
            psyche->insight = max(0, psyche->insight - (ordeal->slain ? insight_from((enum species)species) : 0));
            change_sanity(g, ordeal->cost);
            *ordeal = (struct ordeal){0};
        }
    }
    return OUTCOME_NOTHING;
}
