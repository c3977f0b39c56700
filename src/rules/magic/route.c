/* Where a teleport between levels can lead. It follows the lie of the dungeon, and so can be stopped on the way. */
#include "rules/magic/route.h"

static bool is_delusive(const struct place *place)
{
    return set_has(place->traits, LEVEL_DELUSIVE);
}

static bool is_real(const struct place *place, const struct link *link)
{
    return place->visited && !link->latent && !link->illusory;
}

bool madness_is_complete(const struct game *g)
{
    bool complete = false;
    EACH (place, place, &g->places) {
        EACH (link, link, &place->links) {
            if (is_delusive(place) && !is_real(place, link)) {
                return false;
            }
            complete |= is_delusive(place);
        }
    }
    return complete;
}

bool stops_teleports(const struct game *g, const struct place *place)
{
    return set_has(place->traits, LEVEL_BARRIER) && !madness_is_complete(g);
}

static bool opens_onto(const struct place *place, const struct place *neighbor)
{
    EACH (link, link, &place->links) {
        if (link->to == neighbor->number && is_real(place, link)) {
            return true;
        }
    }
    return !is_delusive(place);
}

static bool may_pass(const struct game *g, const struct place *from, const struct place *to)
{
    return to && !stops_teleports(g, from) && opens_onto(from, to) && opens_onto(to, from);
}

static const struct place *next_on_main_way(const struct game *g, const struct place *place, bool downward)
{
    EACH (link, link, &place->links) {
        const struct place *beyond = place_numbered(g, link->to);
        if (is_delusive(beyond) && (beyond->depth > place->depth) == downward && madness_is_complete(g)) {
            return beyond;
        }
    }
    return downward ? place_below(g, place) : place_above(g, place);
}

const struct place *place_toward(const struct game *g, int depth)
{
    const struct place *place = here(g);
    while (place->depth != depth) {
        const struct place *next = next_on_main_way(g, place, place->depth < depth);
        if (!may_pass(g, place, next) || abs(next->depth - depth) >= abs(place->depth - depth)) {
            break;
        }
        place = next;
    }
    return place;
}

/* The number of the place from which a teleport comes to `goal`, or 0 if none can. */
static int approach_to(const struct game *g, const struct place *goal)
{
    size_t room = (size_t)g->places.count + 1;
    int *came_from = allocate(room, sizeof *came_from);
    int *queue = allocate(room, sizeof *queue);
    int queued = 0;
    queue[queued++] = came_from[g->place] = g->place;
    for (int i = 0; i < queued; i++) {
        const struct place *place = place_numbered(g, queue[i]);
        for (int way = 0; way < place->links.count + 2; way++) {
            int to = way == 0 ? place->above : way == 1 ? place->below : place->links.at[way - 2]->to;
            if (may_pass(g, place, place_numbered(g, to)) && !came_from[to]) {
                came_from[to] = place->number;
                queue[queued++] = to;
            }
        }
    }
    int approach = came_from[goal->number];
    free(queue);
    free(came_from);
    return approach;
}

const struct place *way_into(const struct game *g, enum branch branch)
{
    const struct place *top = NULL;
    const struct place *bottom = NULL;
    bool visited = false;
    EACH (place, place, &g->places) {
        if (place->branch == branch) {
            top = top ? top : place;
            bottom = place;
            visited |= place->visited;
        }
    }
    if (!visited) {
        return NULL;
    }
    const struct place *front = branch_defs[branch].rises ? bottom : top;
    const struct place *back = branch_defs[branch].rises ? top : bottom;
    if (approach_to(g, front)) {
        return front;
    }
    return approach_to(g, back) ? back : NULL;
}

void teleport_to_place(struct game *g, struct creature *creature, const struct place *place)
{
    int approach = stops_teleports(g, place) ? approach_to(g, place) : 0;
    creature_depart(g, creature, place->number, ARRIVAL_NONE);
    /* The side that one lands on goes by the way there, which the depth of a side branch might belie. */
    creature->origin = approach ? approach : creature->origin;
}
