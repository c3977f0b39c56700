/* The score. */
#include "view/score.h"

enum {
    POINTS_PER_EXPERIENCE = 4,
    POINTS_PER_DEPTH = 50,
    DEATH_TAX_DIVISOR = 10,
    POINTS_PER_GREAT_DEPTH = 1000,
    GREAT_DEPTHS_BELOW = 20,
    GREAT_DEPTHS = 10,
    ARTIFACT_PERCENT = 250 /* of its price */
};

static int64_t gold_in(const struct item_list *items)
{
    int64_t gold = count_items(items, OBJECT_GOLD_PIECE);
    EACH (item, item, items) {
        gold += gold_in(&item->contents);
    }
    return gold;
}

int64_t hero_gold(const struct game *g)
{
    return gold_in(&g->you->pack);
}

bool hero_survived(const struct game *g)
{
    return fate_defs[g->ending.fate].final;
}

bool hero_got_away(const struct game *g)
{
    return g->ending.fate == FATE_ESCAPED || g->ending.fate == FATE_ASCENDED;
}

int64_t value_as_treasure(const struct item *item)
{
    const struct object_def *object = object_of(item);
    if (item->artifact) {
        return (int64_t)artifact_defs[item->artifact].cost * ARTIFACT_PERCENT / 100;
    }
    bool real_gem = object->class == CLASS_GEM && object->material == MATERIAL_GEMSTONE;
    return real_gem || object->class == CLASS_AMULET ? (int64_t)object->cost * item->count : 0;
}

static int64_t treasure_in(const struct item_list *items)
{
    int64_t value = 0;
    EACH (item, item, items) {
        value += value_as_treasure(item) + treasure_in(&item->contents);
    }
    return value;
}

bool escapes_alongside(const struct game *g, const struct creature *creature)
{
    return hero_got_away(g) && creature->tameness > 0 && !creature->dead && !is_hero(g, creature) &&
           distance(creature->at, g->you->at) <= 1;
}

static int64_t points_for_escaping(const struct game *g)
{
    int64_t points = treasure_in(&g->you->pack);
    EACH (creature, creature, &g->level->creatures) {
        points += escapes_alongside(g, creature) ? creature->hp.now : 0;
    }
    return points;
}

static int64_t points_for_gold(const struct game *g)
{
    /* What is in a bag may be news to the hero, so it counts only at the end. */
    int64_t gold = game_is_over(g) ? hero_gold(g) : count_items(&g->you->pack, OBJECT_GOLD_PIECE);
    int64_t gained = gold > g->hero.starting_gold ? gold - g->hero.starting_gold : 0;
    return game_is_over(g) && !hero_survived(g) ? gained - gained / DEATH_TAX_DIVISOR : gained;
}

int64_t score_of(const struct game *g)
{
    int deepest = g->hero.deepest;
    int for_depth = POINTS_PER_DEPTH * max(deepest - 1, 0) +
                    POINTS_PER_GREAT_DEPTH * clamp(deepest - GREAT_DEPTHS_BELOW, 0, GREAT_DEPTHS);
    int64_t points = POINTS_PER_EXPERIENCE * g->hero.experience + points_for_gold(g) + for_depth;
    points *= g->ending.fate == FATE_ASCENDED ? 2 : 1;
    return points + g->epilogue.bonus + (hero_got_away(g) ? points_for_escaping(g) : 0);
}
