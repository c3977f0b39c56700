/* What the hero can tell of an item's weight. */
#include "sense/heft.h"

#include "sense/discovery.h"

#include <string.h>

static bool could_be_taken_for(const struct game *g, enum object kind, enum object other)
{
    if (object_defs[kind].shuffled) {
        return object_defs[kind].shuffled == object_defs[other].shuffled;
    }
    const char *look = object_look(g, kind);
    const char *other_look = object_look(g, other);
    return kind == other || (look && other_look && strcmp(look, other_look) == 0);
}

/* That of the likeliest of the kinds that it could be. */
static int usual_weight(const struct game *g, enum object kind)
{
    enum object likeliest = OBJECT_NONE;
    for (enum object other = OBJECT_NONE + 1; other < OBJECT_COUNT; other++) {
        if (could_be_taken_for(g, kind, other) &&
            (!likeliest || object_defs[other].odds > object_defs[likeliest].odds)) {
            likeliest = other;
        }
    }
    return object_defs[likeliest].weight;
}

int apparent_weight(const struct game *g, const struct item *item)
{
    struct item outside = *item;
    outside.contents = (struct item_list){0};
    int weight = item_weight(g, item_carrier(g, item) == g->you ? item : &outside);
    if (item_kind_known(g, item)) {
        return weight;
    }
    return weight + (usual_weight(g, item->kind) - object_of(item)->weight) * item->count;
}
