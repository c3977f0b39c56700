/* The way from one level to another, by the stairs and portals that the hero knows. */
#include "atlas.h"
#include "ui/errand/errand.h"

struct stop {
    struct level_view level;
    struct leg first; /* of the way here; it leads nowhere until this level has been reached */
    struct leg *ways;
    int way_count;
};

struct network {
    const struct game *g;
    struct stop *stops;
    int count;
};

static struct stop *stop_at(const struct network *network, int place)
{
    for (int i = 0; i < network->count; i++) {
        if (network->stops[i].level.place == place) {
            return &network->stops[i];
        }
    }
    return NULL;
}

static bool has_way_to(const struct stop *stop, int place)
{
    for (int i = 0; i < stop->way_count; i++) {
        if (stop->ways[i].to == place) {
            return true;
        }
    }
    return false;
}

/* Stairs that the hero has never used are taken to lead to the next level of the branch, unless others do. */
static int presumed_end(const struct network *network, const struct stop *stop, const struct leg *way)
{
    int depth = stop->level.depth + (terrain_is(way->by, FOOTING_UPWARD) ? -1 : 1);
    for (int i = 0; way->by && i < network->count; i++) {
        const struct level_view *level = &network->stops[i].level;
        if (level->branch == stop->level.branch && level->depth == depth && !has_way_to(stop, level->place)) {
            return level->place;
        }
    }
    return 0;
}

/* Unpacking a level is slow, so it is done only for those that the search comes to. */
static void chart_ways(const struct network *network, struct stop *stop)
{
    if (stop->ways) {
        return;
    }
    struct chart *chart = view_chart(network->g, stop->level.place);
    stop->ways = allocate((size_t)chart->landmarks.count + 1, sizeof *stop->ways);
    EACH (landmark, landmark, &chart->landmarks) {
        if (landmark->kind == LANDMARK_WAY && !chart->squares[square_index(landmark->at)].excluded) {
            stop->ways[stop->way_count++] =
                (struct leg){landmark->at, landmark->terrain, landmark->leads_to, !landmark->leads_to};
        }
    }
    chart_free(chart);
    for (struct leg *way = stop->ways; way < stop->ways + stop->way_count; way++) {
        way->to = way->to ? way->to : presumed_end(network, stop, way);
    }
}

/* A way that the hero has taken before is taken again only if one is known to lead back. */
static bool leads_back(const struct network *network, const struct stop *from, const struct leg *way, struct stop *to)
{
    if (way->presumed) {
        return true;
    }
    chart_ways(network, to);
    return has_way_to(to, from->level.place);
}

static void search(const struct network *network, struct stop *start, const struct stop *goal)
{
    struct stop **queue = allocate((size_t)network->count, sizeof(struct stop *));
    int queued = 0;
    queue[queued++] = start;
    for (int next = 0; next < queued && !goal->first.to; next++) {
        struct stop *from = queue[next];
        chart_ways(network, from);
        for (const struct leg *way = from->ways; way < from->ways + from->way_count; way++) {
            struct stop *to = stop_at(network, way->to);
            if (to && to != start && !to->first.to && leads_back(network, from, way, to)) {
                to->first = from == start ? *way : from->first;
                queue[queued++] = to;
            }
        }
    }
    free(queue);
}

bool journey_plan(const struct game *g, int goal, struct leg *leg)
{
    struct network network = {.g = g};
    struct level_view level;
    for (int cursor = 0; view_next_level(g, &cursor, &level);) {
        network.stops = reallocate(network.stops, (size_t)network.count + 1, sizeof *network.stops);
        network.stops[network.count++] = (struct stop){.level = level};
    }
    struct stop *start = stop_at(&network, view_vitals(g).place);
    const struct stop *end = stop_at(&network, goal);
    *leg = (struct leg){0};
    if (start && end) {
        search(&network, start, end);
        *leg = end->first;
    }
    for (int i = 0; i < network.count; i++) {
        free(network.stops[i].ways);
    }
    free(network.stops);
    return leg->to != 0;
}
