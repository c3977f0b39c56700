/* Luck. */
#include "rules/faith/luck.h"

#include "world/chance.h"

enum { MOST_LUCK = 10, LARGEST_SMALL_DIE = 15, SMALL_DIE_DIVISOR = 3, ROLLS_PER_LUCKLESS_ONE = 50 };

int luck(const struct game *g)
{
    return g->hero.luck;
}

void change_luck(struct game *g, int amount)
{
    g->hero.luck = clamp(g->hero.luck + amount, -MOST_LUCK, MOST_LUCK);
}

int luck_roll(struct game *g, int limit)
{
    int result = random_below(g, limit);
    if (luck(g) == 0 || one_in(g, ROLLS_PER_LUCKLESS_ONE)) {
        return result;
    }
    int shift = limit > LARGEST_SMALL_DIE ? luck(g) : (luck(g) + sign(luck(g))) / SMALL_DIE_DIVISOR;
    return clamp(result - shift, 0, limit - 1);
}
