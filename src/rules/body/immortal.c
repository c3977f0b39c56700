/* How harm to an immortal hero undoes itself. */
#include "rules/body/immortal.h"

#include "rules/body/attributes.h"
#include "rules/body/experience.h"
#include "rules/body/hunger.h"
#include "rules/body/polymorph.h"
#include "rules/body/status.h"
#include "rules/item/handle.h"

enum { TURNS_TO_MEND = 3, MOST_COUNTED = 99999 };
/* What each is worth, in hit points of help. */
enum { HELP_PER_DEATH = 200, HELP_PER_MENDING = 10 };

static void count_help(struct game *g, int amount)
{
    g->epilogue.help = min(g->epilogue.help + amount, MOST_COUNTED);
}

void outgrow_wound(struct game *g, int amount)
{
    struct health *hp = &g->you->hp;
    amount = min(amount, MOST_COUNTED);
    hp->most = max(hp->most, min(hp->most + amount, MOST_COUNTED));
    count_help(g, amount);
}

void outlive_death(struct game *g)
{
    count_help(g, HELP_PER_DEATH);
}

bool spare_belonging(struct game *g, const struct item *item)
{
    bool spared = is_immortal(g, item_carrier(g, item));
    if (spared) {
        count_help(g, HELP_PER_MENDING);
    }
    return spared;
}

/* Each of these returns how many things it put right. */
static int mend_statuses(struct game *g)
{
    int mended = g->you->lycanthropy != SPECIES_NONE;
    g->you->lycanthropy = SPECIES_NONE;
    for (enum status status = STATUS_NONE; status < STATUS_COUNT; status++) {
        if (has_status(g->you, status) && (status_defs[status].ailment || status_defs[status].kills)) {
            status_end(g, g->you, status);
            mended++;
        }
    }
    return mended;
}

static int mend_losses(struct game *g)
{
    struct creature *you = g->you;
    const struct prime *prime = &g->epilogue.prime;
    int mended = 0;
    for (enum attribute attribute = ATTRIBUTE_NONE + 1; attribute < ATTRIBUTE_COUNT; attribute++) {
        mended += restore_attribute(g, you, attribute);
    }
    for (int owed = prime->level - you->level; owed > 0; owed--, mended++) {
        gain_level(g, you);
    }
    for (enum property property = PROP_NONE; property < PROP_COUNT; property++) {
        mended += set_has(you->forfeits, property) ||
                  (set_has(prime->intrinsics, property) && !set_has(you->intrinsics, property));
    }
    you->forfeits = (struct property_set){0};
    set_add_all(you->intrinsics, prime->intrinsics);
    properties_refresh(g, you);
    struct health *hp = own_health(you);
    if (hp->most < prime->hp) {
        hp->most = prime->hp;
        mended++;
    }
    if (you->energy.most < prime->energy) {
        you->energy.most = prime->energy;
        mended++;
    }
    return mended;
}

static int mend_gear(struct game *g)
{
    int mended = 0;
    EACH (creature, monster, &g->level->creatures) {
        if (is_hero(g, monster) || monster->peaceful) {
            continue;
        }
        /* Only what has been in the hero's pack has a letter. */
        EACH (item, item, items_now(g, &monster->pack)) {
            if (item->letter && pack_has_room(g, item)) {
                item_put_in_pack(g, item, g->you);
                mended++;
            }
        }
    }
    EACH (item, item, &g->you->pack) {
        mended += item->erosion || item->corrosion || item->blessing < 0;
        item->erosion = item->corrosion = 0;
        item->blessing = (int8_t)max(item->blessing, 0);
    }
    properties_refresh(g, g->you);
    return mended;
}

void immortal_turn(struct game *g)
{
    struct prime *prime = &g->epilogue.prime;
    prime->level = max(prime->level, g->you->level);
    prime->hp = max(prime->hp, own_health(g->you)->most);
    prime->energy = max(prime->energy, g->you->energy.most);
    set_add_all(prime->intrinsics, g->you->intrinsics);
    if (g->hero.hunger >= HUNGER_HUNGRY) {
        nourish(g, STARTING_NUTRITION - g->hero.nutrition);
    }
    if (g->epilogue.turns % TURNS_TO_MEND != 0) {
        return;
    }
    int mended = mend_statuses(g);
    mended += mend_losses(g);
    mended += mend_gear(g);
    /* What the hero arrived with is not held against them. */
    count_help(g, g->epilogue.turns > 0 ? mended * HELP_PER_MENDING : 0);
}
