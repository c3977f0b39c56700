/* What a leash does when it is pulled. */
#include "rules/ai/leash.h"

#include "rules/ai/pet.h"
#include "rules/body/harm.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { TAUT_BEYOND = 3, SNAPS_BEYOND = 5, CHOKING_DIE = 2 };

static void choke(struct game *g, struct creature *pet, struct item *leash, int span)
{
    struct cause cause = {.what = "a leash", .fate = FATE_STRANGLED};
    int amount = roll_die(g, CHOKING_DIE);
    leash->blessing_known = true;
    if (span > SNAPS_BEYOND || amount >= pet->hp.now) {
        narrate(g, "Your leash chokes {who} to death!", .who = pet, .regardless = true);
        slay(g, pet, cause);
        return;
    }
    narrate(g, "{Who} {chokes} on the leash!", .who = pet, .regardless = true);
    harm(g, pet, amount, cause);
    pet->tameness -= !one_in(g, pet->tameness);
}

static bool holds_leash(const struct game *g)
{
    EACH (item, item, &g->you->pack) {
        if (object_of(item)->service == SERVICE_LEASH) {
            return true;
        }
    }
    return false;
}

void strain_leashes(struct game *g, struct pos from)
{
    if (!holds_leash(g)) {
        return;
    }
    EACH (creature, pet, creatures_now(g)) {
        struct item *leash = leash_of(g, pet);
        int span = distance(pet->at, g->you->at);
        if (!leash || span <= TAUT_BEYOND || distance_squared(pet->at, g->you->at) <= distance_squared(pet->at, from)) {
            continue;
        }
        disturb(g);
        if (item_blessing(g, leash) < 0 && !creature_is(pet, TRAIT_BREATHLESS)) {
            choke(g, pet, leash, span);
        } else if (span > SNAPS_BEYOND) {
            narrate(g, "{Who's} leash snaps loose!", .who = pet, .regardless = true);
            pet->pet.leash.id = 0;
        } else {
            narrate(g, "You pull on the leash.");
        }
    }
}

void draw_leashed(struct game *g)
{
    EACH (creature, pet, creatures_now(g)) {
        if (leash_of(g, pet)) {
            bring_to_heel(g, pet);
        }
    }
}
