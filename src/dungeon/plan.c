/* Laying out the graph of a new game. */
#include "dungeon/plan.h"

#include "dungeon/dungeon.h"
#include "dungeon/streams.h"

static int count_levels(const struct game *g, enum branch branch)
{
    int count = 0;
    EACH (place, place, &g->places) {
        count += place->branch == branch;
    }
    return count;
}

/* One that is not special, or NULL. A branch's places are listed from its top down. */
static struct place *choose_place(const struct game *g, struct rng *rng, enum branch branch, struct depths span)
{
    int levels = count_levels(g, branch);
    int first = span.first < 0 ? levels + 1 + span.first : span.first;
    int last = span.last < 0 ? levels + 1 + span.last : span.last;
    struct place *chosen = NULL;
    int level = 0;
    int seen = 0;
    EACH (place, place, &g->places) {
        level += place->branch == branch;
        if (place->branch == branch && level >= first && level <= last && !place->special &&
            rng_below(rng, ++seen) == 0) {
            chosen = place;
        }
    }
    return chosen;
}

static void join_by_stairs(struct place *upper, struct place *lower)
{
    place_link(upper, lower->number, TERRAIN_DOWN_STAIRS);
    place_link(lower, upper->number, TERRAIN_UP_STAIRS);
}

void plan_branch(struct game *g, struct rng *rng, enum branch branch, const struct branch_def *def)
{
    int levels = rng_roll(rng, def->levels);
    struct place *entrance = def->parent ? choose_place(g, rng, def->parent, def->entrance) : NULL;
    int top = 1;
    if (entrance) {
        top = def->rises ? entrance->depth - levels : entrance->depth + 1;
    }
    struct place *above = def->rises ? NULL : entrance;
    for (int depth = top; depth < top + levels; depth++) {
        struct place *place = place_new(g, branch, depth);
        place->traits = def->traits;
        if (above) {
            join_by_stairs(above, place);
        } else if (!entrance) {
            place_link(place, OUTSIDE, TERRAIN_UP_STAIRS);
        }
        above = place;
    }
    if (entrance && above && def->rises) {
        join_by_stairs(above, entrance);
    }
}

void plan_special(struct game *g, struct rng *rng, const struct special_def *def)
{
    if (def->chance && rng_below(rng, 100) >= def->chance) {
        return;
    }
    struct place *place = choose_place(g, rng, def->branch, def->among);
    if (place) {
        replace_string(&place->special, def->name);
        set_add_all(place->traits, def->traits);
    }
}

void dungeon_plan(struct game *g)
{
    struct rng rng = graph_stream(g);
    for (int branch = BRANCH_NONE + 1; branch < BRANCH_COUNT; branch++) {
        plan_branch(g, &rng, branch, &branch_defs[branch]);
    }
    for (int special = SPECIAL_NONE + 1; special < SPECIAL_COUNT; special++) {
        plan_special(g, &rng, &special_defs[special]);
    }
}

enum special special_of(const struct place *place)
{
    return place->special ? names_find(&special_names, place->special) : SPECIAL_NONE;
}
