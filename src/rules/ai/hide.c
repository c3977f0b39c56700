/* Hiding, and being found. */
#include "rules/ai/hide.h"

#include "rules/ai/behaviors.h"
#include "rules/body/harm.h"
#include "rules/body/status.h"
#include "sense/discovery.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"

enum { STIR_ODDS = 10 };
static const struct dice piercing_fall = {.count = 4, .sides = 6};

static bool has_cover(const struct game *g, const struct creature *monster)
{
    return creature_is(monster, TRAIT_HIDE) || (creature_is(monster, TRAIT_CONCEAL) && top_item_at(g, monster->at));
}

void take_cover(const struct game *g, struct creature *monster)
{
    monster->hiding = has_cover(g, monster) && !monster->tameness && !monster->trapped;
}

static void drop_on_hero(struct game *g, struct creature *monster)
{
    const struct item *helm = equipped(g->you, SLOT_HELM);
    narrate(g, "{A who} {drops} on you from the ceiling!", .who = monster, .whom = g->you);
    if (helm && is_metal(object_material(g, helm->kind))) {
        narrate(g, "{Who} {glances} off {item}.", .who = monster, .whom = g->you, .item = helm);
    } else {
        harm(g, g->you, roll(g, piercing_fall), (struct cause){.by = monster});
    }
}

bool stumble_on(struct game *g, struct creature *monster)
{
    if (!monster->hiding) {
        return false;
    }
    monster->hiding = false;
    wake(g, monster);
    const struct item *cover = top_item_at(g, monster->at);
    if (creature_is(monster, TRAIT_CLING) && !monster->peaceful) {
        drop_on_hero(g, monster);
    } else if (cover && hero_sees(g, monster->at)) {
        narrate(g, "Wait!  There's {a whom} hiding under {an item}!", .who = g->you, .whom = monster, .item = cover);
    } else {
        narrate(g, "Wait!  There's {a whom} hiding there!", .who = g->you, .whom = monster);
    }
    mark_unseen(g, monster);
    return true;
}

bool lie_in_wait(struct game *g, struct creature *monster)
{
    bool on_ceiling = creature_is(monster, TRAIT_HIDE);
    if (!monster->hiding && has_cover(g, monster) && !clear_line(g, g->you->at, monster->at)) {
        take_cover(g, monster);
    }
    if (!monster->hiding || !has_cover(g, monster)) {
        monster->hiding = false;
        return false;
    }
    bool strikes = !monster->peaceful && can_strike(monster, g->you->at);
    if (on_ceiling || (!strikes && !one_in(g, STIR_ODDS))) {
        return true;
    }
    monster->hiding = false;
    if (strikes) {
        narrate(g, "{A who} {darts} out of hiding!", .who = monster);
    }
    return false;
}
