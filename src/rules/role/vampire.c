/* Blood: from the living, the newly dead and the bottle. */
#include "rules/role/vampire.h"

#include "rules/body/food.h"
#include "rules/body/hunger.h"
#include "rules/effect/handlers.h"
#include "rules/faith/conscience.h"
#include "rules/faith/deed.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/stack.h"

enum { NUTRITION_PER_POINT = 6, THIRSTY_UP_TO = 1420, FRESH_TURNS = 5, BLOOD_SHARE = 5 };

static bool has_blood(enum species species)
{
    static const enum trait bloodless[] = {TRAIT_UNDEAD, TRAIT_LIFELESS, TRAIT_MEATLESS, TRAIT_AMORPHOUS,
                                           TRAIT_UNSOLID};
    for (int i = 0; i < COUNT_OF(bloodless); i++) {
        if (species_is(species, bloodless[i])) {
            return false;
        }
    }
    return true;
}

void feed_by_bite(struct game *g, const struct creature *biter, const struct creature *victim, int damage)
{
    if (is_hero(g, biter) && sustenance_of(g) == SUSTENANCE_BLOOD && has_blood(victim->form) &&
        g->hero.nutrition <= THIRSTY_UP_TO) {
        nourish(g, NUTRITION_PER_POINT * damage);
    }
}

bool can_drain(const struct game *g, const struct item *item)
{
    return item->kind == OBJECT_CORPSE && has_blood(item->species) && !item->eaten &&
           g->turn - item->age <= FRESH_TURNS;
}

void drain_corpse(struct game *g, struct item *corpse)
{
    enum species species = corpse->species;
    const char *cause = item_as_killer(g, corpse);
    if (corpse->count > 1) {
        corpse = stack_split(g, corpse, 1);
    }
    corpse->eaten = max(1, item_nutrition(corpse) / BLOOD_SHARE);
    int nutrition = corpse->eaten;
    narrate(g, "You drain the blood from {the item}.", .item = corpse, .regardless = true);
    if (corpse->place == ITEM_NONE) {
        item_put_on_floor(g, corpse, g->you->at);
    }
    deed(g, DEED_EAT, g->you);
    answer_for_meal(g, species);
    if (savor_flesh(g, species, cause)) {
        return;
    }
    nourish(g, nutrition);
    if (one_in(g, BLOOD_SHARE)) {
        absorb_flesh(g, species, cause);
    }
}

/* Blood of no stated kind is human. */
enum outcome effect_slake(struct game *g, const struct effect *effect, struct creature *target)
{
    static const int fifths[] = {3, 2, 0};
    const struct item *potion = effect->origin->item;
    if (!is_hero(g, target) || !potion) {
        return OUTCOME_NOTHING;
    }
    enum species donor = potion->species ? potion->species : race_defs[RACE_HUMAN].species;
    narrate(g, effect->blessing > 0 ? "Ugh.  Somebody has blessed all the goodness out of it." : "A decent vintage.");
    nourish(g, species_defs[donor].nutrition * fifths[effect->blessing + 1] / BLOOD_SHARE / (potion->diluted ? 2 : 1));
    return OUTCOME_NOTICED;
}
