/* Which move a chain calls for, and whom it may strike. */
#include "rules/role/style.h"

#include "rules/combat/attack.h"
#include "rules/magic/bolt.h"
#include "rules/role/strokes.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/position.h"

enum { LINE_LENGTH = 8, MOST_TARGETS = 8 };

struct targets {
    struct creature *at[MOST_TARGETS];
    int count;
};

enum move move_for_turn(const struct game *g, int eighths)
{
    const struct creature *you = g->you;
    enum move found = MOVE_NONE;
    for (enum move move = MOVE_NONE + 1; move < MOVE_COUNT && in_own_form(you); move++) {
        const struct move_def *def = &move_defs[move];
        if (def->turn == eighths && set_has(def->role, you->role) && (!def->race || def->race == you->race)) {
            found = move;
        }
    }
    return found;
}

bool has_style(const struct game *g)
{
    return move_for_turn(g, 0);
}

/* A long body may fill several of the squares, and is struck once. */
static void add_target(struct targets *targets, struct creature *creature)
{
    for (int i = 0; i < targets->count; i++) {
        if (targets->at[i] == creature) {
            return;
        }
    }
    targets->at[targets->count++] = creature;
}

static bool is_known_foe(const struct game *g, const struct creature *creature)
{
    return !creature->peaceful && hero_perceives(g, creature);
}

/* A ray cannot pick and choose: it strikes all in the line, or is held back. */
static struct targets in_line(const struct game *g, const struct move_def *move, enum direction heading)
{
    struct targets targets = {0};
    bool wanted = false;
    struct pos at = step_toward(g->you->at, heading);
    for (int i = 0; i < LINE_LENGTH && !is_airtight(g, at); i++, at = step_toward(at, heading)) {
        struct creature *creature = creature_at(g, at);
        if (creature && (creature->peaceful || !stroke_suits(g, move, creature))) {
            return (struct targets){0};
        }
        if (creature) {
            wanted |= is_known_foe(g, creature);
            add_target(&targets, creature);
        }
    }
    return wanted ? targets : (struct targets){0};
}

static struct targets targets_of(const struct game *g, const struct move_def *move, enum direction heading)
{
    if (move->reaches == SWEEP_LINE) {
        return in_line(g, move, heading);
    }
    struct targets targets = {0};
    for (int i = 0; i < (move->reaches == SWEEP_AROUND ? COMPASS_POINTS : 1); i++) {
        struct creature *creature = creature_at(g, step_toward(g->you->at, direction_turned(heading, i)));
        if (creature && is_known_foe(g, creature) && stroke_suits(g, move, creature)) {
            add_target(&targets, creature);
        }
    }
    return targets;
}

static void trace_line(struct game *g, enum direction heading)
{

    bool holy = g->hero.standing.record > 0;
    struct glyph glyph = {symbol_along(heading), holy ? COLOR_YELLOW : COLOR_MAGENTA};
    struct pos at = step_toward(g->you->at, heading);
    for (int i = 0; i < LINE_LENGTH && !is_airtight(g, at); i++, at = step_toward(at, heading)) {
        flash(g, at, glyph, true);
    }
    flash_end(g);
}

static bool is_fit_to_fight(const struct game *g)
{
    return !game_is_over(g) && creature_present(g->you) && !g->you->host.id && !steed_of(g, g->you) &&
           in_own_form(g->you) && !creature_has(g, g->you, PROP_HELPLESSNESS);
}

/* True if it had a target, and so was made. */
static bool make_move(struct game *g, const struct move_def *move, enum direction heading)
{
    if (!is_fit_to_fight(g) || !stroke_is_possible(g, move)) {
        return false;
    }
    sight_refresh(g);
    struct targets targets = targets_of(g, move, heading);
    if (targets.count == 0) {
        return false;
    }
    narrate(g, move->says);
    disturb(g);
    if (move->reaches == SWEEP_LINE) {
        trace_line(g, heading);
    }
    if (move->stroke == STROKE_KICK && load_spoils_kick(g)) {
        return true;
    }
    for (int i = 0; i < targets.count; i++) {
        struct creature *target = targets.at[i];
        for (int left = 1 + move->twice; left > 0 && is_fit_to_fight(g) && creature_present(target); left--) {
            if (move->reaches == SWEEP_LINE || within_reach(g->you, target)) {
                deal_stroke(g, move, target, left == 1);
            }
        }
    }
    return true;
}

void chain_motion(struct game *g, enum direction motion)
{
    enum direction before = g->hero.last_motion;
    g->hero.last_motion = motion;
    if (!is_compass_point(before) || !is_compass_point(motion)) {
        return;
    }
    int eighths = abs((int)motion - (int)before);
    enum move move = move_for_turn(g, min(eighths, COMPASS_POINTS - eighths));
    if (move && !set_has(g->hero.shunned_moves, move) && make_move(g, &move_defs[move], motion)) {
        g->hero.last_motion = DIRECTION_NONE;
    }
}
