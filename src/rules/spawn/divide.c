/* Creatures that split in two. */
#include "rules/spawn/divide.h"

#include "rules/spawn/makemon.h"
#include "rules/spawn/species.h"
#include "rules/terrain/feature.h"
#include "sense/narrate.h"

struct creature *divide(struct game *g, struct creature *creature)
{
    if (creature->hp.now <= 1 || is_extinct(g, creature->form)) {
        return NULL;
    }
    bool tame = sides_with_hero(g, creature);
    struct creature *twin = makemon(g, (struct spawn){.species = creature->form,
                                                      .at = creature->at,
                                                      .no_gear = true,
                                                      .tame = tame,
                                                      .peaceful = !tame && creature->peaceful,
                                                      .hostile = !tame && !creature->peaceful});
    if (!twin) {
        return NULL;
    }
    twin->level = is_hero(g, creature) ? twin->level : creature->level;
    twin->cancelled = creature->cancelled;
    twin->hp = (struct health){creature->hp.now / 2, creature->hp.most / 2};
    creature->hp.now -= twin->hp.now;
    creature->hp.most -= twin->hp.most;
    properties_refresh(g, twin);
    return twin;
}

bool is_in_nursery(const struct game *g, const struct creature *creature)
{
    enum terrain terrain = terrain_at(g, creature->at);
    return (terrain == TERRAIN_WATER || terrain == TERRAIN_FOUNTAIN) && !is_aloft(g, creature);
}

bool multiply_in_water(struct game *g, struct creature *creature)
{
    if (!divide(g, creature)) {
        return false;
    }
    narrate(g, "{Who} {multiplies} in the water!", .who = creature);
    wear_feature(g, creature, creature->at);
    return true;
}
