/* Seeding the rock with gold and gems. */
#include "dungeon/generators/veins.h"

#include "rules/spawn/mkobj.h"
#include "world/chance.h"

/* Of the rock. */
enum { SHARES = 1000, GOLD_SHARE = 20, GEM_SHARE = 5 };
/* How many times as much a mine has, halfway down its branch. */
enum { MINED_GOLD = 2, MINED_GEMS = 3 };
enum { NUGGET_DIE = 60 };

static struct item *random_gem(struct game *g)
{
    enum object kind = random_object(g, CLASS_GEM);
    while (kind == OBJECT_ROCK) {
        kind = random_object(g, CLASS_GEM);
    }
    return make_item(g, kind);
}

static void seed_rock(struct game *g, int gold_share, int gem_share)
{
    EACH_SQUARE (at) {
        int lot = terrain_at(g, at) == TERRAIN_ROCK ? random_below(g, SHARES) : SHARES;
        if (lot < gold_share) {
            item_bury(g, make_gold(g, 1 + roll_die(g, NUGGET_DIE + here(g)->depth)), at);
        } else if (lot < gold_share + gem_share) {
            item_bury(g, random_gem(g), at);
        }
    }
}

void lay_veins(struct game *g)
{
    seed_rock(g, GOLD_SHARE, GEM_SHARE);
}

void lay_rich_veins(struct game *g)
{
    int rung = rung_of(g, here(g));
    int halves = count_levels(g, here(g)->branch) + 1;
    seed_rock(g, MINED_GOLD * GOLD_SHARE * 2 * rung / halves, MINED_GEMS * GEM_SHARE * 2 * rung / halves);
}
