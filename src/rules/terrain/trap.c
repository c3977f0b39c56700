/* Laying traps, setting them off and getting out of them. */
#include "rules/terrain/trap.h"

#include "rules/body/attributes.h"
#include "rules/body/status.h"
#include "rules/body/stoning.h"
#include "rules/effect/effect.h"
#include "rules/magic/teleport.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "rules/spawn/species.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "view.h"
#include "world/chance.h"
#include "world/position.h"

enum { SHORTEST_RUN = 2, USUAL_RUN = 4, LONGEST_RUN = 8 };
enum { ESCAPE_ODDS = 5, FEEBLEST = 3, TEARING_STRENGTH = STRENGTH_18 + 51 };

bool trap_can_work(const struct game *g, enum trap trap)
{
    return !trap_defs[trap].bottomless || (place_below(g, here(g)) && !level_is(g, LEVEL_HARD_FLOOR));
}

static bool suits_level(const struct game *g, enum trap trap)
{
    const struct trap_def *def = &trap_defs[trap];
    return def->depth > 0 && def->depth <= max(1, here(g)->depth) && trap_can_work(g, trap) &&
           (!def->only_in || level_is(g, def->only_in));
}

enum trap random_trap(struct game *g)
{
    for (;;) {
        enum trap trap = (enum trap)roll_die(g, TRAP_COUNT - 1);
        if (suits_level(g, trap) && one_in(g, trap_defs[trap].rarity)) {
            return trap;
        }
    }
}

void set_trap(struct game *g, struct pos at, enum trap trap)
{
    struct cell *cell = cell_at(g, at);
    cell->trap = trap;
    cell->trap_known = trap_defs[trap].obvious;
    cell->set_by_hero = false;
    if (cell->occupant) {
        cell->occupant->trapped = 0;
    }
    g->terrain_revision++;
}

static bool is_clear_run(const struct game *g, struct pos from, struct pos to)
{
    for (struct pos at = from; !same_pos(at, to);) {
        at = step_toward(at, direction_between(from, to));
        if (!square_is(g, at, FOOTING_GROUND) || cell_at(g, at)->trap || boulder_at(g, at) || creature_at(g, at)) {
            return false;
        }
    }
    return true;
}

/* A square from which a thing could roll across `at`, and as far again; or NOWHERE. */
static struct pos launch_square(struct game *g, struct pos at)
{
    struct pos found = NOWHERE;
    int seen = 0;
    for (int run = random_between(g, USUAL_RUN, LONGEST_RUN); run >= SHORTEST_RUN && !seen; run--) {
        EACH_COMPASS_POINT (way) {
            struct pos start = at;
            for (int i = 0; i < run; i++) {
                start = step_toward(start, way);
            }
            bool clear = is_clear_run(g, at, start) && is_clear_run(g, at, mirrored(start, at));
            found = clear && one_in(g, ++seen) ? start : found;
        }
    }
    return found;
}

void install_trap(struct game *g, struct pos at, enum trap trap)
{
    const struct trap_def *def = &trap_defs[trap];
    set_trap(g, at, trap);
    if (def->lurker && !is_extinct(g, def->lurker)) {
        makemon(g, (struct spawn){.species = def->lurker, .at = at});
    }
    if (def->poses_as) {
        item_put_on_floor(g, make_item(g, def->poses_as), at);
    }
    struct pos start = def->rolls ? launch_square(g, at) : NOWHERE;
    if (on_map(start)) {
        cell_at(g, at)->partner = start;
        item_put_on_floor(g, item_new(g, def->rolls), start);
    }
}

void remove_trap(struct game *g, struct pos at)
{
    set_trap(g, at, TRAP_NONE);
}

static const char *a_trap(struct game *g, const struct trap_def *def)
{
    return phrase(g, "{a text}", .text = def->name);
}

static bool avoids(struct game *g, const struct creature *creature, const struct trap_def *def)
{
    const struct cell *cell = cell_at(g, creature->at);
    bool known = is_hero(g, creature) ? cell->trap_known : set_has(creature->known_traps, cell->trap);
    if (def->on_foot && is_aloft(g, creature) && !(def->hair_trigger && one_in(g, def->hair_trigger))) {
        if (known && is_hero(g, creature)) {
            narrate(g, "{Who} {verb} over {a text}.", .who = creature, .text = def->name,
                    .verb = creature_has(g, creature, PROP_LEVITATION) ? "floats" : "flies");
        }
        return true;
    }
    if (known && !def->unerring && !creature_has(g, creature, PROP_FUMBLING) && one_in(g, ESCAPE_ODDS)) {
        narrate(g, "", .who = creature, .self = "You escape {a text}.", .text = def->name);
        return true;
    }
    return !trap_can_work(g, cell->trap);
}

static bool runs_out(struct game *g, const struct creature *creature, const struct trap_def *def)
{
    if (!def->runs_out || !cell_at(g, creature->at)->trap_known || !one_in(g, def->runs_out)) {
        return false;
    }
    narrate(g, "{Who} {triggers} a trap, but nothing happens.", .who = creature, .self = "You hear a loud click!");
    remove_trap(g, creature->at);
    return true;
}

