/* Showing the hero out of a vault. The way out is the vault's list of fixtures, from its wall to open ground. */
#include "rules/society/guard.h"

#include "base/distances.h"
#include "rules/faith/deed.h"
#include "rules/role/notoriety.h"
#include "rules/society/ledger.h"
#include "rules/spawn/makemon.h"
#include "rules/terrain/fixture.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/position.h"

#include <strings.h>

enum { GUARD_COMES_AFTER = 30, REPEATS_AFTER = 4, ATTACKS_AFTER = 7, NAGGING_ODDS = 10 };

struct survey {
    const struct game *g;
    const struct room *vault;
};

static bool is_in_or_around(const struct survey *survey, struct pos at)
{
    return special_room_at(survey->g, at) == survey->vault;
}

static bool may_walk(const void *context, struct pos from, struct pos to)
{
    const struct survey *survey = context;
    const struct terrain_def *def = &terrain_defs[terrain_at(survey->g, from)];
    bool open = !set_has(def->is, FOOTING_SOLID) || set_has(def->is, FOOTING_DOOR) || def->hides;
    return open && is_straight_step(from, to) && !is_in_or_around(survey, from);
}

static bool may_tunnel(const void *context, struct pos from, struct pos to)
{
    const struct survey *survey = context;
    if (!is_straight_step(from, to) || square_is(survey->g, from, FOOTING_LIQUID)) {
        return false;
    }
    if (is_in_or_around(survey, from)) {
        bool along_wall = is_in_or_around(survey, to) && !room_at(survey->g, from) && !room_at(survey->g, to);
        return !along_wall;
    }
    return terrain_at(survey->g, from) == TERRAIN_ROCK || !square_is(survey->g, from, FOOTING_SOLID);
}

/* The shortest way to ground from which the stairs can be reached. It is left empty if there is none. */
static void plan_way_out(struct game *g, struct room *vault)
{
    struct survey survey = {g, vault};
    struct distances map;
    struct area goals = {0};
    EACH (link, link, &here(g)->links) {
        area_add(&goals, room_at(g, link->at) == vault ? NOWHERE : link->at);
    }
    distances_measure(&map, &goals, MAP_SQUARES, may_walk, &survey);
    goals = (struct area){0};
    EACH_SQUARE (at) {
        bool firm = terrain_at(g, at) == TERRAIN_CORRIDOR || terrain_at(g, at) == TERRAIN_FLOOR;
        area_add(&goals, firm && distances_at(&map, at) != UNREACHED ? at : NOWHERE);
    }
    distances_measure(&map, &goals, MAP_SQUARES, may_tunnel, &survey);
    struct pos at = g->you->at;
    for (enum direction way; (way = distances_descend(&map, at, may_tunnel, &survey));) {
        at = step_toward(at, way);
        if (room_at(g, at) != vault) {
            add_fixture(vault, at, terrain_at(g, at));
        }
    }
}

static int steps_along(const struct room *vault, struct pos at)
{
    int index = vault->fixtures.count - 1;
    while (index >= 0 && !same_pos(vault->fixtures.at[index]->at, at)) {
        index--;
    }
    return index;
}

static void open_up(struct game *g, const struct fixture *fixture)
{
    if (square_is(g, fixture->at, FOOTING_SOLID)) {
        set_terrain(g, fixture->at, terrain_is(fixture->terrain, FOOTING_WALL) ? TERRAIN_DOORWAY : TERRAIN_CORRIDOR);
    }
}

/* Closes so many squares from the vault's end, or as many as have nobody in them. */
static void close_way(struct game *g, struct room *vault, int count)
{
    for (; count > 0; count--) {
        struct fixture *fixture = vault->fixtures.at[0];
        if (terrain_at(g, fixture->at) != fixture->terrain && !restore_fixture(g, fixture, vault->low)) {
            return;
        }
        list_remove_at(&vault->fixtures.any, 0);
        free(fixture);
    }
}

static void go_off_duty(struct game *g, struct creature *guard)
{
    narrate(g, "Suddenly, {who} {disappears}.", .who = guard);
    creature_remove(g, guard);
}

static void lose_patience(struct game *g, struct creature *guard, const char *words)
{
    address_hero(g, words);
    guard->peaceful = false;
}

static bool claims_to_be(const char *name, enum species magnate)
{
    return strcasecmp(name, species_name(magnate)) == 0;
}

static bool has_been_killed(const struct game *g, enum species species)
{
    EACH (tally, tally, &g->hero.kills) {
        if (tally->species == species) {
            return true;
        }
    }
    return false;
}

