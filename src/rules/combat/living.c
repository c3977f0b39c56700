/* The free blow of a living weapon. */
#include "rules/combat/living.h"

#include "rules/ai/appraise.h"
#include "rules/combat/blow.h"
#include "rules/item/handle.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

enum { EAGERNESS = 3, EAGERNESS_OUT_OF = 4 };

static bool is_hostile(const struct game *g, const struct creature *creature)
{
    return !is_hero(g, creature) && !creature->peaceful;
}

bool is_fair_game(const struct game *g, const struct creature *wielder, const struct creature *other)
{
    bool enemies =
        sides_with_hero(g, wielder) ? is_hostile(g, other) : is_hostile(g, wielder) && sides_with_hero(g, other);
    return enemies && !other->hiding && !creature_has(g, other, PROP_INVULNERABILITY);
}

static struct creature *choose_victim(struct game *g, const struct creature *wielder)
{
    struct creature *engulfer = engulfer_of(g, wielder);
    if (engulfer) {
        return chance(g, EAGERNESS, EAGERNESS_OUT_OF) ? engulfer : NULL;
    }
    int start = random_below(g, COMPASS_POINTS);
    for (int i = 0; i < COMPASS_POINTS; i++) {
        enum direction direction = (enum direction)(NORTH + (start + i) % COMPASS_POINTS);
        struct creature *other = creature_at(g, step_toward(wielder->at, direction));
        if (other && is_fair_game(g, wielder, other) && chance(g, EAGERNESS, EAGERNESS_OUT_OF)) {
            return other;
        }
    }
    return NULL;
}

static void lash_out(struct game *g, struct creature *wielder, struct item *weapon)
{
    bool stirs = weapon && item_is_living(g, weapon) && creature_present(wielder) &&
                 !creature_has(g, wielder, PROP_INVULNERABILITY);
    struct creature *victim = stirs ? choose_victim(g, wielder) : NULL;
    if (victim) {
        narrate(g, "{Item} {lashes} out by {text}!", .who = wielder, .item = weapon,
                .text = weapon->count > 1 ? "themselves" : "itself");
        strike_with(g, wielder, weapon, victim);
    }
}

void living_weapons_turn(struct game *g, struct creature *wielder)
{
    if (wielder->pack.count == 0) {
        return;
    }
    lash_out(g, wielder, equipped(wielder, SLOT_WEAPON));
    lash_out(g, wielder, wielder->two_weapons ? equipped(wielder, SLOT_ALTERNATE) : offhand_weapon(g, wielder));
}
