/* Places and links. */
#include "world/state.h"

struct place *place_new(struct game *g, enum branch branch, int depth)
{
    struct place *place = allocate(1, sizeof *place);
    *place = (struct place){.number = g->places.count + 1, .branch = branch, .depth = depth};
    list_append(&g->places.any, place);
    return place;
}

struct place *place_numbered(const struct game *g, int number)
{
    return number >= 1 && number <= g->places.count ? g->places.at[number - 1] : NULL;
}

struct place *place_in(const struct game *g, enum branch branch, int depth)
{
    EACH (place, place, &g->places) {
        if (place->branch == branch && place->depth == depth) {
            return place;
        }
    }
    return NULL;
}

void place_link(struct place *from, int to, enum terrain by)
{
    struct link *link = allocate(1, sizeof *link);
    *link = (struct link){.to = to, .by = by};
    list_append(&from->links.any, link);
}

struct link *link_at(const struct game *g, struct pos at)
{
    EACH (link, link, &here(g)->links) {
        if (same_pos(link->at, at)) {
            return link;
        }
    }
    return NULL;
}
