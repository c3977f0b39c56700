/* Taking the hero from one level to another. */
#include "dungeon/dungeon.h"
#include "dungeon/frontier.h"
#include "dungeon/generators/carve.h"
#include "rules/ai/act.h"
#include "rules/ai/pet.h"
#include "rules/body/status.h"
#include "rules/body/vitality.h"
#include "rules/faith/deed.h"
#include "rules/item/customs.h"
#include "rules/item/decay.h"
#include "rules/item/punishment.h"
#include "rules/item/throw.h"
#include "rules/magic/amnesia.h"
#include "rules/magic/genocide.h"
#include "rules/role/lessons.h"
#include "rules/society/market.h"
#include "rules/society/quest.h"
#include "rules/society/shop.h"
#include "rules/spawn/pursuit.h"
#include "rules/terrain/arrive.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"
#include "world/residence.h"
#include "world/timer.h"

#include "rules/terrain/climate.h"
#include <string.h>

enum { DISLODGING_ODDS = 3 };

static void run_script(struct game *g, enum level_event event)
{
    if (g->hooks.level_script) {
        g->hooks.level_script(g, event);
    }
}

/* Pets hold nothing against a hero for the time spent where they were not welcome. */
static void excuse_absence(struct game *g)
{
    if (level_is(g, LEVEL_NO_PETS)) {
        EACH (place, place, &g->places) {
            place->excused += g->turn - here(g)->entered_on;
        }
    }
    here(g)->excused = 0;
}

static void leave_level(struct game *g, const struct creature *steed)
{
    struct creature *you = g->you;
    run_script(g, LEVEL_LEFT);
    here(g)->left_on = g->turn;
    here(g)->left_on_tick = g->tick;
    excuse_absence(g);
    clear_customs(g, you);
    take_up_chase(g);
    EACH (creature, monster, creatures_now(g)) {
        if (is_hero(g, monster) || !creature_present(monster)) {
            continue;
        }
        if (monster->held_by.id == you->self.id) {
            monster->held_by.id = 0;
        }
        bool follows = follows_hero(g, monster);
        if (follows && monster != steed && monster->tameness &&
            balks_at(g, monster, place_numbered(g, you->destination))) {
            narrate(g, "{Who} {sits} down to wait.", .who = monster, .regardless = true);
        } else if (follows || monster == steed) {
            monster->just_arrived = true;
            creature_depart(g, monster, you->destination, you->arrival);
            clear_customs(g, monster);
        } else if (leash_of(g, monster)) {
            narrate(g, "{Who's} leash suddenly comes loose.", .who = monster, .regardless = true);
            monster->pet.leash.id = 0;
        }
    }
    /* A keeper who has gone too leaves no goods with an owner behind, and a pet takes none along. */
    shops_take_stock(g, false);
    traveler_leave(g, you);
    level_close(g);
}

/* The hero is not yet on the map, and so is told none of this. */
static void catch_up(struct game *g)
{
    int away = g->turn - here(g)->left_on;
    /* What keeps its own time has had all of it, even if the hero has had none. */
    int own_time = max(away, g->tick - here(g)->left_on_tick);
    EACH (creature, monster, creatures_now(g)) {
        int lived = creature_has(g, monster, PROP_STEADY_TIME) ? own_time : away;
        if (lived > 0 && creature_present(monster) && time_passes_for(g, monster)) {
            recover_over(g, monster, lived);
            pet_left_alone(g, monster, away, here(g)->excused);
            statuses_advance(g, monster, lived);
        }
    }
    if (!time_passes_here(g)) {
        strike_out_turns(g, away);
    } else if (away > 0) {
        items_age(g, away, true);
    }
}

/* If the level is damaged, it appends the cause and opens nothing. */
static bool open_level(struct game *g, int place, struct text *error)
{
    if (g->draft) {
        dungeon_build_draft(g, place);
        return true;
    }
    if (!place_numbered(g, place)->visited) {
        if (g->hooks.open_bones && g->hooks.open_bones(g, place)) {
            dungeon_attach(g);
        } else {
            dungeon_build(g, place);
        }
        return true;
    }
    if (!level_open(g, place, error)) {
        return false;
    }
    dungeon_attach(g);
    settle_amnesia(g);
    purge_genocided(g);
    catch_up(g);
    return true;
}

/* Floor that can be walked away from, which a closet, a prison cell and a vault are not. */
static bool is_open_floor(const struct game *g, struct pos at)
{
    const struct room *room = room_at(g, at);
    if (terrain_at(g, at) != TERRAIN_FLOOR || (room && room_kind_defs[room->kind].sealed)) {
        return false;
    }
    EACH_SIDE (side) {
        if (!square_is(g, step_toward(at, side), FOOTING_SOLID)) {
            return true;
        }
    }
    return false;
}

static struct pos landing_square(struct game *g, const struct creature *traveler)
{
    struct pos found = NOWHERE;
    int seen = 0;
    EACH_SQUARE (at) {
        if (is_open_floor(g, at) && !cell_at(g, at)->trap && !creature_at(g, at) && can_stand(g, traveler, at) &&
            one_in(g, ++seen)) {
            found = at;
        }
    }
    return on_map(found) ? found : random_free_square(g, traveler);
}

