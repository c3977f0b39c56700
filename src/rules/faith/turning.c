/* Turning the undead. */
#include "rules/faith/turning.h"

#include "rules/ai/fear.h"
#include "rules/body/attributes.h"
#include "rules/body/harm.h"
#include "rules/body/status.h"
#include "rules/combat/armor.h"
#include "rules/faith/align.h"
#include "rules/faith/deed.h"
#include "sense/narrate.h"
#include "sense/sight.h"

enum { LEAST_RANGE = 8, LEVELS_PER_SQUARE = 5, DEMON_LEVEL = 16, CHANT_TURNS = 5 };

static bool is_outmatched(const struct game *g, const struct creature *monster)
{
    for (int i = TURNING_NONE + 1; i < TURNING_COUNT; i++) {
        if (turning_defs[i].symbol == form_of(monster)->symbol.symbol) {
            return g->you->level >= turning_defs[i].level;
        }
    }
    return false;
}

static void turn(struct game *g, struct creature *monster)
{
    stir(g, monster);
    if (saves_against(g, monster, g->you->level)) {
        narrate(g, "{Who} {resists}.", .who = monster);
    } else if (!creature_is(monster, TRAIT_UNDEAD) || !is_outmatched(g, monster)) {
        frighten(g, monster, 0);
    } else if (g->you->alignment == ALIGNMENT_CHAOTIC) {
        monster->peaceful = true;
        narrate(g, "{Who} {recognizes} a colleague.", .who = monster);
    } else {
        slay(g, monster, (struct cause){.by = g->you});
    }
}

static bool is_turnable(const struct game *g, const struct creature *monster)
{
    int range = LEAST_RANGE + g->you->level / LEVELS_PER_SQUARE;
    bool unholy =
        creature_is(monster, TRAIT_UNDEAD) || (creature_is(monster, TRAIT_DEMON) && g->you->level >= DEMON_LEVEL);
    return unholy && creature_present(monster) && !is_hero(g, monster) && !monster->peaceful &&
           hero_sees(g, monster->at) && distance_squared(monster->at, g->you->at) <= range * range;
}

void turn_undead(struct game *g)
{
    const char *god = god_name(g, g->you->alignment);
    deed(g, DEED_WORSHIP, g->you);
    if (level_is(g, LEVEL_GODLESS) || g->hero.standing.attitude < 0) {
        narrate(g, level_is(g, LEVEL_GODLESS) ? "{Text} cannot help you here." : "{Text} seems to ignore you.",
                .text = god);
        make_noise(g, g->you->at, MAP_WIDTH);
        exercise(g, ATTRIBUTE_WISDOM, false);
        return;
    }
    narrate(g, "Calling upon {text}, you chant an arcane formula.", .text = god);
    status_set(g, g->you, STATUS_CHANTING, CHANT_TURNS);
    if (creature_has(g, g->you, PROP_CONFUSION)) {
        narrate(g, "Unfortunately, your voice falters.");
        return;
    }
    exercise(g, ATTRIBUTE_WISDOM, true);
    deed(g, DEED_REBUKE_UNDEAD, g->you);
    EACH (creature, monster, creatures_now(g)) {
        if (is_turnable(g, monster)) {
            turn(g, monster);
        }
    }
}
