/* What a dead monster leaves. */
#include "rules/spawn/remains.h"

#include "rules/ai/pet.h"
#include "rules/faith/vows.h"
#include "rules/spawn/mkobj.h"
#include "rules/spawn/outfit.h"
#include "rules/terrain/arrive.h"
#include "world/chance.h"
#include "world/timer.h"

enum { TREASURE_ODDS = 6, RARE_BELOW = 2, UNQUIET_ODDS = 3 };
/* Old enough to be tainted, however slowly it has rotted. */
enum { UNDEAD_CORPSE_AGE = 180 };

static bool level_is_unquiet(const struct game *g)
{
    EACH (room, room, &g->level->rooms) {
        if (room_kind_defs[room->kind].unquiet) {
            return true;
        }
    }
    return false;
}

static bool leaves_corpse(struct game *g, const struct creature *victim)
{
    enum species species = victim->species;
    const struct species_def *def = &species_defs[species];
    if (species_is(species, TRAIT_NO_CORPSE) && !def->once) {
        return false;
    }
    if (victim->prime) {
        return true;
    }
    if (species_is(species, TRAIT_UNDEAD) && level_is_unquiet(g) && !one_in(g, UNQUIET_ODDS)) {
        return false;
    }
    if (def->size >= SIZE_LARGE || species_is(species, TRAIT_SURE_CORPSE) || species_is(species, TRAIT_RIDER)) {
        return true;
    }
    return one_in(g, 2 + (def->frequency < RARE_BELOW) + (def->size == SIZE_TINY));
}

static struct item *corpse_of(struct game *g, const struct creature *victim)
{
    enum species once = species_defs[victim->species].once;
    struct item *corpse = make_corpse(g, once ? once : victim->species);
    corpse->age -= once ? UNDEAD_CORPSE_AGE : 0;
    replace_string(&corpse->name, victim->name);
    return corpse;
}

void drop_everything(struct game *g, struct creature *victim)
{
    EACH (item, item, items_now(g, &victim->pack)) {
        item_lands(g, item, victim->at);
    }
}

void leave_statue(struct game *g, struct creature *victim)
{
    struct item *statue =
        make_statue(g, is_hero(g, victim) ? adventurer_of(victim->role, victim->gender) : victim->form);
    replace_string(&statue->name, victim->name);
    statue->tameness = loyalty_left(g, victim, NULL);
    EACH (item, item, items_now(g, &victim->pack)) {
        if (!item_is(item, QUALITY_BOULDER) && !item_is(item, QUALITY_INDESTRUCTIBLE)) {
            item_set_lit(g, item, false);
            item_put_inside(g, item, statue);
        }
    }
    drop_everything(g, victim);
    item_lands(g, statue, victim->at);
}

void leave_remains(struct game *g, struct creature *victim, const struct creature *killer)
{
    const struct species_def *def = &species_defs[victim->species];
    if (level_is(g, LEVEL_NO_REMAINS)) {
        drop_everything(g, victim);
        return;
    }
    if (def->leaves.object_count > 0) {
        struct issue leavings = def->leaves;
        leavings.one_in = victim->prime ? 1 : leavings.one_in;
        issue_gear(g, victim, &leavings);
    }
    drop_everything(g, victim);
    if (is_hero(g, killer) && !species_is(victim->species, TRAIT_NO_CORPSE) && one_in(g, TREASURE_ODDS)) {
        item_lands(g, make_random_item(g), victim->at);
    }
    if (!refuses_flesh(g, victim->species) && leaves_corpse(g, victim)) {
        struct item *corpse = corpse_of(g, victim);
        corpse->was_pet = victim->tameness > 0;
        corpse->tameness = loyalty_left(g, victim, killer);
        item_lands(g, corpse, victim->at);
    }
}