static void interrogate(struct game *g, struct creature *guard, enum species depositor)
{
    if (creature_has(g, g->you, PROP_HELPLESSNESS) || creature_has(g, g->you, PROP_MUTENESS)) {
        address_hero(g, "I'll be back when you're ready to speak to me!");
        go_off_duty(g, guard);
        return;
    }
    const char *name = ask_text(g, "\"Hello stranger, who are you?\" -");
    name = name ? name : "";
    if (*name && strcasecmp(name, g->birth.name) != 0) {
        deed(g, DEED_LIE_TO_GUARD, g->you);
    }
    if (claims_to_be(name, depositor) && has_been_killed(g, depositor)) {
        lose_patience(g, guard, "Back from the dead, are you?  I'll remedy that!");
    } else if (claims_to_be(name, depositor)) {
        address_hero(g, "Oh, yes, of course.  Sorry to have disturbed you.");
        go_off_duty(g, guard);
    } else if (gold_among(&g->you->pack) == 0) {
        address_hero(g, "I don't know you.  Please follow me.");
    } else {
        address_hero(g, purse_of(g->you) ? "I don't know you." : "I don't know you.  You have hidden gold.");
        address_hero(g, "Most likely all your gold was stolen from this vault.  Please drop that gold and follow me.");
    }
}

static void send_guard(struct game *g, struct room *vault)
{
    const struct room_kind_def *def = &room_kind_defs[vault->kind];
    plan_way_out(g, vault);
    const struct fixture *gap = vault->fixtures.count > 0 ? vault->fixtures.at[0] : NULL;
    if (!gap || creature_at(g, gap->at)) {
        return;
    }
    open_up(g, gap);
    struct creature *guard = makemon(g, (struct spawn){def->guard, gap->at, .peaceful = true});
    if (guard) {
        take_post(g, guard, g->you->at);
        sight_refresh(g);
        narrate(g, "Suddenly one of the Vault's guards enters!");
        if (is_wanted(g)) {
            narrate(g, "\"You!  I've seen your picture!\"");
            guard->peaceful = false;
            disturb(g);
        } else {
            interrogate(g, guard, def->depositor);
        }
    }
}

/* With no guard to follow, the rest of the way is left open, so that nobody is walled up alive. */
static void tend_way(struct game *g, struct room *vault, bool escorted)
{
    int reached = steps_along(vault, g->you->at);
    bool under_way = reached >= 0 && reached < vault->fixtures.count - 1;
    if (under_way && !escorted) {
        EACH (fixture, fixture, &vault->fixtures) {
            open_up(g, fixture);
        }
    }
    if (under_way || !escorted) {
        close_way(g, vault, under_way ? reached : vault->fixtures.count);
    }
}

static void vault_turn(struct game *g, struct room *vault)
{
    struct creature *guard = keeper_of(g, vault);
    bool inside = room_at(g, g->you->at) == vault;
    bool escorted = guard && guard->peaceful;
    if (!escorted) {
        vault->keeper.id = 0;
    }
    bool waiting = inside && (escorted ? gold_among(&g->you->pack) > 0 : vault->fixtures.count == 0);
    vault->loitered = waiting ? vault->loitered + 1 : 0;
    if (!escorted && vault->loitered >= GUARD_COMES_AFTER) {
        vault->loitered = 0;
        send_guard(g, vault);
        escorted = keeper_of(g, vault);
    } else if (escorted && vault->loitered == REPEATS_AFTER) {
        address_hero(g, "I repeat, drop that gold and follow me!");
    }
    tend_way(g, vault, escorted);
}

void vaults_turn(struct game *g)
{
    EACH (room, room, &g->level->rooms) {
        if (room_kind_defs[room->kind].guard && creature_present(g->you)) {
            vault_turn(g, room);
        }
    }
}

static void lead_on(struct game *g, struct creature *guard, const struct room *vault)
{
    int next = steps_along(vault, guard->at) + 1;
    if (next == 0 || next == vault->fixtures.count) {
        go_off_duty(g, guard);
        return;
    }
    const struct fixture *ahead = vault->fixtures.at[next];
    if (!creature_at(g, ahead->at)) {
        open_up(g, ahead);
        creature_move(g, guard, ahead->at);
    } else if (next == vault->fixtures.count - 1) {
        go_off_duty(g, guard);
    }
}

bool escort_hero(struct game *g, struct creature *guard)
{
    const struct room *vault = room_kept_by(g, guard);
    if (!vault || !room_kind_defs[vault->kind].guard) {
        return false;
    }
    bool inside = room_at(g, g->you->at) == vault;
    bool laden = gold_among(&g->you->pack) > 0;
    if (laden && (!inside || vault->loitered >= ATTACKS_AFTER)) {
        lose_patience(g, guard, inside ? "You've been warned, knave!" : "Stop, thief!");
    } else if (!inside && steps_along(vault, g->you->at) < 0) {
        go_off_duty(g, guard);
    } else if (!laden && distance(guard->at, g->you->at) <= 1) {
        lead_on(g, guard, vault);
    } else if (!laden && one_in(g, NAGGING_ODDS)) {
        address_hero(g, "Move along!");
    }
    return true;
}
