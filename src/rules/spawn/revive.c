/* Making monsters out of corpses and statues. */
#include "rules/spawn/revive.h"

#include "rules/ai/pet.h"
#include "rules/spawn/makemon.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/timer.h"

/* The odds are for each turn. */
enum { REVIVAL_ODDS = 37, LATEST_REVIVAL = 50, RIDER_ODDS = 3, SOONEST_RIDER = 12 };

static bool is_shut_in(const struct game *g, const struct item *item)
{
    for (; item->place == ITEM_CONTAINED; item = item_of(g, item->container)) {
        if (item_of(g, item->container)->locked || item_of(g, item->container)->kind == OBJECT_STATUE) {
            return true;
        }
    }
    return item->place == ITEM_BURIED;
}

static void inherit(struct game *g, struct creature *monster, struct item *remains)
{
    replace_string(&monster->name, remains->name);
    if (remains->tameness > 0) {
        pet_revived(g, monster, remains->tameness);
    }
    if (remains->eaten > 0) {
        int whole = max(1, item_nutrition(remains));
        monster->hp.now = max(1, monster->hp.most * (whole - remains->eaten) / whole);
    }
    EACH (item, item, items_now(g, &remains->contents)) {
        item_put_in_pack(g, item, monster);
    }
}

static struct creature *animate(struct game *g, struct item *remains)
{
    struct pos at = item_pos(g, remains);
    if (!remains->species || !on_map(at) || is_shut_in(g, remains)) {
        return NULL;
    }
    /* One that comes back is not born again, and so counts neither toward extinction nor against being unique. */
    int born = g->born[remains->species];
    bool returns = remains->kind == OBJECT_CORPSE;
    g->born[remains->species] = returns ? 0 : born;
    struct creature *monster = makemon(g, (struct spawn){remains->species, at, .no_gear = true});
    if (returns) {
        g->born[remains->species] = born;
    }
    if (monster) {
        inherit(g, monster, remains);
    }
    return monster;
}

struct creature *revive_remains(struct game *g, struct item *remains)
{
    struct creature *monster = animate(g, remains);
    if (monster) {
        item_use_up(g, remains);
    }
    return monster;
}

struct creature *raise_corpse(struct game *g, struct item *corpse)
{
    const struct creature *carrier = item_carrier(g, corpse);
    struct creature *monster = revive_remains(g, corpse);
    if (monster && carrier) {
        narrate(g, "{A whom} {squirms} out of {who's} pack!", .who = carrier, .whom = monster);
    } else if (monster) {
        narrate(g, "{Who} {rises} from the dead!", .who = monster);
    }
    if (monster && is_hero(g, carrier)) {
        disturb(g);
    }
    return monster;
}

void plan_revival(struct game *g, struct item *corpse)
{
    bool rider = species_is(corpse->species, TRAIT_RIDER);
    if (!rider && !species_is(corpse->species, TRAIT_REVIVES)) {
        return;
    }
    int turns = rider ? SOONEST_RIDER : 1;
    while (!one_in(g, rider ? RIDER_ODDS : REVIVAL_ODDS)) {
        turns++;
    }
    timer_set(g, corpse, TIMER_REVIVE, rider || turns <= LATEST_REVIVAL ? turns : 0);
}

void revive_on_time(struct game *g, struct item *corpse)
{
    if (!raise_corpse(g, corpse) && species_is(corpse->species, TRAIT_RIDER)) {
        plan_revival(g, corpse);
    }
}

bool rises_if_disturbed(struct game *g, struct item *item)
{
    if (item->kind != OBJECT_CORPSE || !species_is(item->species, TRAIT_RIDER)) {
        return false;
    }
    narrate(g, "{The item} {objects} to being moved.", .item = item);
    raise_corpse(g, item);
    return true;
}
