/* Places and links. */
#include "world/state.h"

#include <string.h>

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

struct place *place_above(const struct game *g, const struct place *place)
{
    return place_numbered(g, place->above);
}

struct link *latent_way_down(const struct place *place)
{
    EACH (link, link, &place->links) {
        if (link->latent && link->to == place->below) {
            return link;
        }
    }
    return NULL;
}

struct place *place_below(const struct game *g, const struct place *place)
{
    return set_has(place->traits, LEVEL_BARRED) || latent_way_down(place) ? NULL : place_numbered(g, place->below);
}

void places_free(struct game *g)
{
    EACH (place, place, &g->places) {
        text_free(&place->packed);
        saved_release(place_layout(), place);
        free(place);
    }
    list_free(&g->places.any);
}

void place_link(struct place *from, int to, enum terrain by)
{
    struct link *link = allocate(1, sizeof *link);
    *link = (struct link){.to = to, .by = by};
    list_append(&from->links.any, link);
}

static struct link *stairs_to(const struct game *g, int place)
{
    EACH (link, link, &here(g)->links) {
        if (link->to == place && link->by != BY_PORTAL && !link->latent && on_map(link->at)) {
            return link;
        }
    }
    return NULL;
}

struct link *link_upward(const struct game *g)
{
    return stairs_to(g, here(g)->above);
}

struct link *link_downward(const struct game *g)
{
    return stairs_to(g, here(g)->below);
}

struct link *link_at(const struct game *g, struct pos at)
{
    EACH (link, link, &here(g)->links) {
        if (!link->latent && same_pos(link->at, at)) {
            return link;
        }
    }
    return NULL;
}

bool link_branches(const struct game *g, const struct place *from, const struct link *link)
{
    const struct place *beyond = place_numbered(g, link->to);
    return beyond && beyond->branch != from->branch;
}

const char *link_called(const struct link *link)
{
    return link->by == BY_PORTAL ? trap_defs[TRAP_MAGIC_PORTAL].name : terrain_defs[link->by].called;
}

const char *place_id(struct game *g, const struct place *place)
{
    return scratch_format(g, "%s:%d", branch_defs[place->branch].name, place->depth);
}

int rung_of(const struct game *g, const struct place *place)
{
    int rung = 1;
    while (place_in(g, place->branch, place->depth - rung)) {
        rung++;
    }
    return rung;
}

int count_levels(const struct game *g, enum branch branch)
{
    int count = 0;
    EACH (place, place, &g->places) {
        count += place->branch == branch;
    }
    return count;
}

int levels_past_special(const struct game *g, const struct place *place)
{
    for (int levels = 1; levels < rung_of(g, place); levels++) {
        if (place_in(g, place->branch, place->depth - levels)->special) {
            return levels;
        }
    }
    return 0;
}

enum band band_of(const struct game *g, const struct place *place)
{
    for (enum band band = BAND_NONE + 1; band != BAND_COUNT && !place->special; band++) {
        const struct band_def *def = &band_defs[band];
        int levels = def->branch == place->branch ? count_levels(g, def->branch) : 0;
        int progress = levels ? 100 * rung_of(g, place) : 0;
        if (progress > def->from * levels && progress <= def->to * levels) {
            return band;
        }
    }
    return BAND_NONE;
}

enum special special_of(const struct place *place)
{
    return place->special ? names_find(&special_names, place->special) : SPECIAL_NONE;
}
