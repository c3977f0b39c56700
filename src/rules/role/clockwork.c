/* The speeds of a clockwork, and its repairs. */
#include "rules/role/clockwork.h"

#include "rules/body/hunger.h"
#include "rules/effect/handlers.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { LOW_GEAR_LASTS = 10, HIGH_GEAR_COST = 3, REPAIR_ODDS = 15, REPAIR_DIE = 10 };

static enum gearing gearing(const struct game *g)
{
    return sustenance_of(g) == SUSTENANCE_SPRING ? g->hero.gearing : GEARING_NONE;
}

int tension_used(const struct game *g, int frugality)
{
    if (gearing(g) == GEARING_LOW) {
        return once_every(g, LOW_GEAR_LASTS * frugality);
    }
    bool fast = creature_has(g, g->you, PROP_GREAT_SPEED);
    return once_every(g, frugality) + (gearing(g) == GEARING_HIGH ? HIGH_GEAR_COST + fast : 0);
}

int geared(const struct game *g, int points)
{
    if (gearing(g) == GEARING_LOW) {
        return max(1, points / 2);
    }
    return gearing(g) == GEARING_HIGH ? 2 * points : points;
}

static bool can_hold(const struct game *g, enum gearing setting)
{
    return !(setting == GEARING_HIGH && g->hero.hunger >= HUNGER_WEAK) &&
           !(setting == GEARING_LOW && g->hero.hunger == HUNGER_SATIATED);
}

bool choose_gearing(struct game *g)
{
    static const struct menu_row rows[GEARING_COUNT] = {
        [GEARING_NONE] = {"Normal (1 tension a turn)", 'n', false},
        [GEARING_LOW] = {"Low (half speed; 1 tension in 10 turns)", 'l', false},
        [GEARING_HIGH] = {"High (double speed; 4 tension a turn)", 'h', false},
    };
    char key = ask_menu(g, scratch_format(g, "Your spring has %d tension.  Which speed?", g->hero.nutrition), rows,
                        COUNT_OF(rows));
    for (int setting = GEARING_NONE; setting < GEARING_COUNT; setting++) {
        if (rows[setting].key == key && can_hold(g, (enum gearing)setting)) {
            g->hero.gearing = (enum gearing)setting;
            narrate(g, "You shift to {text} speed.", .text = setting ? gearing_defs[setting].name : "normal");
        } else if (rows[setting].key == key) {
            narrate(g, "Your spring is too {text} for that.", .text = setting == GEARING_LOW ? "tight" : "weak");
        }
    }
    return false;
}

void spring_turn(struct game *g)
{
    if (!can_hold(g, gearing(g))) {
        g->hero.gearing = GEARING_NONE;
        narrate(g, "Your works slip back to normal speed.");
    }
}

int self_repair(struct game *g)
{
    return g->hero.resting && one_in(g, max(1, REPAIR_ODDS - g->you->level / 2)) ? roll_die(g, REPAIR_DIE) : 0;
}

enum outcome effect_lubricate(struct game *g, const struct effect *effect, struct creature *target)
{
    if (is_hero(g, target) && g->hero.hunger != HUNGER_SATIATED && g->hero.hunger < HUNGER_WEAK) {
        nourish(g, effect->recipe->amount);
    }
    return noticed_if(narrate(g, "{Who's} works run more sweetly.", .who = target));
}
