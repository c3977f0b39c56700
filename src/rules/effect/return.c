/* Effects that bring the Wizard: a second time, or a second of him. */
#include "rules/effect/handlers.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "rules/spawn/species.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { DECOY_ODDS = 2 };

/* One who lives on elsewhere is not brought back. */
enum outcome effect_resurrect(struct game *g, const struct effect *effect, struct creature *target)
{
    enum species species = effect->recipe->species;
    if (g->born[species] > g->feud.deaths) {
        return OUTCOME_NOTHING;
    }
    struct creature *foe = makemon(g, (struct spawn){species, target->at, .hostile = true, .again = true});
    if (!foe) {
        return OUTCOME_NOTHING;
    }
    foe->mind.waiting = false;
    foe->level = species_defs[species].level + g->feud.deaths;
    foe->hp.now = foe->hp.most = roll_hit_points(g, species, foe->level);
    narrate(g, "{heard}A voice booms out: \"Did you think that once would be enough?\"{else}Words form in your mind: "
               "\"Did you think that once would be enough?\"");
    disturb(g);
    return OUTCOME_NOTICED;
}

enum outcome effect_double(struct game *g, const struct effect *effect, struct creature *target)
{
    const struct creature *original = effect->origin->user;
    struct creature *twin = makemon(g, (struct spawn){original->species, target->at, .hostile = true, .again = true});
    if (!twin) {
        return OUTCOME_NOTHING;
    }
    twin->mind.waiting = false;
    twin->semblance = random_denizen(g, effect->recipe->fauna);
    if (one_in(g, DECOY_ODDS)) {
        item_put_in_pack(g, make_plain_item(g, effect->recipe->object), twin);
    }
    return noticed_if(narrate(g, "Double Trouble..."));
}
