/* #monster: what the hero's form can do at will. */
#include "rules/ai/talents.h"
#include "play/commands.h"
#include "rules/ai/hide.h"
#include "rules/body/bearings.h"
#include "rules/body/shifting.h"
#include "rules/body/status.h"
#include "rules/combat/aim.h"
#include "rules/combat/attack.h"
#include "rules/combat/breath.h"
#include "rules/combat/gaze.h"
#include "rules/combat/psychic.h"
#include "rules/effect/effect.h"
#include "rules/item/handle.h"
#include "rules/item/punishment.h"
#include "rules/magic/bolt.h"
#include "rules/terrain/trap.h"
#include "sense/ask.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/position.h"

enum { ATTACK_ENERGY = 15, CALLING_ENERGY = 10, BLAST_ENERGY = 10 };

static bool aim(struct game *g, void (*send)(struct game *g, struct creature *sender, enum direction direction))
{
    enum direction direction = aim_shot(g, (struct shot){.range = LONGEST_BOLT});
    if (direction && !is_compass_point(direction)) {
        narrate(g, "You would rather aim that somewhere else.");
    } else if (direction) {
        send(g, g->you, muddled(g, g->you, direction));
    }
    return is_compass_point(direction);
}

static bool breathe_out(struct game *g)
{
    if (has_status(g->you, STATUS_STRANGLED)) {
        narrate(g, "You can't breathe.  Sorry.");
        return false;
    }
    return aim(g, breathe);
}

static bool spit_venom(struct game *g)
{
    return aim(g, spit);
}

static bool gaze_about(struct game *g)
{
    if (creature_has(g, g->you, PROP_BLINDNESS)) {
        narrate(g, "You can't see anything to gaze at.");
        return false;
    }
    bool met = false;
    EACH (creature, monster, creatures_now(g)) {
        if (!is_hero(g, monster) && creature_present(monster) && !monster->peaceful && hero_sees_creature(g, monster)) {
            met |= gaze_at(g, g->you, monster);
        }
    }
    if (!met) {
        narrate(g, "You gaze at no place in particular.");
    }
    return true;
}

static bool call_allies(struct game *g)
{
    narrate(g, "You call upon your brethren for help!");
    if (call_pack(g, g->you) == 0) {
        narrate(g, "But none arrive.");
    }
    return true;
}

static bool emit_blast(struct game *g)
{
    mind_blast(g, g->you);
    return true;
}

static bool spin_web(struct game *g)
{
    struct pos at = g->you->at;
    if (!can_reach_floor(g, g->you) || !square_is(g, at, FOOTING_GROUND) || cell_at(g, at)->trap) {
        narrate(g, "There is no place for a web here.");
        return false;
    }
    narrate(g, "You spin a web.");
    set_trap(g, at, TRAP_WEB);
    reveal_trap(g, at);
    return true;
}

static bool hide(struct game *g)
{
    struct creature *you = g->you;
    struct item *cover = top_item_at(g, you->at);
    if (you->hiding || you->trapped || you->host.id || holder_of(g, you)) {
        narrate(g, you->hiding ? "You are already hiding." : "You can't hide while you are held.");
        return false;
    }
    take_cover(g, you);
    if (!you->hiding) {
        narrate(g, "There is nothing to hide under here.");
    } else if (creature_is(you, TRAIT_MIMIC)) {
        narrate(g, "You are now posing as part of the furniture.");
    } else if (cover && !creature_is(you, TRAIT_HIDE)) {
        narrate(g, "You are now hiding under {the item}.", .item = cover, .regardless = true);
    } else {
        narrate(g, creature_is(you, TRAIT_CLING) ? "You are now hiding on the ceiling." : "You are now hiding.");
    }
    return you->hiding;
}

static bool slip_chain(struct game *g)
{
    bool freed = unpunish(g);
    narrate(g, freed ? "You step daintily out of your chain." : "You are not chained to anything!");
    return freed;
}

