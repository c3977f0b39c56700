/* Handing out gear to new monsters. */
#include "rules/spawn/outfit.h"

#include "base/random.h"
#include "rules/item/gear.h"
#include "rules/society/quest.h"
#include "rules/spawn/mkobj.h"
#include "world/chance.h"

/* A monster has its level in so many of carrying each sort of magic. */
enum { DEFENSE_ODDS = 50, OFFENSE_ODDS = 75, BOOST_ODDS = 100 };
/* The weak are not trusted with the dearest wands. */
enum { BUDGET = 140, BUDGET_PER_DIFFICULTY = 5 };
enum { PURSE_ODDS = 5, PURSE_DIE = 10 };

static void give(struct game *g, struct creature *monster, enum object kind, int count)
{
    while (count > 0 && !is_lacking_here(g, kind)) {
        struct item *item = make_item(g, kind);
        item->count = item_is(item, QUALITY_STACKS) ? count : 1;
        count -= item->count;
        item_put_in_pack(g, item, monster);
    }
}

void issue_gear(struct game *g, struct creature *monster, const struct issue *issue)
{
    if (!one_in(g, issue->one_in)) {
        return;
    }
    enum object kind = issue->objects[random_below(g, issue->object_count)];
    if (issue->inmate) {
        item_put_in_pack(g, make_plain_item(g, kind), monster)->inmate = issue->inmate;
        return;
    }
    if (kind == OBJECT_STATUE) {
        item_put_in_pack(g, make_statue(g, monster->species), monster);
        return;
    }
    int count = max(roll(g, issue->count), 1);
    give(g, monster, kind, issue->ammo ? 1 : count);
    give(g, monster, issue->ammo, issue->ammo ? count : 0);
}

static bool outfit_fits(const struct outfit_def *outfit, const struct creature *monster)
{
    return set_has(outfit->species, monster->species) || creature_is(monster, outfit->trait) ||
           outfit->symbol == form_of(monster)->symbol.symbol;
}

void issue_magic(struct game *g, struct creature *monster, enum purpose purpose)
{
    int budget = BUDGET + BUDGET_PER_DIFFICULTY * form_of(monster)->difficulty;
    enum object chosen = OBJECT_NONE;
    int total = 0;
    for (enum object kind = OBJECT_NONE; kind != OBJECT_COUNT; kind++) {
        const struct object_def *def = &object_defs[kind];
        if (def->odds > 0 && (def->class != CLASS_WAND || def->cost <= budget) && purpose_of(kind) == purpose) {
            total += def->odds;
            chosen = chance(g, def->odds, total) ? kind : chosen;
        }
    }
    give(g, monster, chosen, chosen ? 1 : 0);
}

static void give_magic(struct game *g, struct creature *monster, enum purpose purpose, int odds)
{
    if (chance(g, monster->level, odds)) {
        issue_magic(g, monster, purpose);
    }
}

void issue_usual_magic(struct game *g, struct creature *monster)
{
    if (uses_items(monster)) {
        give_magic(g, monster, PURPOSE_DEFENSE, DEFENSE_ODDS);
        if (uses_weapons(monster)) {
            give_magic(g, monster, PURPOSE_OFFENSE, OFFENSE_ODDS);
        }
        give_magic(g, monster, PURPOSE_BOOST, BOOST_ODDS);
    }
}

static void dress(struct game *g, struct creature *monster)
{
    for (struct item *armor; (armor = better_armor(g, monster));) {
        item_set_slot(g, armor, wearing_slot(monster, armor));
    }
}

void outfit_monster(struct game *g, struct creature *monster)
{
    for (enum outfit outfit = OUTFIT_NONE + 1; outfit != OUTFIT_COUNT; outfit++) {
        const struct outfit_def *def = &outfit_defs[outfit];
        for (int i = 0; i < def->item_count && outfit_fits(def, monster); i++) {
            issue_gear(g, monster, &def->items[i]);
        }
    }
    entrust(g, monster);
    issue_usual_magic(g, monster);
    if (creature_is(monster, TRAIT_LIKES_GOLD) && one_in(g, PURSE_ODDS)) {
        give(g, monster, OBJECT_GOLD_PIECE, roll(g, DICE(max(here(g)->depth, 1), PURSE_DIE)));
    }
    dress(g, monster);
}
