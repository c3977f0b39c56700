/* Keeping the hero's conducts for them. */
#include "rules/faith/vows.h"

#include "rules/body/status.h"
#include "sense/ask.h"
#include "sense/narrate.h"

/* It is renewed every turn. */
enum { STEADFAST_TURNS = 10 };

bool braves_conducts(struct game *g, enum deed kind, enum deed other)
{
    _Static_assert(CONDUCT_COUNT < 32, "a question's amount has a bit for each conduct");
    int at_stake = 0;
    for (enum conduct conduct = CONDUCT_NONE + 1; conduct < CONDUCT_COUNT; conduct++) {
        bool breaks = set_has(deed_defs[kind].breaks, conduct) || set_has(deed_defs[other].breaks, conduct);
        at_stake |= breaks && g->hero.breaches[conduct] == 0 ? 1 << conduct : 0;
    }
    return !at_stake || is_forsworn(g, kind) ||
           confirm_amount(g, TOPIC_CONDUCT, "That may break a conduct.  Go ahead?", at_stake);
}

bool braves_conduct(struct game *g, enum deed kind)
{
    return braves_conducts(g, kind, DEED_NONE);
}

bool is_forsworn(const struct game *g, enum deed kind)
{
    for (enum conduct conduct = CONDUCT_NONE; level_is(g, LEVEL_STEADFAST) && conduct < CONDUCT_COUNT; conduct++) {
        if (set_has(deed_defs[kind].breaks, conduct) && g->hero.breaches[conduct] == 0) {
            return true;
        }
    }
    return false;
}

bool abstains(struct game *g, enum deed kind)
{
    if (!is_forsworn(g, kind)) {
        return false;
    }
    narrate(g, "You have come too far to start that now.", .intrudes = true);
    return true;
}

bool refuses_flesh(const struct game *g, enum species species)
{
    return is_forsworn(g, DEED_EAT) || (!species_is(species, TRAIT_MEATLESS) && is_forsworn(g, DEED_EAT_MEAT));
}

enum deed deed_of_eating(const struct item *food)
{
    if (item_is(food, QUALITY_ANIMAL_PRODUCT)) {
        return DEED_EAT_ANIMAL_PRODUCT;
    }
    bool meat =
        food->species ? !species_is(food->species, TRAIT_MEATLESS) : object_of(food)->material == MATERIAL_FLESH;
    return meat ? DEED_EAT_MEAT : DEED_EAT;
}

static void spirit_away_food(struct game *g, const struct item_list *items)
{
    EACH (item, item, items_now(g, items)) {
        if (object_of(item)->class == CLASS_FOOD &&
            (is_forsworn(g, DEED_EAT) || is_forsworn(g, deed_of_eating(item)))) {
            item_destroy(g, item);
        } else if (item->contents.count > 0) {
            spirit_away_food(g, &item->contents);
        }
    }
}

void vows_turn(struct game *g)
{
    if (is_forsworn(g, DEED_CHANGE_FORM)) {
        status_set(g, g->you, STATUS_STEADFAST, STEADFAST_TURNS);
    }
    spirit_away_food(g, &g->you->pack);
    EACH_SQUARE_IN (at, &g->level->piles) {
        spirit_away_food(g, &cell_at(g, at)->pile);
    }
}
