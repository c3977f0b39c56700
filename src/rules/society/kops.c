/* Calling the Kops, and calling them off. */
#include "rules/society/kops.h"

#include "rules/society/ledger.h"
#include "rules/spawn/makemon.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"

enum { SQUAD_DIE = 5, REPLACED_FIFTHS = 2 };

static bool is_kop(const struct creature *creature)
{
    for (int rank = KOP_NONE + 1; rank < KOP_COUNT; rank++) {
        if (kop_rank_defs[rank].monster == creature->species) {
            return true;
        }
    }
    return false;
}

static struct pos way_down(const struct game *g)
{
    EACH (link, link, &here(g)->links) {
        const struct place *beyond = place_numbered(g, link->to);
        if (link->by != BY_PORTAL && beyond && beyond->depth > here(g)->depth) {
            return link->at;
        }
    }
    return NOWHERE;
}

/* Returns whether any came. */
static bool muster(struct game *g, int strength, struct pos at)
{
    bool came = false;
    for (int rank = KOP_NONE + 1; rank < KOP_COUNT; rank++) {
        const struct kop_rank_def *def = &kop_rank_defs[rank];
        for (int count = strength / def->per + def->plus; count > 0; count--) {
            came |= makemon(g, (struct spawn){def->monster, at, .hostile = true}) != NULL;
        }
    }
    return came;
}

void call_kops(struct game *g, struct pos scene)
{
    int strength = max(here(g)->depth, 0) + roll_die(g, SQUAD_DIE);
    bool came = muster(g, strength, scene);
    if (on_map(way_down(g))) {
        muster(g, strength, way_down(g));
    }
    narrate(g, came ? "{heard}An alarm sounds!  The Keystone Kops are after you!{else}The Keystone Kops are after you!"
                    : "{heard}An alarm sounds!  But nobody comes.");
}

void replace_kop(struct game *g, const struct creature *fallen)
{
    if (is_kop(fallen) && chance(g, REPLACED_FIFTHS, 5)) {
        struct pos at = one_in(g, 2) ? way_down(g) : NOWHERE;
        makemon(g, (struct spawn){fallen->species, at, .hostile = true});
    }
}

void dismiss_kops(struct game *g)
{
    if (any_keeper_at_odds(g)) {
        return;
    }
    int seen = 0;
    EACH (creature, kop, &g->level->creatures) {
        if (is_kop(kop) && creature_present(kop) && !is_hero(g, kop)) {
            seen += hero_perceives(g, kop);
            creature_remove(g, kop);
        }
    }
    if (seen > 0) {
        narrate(g, seen > 1 ? "The Kops (disappointed) vanish into thin air."
                            : "The Kop (disappointed) vanishes into thin air.");
    }
}
