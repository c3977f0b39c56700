/* Gazing into a crystal ball. */
#include "rules/body/attributes.h"
#include "rules/body/status.h"
#include "rules/item/smash.h"
#include "rules/magic/seek.h"
#include "rules/tool/charge.h"
#include "rules/tool/services.h"
#include "sense/ask.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { INSIGHT_DIE = 20, AILMENT_DIE = 100, EXPLOSION_DIE = 30, TRANCE_DIE = 10 };

static const struct backlash {
    const char *format;
    enum status status;
} backlashes[] = {
    {"{Item} {is} too much to comprehend!", STATUS_NONE},
    {"{Item} {confuses} you!", STATUS_CONFUSED},
    {"{Item} {damages} your vision!", STATUS_BLIND},
    {"{Item} {zaps} your mind!", STATUS_HALLUCINATING},
};

static void backfire(struct game *g, struct item *ball)
{
    int lot = random_below(g, COUNT_OF(backlashes) + !item_endures(ball));
    if (lot == COUNT_OF(backlashes)) {
        narrate(g, "{Item} {explodes}!", .item = ball);
        lose_to_mishap(g, ball);
        harm(g, g->you, roll_die(g, EXPLOSION_DIE), (struct cause){.what = "an exploding crystal ball"});
        return;
    }
    narrate(g, backlashes[lot].format, .item = ball);
    if (backlashes[lot].status && !resists_status(g, g->you, backlashes[lot].status)) {
        status_extend(g, g->you, backlashes[lot].status, roll_die(g, AILMENT_DIE));
    }
}

bool use_crystal_ball(struct game *g, struct item *tool)
{
    if (creature_has(g, g->you, PROP_BLINDNESS)) {
        narrate(g, "Too bad you can't see {item}.", .item = tool);
        return false;
    }
    bool baffled = roll_die(g, INSIGHT_DIE) > attribute_of(g, g->you, ATTRIBUTE_INTELLIGENCE);
    if ((baffled || item_blessing(g, tool) < 0) && draw_charge(g, tool)) {
        backfire(g, tool);
        return true;
    }
    if (creature_has(g, g->you, PROP_HALLUCINATION)) {
        narrate(g, draw_charge(g, tool) ? "It is snowing in there, on a very small castle."
                                        : "All you see is funky haze.");
        return true;
    }
    const char *symbol = ask_text(g, "What symbol do you look for?");
    if (!symbol || !*symbol) {
        narrate(g, "You look away.");
        return true;
    }
    narrate(g, "You peer into {item}...", .item = tool);
    status_set(g, g->you, STATUS_ENTRANCED, roll_die(g, TRANCE_DIE));
    if (draw_charge(g, tool) && seek_symbol(g, *symbol)) {
        discover(g, tool);
    } else {
        narrate(g, "The vision is unclear.");
    }
    return true;
}
