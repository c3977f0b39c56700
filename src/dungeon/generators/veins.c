/* Seeding the rock with gold and gems. */
#include "dungeon/generators/veins.h"

#include "rules/spawn/mkobj.h"
#include "world/chance.h"

/* In thousandths of the rock. */
enum { GOLD_SHARE = 20, GEM_SHARE = 5 };
enum { NUGGET_DIE = 60 };

static struct item *random_gem(struct game *g)
{
    enum object kind = random_object(g, CLASS_GEM);
    while (kind == OBJECT_ROCK) {
        kind = random_object(g, CLASS_GEM);
    }
    return make_item(g, kind);
}

void lay_veins(struct game *g)
{
    EACH_SQUARE (at) {
        int lot = terrain_at(g, at) == TERRAIN_ROCK ? random_below(g, 1000) : 1000;
        if (lot < GOLD_SHARE) {
            item_bury(g, make_gold(g, 1 + roll_die(g, NUGGET_DIE + here(g)->depth)), at);
        } else if (lot < GOLD_SHARE + GEM_SHARE) {
            item_bury(g, random_gem(g), at);
        }
    }
}
