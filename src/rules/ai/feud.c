/* When the Wizard intervenes, and how. */
#include "rules/ai/feud.h"

#include "rules/effect/effect.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { SHORTEST_LULL = 50, LONGEST_LULL = 249 };
/* A lull is so many times shorter for whoever carries the Amulet, and so many times longer where he has little reach.
 */
enum { BEARERS_HASTE = 3, REMOTE_SLOTH = 4 };
/* Within so many squares of the way up, an intervention's `homing` begins to count. */
enum { HOMING_RANGE = 30 };

void begin_feud(struct game *g)
{
    g->feud.next = g->feud.lull = random_between(g, SHORTEST_LULL, LONGEST_LULL);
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

static bool is_remote(const struct game *g)
{
    return amulet_is_taken(g) && (level_is(g, LEVEL_REMOTE) || level_is(g, LEVEL_OTHERWORLDLY));
}

static int weight_of(const struct game *g, const struct intervention_def *def)
{
    if (!amulet_is_taken(g)) {
        return def->weight;
    }
    if (is_remote(g)) {
        return def->remote;
    }
    const struct link *up = level_is(g, LEVEL_CRUMBLING) ? link_upward(g) : NULL;
    int nearness = up ? max(HOMING_RANGE - distance(up->at, g->you->at), 0) : 0;
    return def->pressing + def->homing * nearness / HOMING_RANGE;
}

static void intervene(struct game *g)
{
    const struct intervention_def *chosen = &intervention_defs[INTERVENTION_NONE];
    for (int i = INTERVENTION_NONE + 1, total = 0; i < INTERVENTION_COUNT; i++) {
        int weight = weight_of(g, &intervention_defs[i]);
        total += weight;
        chosen = weight > 0 && chance(g, weight, total) ? &intervention_defs[i] : chosen;
    }
    narrate(g, chosen->says);
    apply_effects(g, chosen, &(struct origin){.what = "the Wizard's spite"}, g->you);
}

static bool is_due(const struct game *g)
{
    const struct feud *feud = &g->feud;
    bool borne = amulet_is_taken(g) && bears_amulet(g->you);
    return feud->next <= 0 || (borne && (feud->lull - feud->next) * BEARERS_HASTE >= feud->lull);
}

void feud_turn(struct game *g)
{
    if (!feud_is_on(g) && amulet_is_taken(g)) {
        begin_feud(g);
    }
    if (!feud_is_on(g) || level_is(g, LEVEL_TRUCE) || !creature_present(g->you)) {
        return;
    }
    g->feud.next -= !is_remote(g) || one_in(g, REMOTE_SLOTH);
    if (is_due(g)) {
        begin_feud(g);
        intervene(g);
    }
}
