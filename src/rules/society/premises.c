/* Damage to a shop: paying for it, and putting it right. */
#include "rules/body/attributes.h"
#include "rules/faith/deed.h"
#include "rules/society/counter.h"
#include "rules/society/ledger.h"
#include "rules/society/market.h"
#include "rules/terrain/fixture.h"
#include "sense/ask.h"
#include "sense/narrate.h"

enum { DOOR_COST = 400, WALL_COST_PER_STRENGTH = 10, REPAIR_DELAY = 5 };

void survey_premises(struct game *g, struct room *shop)
{
    EACH_SQUARE (at) {
        enum terrain terrain = terrain_at(g, at);
        bool fabric = terrain == TERRAIN_WALL || terrain_is(terrain, FOOTING_DOOR) ||
                      (terrain == TERRAIN_FLOOR && room_at(g, at) == shop);
        if (fabric && special_room_at(g, at) == shop) {
            add_fixture(shop, at, terrain_is(terrain, FOOTING_DOOR) ? TERRAIN_CLOSED_DOOR : terrain);
        }
    }
}

static bool is_damaged(const struct game *g, const struct fixture *fixture)
{
    const struct cell *cell = cell_at(g, fixture->at);
    if (fixture->terrain == TERRAIN_FLOOR) {
        return cell->terrain != TERRAIN_FLOOR || trap_defs[cell->trap].sunken || trap_defs[cell->trap].bottomless;
    }
    return cell->terrain != fixture->terrain &&
           !(fixture->terrain == TERRAIN_CLOSED_DOOR && terrain_is(cell->terrain, FOOTING_DOOR));
}

static int cost_of_damage(const struct game *g, const struct fixture *fixture)
{
    if (fixture->terrain == TERRAIN_WALL) {
        return WALL_COST_PER_STRENGTH * plain_attribute(g, g->you, ATTRIBUTE_STRENGTH);
    }
    return fixture->terrain == TERRAIN_CLOSED_DOOR ? DOOR_COST : 0;
}

static void demand_damages(struct game *g, struct creature *keeper, int cost)
{
    if (!keeper->peaceful || !can_afford(g, keeper, cost)) {
        address_hero(g, phrase(g, "How dare you!  That is {number} zorkmids worth of damage!", .number = cost));
        anger_keeper(g, keeper);
    } else if (confirm(g, TOPIC_NONE,
                       phrase(g, "\"Cad!  You did {number} zorkmids worth of damage!\"  Pay?", .number = cost))) {
        pay_keeper(g, keeper, cost);
        narrate(g, "Mollified, {text} accepts your restitution.", .text = keeper->name);
        disturb(g);
    } else {
        address_hero(g, "Oh, yes!  You'll pay!");
        deed(g, DEED_REFUSE_DAMAGES, g->you);
        anger_keeper(g, keeper);
    }
}

void inspect_premises(struct game *g, struct creature *keeper, bool heros_doing)
{
    const struct room *shop = room_kept_by(g, keeper);
    if (!shop) {
        return;
    }
    int cost = 0;
    bool undermined = false;
    EACH (fixture, fixture, &shop->fixtures) {
        if (!is_damaged(g, fixture)) {
            fixture->due = 0;
        } else if (!fixture->due) {
            fixture->due = g->turn + REPAIR_DELAY;
            cost += cost_of_damage(g, fixture);
            undermined |= fixture->terrain == TERRAIN_FLOOR && same_pos(fixture->at, g->you->at);
        }
    }
    if (heros_doing && undermined) {
        deed(g, DEED_DIG_IN_SHOP, g->you);
    }
    if (heros_doing && cost > 0) {
        demand_damages(g, keeper, cost);
    }
}

static const char *how_it_mends(const struct fixture *fixture)
{
    if (fixture->terrain == TERRAIN_FLOOR) {
        return "Suddenly, the floor damage is gone!";
    }
    return fixture->terrain == TERRAIN_WALL ? "Suddenly, a section of the wall closes up!"
                                            : "Suddenly, the shop door reappears!";
}

void mend_premises(struct game *g, struct creature *keeper)
{
    if (!is_at_post(g, keeper) || (is_proprietor(keeper) && !keeper->peaceful)) {
        return;
    }
    EACH (fixture, fixture, &room_kept_by(g, keeper)->fixtures) {
        struct pos litter_to = fixture->terrain == TERRAIN_FLOOR ? fixture->at : keeper->post.at;
        if (fixture->due && g->turn >= fixture->due && restore_fixture(g, fixture, litter_to)) {
            fixture->due = 0;
            narrate(g, how_it_mends(fixture), .at = fixture->at);
        }
    }
}
