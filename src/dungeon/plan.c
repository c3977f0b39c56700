/* Laying out the graph of a new game. */
#include "dungeon/plan.h"

#include "content/tales.h"
#include "dungeon/dungeon.h"
#include "dungeon/madness.h"
#include "dungeon/streams.h"

#include <limits.h>

/* Depths. */
struct bounds {
    int below, down_to;
};

/* What each passage is at its upper end, and at its lower. */
static const struct {
    enum terrain down, up;
} passages[PASSAGE_COUNT] = {
    [PASSAGE_NONE] = {TERRAIN_DOWN_STAIRS, TERRAIN_UP_STAIRS},
    [PASSAGE_LADDER] = {TERRAIN_DOWN_LADDER, TERRAIN_UP_LADDER},
    [PASSAGE_PORTAL] = {BY_PORTAL, BY_PORTAL},
};

static bool is_junction(const struct game *g, const struct place *place)
{
    EACH (link, link, &place->links) {
        if (link_branches(g, place, link)) {
            return true;
        }
    }
    return false;
}

/*
 * One that is not special and lies within the bounds, or NULL. It is a junction only if nothing else will do. A
 * branch's places are listed from its top down.
 */
static struct place *choose_place(const struct game *g, struct rng *rng, enum branch branch, struct depths span,
                                  struct bounds bounds)
{
    int levels = count_levels(g, branch);
    int first = span.percent ? (levels * span.first + 99) / 100 : span.first + (span.first < 0 ? levels + 1 : 0);
    int last = span.percent ? levels * span.last / 100 : span.last + (span.last < 0 ? levels + 1 : 0);
    struct place *chosen[2] = {NULL, NULL};
    int seen[2] = {0, 0};
    int level = 0;
    EACH (place, place, &g->places) {
        level += place->branch == branch;
        if (place->branch == branch && level >= first && level <= last && !place->special &&
            place->depth > bounds.below && place->depth <= bounds.down_to) {
            bool busy = is_junction(g, place);
            chosen[busy] = rng_below(rng, ++seen[busy]) == 0 ? place : chosen[busy];
        }
    }
    return chosen[false] ? chosen[false] : chosen[true];
}

static void join(struct place *upper, struct place *lower, enum passage passage)
{
    place_link(upper, lower->number, passages[passage].down);
    place_link(lower, upper->number, passages[passage].up);
}

static void add_levels(struct game *g, enum branch branch, const struct branch_def *def, int top, int levels)
{
    struct place *above = NULL;
    for (int depth = top; depth < top + levels; depth++) {
        struct place *place = place_new(g, branch, depth);
        place->traits = def->traits;
        place->fauna = def->questing ? quest_for(g->birth.character.role)->enemies : def->fauna;
        place->loot = def->loot;
        if (above && def->by == PASSAGE_ONE_WAY) {
            place_link(def->rises ? place : above, def->rises ? above->number : place->number, BY_PORTAL);
        } else if (above) {
            above->below = place->number;
            place->above = above->number;
            if (!def->stairless) {
                join(above, place, PASSAGE_NONE);
            }
        }
        above = place;
    }
}

/* `near` is the branch's level at that end. Nothing falls or rises through a portal. */
static void join_end(struct place *near, struct place *outer, enum passage passage)
{
    bool outer_above = outer->depth < near->depth;
    join(outer_above ? outer : near, outer_above ? near : outer, passage);
    if (passage != PASSAGE_PORTAL) {
        *(outer_above ? &near->above : &near->below) = outer->number;
    }
}

bool plan_branch(struct game *g, struct rng *rng, enum branch branch, const struct branch_def *def)
{
    int levels = rng_roll(rng, def->levels);
    if (!def->parent) {
        add_levels(g, branch, def, 1, levels);
        return true;
    }
    struct place *entrance = choose_place(g, rng, def->parent, def->entrance, (struct bounds){INT_MIN, INT_MAX});
    if (!entrance) {
        return false;
    }
    int onward = def->rises ? -1 : 1;
    add_levels(g, branch, def, def->rises ? entrance->depth - levels : entrance->depth + 1, levels);
    struct place *first = place_in(g, branch, entrance->depth + onward);
    struct place *last = place_in(g, branch, entrance->depth + onward * levels);
    if (def->by == PASSAGE_ONE_WAY) {
        place_link(entrance, first->number, BY_PORTAL);
    } else {
        join_end(first, entrance, def->by);
    }
    entrance->links.at[entrance->links.count - 1]->latent = def->latent;
    if (def->continues) {
        entrance->below = first->number;
    }
    struct place *exit = place_in(g, def->rejoins, last->depth + onward);
    if (exit) {
        join_end(last, exit, PASSAGE_NONE);
    }
    return exit || !def->rejoins;
}

static struct bounds bounds_for(const struct game *g, const struct special_def *def)
{
    enum { FARTHEST_PAST = 2 };
    const struct place *landmark = def->below ? special_place(g, def->below) : NULL;
    struct bounds bounds = {landmark ? landmark->depth : INT_MIN, INT_MAX};
    EACH (place, place, &g->places) {
        if (def->past && place->branch == def->past) {
            bounds = (struct bounds){place->depth + 1, place->depth + 1 + FARTHEST_PAST};
        }
    }
    return bounds;
}

bool plan_special(struct game *g, struct rng *rng, const struct special_def *def)
{
    if (def->chance && rng_below(rng, 100) >= def->chance) {
        return true;
    }
    struct place *place = choose_place(g, rng, def->branch, def->among, bounds_for(g, def));
    if (!place || (def->alone && is_junction(g, place))) {
        return false;
    }
    replace_string(&place->special, def->name);
    EACH (link, link, &place->links) {
        link->latent |= def->vibrates && link->to == place->below;
    }
    set_add_all(place->traits, def->traits);
    place->fauna = def->fauna ? def->fauna : place->fauna;
    place->loot = def->loot ? def->loot : place->loot;
    return true;
}

const char *plan_graph(struct game *g, struct rng *rng)
{
    places_free(g);
    for (int branch = BRANCH_NONE + 1; branch < BRANCH_COUNT; branch++) {
        if (!plan_branch(g, rng, branch, &branch_defs[branch])) {
            return branch_defs[branch].name;
        }
    }
    for (int special = SPECIAL_NONE + 1; special < SPECIAL_COUNT; special++) {
        if (!plan_special(g, rng, &special_defs[special])) {
            return special_defs[special].name;
        }
    }
    return NULL;
}

/* levcheck has seen that a fair share of tries succeed. */
void dungeon_plan(struct game *g)
{
    struct rng rng = graph_stream(g);
    while (plan_graph(g, &rng)) {
    }
    plan_madness(g, &rng);
}

struct place *special_place(const struct game *g, enum special special)
{
    EACH (place, place, &g->places) {
        if (special_of(place) == special) {
            return place;
        }
    }
    return NULL;
}
