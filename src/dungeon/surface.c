/* The portal that the Amulet opens, and the friends who mean to see it used. */
#include "dungeon/surface.h"

#include "base/distances.h"
#include "dungeon/generators/furnish.h"
#include "rules/society/quest.h"
#include "rules/society/tale.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

/* In steps from the hero, and then in squares from the portal. */
enum { PORTAL_STEPS = 4, STRAYING = 8, DESERTING = 16 };
enum { URGING_TURNS = 8 };

static struct link *portal_link(const struct game *g)
{
    EACH (link, link, &here(g)->links) {
        if (link->by == BY_PORTAL) {
            return link;
        }
    }
    return NULL;
}

static bool is_passable(const struct game *g, struct pos at)
{
    return (!square_is(g, at, FOOTING_SOLID) || square_is(g, at, FOOTING_DOOR)) && !square_is(g, at, FOOTING_LIQUID);
}

static bool is_easy_step(const void *context, struct pos from, struct pos to)
{
    return is_straight_step(from, to) && is_passable(context, from);
}

/* The ground around it is all of a piece, so nobody has to go through it to get past. */
static bool is_out_of_the_way(const struct game *g, struct pos at)
{
    int pieces = 0;
    EACH_COMPASS_POINT (way) {
        if (square_is(g, step_toward(at, way), FOOTING_DOOR)) {
            return false;
        }
        pieces += is_passable(g, step_toward(at, way)) && !is_passable(g, step_toward(at, direction_turned(way, 1)));
    }
    return pieces <= 1;
}

/* Bare ground, as nearly a few steps off as may be. */
static struct pos site_for_portal(struct game *g)
{

    struct distances map;
    distances_to(&map, g->you->at, is_easy_step, g);
    struct pos site = NOWHERE;
    int least = UNREACHED;
    int seen = 0;
    EACH_SQUARE (at) {
        int error = abs(distances_at(&map, at) - PORTAL_STEPS);
        bool bare = (square_is(g, at, FOOTING_GROUND) || square_is(g, at, FOOTING_OPEN)) && !cell_at(g, at)->trap &&
                    !top_item_at(g, at) && !creature_at(g, at);
        if (bare && error <= least && is_out_of_the_way(g, at)) {
            seen = error < least ? 1 : seen + 1;
            least = error;
            site = one_in(g, seen) ? at : site;
        }
    }
    return site;
}

static bool is_friendly(const struct game *g, const struct creature *creature)
{
    return creature_present(creature) && is_quest_friend(g, creature) && creature->peaceful && !creature->tameness;
}

static bool has_friends(const struct game *g)
{
    EACH (creature, creature, &g->level->creatures) {
        if (is_friendly(g, creature)) {
            return true;
        }
    }
    return false;
}

static void estrange_friends(struct game *g)
{
    EACH (creature, creature, &g->level->creatures) {
        if (is_friendly(g, creature)) {
            creature->peaceful = false;
        }
    }
    narrate(g, "Your old friends turn on you!");
}

bool friends_restrain(struct game *g)
{
    if (!bears_amulet(g->you) || !has_friends(g)) {
        return false;
    }
    recount(g, OCCASION_RESTRAINT);
    estrange_friends(g);
    return true;
}

/* A helm that reverses the wearer's alignment is forgiven, since it comes off. */
static bool is_convert(const struct game *g)
{
    enum alignment own = g->you->own_alignment ? g->you->own_alignment : g->you->alignment;
    return g->hero.devotion.converted || own != g->birth.character.alignment;
}

static void open_portal(struct game *g, struct link *link)
{
    struct pos site = site_for_portal(g);
    if (!on_map(site)) {
        return;
    }
    link->latent = false;
    set_link(g, link, site);
    reveal_trap(g, site);
    if (!has_friends(g)) {
        narrate(g, "The air wrinkles, and a magic portal opens in it.");
    } else if (!is_convert(g)) {
        recount(g, OCCASION_TRIUMPH);
    }
}

static void urge(struct game *g, struct pos portal)
{
    enum direction way = direction_between(g->you->at, portal);
    if (is_compass_point(way)) {
        narrate(g, "You feel a strong urge to go {text}, to the portal.", .text = name_of(&direction_names, way));
    }
}

void await_amulet(struct game *g, enum level_event event)
{
    struct link *link = portal_link(g);
    if (event == LEVEL_LEFT || !link || !creature_present(g->you) || !bears_amulet(g->you)) {
        return;
    }
    if (link->latent) {
        open_portal(g, link);
    }
    if (link->latent) {
        return;
    }
    if (is_convert(g) && has_friends(g)) {
        recount(g, OCCASION_TURNCOAT);
        estrange_friends(g);
    }
    if (event == LEVEL_ENTERED || g->turn % URGING_TURNS == 0) {
        urge(g, link->at);
    }
    int away = distance(g->you->at, link->at);
    if (away >= DESERTING && has_heard(g, OCCASION_ENTREATY)) {
        friends_restrain(g);
    } else if (away >= STRAYING && has_friends(g)) {
        recount_once(g, OCCASION_ENTREATY);
    }
}
