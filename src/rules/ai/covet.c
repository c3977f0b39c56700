/* The tactics of the great: waiting in state, warping after a prize, and retiring to heal. */
#include "rules/ai/behaviors.h"
#include "rules/body/harm.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/spawn/artifacts.h"
#include "rules/terrain/arrive.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"

enum { SAFE_DISTANCE = 8, RECOVERY_DIE = 8, WARP_ODDS = 5, FLEEING_WARP_ODDS = 33 };

bool keep_vigil(struct game *g, struct creature *monster)
{
    if (!monster->mind.waiting) {
        return false;
    }
    bool noticed =
        creature_is(monster, TRAIT_ENTHRONED) ? within_reach(monster, g->you) : creature_sees(g, monster, g->you);
    monster->mind.waiting = !noticed && monster->hp.now == monster->hp.most;
    return monster->mind.waiting;
}

static bool can_warp(const struct game *g, const struct creature *monster)
{
    bool has_business = !monster->peaceful || creature_is(monster, TRAIT_EXTORTS);
    return is_covetous(monster) && has_business && magic_works(g) && !monster->host.id &&
           !guest_of(g, monster, BOND_NONE);
}

/* No level forbids it. False if there is nowhere nearer to be. */
static bool warp(struct game *g, struct creature *monster, struct pos goal)
{
    if (same_pos(monster->at, goal) || (distance(monster->at, goal) == 1 && creature_at(g, goal))) {
        return false;
    }
    struct pos to = free_square_near(g, monster, goal);
    if (!on_map(to) || distance(to, goal) >= distance(monster->at, goal)) {
        return false;
    }
    bool watched = narrate(g, "{Who} {vanishes}!", .who = monster);
    creature_move(g, monster, to);
    narrate(g, watched ? "{Who} {reappears}." : "{A who} suddenly {appears}!", .who = monster);
    arrive(g, monster);
    return true;
}

static bool needs_rest(const struct creature *monster)
{
    int thirds = creature_is(monster, TRAIT_DOGGED) ? 1 : 2;
    return monster->hp.now * 3 < monster->hp.most * thirds;
}

static struct pos way_up(const struct game *g)
{
    EACH (link, link, &here(g)->links) {
        if (terrain_is(link->by, FOOTING_UPWARD)) {
            return link->at;
        }
    }
    return NOWHERE;
}

bool retire_to_heal(struct game *g, struct creature *monster)
{
    if (!can_warp(g, monster) || !needs_rest(monster)) {
        return false;
    }
    if (on_map(way_up(g)) && warp(g, monster, way_up(g))) {
        return true;
    }
    if (distance(monster->at, g->you->at) <= SAFE_DISTANCE) {
        return false;
    }
    heal(monster, roll_die(g, RECOVERY_DIE));
    return true;
}

static struct item *prize_among(const struct game *g, const struct creature *monster, const struct item_list *items)
{
    EACH (item, item, items) {
        bool of_quest = item->artifact && item->artifact == quest_artifact(g);
        if (set_has(form_of(monster)->covets, of_quest ? PRIZE_QUEST_ARTIFACT : object_of(item)->prize)) {
            return item;
        }
    }
    return NULL;
}

static struct item *prize_on_floor(const struct game *g, const struct creature *monster)
{
    EACH_SQUARE_IN (at, &g->level->piles) {
        struct item *prize = prize_among(g, monster, &cell_at(g, at)->pile);
        if (prize) {
            return prize;
        }
    }
    return NULL;
}

/* One who has come by a prize and has no use for it. The covetous do not rob each other, or it would never end. */
static struct creature *bearer_of_prize(const struct game *g, const struct creature *monster)
{
    EACH (creature, other, &g->level->creatures) {
        if (creature_present(other) && !is_hero(g, other) && !is_covetous(other) &&
            prize_among(g, monster, &other->pack)) {
            return other;
        }
    }
    return NULL;
}

bool seize_prize(struct game *g, struct creature *monster)
{
    if (!can_warp(g, monster) || needs_rest(monster)) {
        return false;
    }
    struct item *prize = prize_on_floor(g, monster);
    if (prize && same_pos(prize->at, monster->at)) {
        narrate(g, "{Who} {picks} up {an item}.", .who = monster, .item = prize);
        item_put_in_pack(g, prize, monster);
        return true;
    }
    if (prize) {
        return warp(g, monster, prize->at);
    }
    struct creature *bearer = bearer_of_prize(g, monster);
    if (bearer && within_reach(monster, bearer)) {
        attack(g, monster, bearer);
        return true;
    }
    return bearer && warp(g, monster, bearer->at);
}

bool warp_to_hero(struct game *g, struct creature *monster)
{
    if (!can_warp(g, monster)) {
        return false;
    }
    if (needs_rest(monster)) {
        return on_map(way_up(g));
    }
    bool eager = prize_among(g, monster, &g->you->pack) ||
                 one_in(g, has_status(monster, STATUS_FLEEING) ? FLEEING_WARP_ODDS : WARP_ODDS);
    return eager && warp(g, monster, g->you->at);
}
