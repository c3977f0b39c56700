/* Going up and down. */
#include "play/commands.h"
#include "rules/body/changes.h"
#include "rules/body/harm.h"
#include "rules/body/immortal.h"
#include "rules/body/load.h"
#include "rules/body/prudence.h"
#include "rules/body/status.h"
#include "rules/body/stoning.h"
#include "rules/faith/deed.h"
#include "rules/faith/destiny.h"
#include "rules/item/punishment.h"
#include "rules/role/swim.h"
#include "rules/role/taboo.h"
#include "rules/society/market.h"
#include "rules/terrain/trap.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

enum { TUMBLE_DIE = 3 };

static const struct link *link_underfoot(const struct game *g, enum footing way)
{
    const struct link *link = link_at(g, g->you->at);
    return link && terrain_is(link->by, way) ? link : NULL;
}

static bool is_ladder(const struct link *link)
{
    return terrain_is(link->by, FOOTING_LADDER);
}

static const char *link_noun(const struct link *link)
{
    return is_ladder(link) ? "ladder" : "stairs";
}

static bool held_back(struct game *g, const char *way)
{
    const struct creature *steed = steed_of(g, g->you);
    if (steed && creature_has(g, steed, PROP_HELPLESSNESS)) {
        return narrate(g, "{Who} won't move!", .who = steed);
    }
    if (enforcer_bars_stairs(g)) {
        return true;
    }
    if (g->you->bond != BOND_SWALLOWED && !creature_of(g, g->you->held_by)) {
        return false;
    }
    narrate(g, "You are being held, and cannot go {text}.", .text = way);
    return true;
}

static void answer_for_leaving(struct game *g)
{
    EACH_COMPASS_POINT (direction) {
        const struct creature *foe = creature_at(g, step_toward(g->you->at, direction));
        if (foe && !foe->peaceful && foe->in_view && !creature_has(g, foe, PROP_HELPLESSNESS)) {
            deed(g, DEED_RETREAT, g->you);
            return;
        }
    }
}

static bool skip_endgame(struct game *g)
{
    if (confirm(g, TOPIC_QUIT, "Skip to the end, and forgo the bonus?")) {
        end_game(g, (struct cause){.fate = FATE_ASCENDED});
    }
    return false;
}

bool command_up(struct game *g, const struct command *command)
{
    (void)command;
    const struct link *link = link_underfoot(g, FOOTING_UPWARD);
    if (is_immortal(g, g->you)) {
        return skip_endgame(g);
    }
    if (must_endure(g)) {
        return false;
    }
    if (g->you->trapped && trap_defs[cell_at(g, g->you->at)->trap].sunken) {
        struggle_in_trap(g, g->you, DIRECTION_UP);
        return true;
    }
    if (surface(g)) {
        return true;
    }
    if (!link) {
        narrate(g, "You can't go up here.");
        return false;
    }
    if (held_back(g, "up")) {
        return true;
    }
    if (load_with(g, g->you, 0) >= LOAD_STRESSED) {
        narrate(g, "Your load is too heavy to climb the {text}.", .text = link_noun(link));
        return true;
    }
    answer_for_leaving(g);
    const char *climb = is_punished(g) ? "With great effort, you climb up the {text}." : "You climb up the {text}.";
    narrate(g, is_aloft(g, g->you) ? "You float up the {text}." : climb, .text = link_noun(link));
    creature_depart(g, g->you, link->to, ARRIVAL_BY_LINK);
    return true;
}

static bool is_encumbered(const struct game *g)
{
    return load_with(g, g->you, 0) >= LOAD_BURDENED || is_punished(g);
}

/* False if the hero does not survive it. */
static bool descend(struct game *g, const struct link *link)
{
    if (creature_has(g, g->you, PROP_FLYING)) {
        narrate(g, "You fly down the {text}.", .text = link_noun(link));
        return true;
    }
    if (!is_encumbered(g) && !creature_has(g, g->you, PROP_FUMBLING)) {
        narrate(g, is_ladder(link) ? "You climb down the ladder." : "You descend the stairs.");
        return true;
    }
    narrate(g, "You fall down the {text}.", .text = link_noun(link));
    touch_wielded(g, g->you, SLOT_NONE);
    const char *what = is_ladder(link) ? "falling off a ladder" : "tumbling down a flight of stairs";
    return !harm(g, g->you, roll_die(g, TUMBLE_DIE), (struct cause){.what = what});
}

bool command_down(struct game *g, const struct command *command)
{
    (void)command;
    const struct link *link = link_underfoot(g, FOOTING_DOWNWARD);
    if (dive(g)) {
        notice_floor(g, false);
        return true;
    }
    if (has_status(g->you, STATUS_HOVERING) && !braves_descent(g, NULL)) {
        return false;
    }
    if (descend_at_will(g, g->you)) {
        return true;
    }
    if (creature_has(g, g->you, PROP_LEVITATION)) {
        narrate(g, "You are floating high above the {text}.", .text = link ? link_noun(link) : "floor");
        return false;
    }
    const struct cell *cell = cell_at(g, g->you->at);
    if (cell->trap_known && trap_defs[cell->trap].bottomless) {
        trigger_trap(g, g->you);
        return true;
    }
    if (!link) {
        narrate(g, "You can't go down here.");
        return false;
    }
    if (level_is(g, LEVEL_BARRED)) {
        narrate(g, "A mysterious force prevents you from descending.");
        return false;
    }
    bool tumbles = is_encumbered(g) && !creature_has(g, g->you, PROP_FLYING);
    if (!braves_journey(g, link->to) || (tumbles && !braves_tumble(g))) {
        return false;
    }
    if (!held_back(g, "down") && descend(g, link)) {
        creature_depart(g, g->you, link->to, ARRIVAL_BY_LINK);
    }
    return true;
}
