/* Warning of a band's weather, and inflicting it. */
#include "rules/terrain/climate.h"

#include "rules/combat/breach.h"
#include "rules/effect/effect.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { GUST_ODDS = 25 };

void announce_band(struct game *g, const struct place *origin)
{
    enum band band = band_of(g, here(g));
    if (!band || band == band_of(g, origin)) {
        return;
    }
    const struct band_def *def = &band_defs[band];
    narrate(g, "You enter {text}.", .text = def->called);
    narrate(g, is_shielded(g, g->you, def->needs) ? def->braved : def->warning);
}

/* Whatever lives there knows when to duck, and so does a pet. */
void climate_turn(struct game *g)
{
    const struct band_def *def = &band_defs[band_of(g, here(g))];
    if (def->needs && one_in(g, GUST_ODDS) && !is_shielded(g, g->you, def->needs) && !g->you->host.id &&
        !creature_has(g, g->you, PROP_INVULNERABILITY)) {
        narrate(g, def->gust);
        apply_effects(g, def, &(struct origin){.what = def->killer}, g->you);
    }
}
