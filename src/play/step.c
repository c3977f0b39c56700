/* One step of the hero, and all that may stand in its way. */
#include "play/step.h"

#include "dungeon/surface.h"
#include "play/commands.h"
#include "play/gnaw.h"
#include "rules/ai/fear.h"
#include "rules/ai/leash.h"
#include "rules/ai/pet.h"
#include "rules/ai/step.h"
#include "rules/body/attributes.h"
#include "rules/body/bearings.h"
#include "rules/body/harm.h"
#include "rules/body/load.h"
#include "rules/body/prudence.h"
#include "rules/body/riding.h"
#include "rules/body/status.h"
#include "rules/faith/vows.h"
#include "rules/item/punishment.h"
#include "rules/role/taboo.h"
#include "rules/society/ledger.h"
#include "rules/society/prisoner.h"
#include "rules/society/shop.h"
#include "rules/terrain/arrive.h"
#include "rules/terrain/boulder.h"
#include "rules/terrain/footing.h"
#include "rules/terrain/trap.h"
#include "sense/ask.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"

#include <string.h>

enum { CLUMSY_DEXTERITY = 10, MOST_STAGGERS = 50, STARTLED_TURNS = 6 };

/* The chances of pulling free, out of so many from a holder that is awake and from one that is helpless. */
enum { ESCAPES = 3, FIRM_HOLD = 40, LIMP_HOLD = 8 };

static bool is_muddled(const struct game *g)
{
    return creature_has(g, g->you, PROP_CONFUSION) || creature_has(g, g->you, PROP_STUNNING);
}

/* Even a reeling hero does not stagger into solid rock, so long as there is some other way to go. */
static enum direction stagger(struct game *g, enum direction meant)
{
    enum direction direction = muddled(g, g->you, meant);
    for (int tries = 0; direction != meant && tries < MOST_STAGGERS; tries++) {
        struct pos to = step_toward(g->you->at, direction);
        if (!square_is(g, to, FOOTING_SOLID) || square_is(g, to, FOOTING_DOOR)) {
            break;
        }
        direction = random_compass_point(g);
    }
    return direction;
}

/* Whether a holder keeps the hero from going to a square. */
static bool is_held_back(struct game *g, struct pos to)
{
    struct creature *holder = creature_of(g, g->you->held_by);
    if (!holder || creature_at(g, to) == holder || !within_reach(holder, g->you)) {
        return false;
    }
    if (!chance(g, ESCAPES, creature_has(g, holder, PROP_HELPLESSNESS) ? LIMP_HOLD : FIRM_HOLD)) {
        narrate(g, "You cannot escape from {whom}!", .who = g->you, .whom = holder);
        return true;
    }
    narrate(g, "You pull free from {whom}.", .who = g->you, .whom = holder);
    g->you->held_by.id = 0;
    return false;
}

static bool bump_door(struct game *g, struct pos to, const struct command *command)
{
    bool fumbling = creature_has(g, g->you, PROP_FUMBLING);
    if (command->running) {
        return false;
    }
    if (!is_muddled(g) && !fumbling && confirm(g, TOPIC_AUTOOPEN, "Open the door?")) {
        return pull_at_door(g, to);
    }
    if (fumbling || is_muddled(g) || creature_has(g, g->you, PROP_BLINDNESS) ||
        attribute_of(g, g->you, ATTRIBUTE_DEXTERITY) < CLUMSY_DEXTERITY) {
        narrate(g, "Ouch!  You bump into a door.");
        exercise(g, ATTRIBUTE_DEXTERITY, false);
        return true;
    }
    narrate(g, "That door is closed.");
    return false;
}

/* A shapeless body gets under a door, but what it carries does not. */
static bool oozes_under(const struct game *g, struct pos at)
{
    return terrain_at(g, at) == TERRAIN_CLOSED_DOOR && creature_is(g->you, TRAIT_AMORPHOUS) && g->you->pack.count == 0;
}

static bool is_barrier(const struct game *g, struct pos at)
{
    return square_is(g, at, FOOTING_SOLID) && !can_stand(g, g->you, at) && !oozes_under(g, at);
}