static void take_hold(struct game *g, struct creature *creature, const struct trap_def *def)
{
    creature->trapped = roll(g, def->holds);
    if (!def->tears) {
        return;
    }
    int strength = attribute_of(g, creature, ATTRIBUTE_STRENGTH);
    creature->trapped = max(1, creature->trapped * (STRENGTH_18 - strength) / (STRENGTH_18 - FEEBLEST));
    if (strength >= TEARING_STRENGTH) {
        remove_trap(g, creature->at);
        if (narrate(g, "{Who} {tears} through the {text}!", .who = creature, .text = def->name)) {
            map_square(g, creature->at);
        }
    }
}

void apply_trap_effects(struct game *g, const struct trap_def *def, const struct origin *origin,
                        struct creature *victim)
{
    bool watched = g->you && hero_sees_creature(g, victim);
    struct creature *steed = def->shared ? steed_of(g, victim) : NULL;
    if (steed) {
        apply_effects(g, def, origin, steed);
    }
    if (apply_effects(g, def, origin, victim) == OUTCOME_NOTICED && watched) {
        reveal_trap(g, origin->at);
    }
    apply_recipe_at(g, def->grounds, def->ground_count, origin, origin->at);
}

/* Returns whether the hero saw it happen. */
static bool announce(struct game *g, const struct creature *creature, const struct trap_def *def)
{
    bool noticed = tell(g, def->springs, creature);
    if (!noticed && *def->heard) {
        narrate(g, def->heard);
    }
    if (def->noise) {
        make_noise(g, creature->at, def->noise);
    }
    return noticed;
}

static void leave_in_place(struct game *g, struct creature *creature, struct pos at, enum trap trap)
{
    bool known = cell_at(g, at)->trap_known;
    set_trap(g, at, trap);
    if (creature_present(creature) && same_pos(creature->at, at) && !is_aloft(g, creature)) {
        trigger_trap(g, creature);
    }
    if (known) {
        reveal_trap(g, at);
    }
}

void force_trap(struct game *g, struct creature *creature)
{
    struct pos at = creature->at;
    const struct trap_def *def = &trap_defs[cell_at(g, at)->trap];
    if (runs_out(g, creature, def)) {
        return;
    }
    bool spared = def->spares && is_of_sort(g, creature, def->spares);
    bool noticed = spared ? tell(g, def->spared, creature) : announce(g, creature, def);
    if (is_hero(g, creature)) {
        disturb(g);
    } else {
        set_add(creature->known_traps, cell_at(g, at)->trap);
    }
    if (noticed || is_hero(g, creature)) {
        reveal_trap(g, at);
    }
    if (spared) {
        return;
    }
    if (def->once && is_hero(g, creature)) {
        remove_trap(g, at);
        map_square(g, at);
    }
    bool falls = (def->sunken || def->bottomless) && !is_aloft(g, creature);
    if (falls && touch_wielded(g, creature, SLOT_NONE) && !creature_present(creature)) {
        return;
    }
    take_hold(g, creature, def);
    apply_trap_effects(g, def, &(struct origin){.what = a_trap(g, def), .at = at}, creature);
    if (def->leaves) {
        leave_in_place(g, creature, at, def->leaves);
    }
}

static bool blocks(const struct game *g, const struct creature *creature, const struct trap_def *def)
{
    for (enum property property = PROP_NONE + 1; property < PROP_COUNT; property++) {
        if (set_has(def->blocked_by, property) && creature_has(g, creature, property)) {
            return true;
        }
    }
    return false;
}

void trigger_trap(struct game *g, struct creature *creature)
{
    const struct trap_def *def = &trap_defs[cell_at(g, creature->at)->trap];
    if (!blocks(g, creature, def)) {
        force_trap(g, creature);
    } else if (is_hero(g, creature)) {
        narrate(g, def->blocked);
        reveal_trap(g, creature->at);
        disturb(g);
    }
}

void spring_trap(struct game *g, struct creature *creature)
{
    enum trap trap = cell_at(g, creature->at)->trap;
    if (trap && !creature->trapped && !avoids(g, creature, &trap_defs[trap])) {
        trigger_trap(g, creature);
    }
}

void struggle_in_trap(struct game *g, struct creature *creature, enum direction direction)
{
    enum trap trap = cell_at(g, creature->at)->trap;
    const struct trap_def *def = &trap_defs[trap];
    const struct item *weapon = equipped(creature, SLOT_WEAPON);
    if (def->tears && item_has_power(g, weapon, POWER_CUTS_WEBS)) {
        narrate(g, "{Item} {cuts} through the web!", .who = creature, .item = weapon);
        remove_trap(g, creature->at);
        return;
    }
    if (is_diagonal(direction) || one_in(g, def->straight_in)) {
        creature->trapped = max(0, creature->trapped - 1);
    }
    if (!trap) {
        narrate(g, "", .who = creature,
                .self =
                    creature->trapped ? "You are stuck in the lava." : "You pull yourself to the edge of the lava.");
    } else if (creature->trapped) {
        tell(g, def->struggles, creature);
    } else {
        tell(g, def->frees, creature);
    }
}
