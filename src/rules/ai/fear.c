/* Fright, and running away. */
#include "rules/ai/fear.h"

#include "rules/ai/behaviors.h"
#include "rules/ai/step.h"
#include "rules/body/status.h"
#include "rules/combat/engulf.h"
#include "rules/faith/priest.h"
#include "rules/magic/teleport.h"
#include "rules/role/retinue.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

#include <strings.h>

enum { SHORT_FRIGHT = 10, LONG_FRIGHT = 100, LONG_FRIGHT_ODDS = 7, UNTIL_RALLIED = 10000 };
enum { RALLY_ODDS = 25, ESCAPE_ODDS = 40, STRANDED_FRIGHT = 2 };

static void let_go(struct game *g, struct creature *monster)
{
    disgorge(g, monster);
    EACH_COMPASS_POINT (direction) {
        struct creature *held = creature_at(g, step_toward(monster->at, direction));
        if (held && held->held_by.id == monster->self.id) {
            held->held_by.id = 0;
            narrate(g, "{Who} {lets} go of {whom}.", .who = monster, .whom = held);
        }
    }
}

void frighten(struct game *g, struct creature *monster, int turns)
{
    if (is_hero(g, monster) || !creature_present(monster) || morale(g, monster) > 0) {
        return;
    }
    let_go(g, monster);
    if (creature_present(monster)) {
        status_extend(g, monster, STATUS_FLEEING, turns ? turns : UNTIL_RALLIED);
    }
}

/* Whether the whole of what is engraved on a square is the word that wards. */
static bool is_warded(const struct game *g, struct pos at)
{
    const struct engraving *engraving = engraving_at(g, at);
    return engraving && strcasecmp(engraving->words, "Elbereth") == 0;
}

static bool heeds_signs(const struct game *g, const struct creature *monster)
{
    bool person =
        (creature_is(monster, TRAIT_HUMAN) || creature_is(monster, TRAIT_ELF)) && !creature_is(monster, TRAIT_UNDEAD);
    return !person && !creature_is(monster, TRAIT_FEARLESS) && !monster->peaceful &&
           !creature_has(g, monster, PROP_BLINDNESS) && magic_works(g);
}

static bool heeds_ward(const struct game *g, const struct creature *monster)
{
    return heeds_signs(g, monster) && !level_is(g, LEVEL_NO_ELBERETH) && !level_is(g, LEVEL_HELLISH);
}

bool fears_square(const struct game *g, const struct creature *monster, struct pos at)
{
    if (creature_is(monster, TRAIT_VAMPIRE) && terrain_at(g, at) == TERRAIN_ALTAR) {
        return true;
    }
    if (is_sanctuary(g, monster, at)) {
        return true;
    }
    EACH (item, item, &cell_at(g, at)->pile) {
        if (item_is(item, QUALITY_DREADFUL) && heeds_signs(g, monster)) {
            return true;
        }
    }
    return same_pos(at, g->you->at) && heeds_ward(g, monster) && is_warded(g, at);
}

void abuse_ward(struct game *g, const struct creature *target)
{
    struct pos at = g->you->at;
    if (!is_warded(g, at) || g->you->host.id || !(target->peaceful || heeds_ward(g, target))) {
        return;
    }
    erase_engraving(g, at);
    narrate(g, creature_has(g, g->you, PROP_BLINDNESS)
                   ? "You feel like a hypocrite."
                   : "You feel like a hypocrite.  The engraving beneath you fades.");
}

/* One that is scared off does not strike, even if it is cornered. */
bool cower(struct game *g, struct creature *monster)
{
    if (g->you->host.id || !can_strike(monster, monster->mind.quarry) || !fears_square(g, monster, g->you->at)) {
        return false;
    }
    if (!has_status(monster, STATUS_FLEEING)) {
        bool badly = one_in(g, LONG_FRIGHT_ODDS);
        frighten(g, monster, roll_die(g, badly ? LONG_FRIGHT : SHORT_FRIGHT));
    }
    step_away(g, monster, monster->mind.quarry);
    return true;
}

/* One that can get no farther off is cornered, and goes on to fight. */
bool flee(struct game *g, struct creature *monster)
{
    if (!has_status(monster, STATUS_FLEEING)) {
        return false;
    }
    bool timeless = monster->statuses[STATUS_FLEEING] > LONG_FRIGHT;
    if (timeless && monster->hp.now == monster->hp.most && one_in(g, RALLY_ODDS)) {
        status_end(g, monster, STATUS_FLEEING);
        return false;
    }
    let_go(g, monster);
    if (!creature_present(g->you) || !creature_present(monster)) {
        return true;
    }
    if (creature_has(g, monster, PROP_TELEPORTITIS) && !is_cancelled(g, monster) && one_in(g, ESCAPE_ODDS)) {
        return teleport(g, monster);
    }
    return step_away(g, monster, monster->mind.quarry);
}

/* Out of water it weakens, and gets away as best it can. */
bool flounder(struct game *g, struct creature *monster)
{
    if (terrain_at(g, monster->at) != TERRAIN_WATER && !is_aloft(g, monster)) {
        harm(g, monster, monster->hp.now > 1, (struct cause){.what = "drying out"});
        status_set(g, monster, STATUS_FLEEING, max(monster->statuses[STATUS_FLEEING], STRANDED_FRIGHT));
    }
    return false;
}