static bool has_horn(const struct creature *you)
{
    return form_of(you)->horn;
}

static bool use_horn(struct game *g)
{
    struct origin origin = {.user = g->you};
    if (!magic_works(g) || apply_effects(g, &object_defs[form_of(g->you)->horn], &origin, g->you) != OUTCOME_NOTICED) {
        narrate(g, "Nothing seems to happen.");
    }
    return true;
}

static bool shriek_aloud(struct game *g)
{
    raise_alarm(g, g->you);
    return true;
}

/* A form has a talent by a trait, by an attack that is delivered so, or as `suits` says. A refused use is free. */
static const struct talent {
    const char *text;
    bool (*use)(struct game *g);
    char key;
    enum trait traits[2];
    enum delivery delivery;
    int energy;
    bool (*suits)(const struct creature *you);
} talents[] = {
    {"Breathe", breathe_out, 'b', .energy = ATTACK_ENERGY, .delivery = DELIVERY_BREATH},
    {"Call your brethren", call_allies, 'c', .energy = CALLING_ENERGY, .traits = {TRAIT_WERE}},
    {"Gaze", gaze_about, 'g', .energy = ATTACK_ENERGY, .delivery = DELIVERY_GAZE},
    {"Hide", hide, 'h', .traits = {TRAIT_HIDE, TRAIT_CONCEAL}},
    {"Shriek", shriek_aloud, 'k', .traits = {TRAIT_SHRIEKS}},
    {"Emit a mental blast", emit_blast, 'm', .energy = BLAST_ENERGY, .traits = {TRAIT_PSYCHIC}},
    {"Remove an iron ball", slip_chain, 'r', .traits = {TRAIT_SLIPS_CHAINS}},
    {"Spit", spit_venom, 's', .delivery = DELIVERY_SPIT},
    {"Use your horn", use_horn, 'u', .suits = has_horn},
    {"Spin a web", spin_web, 'w', .traits = {TRAIT_SPINS_WEBS}},
};

static bool has_talent(const struct creature *you, const struct talent *talent)
{
    bool has = talent->suits && talent->suits(you);
    for (int i = 0; i < COUNT_OF(talent->traits); i++) {
        has |= talent->traits[i] && creature_is(you, talent->traits[i]);
    }
    return has || attack_by(you, talent->delivery);
}

/* Returns how many rows it filled. */
static int list_talents(const struct game *g, struct menu_row rows[COUNT_OF(talents)])
{
    int count = 0;
    for (int i = 0; i < COUNT_OF(talents); i++) {
        if (has_talent(g->you, &talents[i])) {
            rows[count++] = (struct menu_row){talents[i].text, .key = talents[i].key};
        }
    }
    return count;
}

bool form_has_talents(const struct game *g)
{
    struct menu_row rows[COUNT_OF(talents)];
    return list_talents(g, rows) > 0;
}

static bool use_talent(struct game *g, const struct talent *talent)
{
    struct health *energy = &g->you->energy;
    if (energy_at_hand(g, g->you) < talent->energy) {
        narrate(g, "You lack the energy for that: it takes {number}.", .number = talent->energy);
        return false;
    }
    bool used = talent->use(g);
    energy->now = max(0, energy->now - (used ? talent->energy : 0));
    return used;
}

bool command_monster(struct game *g, const struct command *command)
{
    (void)command;
    struct menu_row rows[COUNT_OF(talents)];
    int count = list_talents(g, rows);
    if (count == 0) {
        narrate(g, in_own_form(g->you) ? "You don't have a special ability in your normal form!"
                                       : "Any special ability you may have is purely reflexive.");
        return false;
    }
    int key = count == 1 ? rows[0].key : ask_menu(g, "Do what?", rows, count);
    for (int i = 0; i < COUNT_OF(talents); i++) {
        if (talents[i].key == key) {
            return use_talent(g, &talents[i]);
        }
    }
    return false;
}