/* Whether the walls and doors about let the hero's body pass. */
static bool fits_through(struct game *g, struct pos to)
{
    struct pos from = g->you->at;
    if (is_barrier(g, to)) {
        return false;
    }
    if (cuts_doorway(g, from, to)) {
        narrate(g, "You can't move diagonally {text} an intact doorway.",
                .text = is_strait(g, terrain_at(g, to)) ? "into" : "out of");
        return false;
    }
    if (keeper_bars_step(g, to)) {
        return false;
    }
    const struct item *block = block_in_the_way(g, from, to);
    if (block && !creature_has(g, g->you, PROP_PHASING)) {
        narrate(g, "You can't squeeze past the corner of the {text}.", .text = object_of(block)->name);
        return false;
    }
    if (is_squeeze(g, from, to) && too_big_to_squeeze(g->you)) {
        narrate(g, "Your body is too large to fit through.");
        return false;
    }
    if (is_squeeze(g, from, to) && too_laden_to_squeeze(g, g->you)) {
        narrate(g, "You are carrying too much to get through.");
        return false;
    }
    return true;
}

static bool balks_at_liquid(struct game *g, struct pos to, const struct command *command)
{
    enum terrain terrain = terrain_at(g, to);
    if (!terrain_is(terrain, FOOTING_LIQUID) || command->no_pickup || is_muddled(g) || trusts_liquid(g, to) ||
        cell_at(g, to)->memory.terrain != terrain || terrain_at(g, g->you->at) == terrain) {
        return false;
    }
    narrate(g, "You stop at the edge of the {text}.  (Use the 'm' prefix to step in.)",
            .text = terrain_defs[terrain].called);
    return true;
}

/* A stagger is nobody's choice. */
static bool means_to_enter(struct game *g, struct pos to)
{
    return (is_muddled(g) || braves_square(g, to)) && braves_step(g, to);
}

static bool makes_way(struct game *g, const struct creature *monster)
{
    return monster->tameness > 0 && hero_perceives(g, monster) && !is_bloodthirsty(g) && !is_muddled(g) &&
           !creature_has(g, g->you, PROP_HALLUCINATION) && confirm(g, TOPIC_SPARE_PET, "Swap places with your pet?");
}

static void leave_footprint(struct game *g)
{
    struct pos *footprints = g->hero.footprints;
    memmove(footprints + 1, footprints, (FOOTPRINTS - 1) * sizeof *footprints);
    footprints[0] = g->you->at;
    g->hero.moved = true;
}

static void finish_step(struct game *g, struct pos from, const struct command *command)
{
    struct creature *you = g->you;
    struct pos reached = you->at;
    leave_footprint(g);
    drag_ball(g, from);
    g->hero.running = command->running;
    if (steed_of(g, you)) {
        practice_riding(g, you);
    }
    sight_refresh(g);
    strain_leashes(g, from);
    arrive(g, you);
    if (creature_present(you) && !game_is_over(g) && same_pos(you->at, reached)) {
        g->hero.motion = direction_between(from, reached);
        if (command->passing && !engulfer_of(g, you)) {
            pass_over_floor(g);
        } else {
            notice_floor(g, command->no_pickup);
        }
        risk_slipping(g, you);
    }
}

/* A pet shies off, or it would stop up a corridor for good. One that is too bold for that makes way at once, which
 * costs the hero no time. */
static bool shoo(struct game *g, struct creature *pet)
{
    frighten(g, pet, roll_die(g, STARTLED_TURNS));
    return has_status(pet, STATUS_FLEEING) || creature_has(g, pet, PROP_HELPLESSNESS) || !step_away(g, pet, g->you->at);
}

static bool swap_with(struct game *g, struct creature *pet, const struct command *command)
{
    bool has_room = can_stand(g, pet, g->you->at) || square_is(g, g->you->at, FOOTING_LIQUID);
    if (!has_room || boulder_at(g, pet->at) || pet->tail.count > 0 || host_of_hero(g) || is_punished(g)) {
        narrate(g, "You stop.  {Who} {is} in your way!", .who = pet);
        disturb(g);
        return shoo(g, pet);
    }
    struct pos from = g->you->at;
    creatures_swap(g, g->you, pet);
    if (!command->passing) {
        narrate(g, "You swap places with {your whom}.", .who = g->you, .whom = pet);
    }
    displace_pet(g, pet);
    finish_step(g, from, command);
    return true;
}

