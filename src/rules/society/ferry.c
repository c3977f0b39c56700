/* The ferry. */
#include "rules/society/ferry.h"

#include "base/area.h"
#include "base/english.h"
#include "rules/faith/deed.h"
#include "rules/society/ledger.h"
#include "rules/terrain/arrive.h"
#include "rules/terrain/cloud.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/path.h"
#include "world/position.h"

#include <inttypes.h>

/* Zorkmids for a unit of weight. */
enum { INWARD_RATE = 8, OUTWARD_RATE = 32 };
/* How far from the boat its master waits, so as to leave the jetty clear. */
enum { STATION = 4 };
/* The boat is shown only so often, lest a crossing be slow to watch. */
enum { SQUARES_PER_STROKE = 3 };

struct crossing {
    struct pos from, to; /* the boats; NOWHERE unless there are two */
    bool outward;        /* toward the way up */
};

/* By the weight of the pack, less its gold. */
static int64_t ferry_fare(const struct game *g, bool outward)
{
    int64_t weight = 0;
    EACH (item, item, &g->you->pack) {
        weight += item_weight_without_gold(g, item);
    }
    return weight * (outward ? OUTWARD_RATE : INWARD_RATE);
}

static struct crossing crossing_from(const struct game *g, struct pos start)
{
    struct crossing crossing = {0};
    EACH_SQUARE (at) {
        if (terrain_at(g, at) == TERRAIN_BOAT) {
            bool nearest = !on_map(crossing.from) || distance(start, at) < distance(start, crossing.from);
            crossing.to = nearest ? crossing.from : at;
            crossing.from = nearest ? at : crossing.from;
        }
    }
    EACH (link, link, &here(g)->links) {
        crossing.outward |=
            link->to == here(g)->above && distance(link->at, crossing.to) < distance(link->at, crossing.from);
    }
    struct pos midstream = pos_at((crossing.from.x + crossing.to.x) / 2, crossing.from.y);
    return on_map(crossing.to) && cloud_at(g, midstream) ? crossing : (struct crossing){0};
}

/* The square that is so many steps inland of a boat. */
static struct pos inland(struct pos boat, struct pos other, int steps)
{
    return pos_at(boat.x + steps * sign(boat.x - other.x), boat.y);
}

static void set_ashore(struct game *g, struct creature *creature, struct pos near)
{
    struct pos at = free_square_near(g, creature, near);
    if (on_map(at)) {
        creature_move(g, creature, at);
    }
}

static bool comes_along(const struct creature *pet, struct crossing crossing)
{
    return creature_present(pet) && pet->tameness && !pet->host.id && !pet->trapped && pet->pet.order != ORDER_STAY &&
           distance(pet->at, crossing.from) < distance(pet->at, crossing.to);
}

static void breathe_mist(struct game *g, struct creature *creature, struct crossing crossing)
{
    struct area course = area_line(crossing.from, crossing.to);
    EACH_SQUARE_IN (at, &course) {
        if (cloud_at(g, at) && creature_present(creature)) {
            expose_to_cloud(g, cloud_at(g, at), creature);
        }
    }
}

/* With no ferryman, there is no shelter from the mist. */
static void cross(struct game *g, struct crossing crossing, struct creature *ferryman)
{
    for (struct pos at = crossing.from; !same_pos(at, crossing.to);) {
        at = step_toward(at, direction_between(at, crossing.to));
        if (at.x % SQUARES_PER_STROKE == 0) {
            flash(g, at, terrain_defs[TERRAIN_BOAT].symbol, false);
        }
    }
    flash_end(g);
    set_ashore(g, g->you, crossing.to);
    if (ferryman) {
        set_ashore(g, ferryman, inland(crossing.to, crossing.from, STATION));
    }
    EACH (creature, passenger, creatures_now(g)) {
        bool pet = comes_along(passenger, crossing);
        if (pet) {
            set_ashore(g, passenger, inland(crossing.to, crossing.from, 1));
        }
        if (!ferryman && (pet || is_hero(g, passenger))) {
            breathe_mist(g, passenger, crossing);
        }
    }
    sight_refresh(g);
    narrate(g, "The boat grounds on the far side.");
    arrive(g, g->you);
}

static bool is_detained(struct game *g)
{
    bool detained = g->you->trapped || holder_of(g, g->you) || engulfer_of(g, g->you);
    return detained && narrate(g, "You are in no position to travel.");
}

struct creature *ferryman_here(const struct game *g)
{
    EACH (creature, monster, &g->level->creatures) {
        if (creature_present(monster) && creature_is(monster, TRAIT_FERRIES) && monster->peaceful) {
            return monster;
        }
    }
    return NULL;
}

static bool strike_bargain(struct game *g, struct creature *ferryman, bool outward)
{
    int64_t fare = ferry_fare(g, outward);
    narrate(g, "{Who} {hefts} your pack.  \"{Text} {number} zorkmid{s}.\"", .who = ferryman, .number = fare,
            .text = outward ? "The way back is uphill.  That will be" : "That will be", .regardless = true);
    if (purse_of(g->you) < fare) {
        narrate(g, "\"Which you have not got in hand.  Leave something behind, or #sit in the boat and row.\"");
        return false;
    }
    if (!confirm(g, TOPIC_NONE, scratch_format(g, "Pay %" PRId64 " zorkmid%s?", fare, plural_s(fare)))) {
        return false;
    }
    const char *doubt = "\"That is Gehennom over there, and coming back is four times the price.  Are you sure?\"";
    if (!outward && !confirm(g, TOPIC_RISK, doubt)) {
        narrate(g, "\"Very wise.  I'll see you when you're dead.\"");
        return false;
    }
    hand_over_gold(g, g->you, ferryman, fare);
    struct item *takings = find_item(&ferryman->pack, OBJECT_GOLD_PIECE);
    if (takings) {
        narrate(g, "{Who} {drops} the fare in the river.", .who = ferryman);
        item_destroy(g, takings);
    }
    return true;
}

bool hail_ferry(struct game *g, struct creature *monster)
{
    struct crossing crossing = monster == ferryman_here(g) ? crossing_from(g, monster->at) : (struct crossing){0};
    if (!on_map(crossing.to)) {
        return false;
    }
    if (!is_detained(g) && strike_bargain(g, monster, crossing.outward)) {
        narrate(g, "{Who} {puts} up an awning against the mist, and {poles} you across.", .who = monster,
                .regardless = true);
        cross(g, crossing, monster);
        deed(g, DEED_TAKE_FERRY, g->you);
    }
    return true;
}

void take_oars(struct game *g)
{
    struct crossing crossing = crossing_from(g, g->you->at);
    if (same_pos(crossing.from, g->you->at) && !is_detained(g) &&
        confirm(g, TOPIC_RISK, "The mist eats magic, and you have no awning.  Row across anyway?")) {
        narrate(g, "You row out into the mist.");
        cross(g, crossing, NULL);
    }
}

void ferry_turn(struct game *g)
{
    struct creature *ferryman = ferryman_here(g);
    if (!ferryman || cloud_at(g, g->you->at) || creature_has(g, ferryman, PROP_HELPLESSNESS)) {
        return;
    }
    struct crossing crossing = crossing_from(g, g->you->at);
    if (on_map(crossing.to) && distance(ferryman->at, crossing.to) < distance(ferryman->at, crossing.from)) {
        set_ashore(g, ferryman, inland(crossing.from, crossing.to, STATION));
        sight_refresh(g);
        narrate(g, "{Who} {comes} poling out of the mist, and {steps} ashore.", .who = ferryman);
    }
}
