/* When the Wizard intervenes, and how. */
#include "rules/ai/feud.h"

#include "rules/effect/effect.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { SHORTEST_LULL = 50, LONGEST_LULL = 249 };

void begin_feud(struct game *g)
{
    g->feud.next = random_between(g, SHORTEST_LULL, LONGEST_LULL);
}

void note_death(struct game *g, const struct creature *victim)
{
    if (!species_is(victim->species, TRAIT_VENGEFUL)) {
        return;
    }
    g->feud.deaths++;
    if (!feud_is_on(g)) {
        begin_feud(g);
    }
}

void feud_turn(struct game *g)
{
    if (!feud_is_on(g) || level_is(g, LEVEL_TRUCE) || !creature_present(g->you) || --g->feud.next > 0) {
        return;
    }
    begin_feud(g);
    const struct intervention_def *chosen = &intervention_defs[INTERVENTION_NONE];
    for (int i = INTERVENTION_NONE + 1, total = 0; i < INTERVENTION_COUNT; i++) {
        total += intervention_defs[i].weight;
        chosen = chance(g, intervention_defs[i].weight, total) ? &intervention_defs[i] : chosen;
    }
    narrate(g, chosen->says);
    apply_effects(g, chosen, &(struct origin){0}, g->you);
}

int count_present(const struct game *g, enum species species)
{
    int count = 0;
    EACH (creature, creature, &g->level->creatures) {
        count += creature_present(creature) && creature->species == species;
    }
    return count;
}
