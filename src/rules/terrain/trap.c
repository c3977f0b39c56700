/* Setting traps off, and getting out of them. */
#include "rules/terrain/trap.h"

#include "rules/body/attributes.h"
#include "rules/body/status.h"
#include "rules/body/stoning.h"
#include "rules/effect/effect.h"
#include "rules/magic/teleport.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "view.h"
#include "world/chance.h"
#include "world/position.h"

enum { ESCAPE_ODDS = 5, TEARING_STRENGTH = STRENGTH_18 + 51 };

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
    creature->trapped = max(1, creature->trapped * (STRENGTH_18 - strength) / (STRENGTH_18 - LOWEST_ATTRIBUTE));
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

/* Nothing parts the Amulet from the hero by a portal that has no way back. Others go through only in company. */
static bool portal_refuses(struct game *g, const struct creature *creature)
{
    const struct link *link = link_at(g, creature->at);
    if (!link || !set_has(place_numbered(g, link->to)->traits, LEVEL_OTHERWORLDLY) ||
        (is_hero(g, creature) && bears_amulet(creature))) {
        return false;
    }
    if (is_hero(g, creature)) {
        narrate(g, "The portal looks you over for the Amulet, and stays shut.");
        reveal_trap(g, creature->at);
        disturb(g);
    }
    return true;
}

void force_trap(struct game *g, struct creature *creature)
{
    struct pos at = creature->at;
    const struct trap_def *def = &trap_defs[cell_at(g, at)->trap];
    if (runs_out(g, creature, def) || portal_refuses(g, creature)) {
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
    int depth_bonus = level_is(g, LEVEL_HARSH) ? def->deepens * rung_of(g, here(g)) : 0;
    apply_trap_effects(g, def, &(struct origin){.what = a_trap(g, def), .at = at, .damage_bonus = depth_bonus},
                       creature);
    if (def->leaves) {
        leave_in_place(g, creature, at, def->leaves);
    }
}

void trigger_trap(struct game *g, struct creature *creature)
{
    const struct trap_def *def = &trap_defs[cell_at(g, creature->at)->trap];
    if (!sets_overlap(def->blocked_by, creature->properties)) {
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
