/* Carrying out the orders of a .des level that make the ways into it and out of it. */
#include "base/area.h"
#include "dungeon/des/builder.h"
#include "dungeon/generators/furnish.h"
#include "world/chance.h"

#include <bsd/stdlib.h>
#include <string.h>

enum { STAIRS_APART = 8, STAIR_TRIES = 20 };

static bool leads_up(enum terrain terrain)
{
    return terrain == TERRAIN_UP_STAIRS || terrain == TERRAIN_UP_LADDER;
}

/* The link that stairs of this kind would be; with no kind, one to another branch or else a portal. NULL if none is
 * left. */
static struct link *link_for(const struct game *g, enum terrain stairs)
{
    struct link *spare = NULL;
    EACH (link, link, &here(g)->links) {
        if (link->latent) {
            continue;
        }
        bool branches = link_branches(g, here(g), link);
        bool that_way =
            stairs ? link->by != BY_PORTAL && leads_up(link->by) == leads_up(stairs) : link->by == BY_PORTAL;
        if (!on_map(link->at) && (stairs ? that_way && !branches : branches)) {
            return link;
        }
        spare = !on_map(link->at) && that_way ? link : spare;
    }
    return spare;
}

static void put_stairs(struct game *g, enum terrain stairs, struct pos at)
{
    struct link *link = link_for(g, stairs);
    if (link && on_map(at) && !link_at(g, at)) {
        link->by = stairs ? stairs : link->by;
        set_link(g, link, at);
    }
}

void build_stairs(struct builder *builder, const struct des_order *order)
{
    struct pos at = order_square(builder, order, is_clear_ground);
    bool free = order->at.value == DES_RANDOM && !order->squares && on_map(builder->stairs);
    for (int tries = 0; free && tries < STAIR_TRIES && distance(at, builder->stairs) <= STAIRS_APART; tries++) {
        at = order_square(builder, order, is_clear_ground);
    }
    builder->stairs = at;
    put_stairs(builder->g, order->terrain, at);
}

/* In the order's first area and outside its second. */
static struct area squares_between(const struct des_order *order)
{
    struct area except = squares_of(order->except);
    return area_without(squares_of(order->area), &except);
}

static struct pos square_in_area(struct game *g, const struct des_order *order)
{
    struct area squares = squares_between(order);
    struct pos found = NOWHERE;
    int seen = 0;
    EACH_SQUARE_IN (at, &squares) {
        found = is_clear_ground(g, at) && one_in(g, ++seen) ? at : found;
    }
    return found;
}

void build_stairs_in_area(struct builder *builder, const struct des_order *order)
{
    put_stairs(builder->g, order->terrain, square_in_area(builder->g, order));
}

/* A special level's name, or a level's number in this branch. NULL if this game has no such place. */
static const struct place *place_called(const struct game *g, const char *name)
{
    int rung = (int)strtonum(name, 1, SHRT_MAX, NULL);
    EACH (place, place, &g->places) {
        if (rung ? place->branch == here(g)->branch && rung_of(g, place) == rung
                 : place->special && strcmp(place->special, name) == 0) {
            return place;
        }
    }
    return NULL;
}

/* If the graph has none to that place, the portal is a new one, with no other end. */
void build_portal(struct builder *builder, const struct des_order *order)
{
    struct game *g = builder->g;
    const struct place *beyond = place_called(g, order->text);
    struct pos at = square_in_area(g, order);
    if (!beyond || beyond == here(g) || !on_map(at)) {
        return;
    }
    EACH (link, link, &here(g)->links) {
        if (link->by == BY_PORTAL && link->to == beyond->number && !on_map(link->at)) {
            link->latent = false;
            set_link(g, link, at);
            return;
        }
    }
    place_link(here(g), beyond->number, BY_PORTAL);
    set_link(g, here(g)->links.at[here(g)->links.count - 1], at);
}

void build_teleport_region(struct builder *builder, const struct des_order *order)
{
    struct area landing = squares_between(order);
    struct area enclosure = squares_of(order->except);
    EACH_SQUARE_IN (at, &landing) {
        cell_at(builder->g, at)->landing |= order->approaches;
    }
    EACH_SQUARE_IN (at, &enclosure) {
        cell_at(builder->g, at)->enclosure |= order->approaches;
    }
}
