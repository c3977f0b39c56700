/* Effects that wipe things out: what the hero remembers, and whole species. On a monster they are wasted. */
#include "rules/effect/handlers.h"
#include "rules/magic/amnesia.h"
#include "rules/magic/genocide.h"
#include "world/chance.h"

typedef void forgetting(struct game *g, int percent);

static enum outcome lose(struct game *g, const struct effect *effect, const struct creature *target, forgetting *forget)
{
    if (!is_hero(g, target) || creature_has(g, target, PROP_TOTAL_RECALL)) {
        return OUTCOME_NOTHING;
    }
    forget(g, roll(g, effect->dice));
    return OUTCOME_UNNOTICED;
}

enum outcome effect_forget_map(struct game *g, const struct effect *effect, struct creature *target)
{
    return lose(g, effect, target, forget_map);
}

enum outcome effect_forget_spells(struct game *g, const struct effect *effect, struct creature *target)
{
    return lose(g, effect, target, forget_spells);
}

enum outcome effect_forget_levels(struct game *g, const struct effect *effect, struct creature *target)
{
    return lose(g, effect, target, forget_levels);
}

enum outcome effect_forget_discoveries(struct game *g, const struct effect *effect, struct creature *target)
{
    return lose(g, effect, target, forget_discoveries);
}

enum outcome effect_genocide(struct game *g, const struct effect *effect, struct creature *target)
{
    if (!is_hero(g, target)) {
        return OUTCOME_NOTHING;
    }
    bool confused = effect->origin->item && creature_has(g, target, PROP_CONFUSION);
    if (effect->blessing > 0) {
        genocide_class(g, effect->cause.what);
    } else if (effect->blessing < 0) {
        reverse_genocide(g, confused);
    } else if (confused) {
        genocide_self(g, "genocidal confusion");
    } else {
        genocide_species(g, effect->cause.what);
    }
    return OUTCOME_NOTICED;
}