static struct pos arrival_square(struct game *g, const struct creature *traveler)
{
    if (traveler->post.place == g->place) {
        return traveler->post.at;
    }
    EACH (link, link, &here(g)->links) {
        if (traveler->arrival == ARRIVAL_BY_LINK && link->to == traveler->origin && on_map(link->at)) {
            return link->at;
        }
    }
    const struct place *origin = place_numbered(g, traveler->origin);
    enum approach approach = origin && origin->depth > here(g)->depth ? APPROACH_FROM_BELOW : APPROACH_FROM_ABOVE;
    struct pos appointed = appointed_square(g, traveler, approach);
    return on_map(appointed) ? appointed : landing_square(g, traveler);
}

/* Whoever is in the way steps aside or, on a level with no room at all, waits among the travelers. */
static void place_hero(struct game *g, struct pos at)
{
    if (!on_map(at)) {
        at = here(g)->links.count > 0 ? here(g)->links.at[0]->at : g->you->came_from;
    }
    for (struct creature *occupant; (occupant = creature_at(g, at));) {
        struct pos aside = free_square_near(g, occupant, at);
        if (on_map(aside)) {
            creature_move(g, occupant, aside);
        } else {
            creature_depart(g, occupant, g->place, ARRIVAL_NONE);
        }
    }
    traveler_arrive(g, g->you, at);
}

static void deliver(struct game *g, struct creature *traveler, const struct creature *steed)
{
    struct pos goal = traveler->just_arrived ? g->you->at : arrival_square(g, traveler);
    struct pos at = on_map(goal) ? free_square_near(g, traveler, goal) : NOWHERE;
    traveler->just_arrived = false;
    if (!on_map(at)) {
        return;
    }
    traveler_arrive(g, traveler, at);
    if (traveler == steed) {
        creature_join(g, traveler, g->you, BOND_STEED);
    }
}

static void deliver_travelers(struct game *g, const struct creature *steed)
{
    for (int i = 0; i < g->travelers.count;) {
        struct creature *traveler = g->travelers.at[i];
        if (traveler->just_arrived || traveler->destination == g->place) {
            deliver(g, traveler, steed);
        }
        i += traveler->destination != 0;
    }
}

/* What falls after the hero. */
static struct item_list dislodge(struct game *g)
{
    struct item_list debris = {0};
    EACH (item, item, items_now(g, &cell_at(g, g->you->at)->pile)) {
        if (!is_fetter(g, item) && !item->owner.id && one_in(g, DISLODGING_ODDS)) {
            item_detach(g, item);
            list_append(&debris.any, item);
        }
    }
    items_leave(g, &debris);
    return debris;
}

static void rain_down(struct game *g, struct item_list *debris)
{
    items_arrive(g, debris);
    if (debris->count > 0) {
        narrate(g, debris->count > 1 ? "Some things fall down after you." : "Something falls down after you.");
    }
    EACH (item, item, debris) {
        item_falls(g, NULL, item, g->you->at);
    }
    list_free(&debris->any);
}

static void show_chart(struct game *g)
{
    EACH_SQUARE (at) {
        map_square(g, at);
        if (boulder_at(g, at)) {
            map_item(g, boulder_at(g, at));
        }
    }
}

/* The hero now knows where a link leads, if there is one on that square and they have come by it. */
static void note_link(const struct place *place, struct pos at, int beyond)
{
    EACH (link, link, &place->links) {
        link->traveled |= link->to == beyond && same_pos(link->at, at);
    }
}

void change_level(struct game *g)
{
    struct creature *you = g->you;
    const struct creature *steed = steed_of(g, you);
    struct pos left_from = you->at;
    int origin = g->place;
    bool first_visit = !place_numbered(g, you->destination)->visited;
    struct text error = {0};
    enum arrival arrival = you->arrival;
    bool falling = arrival == ARRIVAL_BY_FALL;
    bool ball_carried = gather_ball(g);
    struct item_list debris = falling ? dislodge(g) : (struct item_list){0};
    leave_level(g, steed);
    bool opened = open_level(g, you->destination, &error);
    if (!opened) {
        open_level(g, origin, &error);
    }
    place_hero(g, opened ? arrival_square(g, you) : left_from);
    if (arrival == ARRIVAL_BY_LINK) {
        note_link(place_numbered(g, origin), left_from, g->place);
        note_link(here(g), you->at, origin);
    }
    here(g)->entered_on = g->turn;
    deliver_travelers(g, steed);
    purge_genocided(g);
    set_down_ball(g, ball_carried, falling);
    g->hero.deepest = max(g->hero.deepest, here(g)->depth);
    memset(g->hero.footprints, 0, sizeof g->hero.footprints);
    if (first_visit && level_is(g, LEVEL_CHARTED)) {
        show_chart(g);
    }
    sight_refresh(g);
    shops_take_stock(g, false);
    rain_down(g, &debris);
    if (!opened) {
        narrate(g, "You cannot go there: the saved level is damaged ({text}).", .text = scratch_keep(g, &error));
        return;
    }
    cross_frontier(g, place_numbered(g, origin));
    if (here(g)->greeting) {
        narrate(g, "{text}", .text = here(g)->greeting);
        replace_string(&here(g)->greeting, NULL);
    }
    if (first_visit) {
        deed(g, branch_defs[here(g)->branch].deed, you);
        deed(g, special_defs[special_of(here(g))].deed, you);
    } else {
        lay_ambush(g);
    }
    announce_band(g, place_numbered(g, origin));
    quest_arrival(g, place_numbered(g, origin), arrival);
    run_script(g, LEVEL_ENTERED);
    if (cell_at(g, you->at)->trap == TRAP_MAGIC_PORTAL) {
        reveal_trap(g, you->at);
    } else {
        arrive(g, you);
    }
    if (first_visit && !game_is_over(g)) {
        see_the_sights(g);
    }
}
