/* Making the hero over. */
#include "rules/body/rebuild.h"

#include "rules/body/attributes.h"
#include "rules/body/experience.h"
#include "rules/body/hunger.h"
#include "rules/body/refit.h"
#include "rules/body/status.h"
#include "rules/body/vitality.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { GREATEST_SHIFT = 2, SEX_CHANGE_ODDS = 10, LEAST_NUTRITION = 500, MOST_NUTRITION = 999 };
enum { LEAST_PERCENT = 80, MOST_PERCENT = 120 };

static int roll_shift(struct game *g)
{
    return random_between(g, -GREATEST_SHIFT, GREATEST_SHIFT);
}

static void shift_attributes(struct game *g)
{
    for (int attribute = ATTRIBUTE_STRENGTH; attribute <= ATTRIBUTE_CONSTITUTION; attribute++) {
        int *value = &g->hero.attributes[attribute];
        int limit = max(*value, attribute_limit(g, (enum attribute)attribute));
        int shifted = *value + roll_shift(g);
        *value = clamp(shifted, LOWEST_ATTRIBUTE, limit);
    }
}

/* Keeps the share that is left. */
static void rescale(struct game *g, struct health *health, int least)
{
    int percent = random_between(g, LEAST_PERCENT, MOST_PERCENT);
    int most = max(least, (health->most * percent + 50) / 100);
    health->now = health->most > 0 ? max(least, health->now * most / health->most) : most;
    health->most = most;
}

static const char *new_self(const struct creature *you)
{
    if (!species_is(you->species, TRAIT_HUMAN)) {
        return species_name(you->species);
    }
    return you->gender == GENDER_FEMALE ? "woman" : "man";
}

void rebuild_hero(struct game *g)
{
    struct creature *you = g->you;
    int level = you->level + roll_shift(g);
    if (level < 1) {
        narrate(g, "Your new form doesn't seem healthy enough to survive.");
        slay(g, you, (struct cause){.what = "an unsuccessful polymorph"});
        return;
    }
    if (!in_own_form(you)) {
        creature_set_form(g, you, you->species, 0);
        status_set(g, you, STATUS_POLYMORPHED, 0);
    }
    if (one_in(g, SEX_CHANGE_ODDS)) {
        you->gender = you->gender == GENDER_FEMALE ? GENDER_MALE : GENDER_FEMALE;
    }
    narrate(g, "You feel like a new {text}!", .text = new_self(you));
    while (you->level < min(level, HIGHEST_LEVEL)) {
        gain_level(g, you);
    }
    while (you->level > level) {
        lose_level(g, you, (struct cause){0});
        /* It was not drained, and so is not owed. */
        g->hero.level_gains[you->level] = (struct vigor){0};
    }
    shift_attributes(g);
    settle_vigor(g);
    rescale(g, &you->hp, 1);
    rescale(g, &you->energy, 0);
    nourish(g, random_between(g, LEAST_NUTRITION, MOST_NUTRITION) - g->hero.nutrition);
    for (int status = STATUS_NONE; status < STATUS_COUNT; status++) {
        if (status_defs[status].resisted_by == PROP_SICKNESS_RESISTANCE) {
            status_end(g, you, (enum status)status);
        }
    }
    refit(g, you);
}
