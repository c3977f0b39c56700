/* The looks of objects, and the hero's knowledge of them. */
#include "sense/discovery.h"

#include "world/chance.h"

static enum look spare_look(struct game *g, enum look_group group, const struct look_set *taken)
{
    enum look spare[LOOK_COUNT];
    int count = 0;
    for (enum look look = LOOK_NONE + 1; look < LOOK_COUNT; look++) {
        if (look_defs[look].group == group && !set_has(*taken, look)) {
            spare[count++] = look;
        }
    }
    return count > 0 ? spare[random_below(g, count)] : LOOK_NONE;
}

void deal_looks(struct game *g)
{
    struct look_set taken = {0};
    for (enum object kind = OBJECT_NONE; kind < OBJECT_COUNT; kind++) {
        set_add(taken, g->guises[kind].look);
    }
    for (enum object kind = OBJECT_NONE; kind < OBJECT_COUNT; kind++) {
        if (object_defs[kind].shuffled && !g->guises[kind].look) {
            g->guises[kind].look = spare_look(g, object_defs[kind].shuffled, &taken);
            set_add(taken, g->guises[kind].look);
        }
        if (object_defs[kind].passes_for_count > 0 && !g->guises[kind].double_of) {
            g->guises[kind].double_of = object_defs[kind].doubles[random_below(g, object_defs[kind].passes_for_count)];
        }
    }
}

static const struct object_def *model_of(const struct game *g, enum object kind)
{
    return &object_defs[g->guises[kind].double_of ? g->guises[kind].double_of : kind];
}

const char *object_look(const struct game *g, enum object kind)
{
    if (g->guises[kind].look) {
        return look_defs[g->guises[kind].look].name;
    }
    return *model_of(g, kind)->looks ? model_of(g, kind)->looks : NULL;
}

struct glyph object_glyph(const struct game *g, enum object kind, enum species species)
{
    enum look look = g->guises[kind].look;
    struct glyph glyph = {object_class_defs[object_defs[kind].class].symbol,
                          look ? look_defs[look].color : model_of(g, kind)->color};
    if (species && kind == OBJECT_CORPSE) {
        glyph.color = species_defs[species].symbol.color;
    }
    return glyph;
}

enum material object_material(const struct game *g, enum object kind)
{
    enum material dealt = look_defs[g->guises[kind].look].material;
    return dealt ? dealt : object_defs[kind].material;
}

bool object_known(const struct game *g, enum object kind)
{
    return g->hero.discoveries[kind].known || !object_look(g, kind);
}

bool item_kind_known(const struct game *g, const struct item *item)
{
    return item_is(item, QUALITY_DECEPTIVE) ? item->authenticated : object_known(g, item->kind);
}

void discover(struct game *g, const struct item *item)
{
    if (item->seen) {
        g->hero.discoveries[item->kind].known = true;
    }
}

void examine(struct game *g, struct item *item)
{
    if (g->you && !creature_has(g, g->you, PROP_BLINDNESS)) {
        item->seen = true;
        item->blessing_known |= creature_has(g, g->you, PROP_DISCERNMENT) && item->kind != OBJECT_GOLD_PIECE;
        if (item->labeled) {
            item->labeled = false;
            identify(g, item);
        }
    }
}

/* Whether there is more to know of it than its kind and its blessing. */
static bool has_power(enum object kind)
{
    return object_is_enchantable(kind) || object_is_charged(kind) || kind == OBJECT_TIN || kind == OBJECT_EGG;
}

/* Only what there is to know is marked, since stacks that are known differently do not merge. */
void identify(struct game *g, struct item *item)
{
    item->seen = item->blessing_known = true;
    item->power_known = has_power(item->kind);
    item->proofing_known = object_is_gear(item->kind);
    item->authenticated = item_is(item, QUALITY_DECEPTIVE);
    if (item->artifact) {
        set_add(g->hero.known_artifacts, item->artifact);
    }
    discover(g, item);
}

bool item_fully_known(const struct game *g, const struct item *item)
{
    if (item->kind == OBJECT_GOLD_PIECE) {
        return true;
    }
    return item->seen && item_kind_known(g, item) && item->blessing_known &&
           (item->power_known || !has_power(item->kind)) && (item->proofing_known || !object_is_gear(item->kind));
}