/* Whether the hero's steed or form will not take a step at all. */
static bool is_immobile(struct game *g)
{
    const struct creature *steed = steed_of(g, g->you);
    if (steed && creature_has(g, steed, PROP_HELPLESSNESS)) {
        return narrate(g, "{Who} won't move!", .who = steed);
    }
    if (steed && steed->mind.busy) {
        return narrate(g, "{Who} {is} still eating.", .who = steed);
    }
    return !steed && (creature_is(g->you, TRAIT_STATIONARY) || form_of(g->you)->speed == 0) &&
           narrate(g, "You are rooted to the spot.");
}

/* The square is free, or else has a pet on it that will make way. */
static bool enter(struct game *g, enum direction direction, const struct command *command)
{
    struct pos to = step_toward(g->you->at, direction);
    if (is_immobile(g) || flails(g, g->you)) {
        disturb(g);
        return true;
    }
    if (g->you->trapped > 0) {
        struggle_in_trap(g, g->you, direction);
        return true;
    }
    if (on_map(to) && creature_has(g, g->you, PROP_BLINDNESS)) {
        feel_square(g, to);
    }
    if (is_barrier(g, to) && can_chew_through(g, to) && !command->running) {
        bool willing = braves_taboo(g, deed_of_digging(g, to)) && braves_conduct(g, DEED_EAT);
        if (willing) {
            start_chewing(g, to);
        }
        return willing;
    }
    if (terrain_at(g, to) == TERRAIN_CLOSED_DOOR && is_barrier(g, to)) {
        return bump_door(g, to, command);
    }
    if (is_barrier(g, to) && !command->running && hear_plea(g, direction)) {
        return false;
    }
    if (!fits_through(g, to) || balks_at_liquid(g, to, command) || !means_to_enter(g, to) || ball_holds_back(g, to)) {
        return false;
    }
    if (creature_at(g, to)) {
        return swap_with(g, creature_at(g, to), command);
    }
    if (boulder_at(g, to) && (command->running || !push_boulders(g, direction))) {
        return false;
    }
    if (creature_present(g->you) && !creature_at(g, to)) {
        struct pos from = g->you->at;
        creature_move(g, g->you, to);
        finish_step(g, from, command);
    }
    return true;
}

bool leads_away(const struct game *g, struct pos at)
{
    return level_is(g, LEVEL_OUTSIDE) && (!on_map(at) || terrain_at(g, at) == TERRAIN_ROCK);
}

static bool leave_for_good(struct game *g)
{
    if (friends_restrain(g)) {
        return true;
    }
    if (!confirm(g, TOPIC_RISK, "Beware, there will be no return!  Still leave?")) {
        return false;
    }
    end_game(g, (struct cause){.fate = FATE_ESCAPED});
    return true;
}

static bool step(struct game *g, const struct command *command)
{
    if (g->hero.load == LOAD_OVERLOADED) {
        narrate(g, "You collapse under your load.");
        return false;
    }
    if (g->you->bond == BOND_SWALLOWED) {
        return !command->running && strike_at(g, g->you->at);
    }
    enum direction direction = stagger(g, command->direction);
    struct pos to = step_toward(g->you->at, direction);
    if (is_held_back(g, to)) {
        disturb(g);
        return true;
    }
    struct creature *monster = creature_at(g, to);
    if (monster && !makes_way(g, monster)) {
        return confront(g, monster, to, command);
    }
    if (!monster && on_map(to) && cell_at(g, to)->memory.marked && !command->no_pickup && !command->running) {
        return strike_at(g, to);
    }
    if (leads_away(g, to)) {
        return !command->running && leave_for_good(g);
    }
    return enter(g, direction, command);
}

bool command_step(struct game *g, const struct command *command)
{
    bool acted = step(g, command);
    if (!acted) {
        disturb(g);
    }
    return acted;
}
