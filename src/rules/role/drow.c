/* What light does to the drow, and what they do to it. */
#include "rules/role/drow.h"

#include "rules/body/status.h"
#include "rules/effect/effect.h"
#include "rules/item/erode.h"
#include "rules/item/smash.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"

enum { DARKNESS_RADIUS = 5, SHADE_FAILS = 50, UNTIL_DARK = 1000 };

void mind_the_light(struct game *g)
{
    struct creature *you = g->you;
    bool dazzled = creature_has(g, you, PROP_DARK_VISION) && !equipped(you, SLOT_FACE) && square_is_lit(g, you->at);
    if (dazzled && has_status(you, STATUS_LIGHT_BLIND)) {
        status_set(g, you, STATUS_LIGHT_BLIND, UNTIL_DARK);
    } else if (dazzled) {
        status_extend(g, you, STATUS_LIGHT_BLIND, UNTIL_DARK);
        disturb(g);
    } else if (has_status(you, STATUS_LIGHT_BLIND)) {
        status_end(g, you, STATUS_LIGHT_BLIND);
    }
}

void spread_darkness(struct game *g)
{
    static const struct recipe darkness = {.kind = EFFECT_DARKEN, .amount = DARKNESS_RADIUS};
    apply_recipe(g, &darkness, 1, &(struct origin){.user = g->you}, g->you);
}

bool call_darkness(struct game *g)
{
    struct health *energy = &g->you->energy;
    int cost = min(DARKNESS_ENERGY, energy->most);
    if (energy->now < cost || !magic_works(g)) {
        narrate(g, energy->now < cost ? "You lack the energy to call the dark." : "The dark does not answer here.");
        return false;
    }
    energy->now -= cost;
    spread_darkness(g);
    return true;
}

static void weather(struct game *g, struct creature *wearer, struct item *armor)
{

    if (!square_is_lit(g, wearer->at)) {
        armor->erosion -= armor->erosion > 0;
        return;
    }
    if (armor->erodeproof || (equipped_with(wearer, SLOT_CLOAK, QUALITY_SHADING) && !one_in(g, SHADE_FAILS))) {
        return;
    }
    bool gone = ++armor->erosion >= WORST_EROSION;
    narrate(g, gone ? "{Item} {evaporates} in the light!" : "{Item} {frays} in the light.", .who = wearer,
            .item = armor);
    if (is_hero(g, wearer)) {
        disturb(g);
    }
    if (gone) {
        lose_to_mishap(g, armor);
    }
}

void weather_shadowsteel(struct game *g, struct creature *wearer)
{
    for (int i = wearer->pack.count - 1; i >= 0 && creature_present(wearer); i--) {
        struct item *armor = wearer->pack.at[i];
        if (item_is_worn(armor) && can_erode(g, armor, EROSION_LIGHT)) {
            weather(g, wearer, armor);
        }
    }
}
