/* Luck. */
#include "rules/faith/luck.h"

#include "world/calendar.h"
#include "world/chance.h"

enum { MOST_LUCK = 10, LARGEST_SMALL_DIE = 15, SMALL_DIE_DIVISOR = 3, ROLLS_PER_LUCKLESS_ONE = 50 };

enum { CHARM_LUCK = 3, FADING_TURNS = 600, HASTY_FADING_TURNS = 300 };

/* What the luckstones in the hero's open pack come to. */
struct charm {
    bool carried;
    int blessing; /* the sign of their sum */
};

static struct charm charm_of(const struct game *g)
{
    struct charm charm = {0};
    if (!g->you || !magic_works(g)) {
        return charm;
    }
    EACH (item, item, &g->you->pack) {
        if (item_is(item, QUALITY_LUCKY) || (item->artifact && item_has_power(g, item, POWER_LUCKY))) {
            charm.carried = true;
            charm.blessing += item->blessing * item->count;
        }
    }
    charm.blessing = sign(charm.blessing);
    return charm;
}

int luck(const struct game *g)
{
    struct charm charm = charm_of(g);
    return g->hero.luck + (charm.blessing < 0 ? -CHARM_LUCK : charm.carried * CHARM_LUCK);
}

void luck_turn(struct game *g)
{
    int omens = is_full_moon(g) - is_friday_the_13th(g->hour);
    change_luck(g, omens - g->hero.omens);
    g->hero.omens = omens;
    if (!once_every(g, HASTY_FADING_TURNS)) {
        return;
    }
    bool hasty = g->hero.standing.attitude < 0 || bears_amulet(g->you);
    struct charm charm = charm_of(g);
    int way = sign(omens - g->hero.luck);
    if ((hasty || once_every(g, FADING_TURNS)) && (!charm.carried || charm.blessing == way)) {
        g->hero.luck += way;
    }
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
