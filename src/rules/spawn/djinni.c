/* Letting a djinni out. */
#include "rules/spawn/djinni.h"

#include "rules/ai/pet.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/wish.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum temper { TAME, PEACEFUL, ALOOF, OBLIGED, VENGEFUL };

/* In percent, from cursed to blessed. The first three tempers share what is left. */
static const struct {
    int obliged, vengeful;
} odds[] = {{5, 80}, {20, 20}, {80, 5}};

static const char *const greetings[] = {
    [TAME] = "\"I had nothing else planned this century.  Lead on.\"",
    [PEACEFUL] = "\"You will forgive me if I just stretch my legs.\"",
    [ALOOF] = "\"And about time, too.\"",
    [OBLIGED] = "\"I am in your debt.  I will grant one wish!\"",
    [VENGEFUL] = "\"I was asleep, you fool!\"",
};

static enum temper random_temper(struct game *g, int blessing)
{
    int lot = random_below(g, 100) - odds[blessing + 1].obliged;
    if (lot < odds[blessing + 1].vengeful) {
        return lot < 0 ? OBLIGED : VENGEFUL;
    }
    return (enum temper)random_below(g, OBLIGED);
}

void release_djinni(struct game *g, const struct creature *opener, enum species species, int blessing)
{
    /* It owes a monster nothing but civility. */
    enum temper temper = is_hero(g, opener) ? random_temper(g, blessing) : one_in(g, 2) ? PEACEFUL : ALOOF;
    struct spawn spawn = {.species = species, .at = opener->at, .no_gear = true, .hostile = temper == VENGEFUL};
    spawn.peaceful = !spawn.hostile;
    struct creature *djinni = makemon(g, spawn);
    if (!djinni) {
        narrate(g, "It turns out to be empty.", .who = opener);
        return;
    }
    narrate(g, "In a cloud of smoke, {a who} emerges!", .who = djinni, .unseen = "You smell acrid fumes.");
    narrate(g, greetings[temper], .who = opener);
    if (temper == TAME) {
        make_tame(g, djinni);
    } else if (temper == ALOOF || temper == OBLIGED) {
        narrate(g, "{Who} {vanishes}.", .who = djinni);
        creature_remove(g, djinni);
    }
    if (temper == OBLIGED) {
        grant_wish(g);
    }
}
