/* Breaking a taboo, and being asked first. */
#include "rules/role/taboo.h"

#include "rules/faith/deed.h"
#include "rules/role/binder.h"
#include "rules/society/ledger.h"
#include "sense/ask.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "sense/sight.h"

/* The turns in a row that a spirit bears rest or darkness for, and after which it frets. */
enum { PATIENCE = 5, FRETTING = 3 };

static enum spirit spirit_against(const struct game *g, enum deed kind)
{
    EACH_SPIRIT (spirit) {
        if (is_bound(g, spirit) && set_has(spirit_defs[spirit].taboo, kind)) {
            return spirit;
        }
    }
    return SPIRIT_NONE;
}

void spirits_witness(struct game *g, enum deed kind)
{
    for (enum spirit spirit; !game_is_over(g) && (spirit = spirit_against(g, kind));) {
        lose_spirit(g, spirit);
        deed(g, DEED_BREAK_TABOO, g->you);
    }
}

bool is_afterlife(const struct place *place)
{
    return set_has(place->traits, LEVEL_HELLISH) || set_has(place->traits, LEVEL_HIGH_ALTARS);
}

static void offend_if(struct game *g, enum deed kind, bool so)
{
    deed(g, so && spirit_against(g, kind) ? kind : DEED_NONE, g->you);
}

void taboos_turn(struct game *g)
{
    enum spirit fretful = spirit_against(g, DEED_LINGER_IN_DARK);
    int *benighted = &g->hero.vigil.benighted;
    *benighted = fretful && !square_is_lit(g, g->you->at) ? *benighted + 1 : 0;
    if (*benighted == FRETTING) {
        narrate(g, "You feel {text} begging for a light.", .text = spirit_defs[fretful].called);
        disturb(g);
    }
    offend_if(g, DEED_LINGER_IN_DARK, *benighted > PATIENCE);
    offend_if(g, DEED_GO_PENNILESS, gold_among(&g->you->pack) == 0);
    offend_if(g, DEED_ENTER_AFTERLIFE, is_afterlife(here(g)));
}

void count_rest(struct game *g)
{
    struct vigil *vigil = &g->hero.vigil;
    if (!g->hero.resting || !spirit_against(g, DEED_IDLE)) {
        vigil->rested = 0;
    } else if (!creature_has(g, g->you, PROP_HELPLESSNESS) && (!vigil->rested || vigil->rested_on != g->tick)) {
        vigil->rested_on = g->tick;
        offend_if(g, DEED_IDLE, ++vigil->rested > PATIENCE);
    }
}

enum deed deed_of_using(enum object kind)
{
    return object_has_effect(kind, EFFECT_KILL) ? DEED_USE_DEATH_MAGIC : DEED_NONE;
}

enum deed deed_of_digging(const struct game *g, struct pos at)
{
    return square_is(g, at, FOOTING_WALL) && !square_is(g, at, FOOTING_DOOR) ? DEED_BREACH_WALL : DEED_NONE;
}

enum deed deed_of_consuming(enum species species)
{
    return species_is(species, TRAIT_GIANT) ? DEED_CONSUME_GIANT : DEED_NONE;
}

static bool defies(struct game *g, enum spirit spirit)
{
    const char *stakes = g->you->level > 1 ? "a level" : "your life";
    return !spirit || confirm(g, TOPIC_RISK,
                              scratch_format(g, "That may offend %s, and cost you %s.  Go ahead?",
                                             spirit_defs[spirit].called, stakes));
}

bool braves_taboo(struct game *g, enum deed kind)
{
    return defies(g, spirit_against(g, kind));
}

bool braves_binding(struct game *g, enum spirit spirit)
{
    return !set_has(spirit_defs[spirit].taboo, DEED_GO_PENNILESS) || gold_among(&g->you->pack) > 0 || defies(g, spirit);
}

bool braves_spell(struct game *g, enum object book)
{
    return braves_taboo(g, deed_of_using(book)) &&
           (!object_has_effect(book, EFFECT_DIG) || braves_taboo(g, DEED_BREACH_WALL)) &&
           (!object_has_effect(book, EFFECT_FORGET_SPELLS) || braves_taboo(g, DEED_LOSE_MEMORY)) &&
           (!object_has_effect(book, EFFECT_TELEPORT) || braves_vanishing(g));
}

bool braves_magic(struct game *g, const struct item *item)
{
    return !item_kind_known(g, item) || braves_spell(g, item->kind);
}

bool braves_meal(struct game *g, const struct item *food)
{
    if (food->kind == OBJECT_CORPSE) {
        return braves_taboo(g, deed_of_consuming(food->species));
    }
    return !item_is(food, QUALITY_FRUIT) || braves_taboo(g, DEED_EAT_FRUIT);
}

bool braves_harming(struct game *g, const struct creature *target)
{
    return !target->once_tame || !hero_perceives(g, target) || braves_taboo(g, DEED_KILL_FORMER_PET);
}

bool braves_outlay(struct game *g, int64_t gold)
{
    return gold <= 0 || gold < gold_among(&g->you->pack) || braves_taboo(g, DEED_GO_PENNILESS);
}

bool braves_parting(struct game *g, const struct item *item, int count)
{
    return braves_outlay(g, item->kind == OBJECT_GOLD_PIECE ? count : gold_among(&item->contents));
}

static bool braves_darkness(struct game *g, int turns)
{
    int benighted = g->hero.vigil.benighted;
    /* A longer wait is cut short by the fretting. */
    return benighted < FRETTING || benighted + turns <= PATIENCE || braves_taboo(g, DEED_LINGER_IN_DARK);
}

bool braves_rest(struct game *g, int turns)
{
    return (g->hero.vigil.rested + turns <= PATIENCE || braves_taboo(g, DEED_IDLE)) && braves_darkness(g, turns);
}

bool braves_vanishing(struct game *g)
{
    const struct creature *keeper = spirit_against(g, DEED_ROB_SHOP) ? host_of_hero(g) : NULL;
    return !keeper || amount_owed(g, keeper) <= keeper->account.credit || braves_taboo(g, DEED_ROB_SHOP);
}

bool braves_step(struct game *g, struct pos to)
{
    return spirits_bound(g) == 0 || ((square_is_lit(g, to) || braves_darkness(g, 1)) &&
                                     (special_room_at(g, to) == special_room_at(g, g->you->at) || braves_vanishing(g)));
}

bool braves_journey(struct game *g, int place)
{
    const struct place *goal = place_numbered(g, place);
    return !goal || !is_afterlife(goal) || braves_taboo(g, DEED_ENTER_AFTERLIFE);
}
